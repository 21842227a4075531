function Level(row, number, label, checkpoints, place)
  local name = "level" .. number
  CfgLevelName(row, name, label, name, TITLES[name] or "", number, checkpoints, place, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0)
end

Level(0, 100, "", 0, 0)
Level(1, 99, "1:The Yard", 3, 1)
