-- Classes by the "index" method, and vectors with operators.
if not strfind then -- later versions of Lua
  format, settag = string.format, setmetatable
  function newtag() return {} end
  function settagmethod(tag, event, method) tag["__" .. event] = method end
end

Object = newtag()
settagmethod(Object, "index", function(object, key)
  local parent = rawget(object, "parent")
  return parent and parent[key]
end)

Vector = newtag()
function vector(x, y) return settag({x = x, y = y}, Vector) end
settagmethod(Vector, "add", function(a, b) return vector(a.x + b.x, a.y + b.y) end)
settagmethod(Vector, "mul", function(a, by) return vector(a.x * by, a.y * by) end)
settagmethod(Vector, "lt", function(a, b) return a.x < b.x end)

Actor = settag({pace = 0.5}, Object)
function Actor:move() self.place = self.place + self.heading * self.pace end
Runner = settag({parent = Actor, goal = vector(50, 0)}, Object)
function Runner:arrived() return self.goal < self.place end

local runner = settag({parent = Runner, place = vector(0, 0), heading = vector(1, 0.25)}, Object)
local laps = 0
for i = 1, 800000 do
  runner:move()
  if runner:arrived() then
    runner.place = vector(0, runner.place.y)
    laps = laps + 1
  end
end
print(format("%d %.2f", laps, runner.place.y))
