-- Cold Furnace: break into the gasworks, and beat Cinder in three rounds.

doFile("mission")
doFile("cutscene")
doFile("level3_boss")

Mission.title = "Cold Furnace"

local LOCK_SECONDS = 25
local SECOND_ROUND, THIRD_ROUND = 66, 33 -- The percent of his health at which each begins.

function SpawnGate()
  local BOX = 1
  CfgObj("gate", "door", 0, 0, 0, 0, {}, {2.4, 0.1, 2.8}, BOX)
  Gate = SpawnDoor("gate", PlaceOf(FindFlag("gateway")), UNTURNED)
  ObjectChangeState(Gate, Door.LOCK)
end

function Mission.setUp(checkpoint)
  SpawnGate()
  Furnace = NewEnemyGang("Furnace")
  Boss.create(Spawn("Cinder", Char.FURNACE_BOSS, "throne", NewEnemyGang("Cinder")))
  GangMakeFriends(Furnace, HuGetGang(Boss.human))
  Mission.offerBonus("Finish with a dose of flash to spare.", true)
  if checkpoint == 1 then
    Gull = Mission.companion("Gull", Char.GULL)
    Moose = Mission.companion("Moose", Char.MOOSE)
  elseif checkpoint >= 3 then
    HuSetHealthPercent(Boss.human, %THIRD_ROUND)
  end
end

-- The gate ------------------------------------------------------------------------------------------------------------

Mission.step{
  checkpoint = "start",
  goal = "Get to the gate of the gasworks.",
  hint = Quote("Moose", "I can open that lock, if you keep them off my back."),
  marker = "lock",
  isDone = function() return DistanceToPlayers(FindFlag("lock")) < 5 end,
}

Mission.step{
  goal = "Protect Moose while he picks the lock.",
  enter = function()
    local RUN = 4
    HuSetMaxHealth(Moose, 800)
    BrSetThreatResponse(Moose, 0)
    BrFlush(Moose)
    -- Goals are a stack: the last one given comes first.
    GoalPlayAnimation(Moose, Clip.PICK_LOCK, true)
    GoalMoveToFlag(Moose, FindFlag("lock"), RUN, 0, 0, 0.4, 0, true)
    HUDEnableBar(Bar.TOP, true)
    HUDEnableGenBar(true, "Lock", 1)
    Mission.reinforce(Furnace, "west", {Char.FURNACE}, 3, 9, 2, Moose)
    Mission.reinforce(Furnace, "east", {Char.FURNACE}, 2, 14, 1)
  end,
  update = function(step)
    HUDSetBarPercentage(Bar.TOP, HuGetHealthPercent(Moose) / 100)
    HUDSetBarPercentage(Bar.LABELLED, step.seconds / %LOCK_SECONDS, 1, 1)
    if HuIsDead(Moose) then Mission.fail("Moose went down.") end
  end,
  isDone = function(step) return step.seconds > %LOCK_SECONDS and IsBeaten(Furnace) end,
  leave = function()
    HUDEnableBar(Bar.TOP, false)
    HUDEnableGenBar(false, nil, 1)
    BrFlush(Moose)
    BrFlush(Gull)
    ObjectChangeState(Gate, Door.UNLOCK)
    OpenDoor(Gate)
  end,
}

Mission.step{
  goal = "Go in, and face Cinder.",
  hint = Quote("Gull", "We'll hold the gate. He is all yours."),
  marker = "yard",
  enter = function() HUDSetObjective(Goal.BONUS, Mission.bonus, Goal.SET, false, 3000) end,
  isDone = function() return DistanceToPlayers(FindFlag("yard")) < 2.5 end,
  leave = function()
    Each(Players(), function(player) TeleportToFlag(player, FindFlag("yard")) end)
    CloseDoor(Gate)
    ObjectChangeState(Gate, Door.LOCK)
  end,
}

Mission.step{
  enter = function()
    Cutscene.play{
      {on = "Cinder", from = {-9, 27, 7}, to = {-5, 34, 3}, seconds = 4,
       line = Quote("Cinder", "I bought the Kestrels. I bought the Night Shift. And Deacon sends me a painter.")},
      {on = "Wick", from = {1.6, 34.4, 1.3}, to = {1, 33.6, 1.5}, seconds = 3,
       line = Quote("Wick", "You should ask for your money back.")},
      {on = "Cinder", from = {4.4, 41.5, 1.1}, to = {2.8, 43.2, 1.5}, seconds = 3,
       line = Quote("Cinder", "Come on, then. I have seen every punch you know.")},
      {on = "Cinder", from = {-1, 43, 0.7}, to = {-1.8, 41, 0.6}, seconds = 2.5,
       action = function() GoalPlayAnimation(Boss.human, Clip.TAUNT) end},
    }
  end,
  isDone = Cutscene.isOver,
}

-- The boss ------------------------------------------------------------------------------------------------------------

Mission.step{
  checkpoint = "yard",
  goal = "<ROBJ_N>Beat Cinder. Break his guard with mixed combos.",
  hint = "One button will not get past his guard. Mix light and heavy blows: <S> <S> <X>, or <X> <S>.",
  enter = function() Boss.fight(3, 0.6) end,
  update = Boss.update,
  isDone = function() return HuGetHealthPercent(Boss.human) <= %SECOND_ROUND end,
}

Mission.step{
  goal = "<ROBJ_N>Beat Cinder's men.",
  hint = Quote("Cinder", "Enough. What do I pay you for?") .. "<CR>Pick up a weapon with <T>.",
  enter = function()
    Boss.withdraw(FindFlag("throne"))
    Mission.squad(Furnace, "door", {Char.FURNACE, Char.FURNACE, Char.FURNACE_BRUISER})
    TacticAttack(Furnace)
    HUDSetNumIndicator(SHARED_TALLY, true, Furnace)
  end,
  update = Boss.update,
  isDone = function() return IsBeaten(Furnace) end,
  leave = function() HUDSetNumIndicator(SHARED_TALLY, false) end,
}

Mission.step{
  goal = "<ROBJ_N>Beat Cinder.",
  enter = function() Boss.fight(3, 0.7) end,
  update = Boss.update,
  isDone = function() return HuGetHealthPercent(Boss.human) <= %THIRD_ROUND end,
}

Mission.step{
  checkpoint = "middle",
  goal = "<ROBJ_N>Finish him.",
  hint = "He has a pipe now, which cannot be blocked. Keep moving, and keep mixing your blows.",
  enter = function()
    Boss.fight(4, 0.45)
    HuPlaceItemInHand(Boss.human, "pipe")
    HuSetKeepWeapon(Boss.human, true)
    Mission.reinforce(Furnace, "door1", {Char.FURNACE}, 2, 20, 1)
  end,
  update = Boss.update,
  isDone = function() return HuIsDead(Boss.human) end,
  leave = function()
    HUDEnableBar(Bar.LABELLED, false)
    GangStartSpawner(Furnace, "door1", SPAWNER_OFF)
    GangExitWorld(Furnace, FindFlag("door1"))
    CameraMakeActive(CameraCreateWin("victory", Hero, 50, 4, 0, 25, 1.3, 0), 1)
    if InvNumberRevives() > 0 then Mission.winBonus() end
  end,
}
