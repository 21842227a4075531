-- Runs a mission as a list of steps. A level's script runs this file, and then calls Mission.step for each in order.
--
-- A step may have:
--   checkpoint  the flag where the players stand when the mission is taken up from this step
--   goal, hint  what to do, and how
--   marker      the name of a flag or a human to point out
--   enter(step), update(step), leave(step)
--   isDone(step), which is asked every frame; step.seconds is how long the step has run

Mission = {steps = {}}

function Mission.step(step) tinsert(Mission.steps, step) end

-- What enemies' blows are multiplied by: on easy, normal, hard and fury.
function Mission.danger()
  local factors = {0.6, 1, 1.4, 2}
  return factors[GetDifficulty() + 1]
end

-- Puts an enemy on the radar, and makes him as dangerous as the profile asks.
function Mission.enlist(enemy)
  HuApplyDamageModifier(enemy, Mission.danger())
  HUDAddRadarHuman(enemy)
  SetMsgHandler(enemy, Msg.KNOCKED_OUT, "HUDDeleteRadarObject")
  return enemy
end

-- Makes one enemy of each type, at the flags prefix1, prefix2 and so on.
function Mission.squad(gang, prefix, types)
  for number = 1, getn(types) do Mission.enlist(Spawn("", types[number], prefix .. number, gang)) end
end

-- Sends `total` enemies from a flag, one every so many seconds, with at most `atOnce` of them standing. They go for
-- `quarry`, or else for whoever is nearest.
function Mission.reinforce(gang, flagName, types, total, seconds, atOnce, quarry)
  local onSpawn = Callback(function(enemy) GoalMelee(Mission.enlist(enemy), %quarry or NilHandle) end)
  GangAddSpawner(gang, flagName, 0, types, nil, PlaceOf(FindFlag(flagName)), 0, total, 1000 * seconds, atOnce,
                 SPAWNER_ON, NilHandle, 0, onSpawn)
end

-- One of the Breakers, who follows the player from where he stands.
function Mission.join(human)
  GangAddMember(PLAYERS_GANG, 0, human)
  GoalFollowPlayer(human, Hero, 2.5)
  HUDAddRadarHuman(human)
  return human
end

function Mission.companion(name, type)
  local human = HuCreate(name, type, PlaceOf(Hero), 0, nil, 0, PLAYERS_GANG)
  HuTeleportFollowers(Hero)
  return Mission.join(human)
end

function Mission.fail(reason)
  RegisterUpdate(nil)
  HUDLaunchMissionFailed(reason)
end

-- A silent one is only listed in the pause menu.
function Mission.offerBonus(text, silent)
  Mission.bonus = text
  HUDSetObjective(Goal.BONUS, text, Goal.SET, silent, 3000)
end

function Mission.winBonus()
  local BIG_BONUS = 3
  HUDSetObjective(Goal.BONUS, Mission.bonus, Goal.DONE)
  StatAdd(Hero, Stat.BONUS, BIG_BONUS)
  UM_Unlock(ThisLevel(), 1, 1)
end

-- Steps ---------------------------------------------------------------------------------------------------------------

function Mission.begin(number)
  local step = Mission.steps[number]
  Mission.number, step.began, step.seconds = number, GetGameTime(), 0
  if step.goal then HUDSetObjective(Goal.MAIN, step.goal, Goal.SET, false, 2500) end
  Hint(step.hint)
  if step.enter then step:enter() end
  if step.marker then Mark(Named(step.marker), true) end
end

function Mission.update()
  local step = Mission.steps[Mission.number]
  if GameIsOver() then return end
  step.seconds = (GetGameTime() - step.began) / 1000
  if step.update then step:update() end
  if not step:isDone() then return end

  if step.marker then Mark(Named(step.marker), false) end
  if step.leave then step:leave() end
  HUDRemoveAllGoalText()
  local following = Mission.steps[Mission.number + 1]
  if not following then return Mission.win() end
  if following.checkpoint then Mission.passCheckpoint() end
  Mission.begin(Mission.number + 1)
end

function Mission.topUpFlash()
  local DOSES = 2
  InvGiveRevive(max(0, DOSES - InvNumberRevives()))
end

-- This gives what a retry starts with: losing must never be the better way.
function Mission.passCheckpoint()
  SetCheckPoint(GetCheckPoint() + 1)
  HUDSetAnnounceMsg(Announce.CHECKPOINT)
  Each(Players(), HuRevive)
  Mission.topUpFlash()
end

function Mission.win()
  local MISSION_COMPLETE = 0
  RegisterUpdate(nil)
  Hint(nil)
  HUDSetAnnounceMsg(Announce.OBJECTIVE_DONE)
  StatAdd(Hero, Stat.MISSION, MISSION_COMPLETE)
  MissionComplete()
end

-- The numbers of the steps that have a checkpoint.
function Mission.checkpoints()
  local numbers = {}
  for number = 1, getn(Mission.steps) do
    if Mission.steps[number].checkpoint then tinsert(numbers, number) end
  end
  return numbers
end

-- A retry reloads the level, so Mission.setUp(checkpoint) must make whatever the steps before it would have left.
function Mission.start()
  local checkpoints = Mission.checkpoints()
  SetCheckPoint(max(1, min(GetCheckPoint(), getn(checkpoints))))
  local first = checkpoints[GetCheckPoint()]
  Hero = Spawn("Wick", Char.WICK, Mission.steps[first].checkpoint, PLAYERS_GANG, 1)
  Mission.topUpFlash()
  GivePerks(Hero)
  RestoreHud()
  HUDRadarSetRange(30, 45)
  SoundLoopMusicTrack("music/street")
  ScreenQueueEffect(Screen.FADE_IN, 1)
  if first == 1 then Banner(Mission.title, 3) end
  Mission.setUp(GetCheckPoint())
  RegisterUpdate("Mission.update")
  Mission.begin(first)
end

SetStartGameCallback("Mission.start")
