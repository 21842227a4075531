-- The hub: the Breakers' boathouse yard. Each thing to do is a prompt on a person or a flag.

Hub = {}

local BRIEFINGS = {
  "Come down to the fire, and show me that you can fight.",
  "Somebody paid Talon, and a Night Shift runner carried the cash. Follow him.",
  "It was Furnace money. Cinder wants our beach, so we call on him first.",
}

function Hub.offer(object, icon, prompt, callback, hint)
  SetMsgHandlerEx(object, Msg.USED, callback, "<T> " .. prompt, hint)
  HUDAddSecondaryRadarMissionObjective(object)
  HUDSetRadarItemTexture(object, icon)
end

function Hub.offerPlace(flagName, prompt, callback)
  Glow(FindFlag(flagName), true)
  Hub.offer(FindFlag(flagName), Icon.DIAMOND, prompt, callback)
end

function Hub.nextMission() GoToLevel(NextMission()) end
function Hub.missionSelect() HUDShowMissionSelect(nil, "GoToLevel") end
function Hub.statistics() ShowGameStatsInterface() end
function Hub.rumble() ShowRumbleModeInterface(nil, "GoToLevel", 0) end
function Hub.armies() GoToLevel(Level.ARMIES) end

function Hub.open()
  Hero = Spawn("Wick", Char.WICK, "start", PLAYERS_GANG, 1)
  if not NextMission() and UM_IsLevelComplete(Level.ARMIES) then Each(Perks, UnlockPerk) end
  GivePerks(Hero)
  RestoreHud()
  HUDRadarSetRange(18, 24)
  HUDEnableClubActionText(true)
  HUDShowWarCommand(false, 0)
  HUDShowWarCommand(false, 1)

  Hub.offerPlace("map", "Replay a mission", "Hub.missionSelect")
  Hub.offerPlace("book", "Read the statistics", "Hub.statistics")
  Hub.offerPlace("ring", "Set up a Rumble", "Hub.rumble")
  Hub.offerPlace("cabinet", "Play Armies of the Night", "Hub.armies")

  if NextMission() then
    local TRIANGLE_SPRITE = 73
    Hub.offer(FindFlag("briefing"), Icon.STAR, "Start the next mission", "Hub.nextMission",
              Quote("Deacon", %BRIEFINGS[NextMission()]))
    Mark(FindFlag("briefing"), true)
    HUDTurnOnActionCycleAnim(3, 0, 12, TRIANGLE_SPRITE, TRIANGLE_SPRITE, 0)
    HUDSetObjective(Goal.MAIN, "See Deacon, by the fire, when you are ready.", Goal.SET, false, 4000)
  else
    Hint(Quote("Deacon", "The beach is ours. Take the night off."), 6)
  end
  SSMC_StartSaveSequence()
end

function Hub.rollCredits()
  local camera = CameraCreateWin("credits", FindFlag("fire"), 50, 6.5, 0, 6, 1.6, 0)
  Spawn("Wick", Char.WICK, "briefing", PLAYERS_GANG)
  CameraMakeActive(camera, 0)
  PreloadCredits()
  ShowCredits()
end

function CreditEnd() GoToHub() end

function Hub.start()
  Spawn("Deacon", Char.DEACON, "deacon", PLAYERS_GANG)
  Spawn("Moose", Char.MOOSE, "moose", PLAYERS_GANG)
  Spawn("Gull", Char.GULL, "gull", PLAYERS_GANG)
  SoundLoopMusicTrack("music/street")
  ScreenQueueEffect(Screen.FADE_IN, 1)
  if GetCheckPoint() == CREDITS_CHECKPOINT then Hub.rollCredits() else Hub.open() end
end

SetStartGameCallback("Hub.start")
