-- What the Rumble set-up offers. The engine runs this as that screen opens, and rumble.lua runs it for the tables.

RumbleMode = {BRAWL = 1, HILL = 2, DUEL = 12}

-- Each mode's rules are in its script.
RumbleModes = {
  {id = RumbleMode.DUEL, script = "rumble_duel", title = "One on One", size = 1,
   rules = "Knock him out, or be the healthier at the bell. Two rounds win it."},
  {id = RumbleMode.BRAWL, script = "rumble_brawl", title = "Brawl", size = 9,
   rules = "Nine a side, and the last gang standing wins. When you fall, you take over the next man."},
  {id = RumbleMode.HILL, script = "rumble_hill", title = "King of the Hill", size = 3,
   rules = "The gang with more men on their feet inside the ring scores a point a second. The first to 40 wins."},
}

-- Rumble is meant to be a fair fight. All have the same health, and `punch` evens out the damage that their types deal.
-- The computer swings less often, and reels for longer, as some types than as others: `catchUp` multiplies its blows.
RumbleFighters = {
  [Char.WICK] = {name = "Wick", punch = 1, catchUp = 0.8},
  [Char.DEACON] = {name = "Deacon", punch = 0.8, catchUp = 0.8},
  [Char.MOOSE] = {name = "Moose", punch = 0.75, catchUp = 0.8},
  [Char.GULL] = {name = "Gull", punch = 0.85, catchUp = 0.8},
  [Char.KESTREL_BOSS] = {name = "Talon", punch = 1, catchUp = 1},
  [Char.KESTREL_BRUISER] = {name = "Crest", punch = 1.2, catchUp = 1.6},
  [Char.KESTREL] = {name = "Pip", punch = 1.6, catchUp = 1.5},
  [Char.FURNACE_BOSS] = {name = "Cinder", punch = 0.75, catchUp = 1.4},
  [Char.FURNACE_BRUISER] = {name = "Anvil", punch = 0.95, catchUp = 2.1},
  [Char.FURNACE] = {name = "Rivet", punch = 1.3, catchUp = 2},
  [Char.NIGHTSHIFT_BOSS] = {name = "Graves", punch = 0.9, catchUp = 1.1},
  [Char.NIGHTSHIFT_BRUISER] = {name = "Sexton", punch = 1.1, catchUp = 2},
  [Char.NIGHTSHIFT] = {name = "Moth", punch = 1.4, catchUp = 1.8},
}

local rankAndFile = function(boss, bruiser, grunt)
  return {boss, bruiser, grunt, bruiser, grunt, grunt, bruiser, grunt, grunt}
end

RumbleGangs = {
  {name = "Breakers", colour = {225, 75, 50},
   roster = {Char.WICK, Char.DEACON, Char.MOOSE, Char.GULL, Char.WICK, Char.DEACON, Char.MOOSE, Char.GULL, Char.WICK}},
  {name = "Kestrels", colour = {40, 200, 175},
   roster = rankAndFile(Char.KESTREL_BOSS, Char.KESTREL_BRUISER, Char.KESTREL)},
  {name = "Furnace", colour = {245, 200, 30},
   roster = rankAndFile(Char.FURNACE_BOSS, Char.FURNACE_BRUISER, Char.FURNACE)},
  {name = "Night Shift", colour = {170, 100, 240},
   roster = rankAndFile(Char.NIGHTSHIFT_BOSS, Char.NIGHTSHIFT_BRUISER, Char.NIGHTSHIFT)},
}

Each(RumbleModes, function(mode)
  local alone, together, versus = true, mode.size > 1, true
  CfgRumbleGame(mode.title, mode.id, alone, together, versus, 0, mode.size, 0, 0, mode.rules)
end)

foreachi(RumbleGangs, function(id, gang) CfgRumbleGang(id, gang.name, gang.roster) end)

-- The story has named the rest.
Each({Char.KESTREL, Char.KESTREL_BRUISER, Char.FURNACE, Char.FURNACE_BRUISER, Char.NIGHTSHIFT, Char.NIGHTSHIFT_BRUISER},
     function(type) CfgRumbleChar(type, RumbleFighters[type].name) end)

CfgRumbleArena(101, 0, {}) -- Every mode.
CfgRumbleArena(102, 0, {RumbleMode.DUEL, RumbleMode.BRAWL})
