function StartChapter() ScenePreload("l99_welcome", "SceneLoaded") end

function SceneLoaded(scene) ScenePlayCinematic(scene or 0, 0, "SceneOver", true, true) end

function SceneOver()
  RestoreHud()
  HUDTurnOnRadar()
  HUDSetObjective(0, "Reach checkpoint " .. GetCheckPoint() + 1, 0)
  HuSpeak(Hero, "vags/speeches/welcome", "Welcomed")
end

function Welcomed() WasWelcomed = true end
