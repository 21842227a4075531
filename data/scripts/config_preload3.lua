-- The tables of levels and unlockables, which the menus list. They are filled once, at boot.

Config = {levels = 0, unlockables = {}}

-- A level has a number and may have: a mark on the map, an area, a title, checkpoints, a place in the story, and the
-- colour of its area (1 to 4).
function Config.level(level)
  local name = "level" .. level.number
  CfgLevelName(Config.levels, name, (level.mark or "") .. ":" .. (level.area or ""), name, level.title or "",
               level.number, level.checkpoints or 0, level.place or 0, 0, 0, 0, 0, 0, 0, 0, 0, level.colour or 0, 0)
  Config.levels = Config.levels + 1
end

-- Group 0, item 0 is a level's completion, and group 1 holds its bonuses. It may open the Rumble entry `id` of a kind.
function Config.unlockable(level, group, item, kind, id)
  tinsert(Config.unlockables, {level, group, item, kind or Unlock.LEVEL, id or 0})
end

Config.level{number = Level.FRONT_END}

local missions = {
  {number = 1, area = "The Boardwalk", title = "Low Tide", checkpoints = 3, colour = 1},
  {number = 2, area = "Market Row", title = "Wet Paint", checkpoints = 3, colour = 2},
  {number = 3, area = "The Gasworks", title = "Cold Furnace", checkpoints = 3, colour = 3},
}
for place = 1, getn(missions) do
  local mission = missions[place]
  mission.place, mission.mark = place, place
  Config.level(mission)
  Config.unlockable(mission.number, 0, 0)
  Config.unlockable(mission.number, 1, 1)
end
Config.level{number = Level.HUB, area = "The Boardwalk", title = "The Boathouse", checkpoints = 2, place = 4}

doFile("config_names")
doFile("config_rumble")
doFile("config_armies")

-- Profiles know an unlockable by its place in the table, so new ones go last.
doFile("perks")
foreachi(Perks, function(_, perk) Config.unlockable(Level.HUB, 1, perk.item, Unlock.PERK, perk.item) end)

UM_Reset()
UM_SetNumUnlockables(getn(Config.unlockables))
foreachi(Config.unlockables, function(index, record)
  UM_SetUnlockable(index - 1, record[1], record[2], record[3], record[4], 0, record[5])
end)
