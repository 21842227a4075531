-- Lists as queues and stacks, and a binary heap.
if not strfind then -- later versions of Lua
  mod, floor, format, tinsert, tremove = math.fmod, math.floor, string.format, table.insert, table.remove
end

function heap_push(heap, value)
  local i = heap.size + 1
  heap.size = i
  while i > 1 and heap[floor(i / 2)] > value do
    heap[i] = heap[floor(i / 2)]
    i = floor(i / 2)
  end
  heap[i] = value
end

function heap_pop(heap)
  local top, last, size = heap[1], heap[heap.size], heap.size - 1
  heap.size = size
  local i, child = 1, 2
  while child <= size do
    if child < size and heap[child + 1] < heap[child] then child = child + 1 end
    if last <= heap[child] then break end
    heap[i] = heap[child]
    i, child = child, child * 2
  end
  heap[i] = last
  return top
end

local ring, first, last = {}, 1, 0
local waiting, stack, heap = {}, {}, {size = 0}
local total = 0
for i = 1, 400000 do
  last = last + 1
  ring[last] = i
  tinsert(waiting, i)
  tinsert(stack, i)
  heap_push(heap, mod(i * 7919, 10007))
  if i > 12 then
    total = total + ring[first] + tremove(waiting, 1) + tremove(stack)
    ring[first] = nil
    first = first + 1
  end
  if i > 200 then total = total + heap_pop(heap) end
end
print(format("%.0f", total))
