true = 1
Story = {99, 2, 3}

-- level, group, item, type, data
local unlockables = {
    {99, 0, 0, 0, 2}, {2, 0, 0, 0, 3}, {3, 0, 0, 0, 0},
    {99, 1, 1, 4, 22}, {99, 1, 2, 3, 4},
    {0, 0, 0, 1, 12}, {99, 0, 0, 1, 2}, {2, 0, 0, 2, 101},
}
UM_Reset()
UM_SetNumUnlockables(getn(unlockables))
for index = 1, getn(unlockables) do
    local record = unlockables[index]
    UM_SetUnlockable(index - 1, record[1], record[2], record[3], record[4], 0, record[5])
end
UM_Unlock(0, 0, 0)

function UnlockAndLoad()
    UM_Unlock(GetLevelId(GetCurrentLevelIndex()), 0, 0)
    runNextMission(1)
end

function runNextMission(onward)
    local chosen = 95
    for place = getn(Story), 1, -1 do
        if onward == 1 and not UM_IsLevelComplete(Story[place]) then chosen = Story[place] end
    end
    SetCheckPoint(1)
    MenuLoadLevel("level" .. chosen)
    if onward == 1 then HUDLaunchMissionComplete(4) end
end

function StartRumble(level) MenuLoadLevel("level" .. level) end
function PauseGoToRMIQuick() ShowRumbleModeInterface("Quit", "StartRumble", 1) end

function StartInStory()
    Hero = HuCreate("Hero", 2, {GetCheckPoint(), 0, 0}, 0, nil, 1, GangCreate(0, "Heroes"))
    RestoreHud()
end

function StartInArena()
    Match = {}
    GetRumbleModeData(Match)
    Hero = HuCreate("Hero", Match[6], {0, 0, 0}, 0, nil, 1, GangCreate(0, GetRumbleModeGangName(1)))
    ShowRumbleModeIntro("RestoreHud", {GetRumbleModeGangName(1), GetRumbleModeGangName(2)})
end
