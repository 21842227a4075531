-- The twin of ../varargs.lua.
function sum(...)
  local arg, total = {...}, 0
  for i = 1, #arg do total = total + arg[i] end
  return total
end

function largest(best, ...)
  local arg = {...}
  for i = 1, #arg do
    if arg[i] > best then best = arg[i] end
  end
  return best
end

function forward(f, ...) return f(...) end
function spread(x) return x, x + 1, x + 2 end

local total = 0
for i = 1, 500000 do
  total = total + sum(i, 2, 3, 4, 5) + largest(7, spread(i)) + forward(sum, i, 1) + sum()
end
print(string.format("%.0f", total))
