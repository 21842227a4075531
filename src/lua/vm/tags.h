#pragma once

#include "lua/vm/heap.h"

namespace stillwell::lua {

int makeTag(Heap& heap);
inline bool isNewTag(Objects heap, int tag) {
    return tag >= firstNewTag && tag < heap.root().tagCount;
}
/// Whether Lua 4.0 lets values with this tag have a method for the event.
bool acceptsMethod(int tag, Event event);
void installTagMethod(Heap& heap, int tag, Event event, Value method);

Value makeUserdata(Heap& heap, int tag, std::span<const std::byte> payload);

} // namespace stillwell::lua
