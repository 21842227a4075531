-- Graveyard Shift, the Armies of the Night stage: down Canal Street to where Graves keeps shop. See armies.lua.

doFile("armies")

local PIP, CREST = {"Pip", Char.KESTREL}, {"Crest", Char.KESTREL_BRUISER}
local RIVET, ANVIL = {"Rivet", Char.FURNACE}, {"Anvil", Char.FURNACE_BRUISER}
local MOTH, SEXTON = {"Moth", Char.NIGHTSHIFT}, {"Sexton", Char.NIGHTSHIFT_BRUISER}

local GRAVES_PORTRAIT = 30 * 65536 + 2 -- sheet 30, picture 2

-- He waits at his door, in a gang of his own, until his fight begins.
Graves = {human = Spawn("Graves", Char.NIGHTSHIFT_BOSS, "graves", GangCreate(GangKind.STREET, "Graves"))}
HuSetGodMode(Graves.human, true)

function Graves.enter()
  local graves = Graves.human
  GangAddMember(Armies.foes, 0, graves)
  HuSetGodMode(graves, false)
  HuSetMaxHealth(graves, 800 + 400 * getn(Players()))
  HuSetReducedReact(graves, true)
  HuSetUnstunnable(graves, true)
  HuSetDoubleDamage(graves, true) -- This lets him cut into a player's chain. The next line takes the damage back.
  HuApplyDamageModifier(graves, 0.5)
  HuSetKeepWeapon(graves, true)
  HuSetNoThrowWeapon(graves, true)
  HUDSetANBossTexture(graves, %GRAVES_PORTRAIT)
  SetMsgHandler(graves, Msg.DAMAGED, "Graves.onHurt")
  SetMsgHandler(graves, Msg.KNOCKED_OUT, "Graves.onBeaten")
  GoalMelee(graves)
  GoalPlayAnimation(graves, Clip.TAUNT) -- The latest goal runs first.
  Hint(Quote("Graves", "We're closed. But for you I'll open a box."), 4)
end

-- At half health he calls for help, once.
function Graves.onHurt()
  if HuGetHealthPercent(Graves.human) > 50 or not HuIsAlive(Graves.human) then return end
  SetMsgHandler(Graves.human, Msg.DAMAGED, nil)
  Hint(Quote("Graves", "Pallbearers! Earn your pay!"), 4)
  SoundPlay2D("rage")
  Graves.helpers = {Armies.sendIn(%MOTH[1], %MOTH[2], -1), Armies.sendIn(%MOTH[1], %MOTH[2], 1)}
end

-- As in any arcade, his men fall with him.
function Graves.onBeaten() Each(Graves.helpers or {}, HuKill) end

Armies.start{
  title = "Graveyard Shift",
  checkpoints = {0, 42, 68},
  fights = {
    {x = 14, foes = {PIP, PIP, PIP},
     onBegin = function() Hint("<S> jab   <X> hook   <O> grab   <T> pick up", 6) end},
    {x = 36, foes = {PIP, RIVET, PIP, CREST}, checkpoint = 2},
    {x = 60, foes = {RIVET, MOTH, MOTH, ANVIL, SEXTON}, checkpoint = 3},
    {x = 84, foes = {}, onBegin = Graves.enter},
  },
}
