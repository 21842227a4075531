-- name, number, mark and area, title, checkpoints, place in the story, colour
local levels = {
    {"level100", 100, "", "", 0, 0, 0},
    {"level99", 99, "1:Boardwalk", "First Night", 3, 1, 1},
    {"level2", 2, "2:Freight Yard", "Last Train Out", 4, 2, 3},
    {"level3", 3, "3:Boardwalk", "Low Tide", 2, 3, 1},
    {"level95", 95, ":Boardwalk", "", 1, 4, 0},
    {"level60", 60, ":Uptown", "Stage 1", 1, 5, 0},
    {"level101", 101, ":Freight Yard", "The Turntable", 0, 6, 3},
    {"level102", 102, ":Boardwalk", "Under the Pier", 0, 6, 1},
}
for row = 1, getn(levels) do
    local level = levels[row]
    CfgLevelName(row - 1, level[1], level[3], level[1], level[4], level[2], level[5], level[6],
                 0, 0, 0, 0, 0, 0, 0, 0, level[7], 0)
end
Preloaded = 1
