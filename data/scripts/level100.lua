-- The front end. The engine calls Menu's functions by name.

Menu = {}

function Menu.onStart()
  Spawn("Wick", Char.WICK, "wick", PLAYERS_GANG)
  Spawn("Deacon", Char.DEACON, "deacon", PLAYERS_GANG)
  Spawn("Moose", Char.MOOSE, "moose", PLAYERS_GANG)
  Spawn("Gull", Char.GULL, "gull", PLAYERS_GANG)
  SoundLoopMusicTrack("music/street")
  ScreenQueueEffect(Screen.FADE_IN, 1.5)
  ShowProfileManager("Menu.quickRumble", "Menu.startGame")
end

function Menu.quickRumble() ShowRumbleModeInterface(nil, "GoToLevel", 1) end
function Menu.startGame() runNextMission(1) end
function Menu.playMovie(number)
  PlayMovie("INTRO")
  ScreenQueueEffect(Screen.FADE_IN, 0.5)
end
function Menu.reloadProfiles() SSMC_StartLoadSequence() end
function Menu.deleteProfile() SSMC_StartDeleteSequence() end
