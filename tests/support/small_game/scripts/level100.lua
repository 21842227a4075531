Menu = {}

function Menu.onStart()
    print("front end", Preloaded)
    ShowProfileManager("Menu.quickRumble", "Menu.startGame")
end

function Menu.onFinish() print("front end over") end
function Menu.startGame() runNextMission(1) end
function Menu.quickRumble() ShowRumbleModeInterface(nil, "StartRumble", 1) end
function Menu.playMovie(number) print("movie", number) end
function Menu.reloadProfiles() SSMC_StartLoadSequence() end
function Menu.deleteProfile() SSMC_StartDeleteSequence() end
