-- Rumble's arenas in the level table. config_preload3.lua runs this.

Config.level{number = 101, area = "The Boardwalk", title = "The Bandstand", colour = 1}
Config.level{number = 102, area = "Market Row", title = "The Cage", colour = 2}
