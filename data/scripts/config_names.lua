-- The names and stories that the menus and the HUD show. config_preload3.lua runs this.

local introduce = function(type, name, gang, story) CfgRumbleChar(type, name, gang, 0, 0, 0, 0, story) end

introduce(Char.WICK, "Wick", "Breakers", "The newest Breaker. Quick on his feet, and quicker with a can of paint.")
introduce(Char.DEACON, "Deacon", "Breakers", "Runs the Breakers from a boathouse, and never raises his voice.")
introduce(Char.MOOSE, "Moose", "Breakers", "Hauled crates on the docks. Opens most things, one way or another.")
introduce(Char.GULL, "Gull", "Breakers", "The lookout. Keeps the gang's book, and forgets nothing.")
introduce(Char.KESTREL_BOSS, "Talon", "Kestrels", "Wants the boardwalk, and does not care who pays him to take it.")
introduce(Char.NIGHTSHIFT_BOSS, "Graves", "Night Shift", "Owns Market Row from midnight until dawn.")
introduce(Char.FURNACE_BOSS, "Cinder", "Furnace", "Has sat in the dead gasworks for years, buying other gangs' fists.")
