-- Cinder's guard. Nothing hurts him while it is up, and only a combo that mixes light and heavy blows wears it down.
-- When it breaks he is open for a few seconds.

Boss = {guard = 1, fullGuard = 1}

local OPEN_SECONDS = 5
local REACH = 2.5 -- metres

function Boss.create(human)
  Boss.human = human
  Boss.openTimer = HUDGetNewPH(Counter.BAR, "Open")
  HuBlockTackle(human, true)
  Boss.withdraw(FindFlag("throne"))
  Each({Clip.LIGHT_HEAVY, Clip.HEAVY_LIGHT, Clip.LIGHT_LIGHT_HEAVY},
       function(clip) AddAllAnimCallback(clip, "Boss.onMixedCombo") end)
end

function Boss.setGuard(strength)
  local guarded = strength > 0
  Boss.guard, Boss.guardSetAt = strength, GetGameTime()
  HuSetGodMode(Boss.human, guarded)
  HuSetUngrabbable(Boss.human, guarded)
  HuSetUngroundable(Boss.human, guarded)
  HuSetUnstunnable(Boss.human, guarded)
  HuSetReducedReact(Boss.human, guarded)
end

function Boss.raiseGuard()
  FlushScheduledFuncs("Boss.raiseGuard")
  Boss.setGuard(Boss.fullGuard)
end

function Boss.onMixedCombo(human)
  if not (Boss.fighting and Boss.guard > 0 and HuIsAPlayer(human) and TestDistance(human, Boss.human, %REACH)) then
    return
  end
  Boss.setGuard(Boss.guard - 1)
  SoundPlay2D(Boss.guard > 0 and "pipe" or "glass")
  if Boss.guard == 0 then
    Hint(nil)
    Banner("Guard broken", 1.2)
    HuSetStunned(Boss.human, true)
    ScheduleFunc("Boss.raiseGuard", 1000 * %OPEN_SECONDS)
  end
end

-- Sends him in, with a guard that takes so many mixed combos, and blows of that share of their usual harm.
function Boss.fight(guard, harm)
  if not BossFight then
    HUDEnableBar(Bar.LABELLED, true, {"Cinder", "Guard"}, 2)
    HUDSetBarProperty(0, true, {}, 0.3)
    HUDSetBarProperty(1, false, {70, 130, 220, 255}, 0.3)
    Mission.enlist(Boss.human)
  end
  BossFight, Boss.fighting, Boss.fullGuard = true, true, guard
  Boss.raiseGuard()
  HuApplyDamageModifier(Boss.human, harm * Mission.danger())
  HuSetNoTarget(Boss.human, false)
  TacticAttack(HuGetGang(Boss.human))
end

-- He leaves the fight to others, and watches from a flag.
function Boss.withdraw(flag)
  local RUN = 4
  Boss.fighting = false
  Boss.raiseGuard()
  HuSetNoTarget(Boss.human, true)
  BrSetThreatResponse(Boss.human, 0)
  BrFlush(Boss.human)
  GoalMoveToFlag(Boss.human, flag, RUN, 0, 0, 0.5, 0, true)
end

function Boss.update()
  HUDSetBarPercentage(Bar.LABELLED, HuGetHealthPercent(Boss.human) / 100, 1, 0)
  HUDSetBarPercentage(Bar.LABELLED, Boss.guard / Boss.fullGuard, 1, 1)
  if Boss.guard == 0 then
    local LINGER = 100 -- ms; the panel goes by itself once it is no longer set
    local left = 1 - (GetGameTime() - Boss.guardSetAt) / (1000 * %OPEN_SECONDS)
    HUDSetPHValue(Boss.openTimer, Counter.VALUE, left, true, LINGER)
  end
end
