#pragma once

#include "base/hasher.h"
#include "lua/vm/objects.h"

namespace stillwell::lua {

/// Hashes what scripts can reach. Objects are numbered as they are met, so their places in the heap do not count.
void hashReachable(Objects heap, Hasher& hasher);

} // namespace stillwell::lua
