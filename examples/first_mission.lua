-- A first mission: walk down the street, through four marked corners, to the way home.
--
--     ./run --script examples/first_mission.lua

-- A --script runs at every level load. This one belongs to the street, and asks for it from anywhere else.
if Dev.LevelName() ~= "sandbox:street" then
  MenuLoadLevel("sandbox:street")
  return
end

-- The game passes numbers where a newer API would have names.
MAIN_OBJECTIVE, BONUS_OBJECTIVE = 0, 1
SET, DONE = 0, 2
OBJECTIVE_COMPLETE, CUSTOM_TEXT = 0, 5
GOT_OF_NEEDED = 2
VALUE, TARGET = 1, 2
ENTERED = 3

Mission = {
  corners = {{0, 16, 0}, {-2, 36, 0}, {2, 56, 0}, {0, 76, 0}},
  alley = {13, 28.5, 0},
  goal = "Scout the street as far as the last corner.",
  bonus = "Look into the alley on the right.",
  reached = 0,
}

-- Marks a spot, and calls the named function when someone comes within `reach` metres of it along x and y.
function Mission.mark(name, spot, reach, callback)
  local flag = AddFlag(name, spot, 0)
  local box = AddVolumeBox(name, 0, {spot[1] - reach[1], spot[2] - reach[2], -1}, {2 * reach[1], 2 * reach[2], 4})
  Dev.MarkFlag(flag)
  HUDAddRadarMissionObjective(flag)
  SetMsgHandler(box, ENTERED, callback)
  return {flag = flag, box = box}
end

function Mission.unmark(mark)
  Dev.MarkFlag(mark.flag, false)
  HUDDeleteRadarMissionObjective(mark.flag)
  EnableVolumeBox(mark.box, false)
end

function Mission.start()
  HUDSetAnnounceMsg(CUSTOM_TEXT, "<DISPLAYTIME 3500><BIGFONT><SIZE 2>The Long Way Home")
  HUDSetObjective(MAIN_OBJECTIVE, Mission.goal, SET, false, 3500)
  -- Hints wait their turn behind the objective, and behind one another.
  HUDSetTutorialText("Move with the left stick or W A S D, and look with the right stick or the mouse.")

  Mission.counter = HUDGetNewPH(GOT_OF_NEEDED, "Corners")
  HUDSetPHValue(Mission.counter, TARGET, getn(Mission.corners))
  HUDSetPHValue(Mission.counter, VALUE, 0, true, 0)
  Mission.markNextCorner()
end

function Mission.markNextCorner()
  local number = Mission.reached + 1
  -- As wide as the street, so that it cannot be missed.
  Mission.corner = Mission.mark("corner" .. number, Mission.corners[number], {12, 1.5}, "Mission.onCorner")
end

function Mission.onCorner(box, human)
  if human ~= Player1 then return end
  Mission.unmark(Mission.corner)
  Mission.reached = Mission.reached + 1
  HUDSetPHValue(Mission.counter, VALUE, Mission.reached, true, 0, true)

  if Mission.reached == getn(Mission.corners) then
    Mission.finish()
    return
  end
  HUDFlushTutorialText()
  if Mission.reached == 1 then
    HUDSetObjective(BONUS_OBJECTIVE, Mission.bonus, SET, false, 3000)
    Mission.alleyMark = Mission.mark("alley", Mission.alley, {2, 2.5}, "Mission.onAlley")
  elseif Mission.reached == 2 then
    HUDSetTutorialText("<DISPLAYTIME 6000>Hold <L2> while you run to sprint, and press <T> to jump.")
  else
    local tips = {"<S> and <X> throw punches.", "<O> grabs whoever is in reach.", "Hold <R1> to block."}
    HUDSetTutorialText("<DISPLAYTIME 5000>Nearly there. If trouble finds you: " .. tips[random(1, getn(tips))])
  end
  Mission.markNextCorner()
end

function Mission.onAlley(box, human)
  if human ~= Player1 then return end
  Mission.unmark(Mission.alleyMark)
  HUDSetObjective(BONUS_OBJECTIVE, Mission.bonus, DONE)
end

function Mission.finish()
  HUDFlushTutorialText()
  HUDSetObjective(MAIN_OBJECTIVE, Mission.goal, DONE)
  HUDSetAnnounceMsg(OBJECTIVE_COMPLETE)
  ScheduleFunc("Mission.showResult", 1500)
end

function Mission.showResult()
  HUDReleasePH(Mission.counter)
  local result = format("%d metres in %.1f seconds", GetPosition(Player1).y, GetGameTime() / 1000)
  HUDSetAnnounceMsg(CUSTOM_TEXT, "<BIGFONT><SIZE 2>Mission Complete</SIZE></BIGFONT><CR>" .. result)
  print("Mission complete: " .. result)
end

SetStartGameCallback("Mission.start")
