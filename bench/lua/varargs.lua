-- Functions that take any number of arguments, and pass them on.
function sum(...)
  local total = 0
  for i = 1, arg.n do total = total + arg[i] end
  return total
end

function largest(best, ...)
  for i = 1, arg.n do
    if arg[i] > best then best = arg[i] end
  end
  return best
end

function forward(f, ...) return call(f, arg) end
function spread(x) return x, x + 1, x + 2 end

local total = 0
for i = 1, 500000 do
  total = total + sum(i, 2, 3, 4, 5) + largest(7, spread(i)) + forward(sum, i, 1) + sum()
end
print(format("%.0f", total))
