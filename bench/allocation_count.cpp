#include "allocation_count.h"

#include <cstdlib>
#include <new>

std::size_t allocationCount = 0;

// Replaced for the whole program, so that a benchmark can say how often a step allocates.
[[gnu::noinline]] void* operator new(std::size_t size) {
    ++allocationCount;
    void* memory = std::malloc(size);
    return memory != nullptr ? memory : throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
    std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}
