-- Armies of the Night: a side-scrolling brawler, with credits and a clock.
--
-- A stage runs along +x and is seen from -y. Its script calls Armies.start with a table of:
--
--   title        shown as it starts
--   checkpoints  for each, the x at which it starts
--   fights       in order. Each has the `x` at which the screen stops, and its `foes`, which are {name, type} and
--                enter in that order. It may have onBegin(), and the number of the `checkpoint` that winning it earns.

Armies = {standing = {}}

local CREDITS = 7
local PLAYER_HEALTH = 500
local FIGHT_SECONDS = 99
local GRACE_SECONDS = 3 -- for which a player who comes in cannot be hurt
local FOES_AT_ONCE = 2 -- and one more for each player
local ENTRY_MS = 1200 -- between one foe and the next
local GO_ARROWS, GO_OFF = 1, 2
local FLASH = 1 -- in the inventory

-- Metres.
local EYE_BACK, EYE_HEIGHT = 9.5, 4
local WINGS = 11 -- from the middle of the screen to where foes appear, out of sight
local LOOK_AHEAD = 1
local SCROLL_EASE = 0.12 -- the share of the way that the screen moves in a frame

-- The screen ----------------------------------------------------------------------------------------------------------

-- The camera rides a rail beside a flag, so moving the flag scrolls the screen.
function Armies.makeCamera()
  local fights = Armies.stage.fights
  Armies.focus = AddFlag("focus", {Armies.scroll, 0, 0})
  Armies.camera = CamSetupRail("screen", Armies.focus, 60, {0, 0, 1.4})
  CamAddRailPoint({Armies.scroll, -%EYE_BACK, %EYE_HEIGHT})
  CamAddRailPoint({fights[getn(fights)].x, -%EYE_BACK, %EYE_HEIGHT})
end

-- It follows the middle of the standing players, never back, and no further than the next fight.
function Armies.scrollScreen(players)
  local middle = 0
  for index = 1, getn(players) do middle = middle + GetPosition(players[index]).x / getn(players) end
  local gap = min(middle + %LOOK_AHEAD, Armies.fight.x) - Armies.scroll
  Armies.scroll = Armies.scroll + %SCROLL_EASE * max(gap, 0)
  SetFlagPos(Armies.focus, {Armies.scroll, 0, 0})
end

-- Players -------------------------------------------------------------------------------------------------------------

-- For a player who starts, joins or continues.
function Armies.welcome(player)
  HuSetMaxHealth(player, %PLAYER_HEALTH)
  HuBlockJump(player, true)
  HuBlockClimb(player, true)
  CamLockLocked(Armies.camera, player, true)
  CameraMakeActive(Armies.camera, 0)
  HuSetGodMode(player, true)
  FlashRageBar(HuGetHUD(player), 3)
  ScheduleFuncArg1("Armies.endGrace", player, 1000 * %GRACE_SECONDS)
end

function Armies.endGrace(player)
  HuSetGodMode(player, false)
  FlashRageBar(HuGetHUD(player), 0)
end

-- The engine spends the credit and brings a player in. This notices, and returns all who are on their feet.
function Armies.watchPlayers()
  local players = {}
  for pad = 0, 1 do
    local player = HuGetPlayer(pad)
    local stands = HuIsAlive(player)
    if stands and not Armies.standing[pad] then Armies.welcome(player) end
    if stands then tinsert(players, player) end
    Armies.standing[pad] = stands
  end
  -- With nobody standing the game-over screen is on its way, and takes the credit itself.
  local open = getn(players) > 0 and HUDANGetCredit() > 0
  for pad = 0, 1 do HUDANEnableJoinMsg(pad, open and not Armies.standing[pad]) end
  return players
end

-- Flash is not carried here. It heals whoever picks it up.
function Armies.onPickUp(player, item)
  if item == %FLASH then
    InvGiveRevive(-1, HuGetHUD(player) + 1)
    HuSetHealthPercent(player, 100)
  end
end

-- The clock -----------------------------------------------------------------------------------------------------------

function Armies.resetClock()
  W_SetStopWatch(1000 * %FIGHT_SECONDS + 999, 0, "Armies.onTimeUp") -- It rounds down.
  W_ShowStopWatch(true)
  W_StartStopWatch(true)
end

function Armies.onTimeUp() HUDLaunchANGameOver(true) end

-- The engine calls this when a credit is spent on the game-over screen.
F1 = {Time = Armies.resetClock}

-- Fights --------------------------------------------------------------------------------------------------------------

-- Sends a foe in from the right (1) or the left (-1).
function Armies.sendIn(name, type, side)
  local foe = HuCreate(name, type, {Armies.scroll + side * %WINGS, random(-2, 2), 0}, side * 90, nil, 0, Armies.foes)
  GoalMelee(foe)
  return foe
end

function Armies.beginFight()
  Armies.entered, Armies.nextEntry = 0, 0
  HUDANSetGOSignMode(%GO_OFF)
  HUDANEnableChkIndicator(false)
  if Armies.fight.onBegin then Armies.fight.onBegin() end
end

function Armies.runFight(players)
  local foe = Armies.fight.foes[Armies.entered + 1]
  local room = GangGetHeadCount(Armies.foes, true) < %FOES_AT_ONCE + getn(players)
  if foe and room and GetGameTime() >= Armies.nextEntry then
    Armies.entered, Armies.nextEntry = Armies.entered + 1, GetGameTime() + %ENTRY_MS
    Armies.sendIn(foe[1], foe[2], mod(Armies.entered, 3) == 0 and -1 or 1)
  elseif not foe and IsBeaten(Armies.foes) then
    Armies.winFight()
  end
end

function Armies.winFight()
  local checkpoint = Armies.fight.checkpoint
  if checkpoint then
    SetCheckPoint(checkpoint)
    HUDANEnableChkIndicator(true)
  end
  SoundPlay2D("interface/objective")
  Armies.headFor(Armies.number + 1)
end

function Armies.headFor(number)
  Armies.number, Armies.fight, Armies.entered = number, Armies.stage.fights[number], nil
  if not Armies.fight then return Armies.finish() end
  HUDANSetGOSignMode(%GO_ARROWS)
  Armies.resetClock()
end

-- The stage -----------------------------------------------------------------------------------------------------------

function Armies.update()
  local players = Armies.watchPlayers()
  if getn(players) == 0 then return end
  Armies.scrollScreen(players)
  if Armies.entered then
    Armies.runFight(players)
  elseif Armies.scroll > Armies.fight.x - 0.3 then
    Armies.beginFight()
  end
end

function Armies.start(stage)
  Armies.stage = stage
  Armies.scroll = stage.checkpoints[GetCheckPoint()] or stage.checkpoints[1]
  Armies.foes = NewEnemyGang("Foes")
  HuCreate("Player 1", Char.WICK, {Armies.scroll - 3, 0, 0}, -90, nil, 1, PLAYERS_GANG)
  Armies.makeCamera()
  Armies.watchPlayers()
  local first = 1
  while stage.fights[first].x < Armies.scroll do first = first + 1 end
  Armies.headFor(first)

  HUDANSetCredit(%CREDITS)
  CfgBaseChanceToBlock(10 * GetProfileDifficulty())
  CfgInventoryCallback("Armies.onPickUp")
  HUDTurnOffRadar()
  HUDEnableFixedCamIcon(false)
  RestoreHud()
  ScreenQueueEffect(Screen.FADE_IN, 0.7)
  SoundLoopMusicTrack("music/street")
  Banner(stage.title)
  RegisterUpdate("Armies.update")
end

function Armies.finish()
  RegisterUpdate(nil)
  W_StartStopWatch(false)
  for pad = 0, 1 do HUDANEnableJoinMsg(pad, false) end
  Banner("Stage clear", 3)
  After(1.5, function()
    Each(Players(), function(player)
      if HuIsAlive(player) then HuPlayDynAnim(player, "taunt") end
    end)
  end)
  After(4, function() HUDANLaunchEndScreen(true) end)
  After(10, function()
    HUDANLaunchEndScreen(false)
    HUDLaunchMissionComplete(0)
  end)
end
