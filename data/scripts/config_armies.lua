-- The Armies of the Night stage in the level table. config_preload3.lua runs this.

Config.level{number = Level.ARMIES, area = "Canal Street", title = "Graveyard Shift", checkpoints = 3, place = 5,
             colour = 4}
Config.unlockable(Level.ARMIES, 0, 0)
