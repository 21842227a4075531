#pragma once

#include <cstddef>

/// Calls of `new` so far, in a program that is built with allocation_count.cpp.
extern std::size_t allocationCount;
