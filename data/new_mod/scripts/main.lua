-- Find three stashes in the yard. Save this file while the game runs, and the mission starts over where you stand.
-- This is Lua 4.0; `stillwell check .` points out what Lua 5 does otherwise.

-- mod.txt runs this script in every level, the main menu included.
if Dev.LevelName() ~= "sandbox:yard" then return end

-- The game passes numbers where a newer API would have names.
MAIN_OBJECTIVE = 0
SET, DONE = 0, 2
GOT_OF_NEEDED = 2
VALUE, TARGET = 1, 2
ENTERED = 3

Mission = {
  goal = "Find the three stashes.",
  stashes = {{-4, 8, 0}, {4, 15, 0}, {-3, 22, 0}},
  found = 0,
}

function Mission.start()
  HUDSetObjective(MAIN_OBJECTIVE, Mission.goal, SET, false, 3000)
  HUDRadarSetRange(25, 35)
  Mission.counter = HUDGetNewPH(GOT_OF_NEEDED, "Stashes")
  HUDSetPHValue(Mission.counter, TARGET, getn(Mission.stashes))
  HUDSetPHValue(Mission.counter, VALUE, 0, true, 0)
  Mission.markStash(Mission.stashes[1])
end

function Mission.markStash(spot)
  Mission.flag = AddFlag("stash", spot, 0)
  Dev.MarkFlag(Mission.flag)
  -- Each PNG in pictures/ is a sprite. A blip tints its sprite, so white leaves the colours alone.
  HUDAddRadarObject(Mission.flag, {255, 255, 255})
  HUDSetRadarItemTexture(Mission.flag, Dev.Picture("stash"))

  -- A callback is given by its name, in quotes.
  local box = AddVolumeBox("stash", 0, {spot[1] - 1.5, spot[2] - 1.5, -1}, {3, 3, 4})
  SetMsgHandler(box, ENTERED, "Mission.onStash")
end

function Mission.onStash(box, human)
  if human ~= Player1 then return end
  EnableVolumeBox(box, false)
  Dev.MarkFlag(Mission.flag, false)
  HUDDeleteRadarObject(Mission.flag)

  Mission.found = Mission.found + 1
  HUDSetPHValue(Mission.counter, VALUE, Mission.found, true, 0, true)
  if Mission.found < getn(Mission.stashes) then
    Mission.markStash(Mission.stashes[Mission.found + 1])
  else
    HUDSetObjective(MAIN_OBJECTIVE, Mission.goal, DONE)
    Mission.won = true
    MissionComplete()
  end
end

SetStartGameCallback("Mission.start")
