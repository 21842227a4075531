-- "for k, v" over small records, a long list and a large dictionary.
local record = {health = 100, rage = 25, speed = 4, reach = 2, money = 60, spray = 3}
local list, dictionary = {}, {}
for i = 1, 1000 do
  list[i] = i
  dictionary["flag_" .. i] = i
end

function sum(t)
  local total = 0
  for k, v in t do total = total + v end
  return total
end

function copy(t)
  local made = {}
  for k, v in t do made[k] = v end
  return made
end

local total = 0
for round = 1, 4000 do
  total = total + sum(list) + sum(dictionary)
  for i = 1, 60 do total = total + sum(copy(record)) end
end
print(format("%.0f", total))
