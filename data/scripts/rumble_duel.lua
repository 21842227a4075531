-- One on One: rounds against the clock, with a health bar for each man. See rumble.lua.

Mode = {health = 600, round = 1}

local ROUNDS_TO_WIN = 2
local ROUND_SECONDS = 60

-- The sides go by their fighters' names, which must differ for the scoreboard to tell them apart.
function Mode.prepare()
  Each(Rumble.sides, function(side) side.name, side.score = GetName(side.fighters[1]), 0 end)
  local second = Rumble.sides[2]
  if second.name == second.rival.name then second.name = second.name .. " II" end
  -- A lone opponent can be kept reeling by one button, unless he can cut into a chain.
  local opponent = second.fighters[1]
  if not HuIsAPlayer(opponent) and GetProfileDifficulty() > 0 then Rumble.weighIn(opponent, true) end
end

function Mode.begin()
  HUDTurnOffRadar()
  HUDShowWarCommand(false, 0)
  HUDShowWarCommand(false, 1)
  Rumble.showBars()
  Rumble.showScores()
  Hint("<S> jab   <X> hook   <O> grab   <R1> block", 5)
  Mode.startRound()
end

function Mode.startRound()
  Rumble.setFighting(true)
  Rumble.startClock(%ROUND_SECONDS, "Mode.onBell")
  Each(Rumble.sides, function(side) TacticAttack(side.gang) end)
end

function Mode.healthOf(side) return HuGetHealthPercent(side.fighters[1]) end

function Mode.update()
  Each(Rumble.sides, function(side) Rumble.fillBar(side, Mode.healthOf(side) / 100) end)
end

function Mode.onKnockOut() Mode.judgeRound("by a knock-out") end
function Mode.onBell() Mode.judgeRound("on points") end

-- The healthier man takes the round. A drawn one counts for neither.
function Mode.judgeRound(how)
  Mode.update()
  Rumble.setFighting(false)
  local winner = Rumble.leaderBy(Mode.healthOf)
  if winner then
    winner.score = winner.score + 1
    Rumble.showScores()
    if winner.score == %ROUNDS_TO_WIN then
      local reason = format("%d rounds to %d, %s", winner.score, winner.rival.score, how)
      return Rumble.finish(winner, winner.name .. " wins", reason)
    end
  end
  Banner(winner and winner.name .. " takes the round" or "A draw")
  After(2.2, function() ScreenQueueEffect(Screen.FADE_OUT, 0.6) end)
  After(3, Mode.nextRound)
end

function Mode.nextRound()
  Mode.round = Mode.round + 1
  Each(Rumble.sides, function(side) Rumble.sendToCorner(side, 1) end)
  Mode.update()
  ScreenQueueEffect(Screen.FADE_IN, 0.4)
  Banner("Round " .. Mode.round, 1.8)
  After(1.5, function()
    SoundPlay2D("interface/fight")
    Mode.startRound()
  end)
end
