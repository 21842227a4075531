-- Closures: made often, called often, and reading what they captured.
function counter(step)
  local state = {count = 0}
  return function()
    %state.count = %state.count + %step
    return %state.count
  end
end

function compose(f, g)
  return function(x) return %f(%g(x)) end
end

function scale(by) return function(x) return x * %by end end
function shift(by) return function(x) return x + %by end end

local total = 0
for round = 1, 300000 do
  local tick = counter(round)
  local curve = compose(scale(0.5), compose(shift(round), scale(3)))
  for i = 1, 8 do total = total + curve(tick()) end
end
print(format("%.0f", total))
