-- Wet Paint: tail a runner to the Night Shift's market, paint over their walls, and get away from the police.

doFile("mission")

Mission.title = "Wet Paint"

local LOST_AT = 40 -- metres
local WALLS = {"wall1", "wall2", "wall3"}
local WINDOWS = 4
local GETAWAY = {{0, 30, 0}, {1, 54, 0}, {22, 57, 0}, {43, 55, 0}, {44, 30, 0}, {44, 2, 0}}
local TAGGING_SECONDS, HURRY_SECONDS, ESCAPE_SECONDS = 100, 20, 25

function CallTheCrew()
  Gull = Mission.companion("Gull", Char.GULL)
  Moose = Mission.companion("Moose", Char.MOOSE)
end

function Mission.setUp(checkpoint)
  NightShift = NewEnemyGang("Night Shift")
  CfgTagStartCallback("Tags.onStarted")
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
  isDone = function(step) return step.seconds > 8 or DistanceToPlayers(Latch) < 8 end,
}

Mission.step{
  goal = "Do not lose Latch.",
  hint = "Hold <L2> while you run to sprint.",
  marker = "Latch",
  enter = function()
    local ONCE, RUN, corners = 0, 4, {}
    Each(%GETAWAY, function(place) tinsert(%corners, AddFlag("corner", place)) end)
    GoalTravelPath(Latch, AddPath("getaway", corners), ONCE, false, RUN, 1.5)
    HUDEnableBar(Bar.CHASE_GAUGE, true)
  end,
  update = function()
    local lead = DistanceToPlayers(Latch)
    -- The gauge is red at both ends. Its near end lies below zero, since he cannot be followed too closely.
    HUDSetBarPercentage(Bar.CHASE_GAUGE, lead, %LOST_AT, 0, -%LOST_AT / 2)
    HUDSetRadarObjectFlash(Latch, lead > 0.7 * %LOST_AT)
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

-- A box hears of all that those inside it damage. This one takes in the whole market.
function OfferWindows()
  local windows, panel, smashed = %WINDOWS, HUDGetNewPH(Counter.PERCENT, "Windows"), {}
  local market = AddVolumeBox("market", 0, {20, -20, -1}, {50, 50, 10})
  SetMsgHandler(market, Msg.DAMAGE_FROM_BOX, Callback(function(_, _, object)
    if not ObjIsA(object, "pane") or ObjIsAlive(object) then return end
    tinsert(%smashed, object)
    HUDSetPHValue(%panel, Counter.VALUE, 100 * getn(%smashed) / %windows, true, 4000, true)
    if getn(%smashed) == %windows then Mission.winBonus() end
  end))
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

Tags = {done = 0, finished = {}}

-- Each wall has a flag in front of it, named after it.
function Tags.mark(wallName, shown)
  local flag = FindFlag(wallName .. "_spot")
  Glow(flag, shown)
  if not shown then return HUDDeleteRadarObject(flag) end
  HUDAddRadarMissionObjective(flag)
  HUDSetRadarItemTexture(flag, Icon.SPRAY)
end

function Tags.onStarted(_, wall) SetMsgHandler(wall, Msg.TAGGED, "Tags.onFinished") end

-- A wall that is done before it is asked for counts too.
function Tags.onFinished(wall)
  Tags.done, Tags.finished[GetName(wall)] = Tags.done + 1, true
  if not Tags.counter then return end
  Tags.mark(GetName(wall), false)
  SetCounter(Tags.counter, Tags.done)
  if Tags.done == 1 then
    Hint(Quote("Moose", "More of them! Keep painting, we'll hold them."), 5)
    GangStartSpawner(NightShift, "back_street", SPAWNER_ON)
  end
end

function Tags.onTimeUp() Mission.fail("The police came before the paint was up.") end

Mission.step{
  goal = "<SPRAY_N>Tag three walls before the police come.",
  hint = "Press <T> at a glowing wall, and follow the mark with the left stick.",
  enter = function()
    Tags.counter = NewCounter("Tags", getn(%WALLS))
    SetCounter(Tags.counter, Tags.done)
    Each(%WALLS, function(name)
      if not Tags.finished[name] then Tags.mark(name, true) end
    end)
    Mission.reinforce(NightShift, "back_street", {Char.NIGHTSHIFT}, 3, 8, 2)
    GangStartSpawner(NightShift, "back_street", Tags.done > 0 and SPAWNER_ON or SPAWNER_OFF)
    W_SetStopWatch(1000 * %TAGGING_SECONDS, 0, "Tags.onTimeUp")
    W_ShowStopWatch(true, "Police", 1000 * %HURRY_SECONDS)
    W_StartStopWatch(true)
  end,
  -- Paint never runs out, so that a spoilt tag costs only time.
  update = function()
    HUDSetPHLabelFlashing(Tags.counter, W_GetStopWatchTime() < 1000 * %HURRY_SECONDS)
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
  enter = function(step)
    step.metres = HUDGetNewPH(Counter.NUMBER, "Metres")
    local police = NewEnemyGang("Police", GangKind.POLICE)
    Mission.squad(police, "officer", {Char.POLICE, Char.POLICE, Char.POLICE})
    TacticAttack(police)
    SoundPlay2D("interface/wanted")
    HUDSetChaseHUDState_CREATE(0, "Last train")
    HUDSetChaseHUDState_TIMEOUT(0, %ESCAPE_SECONDS, false, "Last train")
  end,
  update = function(step)
    HUDSetPHValue(step.metres, Counter.VALUE, floor(DistanceToPlayers(FindFlag("station"))), true, 0)
    if step.seconds > %ESCAPE_SECONDS then Mission.fail("The last train left without you.") end
  end,
  isDone = function() return DistanceToPlayers(FindFlag("station")) < 2.5 end,
  leave = function(step)
    HUDReleasePH(step.metres)
    HUDSetChaseHUDState_DESTROY()
  end,
}
