-- King of the Hill: outnumber them on the high ground. See rumble.lua. The hill is a circle round the flag `middle`.

Mode = {health = 300, radius = 3.2, target = 40} -- hit points, metres and points

local MATCH_SECONDS = 180
local COMEBACK_SECONDS = 6

function Mode.begin()
  Mode.hill = FindFlag("middle")
  HUDAddRadarMissionObjective(Mode.hill)
  HUDSetRadarItemTexture(Mode.hill, Icon.STAR)
  Rumble.showBars()
  Each(Rumble.sides, function(side)
    side.score = 0
    TacticDomination(side.gang, Mode.hill, Mode.radius)
  end)
  Mode.showProgress()
  Rumble.startClock(%MATCH_SECONDS, "Mode.onBell")
  Hint("Get inside the ring of lights, and knock them down or throw them out of it.", 6)
  ScheduleFunc("Mode.tick", 1000)
end

function Mode.showProgress()
  Rumble.showScores()
  Each(Rumble.sides, function(side) Rumble.fillBar(side, side.score / Mode.target) end)
end

-- How many of a side are on their feet on the hill.
function Mode.strengthOf(side)
  local strength = 0
  for place = 1, getn(side.fighters) do
    local fighter = side.fighters[place]
    if HuIsAlive(fighter) and not HuIsProne(fighter) and TestDistance(fighter, Mode.hill, Mode.radius) then
      strength = strength + 1
    end
  end
  return strength
end

function Mode.tick()
  if not Rumble.fighting then return end
  ScheduleFunc("Mode.tick", 1000)
  local king = Rumble.leaderBy(Mode.strengthOf)
  if not king then return end
  if king ~= Mode.lastKing then
    Mode.lastKing = king
    Hint(format("The <COLOR %02X%02X%02XFF>%s</COLOR> take the hill.", king.colour[1], king.colour[2], king.colour[3],
                king.name), 2.5)
  end
  king.score = king.score + 1
  Mode.showProgress()
  if king.score == Mode.target or Mode.suddenDeath then Mode.crown(king) end
end

function Mode.onBell()
  local leader = Rumble.leaderBy(function(side) return side.score end)
  if leader then return Mode.crown(leader) end
  Mode.suddenDeath = true
  W_ShowStopWatch(false)
  Banner("Next point wins")
end

function Mode.crown(king)
  Rumble.finish(king, king.name .. " win", format("Kings of the hill, %d to %d", king.score, king.rival.score))
end

-- Nobody stays down: he starts again from his corner.
function Mode.onKnockOut(side, fighter)
  if HuIsAPlayer(fighter) then Hint(format("%s is back in %d seconds.", GetName(fighter), %COMEBACK_SECONDS), 4) end
  After(%COMEBACK_SECONDS, function() Mode.bringBack(%side, %fighter) end)
end

function Mode.bringBack(side, fighter)
  if not Rumble.fighting then return end
  for place = 1, getn(side.fighters) do
    if side.fighters[place] == fighter then Rumble.sendToCorner(side, place) end
  end
  TacticDomination(side.gang, Mode.hill, Mode.radius)
end
