-- The original's story, for the Missions page. It runs only with a disc whose own scripts have filled no level table.

local missions = {
  -- level, checkpoints, title
  {99, 3, "New Blood"}, {80, 4, "Real Live Bunch"}, {87, 5, "Payback"}, {34, 5, "Blackout"},
  {2, 4, "Real Heavy Rep"}, {3, 5, "Writer's Block"}, {5, 4, "Adios Amigo"}, {81, 5, "Encore"},
  {86, 4, "Payin' The Cost"}, {93, 6, "Destroyed"}, {31, 6, "Boys In Blue"}, {14, 3, "Set Up"},
  {9, 3, "All-City"}, {51, 7, "Desperate Dudes"}, {52, 4, "No Permits, No Parley"}, {54, 5, "Home Run"},
  {55, 3, "Friendly Faces"}, {84, 3, "Come Out To Play"},
}
CfgLevelName(0, "level100", "", "level100", "", 100, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
for place = 1, getn(missions) do
  local number, checkpoints, title = missions[place][1], missions[place][2], missions[place][3]
  local name = "level" .. number
  CfgLevelName(place, name, place .. ":", name, title, number, checkpoints, place, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)
end
