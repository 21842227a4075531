-- Brawl: two whole gangs, with tally marks for those still standing. See rumble.lua.

Mode = {health = 330}

local HANDOVER_SECONDS = 1.5

function Mode.begin()
  local first, second = Rumble.sides[1], Rumble.sides[2]
  HUDSetNumIndicator(0, true, first.gang)
  HUDSetNumIndicator(Rumble.match.seating == Seating.VERSUS and 1 or SHARED_TALLY, true, second.gang)
  Each(Players(), function(player) ForceShowPlayerHud(HuGetHUD(player), true) end)
  Each(Rumble.sides, function(side)
    TacticAttack(side.gang)
    Each(side.fighters, function(fighter)
      if not HuIsAPlayer(fighter) then HUDAddRadarHuman(fighter) end
    end)
  end)
  Mode.count()
  Hint("Hold <R2> and push the right stick to give your gang an order.", 5)
end

function Mode.count()
  Each(Rumble.sides, function(side) side.score = GangGetHeadCount(side.gang, true) end)
  Rumble.showScores()
end

function Mode.onKnockOut(side, fighter)
  HUDDeleteRadarObject(fighter)
  Mode.count()
  if side.score == 0 then
    local winner = side.rival
    local reason = format("Last gang standing, with %d of %d", winner.score, getn(winner.fighters))
    Rumble.finish(winner, winner.name .. " win", reason)
  elseif HuIsAPlayer(fighter) then
    After(%HANDOVER_SECONDS, function() Mode.handOver(%fighter) end)
  end
end

-- The fallen player takes over a team mate, if one is left.
function Mode.handOver(fallen)
  local successor = Rumble.fighting and HuSwitchPlayer(fallen) or NilHandle
  if successor ~= NilHandle then
    Rumble.weighIn(successor)
    HUDDeleteRadarObject(successor)
    Hint(format("Player %d takes over as %s.", HuGetHUD(successor) + 1, GetName(successor)), 3)
  end
end
