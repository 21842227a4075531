-- Wet Paint: tail a runner to the Night Shift's market, paint over their walls, and get away from the police.

doFile("mission")

Mission.title = "Wet Paint"

local LOST_AT = 40 -- metres
local WALLS = {"wall1", "wall2", "wall3"}
local WINDOWS = {"window1", "window2", "window3", "window4"}
local TAGGING_SECONDS, ESCAPE_SECONDS = 100, 25

function CallTheCrew()
  Gull = Mission.companion("Gull", Char.GULL)
  Moose = Mission.companion("Moose", Char.MOOSE)
end

function Mission.setUp(checkpoint)
  NightShift = NewEnemyGang("Night Shift")
  if checkpoint > 1 then CallTheCrew() end
end

-- The chase -----------------------------------------------------------------------------------------------------------

Mission.step{
  checkpoint = "start",
  goal = "That is Latch, the runner. Follow him home.",
  enter = function()
    Latch = Spawn("Latch", Char.NIGHTSHIFT, "latch", NightShift)
    BrSetThreatResponse(Latch, 0)
    HuSetGodMode(Latch, true)
    HuSetNoTarget(Latch, true)
    Mark(Latch, true)
  end,
  isDone = function(step) return step.seconds > 4 or DistanceToPlayers(Latch) < 8 end,
}

Mission.step{
  goal = "Do not lose Latch.",
  hint = "Hold <L2> while you run to sprint.",
  marker = "Latch",
  enter = function()
    local ONCE, RUN = 0, 4
    GoalTravelPath(Latch, Dev.Find("getaway"), ONCE, false, RUN, 1.5)
    HUDEnableBar(Bar.CHASE_GAUGE, true)
  end,
  update = function()
    local lead = DistanceToPlayers(Latch)
    -- The gauge is red at both ends. Its near end lies below zero, since he cannot be followed too closely.
    HUDSetBarPercentage(Bar.CHASE_GAUGE, lead, %LOST_AT, 0, -%LOST_AT / 2)
    if lead > %LOST_AT then Mission.fail("Latch got away.") end
  end,
  isDone = function() return DistanceToPlayers(FindFlag("market")) < 8.5 end,
  leave = function()
    HUDEnableBar(Bar.CHASE_GAUGE, false)
    HuSetGodMode(Latch, false)
    HuSetNoTarget(Latch, false)
    Mission.enlist(Latch)
    CallTheCrew()
  end,
}

-- The market ----------------------------------------------------------------------------------------------------------

function OfferWindows()
  local windows, panel = %WINDOWS, HUDGetNewPH(Counter.PERCENT, "Windows")
  local onBroken = Callback(function()
    Smashed = Smashed + 1
    HUDSetPHValue(%panel, Counter.VALUE, 100 * Smashed / getn(%windows), true, 4000, true)
    if Smashed == getn(%windows) then Mission.winBonus() end
  end)
  Smashed = 0
  Each(windows, function(name) SetMsgHandler(Dev.Find(name), Msg.BROKEN, %onBroken) end)
  Mission.offerBonus("Smash the four panes of Graves's stall.")
end

Mission.step{
  checkpoint = "market",
  goal = "<ROBJ_N>Clear the Night Shift out of their market.",
  hint = Quote("Gull", "Right behind you. Mind the one with the pipe: you cannot block it."),
  enter = function()
    Mission.squad(NightShift, "shift", {Char.NIGHTSHIFT, Char.NIGHTSHIFT_BRUISER, Char.NIGHTSHIFT, Char.NIGHTSHIFT})
    TacticAttack(NightShift)
    HUDSetNumIndicator(SHARED_TALLY, true, NightShift)
    OfferWindows()
  end,
  isDone = function() return IsBeaten(NightShift) end,
  leave = function() HUDSetNumIndicator(SHARED_TALLY, false) end,
}

Tags = {done = 0}

-- Each wall has a flag in front of it, named after it.
function Tags.mark(wallName, shown)
  local flag = FindFlag(wallName .. "_spot")
  Dev.MarkFlag(flag, shown)
  if not shown then return HUDDeleteRadarObject(flag) end
  HUDAddRadarMissionObjective(flag)
  HUDSetRadarItemTexture(flag, Icon.SPRAY)
end

function Tags.onFinished(wall)
  Tags.done = Tags.done + 1
  Tags.mark(GetName(wall), false)
  SetCounter(Tags.counter, Tags.done)
  if Tags.done == 1 then
    Hint(Quote("Moose", "More of them! Keep painting, we'll hold them."), 5)
    Mission.reinforce(NightShift, "back_street", {Char.NIGHTSHIFT}, 3, 8, 2)
  end
end

function Tags.onTimeUp() Mission.fail("The police came before the paint was up.") end

Mission.step{
  goal = "<SPRAY_N>Tag three walls before the police come.",
  hint = "Press <T> at a glowing wall, and follow the mark with the left stick.",
  enter = function()
    Tags.counter = NewCounter("Tags", getn(%WALLS))
    Each(%WALLS, function(name)
      Tags.mark(name, true)
      SetMsgHandler(Dev.Find(name), Msg.TAGGED, "Tags.onFinished")
    end)
    W_SetStopWatch(1000 * %TAGGING_SECONDS, 0, "Tags.onTimeUp")
    W_ShowStopWatch(true, "Police", 20000)
    W_StartStopWatch(true)
  end,
  -- Paint comes only now, so that no wall is done early, and never runs out, so that a spoilt tag costs only time.
  update = function()
    for number = 1, getn(Players()) do
      if InvGetSpraycanCharges(number) == 0 then InvSetSpraycanCharges(3, number) end
    end
  end,
  isDone = function() return Tags.done == getn(%WALLS) end,
  leave = function()
    HUDReleasePH(Tags.counter)
    W_StartStopWatch(false)
    W_ShowStopWatch(false)
    GangStartSpawner(NightShift, "back_street", SPAWNER_OFF)
    GangExitWorld(NightShift, FindFlag("back_street"))
  end,
}

-- The getaway ---------------------------------------------------------------------------------------------------------

Mission.step{
  checkpoint = "square",
  goal = "Police! Catch the last train.",
  hint = "Take the alley. <T> climbs the fence.",
  marker = "station",
  enter = function()
    local police = NewEnemyGang("Police", GangKind.POLICE)
    Mission.squad(police, "officer", {Char.POLICE, Char.POLICE, Char.POLICE})
    TacticAttack(police)
    SoundPlay2D("interface/wanted")
    HUDSetChaseHUDState_CREATE(0, "Last train")
    HUDSetChaseHUDState_TIMEOUT(0, %ESCAPE_SECONDS, false, "Last train")
  end,
  update = function(step)
    if step.seconds > %ESCAPE_SECONDS then Mission.fail("The last train left without you.") end
  end,
  isDone = function() return DistanceToPlayers(FindFlag("station")) < 2.5 end,
  leave = function() HUDSetChaseHUDState_DESTROY() end,
}
