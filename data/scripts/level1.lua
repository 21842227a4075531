-- Low Tide: Wick learns to fight on the boardwalk, just in time for the Kestrels.

doFile("mission")

Mission.title = "Low Tide"

function Mission.setUp(checkpoint)
  Kestrels = NewEnemyGang("Kestrels")
  Car = CarSpawn("saloon", PlaceOf(FindFlag("car")), UNTURNED)
  if checkpoint == 1 then
    -- Moose is the players' enemy for as long as he spars, and Deacon takes no side.
    Sparring = NewEnemyGang("Sparring")
    Moose = Spawn("Moose", Char.MOOSE, "moose", Sparring)
    Deacon = Spawn("Deacon", Char.DEACON, "deacon", GangCreate(GangKind.STREET, "Onlookers"))
    BrSetThreatResponse(Moose, 0)
    HuSetDemiGodMode(Moose, true, 0.5)
    HuSetGodMode(Deacon, true)
    BrSetThreatResponse(Deacon, 0)
  else
    Moose = Mission.companion("Moose", Char.MOOSE)
  end
  if checkpoint >= 3 then Mission.companion("Gull", Char.GULL) end
end

-- The lessons ---------------------------------------------------------------------------------------------------------

Mission.step{
  checkpoint = "start",
  goal = "Meet Deacon at the fire.",
  hint = "Move with the left stick or W A S D. Look around with the right stick or the mouse.",
  marker = "ring",
  isDone = function() return DistanceToPlayers(FindFlag("ring")) < 3 end,
}

-- A lesson ends when `who` has played one of its clips so many times, within reach of the other.
function Lesson(lesson)
  lesson.got = 0
  local count = Callback(function(human)
    local lesson = %lesson
    if (human == Moose) == (lesson.who == "Moose") and lesson.got < lesson.needed and DistanceToPlayers(Moose) < 3 then
      lesson.got = lesson.got + 1
      SetCounter(lesson.counter, lesson.got)
    end
  end)

  function lesson:enter()
    local count = %count
    self.counter = NewCounter(self.label, self.needed)
    Each(self.clips, function(clip) AddAllAnimCallback(clip, %count) end)
    BrSetThreatResponse(Moose, self.fightsBack and 1 or 0)
    HuSetUngrabbable(Hero, self.fightsBack)
    if self.fightsBack then GoalFight(Moose, Hero) end
  end
  function lesson:update() HuSetHealthPercent(Hero, 100) end
  function lesson:isDone() return self.got == self.needed end
  function lesson:leave()
    HUDReleasePH(self.counter)
    Each(self.clips, function(clip) DelAnimCallback(NilHandle, clip) end)
  end
  Mission.step(lesson)
end

Lesson{
  goal = "Spar with Moose.",
  hint = Quote("Deacon", "So you want to be a Breaker. Walk up to Moose and give him three quick ones: <S> <S> <S>."),
  label = "Combos", needed = 2, clips = {Clip.LIGHT_LIGHT_LIGHT},
}
Lesson{
  hint = Quote("Deacon", "Anyone can read that. Mix in a heavy one: <S> <S> <X>."),
  label = "Mixed combos", needed = 2, clips = {Clip.LIGHT_LIGHT_HEAVY},
}
Lesson{
  hint = Quote("Deacon", "Grab him with <O>. Then push the stick and press <O> again to throw him."),
  label = "Throws", needed = 1, clips = {Clip.THROWN, Clip.THROWN_AT_WALL}, who = "Moose",
}
Lesson{
  hint = Quote("Deacon", "Now it is his turn. Hold <R1> to block."),
  label = "Blocks", needed = 2, clips = {Clip.BLOCKED, Clip.DUCKED}, fightsBack = true,
}

Mission.step{
  hint = Quote("Deacon", "You'll do. Wait: that was Gull shouting. Take Moose, and run!"),
  enter = function()
    HuSetUngrabbable(Hero, false)
    HuSetDemiGodMode(Moose, false)
    HuSetNormalMode(Moose)
    HuRevive(Moose)
    Mission.join(Moose)
  end,
  isDone = function(step) return step.seconds > 3 end,
}

-- The Kestrels --------------------------------------------------------------------------------------------------------

Mission.step{
  checkpoint = "ring",
  goal = "The Kestrels have Gull. Drive them off.",
  hint = "Moose follows your orders. Hold <R2>, choose one with the right stick, and let go.",
  marker = "Gull",
  enter = function()
    Gull = Spawn("Gull", Char.GULL, "gull", PLAYERS_GANG)
    HuSetArrested(Gull, true)
    Mission.squad(Kestrels, "kestrel", {Char.KESTREL, Char.KESTREL, Char.KESTREL_BRUISER, Char.KESTREL})
    HUDSetNumIndicator(SHARED_TALLY, true, Kestrels)
  end,
  update = function(step)
    if not step.noticed and (DistanceToPlayers(Gull) < 14 or GangGetHeadCount(Kestrels, true) < 4) then
      step.noticed = true
      TacticAttack(Kestrels)
      HUDEnableInstArrow(false)
      Hint("Held? <O> breaks free. Hurt? <DR> takes a dose of flash.", 10)
    end
  end,
  isDone = function() return IsBeaten(Kestrels) end,
  leave = function() HUDSetNumIndicator(SHARED_TALLY, false) end,
}

Mission.step{
  goal = "<ARREST_N>Free Gull.",
  hint = "Press <T> beside him, and then <L1> and <R1> in turn.",
  marker = "Gull",
  isDone = function() return not HuIsArrested(Gull) end,
  leave = function() Mission.join(Gull) end,
}

Mission.step{
  checkpoint = "rescue",
  goal = "Find Talon at the end of the boardwalk.",
  hint = Quote("Gull", "Their boss came in that car. It has a nice stereo."),
  marker = "Talon",
  enter = function()
    TacticClear(Kestrels)
    Talon = Spawn("Talon", Char.KESTREL_BOSS, "talon", Kestrels)
    Mission.squad(Kestrels, "guard", {Char.KESTREL, Char.KESTREL_BRUISER, Char.KESTREL})
    Mission.offerBonus("Steal the stereo from Talon's car.")
    CarSpawnRadio(Car)
    HUDAddSecondaryRadarMissionObjective(Car)
    HUDSetRadarItemTexture(Car, Icon.DIAMOND)
    CfgSetSteroTheftHandler(Callback(function()
      HUDDeleteRadarObject(Car)
      Mission.winBonus()
    end))
  end,
  isDone = function() return DistanceToPlayers(Talon) < 11 or BrHasEnemies(Talon) end,
}

function StopRageLesson()
  FlashRageBar(0, 0)
  ForceShowPlayerHud(0, false)
  HuSetLockedRage(Hero, false)
  HUDEnableInstArrow(false)
  Hint(nil)
end

Mission.step{
  goal = "<ROBJ_N>Beat Talon.",
  hint = "Your rage is full. Press <L1> + <R1> to let it out.",
  enter = function()
    BossFight = true
    Mission.enlist(Talon)
    TacticAttack(Kestrels)
    HUDEnableBar(Bar.HEALTH, true, {"Talon"})

    HuSetFullRage(Hero)
    HuSetLockedRage(Hero, true)
    ForceShowPlayerHud(0, true)
    FlashRageBar(0, 6)
    HUDEnableInstArrow(true, 0.13, 0.21, 0)
    CfgRageHandlers("StopRageLesson")
  end,
  update = function() HUDSetBarPercentage(Bar.HEALTH, HuGetHealthPercent(Talon) / 100) end,
  isDone = function() return HuIsDead(Talon) end,
  leave = function()
    StopRageLesson()
    HUDEnableBar(Bar.HEALTH, false)
    GangExitWorld(Kestrels, FindFlag("start"))
  end,
}
