-- What every Rumble has in common: two sides, the introduction and the result.
--
-- An arena's script calls Rumble.start(). Its layout has the flag `middle`, and `corner1` and `corner2`, which face
-- each other along y. The mode's script defines the table Mode, with:
--
--   health                 every fighter's hit points
--   prepare()              optional; before the introduction
--   begin()                when the count ends
--   update()               optional; each frame from then on
--   onKnockOut(side, who)  a fighter of that side has fallen
--
-- and ends the match with Rumble.finish.

doFile("rumble_data")

Seating = {VERSUS = 1, TOGETHER = 2, ALONE = 3}

-- A side has a name, a colour, a gang, a corner, its fighters, and the other side as its `rival`.
Rumble = {sides = {}}

local SPACING = 1.6 -- metres between fighters as they line up
local ABREAST = {0, -1, 1, -2, 2} -- the leader stands in the middle of the front row

-- The match that the set-up chose. A level started without it plays the mode that its checkpoint numbers.
function Rumble.chosenMatch()
  local data = {}
  GetRumbleModeData(data)
  local match = {seating = data[1], gangs = {RumbleGangs[data[4] + 1], RumbleGangs[data[5] + 1]}, rosters = {{}, {}}}
  for place = 1, 9 do
    match.rosters[1][place], match.rosters[2][place] = data[5 + place], data[14 + place]
  end
  Each(RumbleModes, function(mode)
    if mode.id == %data[2] then %match.mode = mode end
  end)
  if match.mode then return match end
  return {seating = Seating.ALONE, mode = RumbleModes[GetCheckPoint()] or RumbleModes[1], gangs = RumbleGangs,
          rosters = {RumbleGangs[1].roster, RumbleGangs[2].roster}}
end

-- The player, 1 or 2, who starts as that fighter of that side; otherwise 0.
function Rumble.playerAt(sideNumber, place)
  local seating = Rumble.match.seating
  if sideNumber == 1 and place == 1 then return 1 end
  if sideNumber == 1 and place == 2 and seating == Seating.TOGETHER then return 2 end
  if sideNumber == 2 and place == 1 and seating == Seating.VERSUS then return 2 end
  return 0
end

-- Puts a fighter in his place in his side's corner, fit and empty-handed.
function Rumble.sendToCorner(side, place)
  local fighter, corner = side.fighters[place], GetFlagPos(side.corner)
  local back = corner.y < GetFlagPos(side.rival.corner).y and -1 or 1
  local row, column = floor((place - 1) / getn(%ABREAST)), %ABREAST[mod(place - 1, getn(%ABREAST)) + 1]
  HuRevive(fighter)
  HuSetNormalMode(fighter)
  Teleport(fighter, {corner.x + %SPACING * column, corner.y + %SPACING * row * back, corner.z}, back > 0 and 180 or 0)
end

-- Sets how hard he hits. A `fierce` one hits a quarter harder, and double damage lets him cut into a player's chain.
function Rumble.weighIn(fighter, fierce)
  local traits = RumbleFighters[HuGetCharType(fighter)]
  local factor = traits.punch * (HuIsAPlayer(fighter) and 1 or traits.catchUp)
  HuSetDoubleDamage(fighter, fierce)
  HuApplyDamageModifier(fighter, fierce and 0.625 * factor or factor)
end

function Rumble.newFighter(sideNumber, place)
  local type = Rumble.match.rosters[sideNumber][place]
  local fighter = Spawn(RumbleFighters[type].name, type, "corner" .. sideNumber, Rumble.sides[sideNumber].gang,
                        Rumble.playerAt(sideNumber, place))
  HuSetMaxHealth(fighter, Mode.health)
  Rumble.weighIn(fighter)
  HuSetMoney(fighter, 0)
  if HuGetHeldObject(fighter) ~= NilHandle then ObjDestroy(HuGetHeldObject(fighter)) end
  return fighter
end

function Rumble.makeSides()
  local match, sides = Rumble.match, Rumble.sides
  for number = 1, 2 do
    local chosen = match.gangs[number]
    sides[number] = {number = number, name = chosen.name, colour = chosen.colour, fighters = {},
                     gang = number == 1 and PLAYERS_GANG or NewEnemyGang(chosen.name),
                     corner = FindFlag("corner" .. number)}
  end
  sides[1].rival, sides[2].rival = sides[2], sides[1]
  Each(sides, function(side)
    for place = 1, %match.mode.size do
      side.fighters[place] = Rumble.newFighter(side.number, place)
      Rumble.sendToCorner(side, place)
    end
    GangSetMsgHandler(side.gang, Msg.KNOCKED_OUT, Callback(function(fighter)
      if Rumble.fighting then Mode.onKnockOut(%side, fighter) end
    end))
  end)
end

-- While it is off the clock stands, nobody moves or is hurt, and the mode hears nothing.
function Rumble.setFighting(on)
  Rumble.fighting = on
  if not on then W_StartStopWatch(false) end
  RegisterUpdate(on and "Mode.update" or nil)
  Each(Rumble.sides, function(side)
    GangSuspend(side.gang, not %on)
    GangInvincible(side.gang, not %on)
  end)
  Each(Players(), function(player) BrDead(player, not %on) end)
end

function Rumble.start()
  Rumble.match = Rumble.chosenMatch()
  doFile(Rumble.match.mode.script)
  Rumble.makeSides()
  Rumble.setFighting(false)
  if Mode.prepare then Mode.prepare() end
  CfgBaseChanceToBlock(15 + 10 * GetProfileDifficulty())
  HUDSetObjective(Goal.OVERVIEW, Rumble.match.mode.rules, Goal.SET, true) -- The pause menu's Rules.
  HUDRadarSetRange(20, 24)
  SoundLoopMusicTrack("music/street")

  -- Name, target, lens, distance, first angle, degrees a second and height.
  CameraMakeActive(CameraCreateWin("survey", FindFlag("middle"), 75, 7, 30, 10, 2), 0)
  ScreenQueueEffect(Screen.FADE_IN, 0.7)
  ShowRumbleModeIntro("Rumble.begin", {Rumble.sides[1].name, Rumble.sides[2].name})
end

function Rumble.begin()
  CameraMakeActive(CamSetupFollow("follow", HuGetPlayer(0)), 0)
  RestoreHud()
  Rumble.setFighting(true)
  Mode.begin()
end

-- One row for each side, showing its `score`.
function Rumble.showScores()
  HUDEnableTextProgress(true, {Rumble.sides[1].name, Rumble.sides[2].name}, 2)
  Each(Rumble.sides, function(side) HUDSetTextProgress(side.name, side.score, side.colour) end)
end

-- One labelled bar for each side, in its colour. A split screen puts slot 1 on the left, which is side 1's half.
function Rumble.showBars()
  local labels = {}
  Each(Rumble.sides, function(side)
    side.bar = getn(Players()) == 2 and 2 - side.number or side.number - 1
    %labels[side.bar + 1] = side.name
  end)
  HUDEnableBar(Bar.LABELLED, true, labels, 2)
  Each(Rumble.sides, function(side)
    HUDSetBarProperty(side.bar, false, {side.colour[1], side.colour[2], side.colour[3], 255}, 0.24)
  end)
end

function Rumble.fillBar(side, share) HUDSetBarPercentage(Bar.LABELLED, share, 1, side.bar) end

function Rumble.startClock(seconds, onEnd)
  W_SetStopWatch(1000 * seconds, 0, onEnd)
  W_ShowStopWatch(true, "Time")
  W_StartStopWatch(true)
end

-- The side for which measure(side) is greater, or nil if they are level.
function Rumble.leaderBy(measure)
  local lead = measure(Rumble.sides[1]) - measure(Rumble.sides[2])
  if lead ~= 0 then return Rumble.sides[lead > 0 and 1 or 2] end
end

-- Who takes the bow for a side: a player, if one of them is standing. NilHandle if nobody is.
function Rumble.starOf(side)
  for pad = 0, 1 do
    local player = HuGetPlayer(pad)
    if HuIsAlive(player) and HuGetGang(player) == side.gang then return player end
  end
  return GangGetLeader(side.gang)
end

-- The camera stands toward the arena's middle, where there is no wall, and looks over his head, where the result goes.
function Rumble.takeBow(star)
  local at, middle = GetPosition(star), GetFlagPos(FindFlag("middle"))
  local inward = atan2(middle.y - at.y, middle.x - at.x)
  local eye = {at.x + 5 * cos(inward), at.y + 5 * sin(inward), at.z + 2.8}
  Teleport(star, PlaceOf(star), mod(inward + 270, 360))
  HuPlayDynAnim(star, "taunt")
  CameraMakeActive(CameraCreateFixed("winner", star, eye, 65, {0, 0, 1.9}), 0)
end

function Rumble.finish(winner, headline, reason)
  Rumble.setFighting(false)
  After(1.2, function()
    local star = Rumble.starOf(%winner)
    if star ~= NilHandle then Rumble.takeBow(star) end
    HUDLaunchRumbleWin(%headline, %reason)
  end)
end
