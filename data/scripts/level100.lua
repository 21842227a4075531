-- The front end. The engine calls Menu's functions by name.

Menu = {}

function Menu.onStart()
  ShowProfileManager("Menu.quickRumble", "Menu.startGame")
end

function Menu.quickRumble() ShowRumbleModeInterface(nil, "GoToLevel", 1) end
function Menu.startGame() runNextMission(1) end
function Menu.reloadProfiles() SSMC_StartLoadSequence() end
function Menu.deleteProfile() SSMC_StartDeleteSequence() end
