#include "lua/vm/arena.h"

#include <algorithm>
#include <new>

#ifdef _WIN32
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#else
#include <sys/mman.h>
#endif

namespace stillwell::lua {
namespace {

#ifdef _WIN32
void* reservePages(std::size_t size) {
    return VirtualAlloc(nullptr, size, MEM_RESERVE, PAGE_NOACCESS);
}
bool commitPages(void* start, std::size_t size) {
    return VirtualAlloc(start, size, MEM_COMMIT, PAGE_READWRITE) != nullptr;
}
void decommitPages(void* start, std::size_t size) {
    VirtualFree(start, size, MEM_DECOMMIT);
}
void releasePages(void* start, std::size_t /*size*/) {
    VirtualFree(start, 0, MEM_RELEASE);
}
#else
void* reservePages(std::size_t size) {
    void* start = mmap(nullptr, size, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return start == MAP_FAILED ? nullptr : start;
}
bool commitPages(void* start, std::size_t size) {
    return mprotect(start, size, PROT_READ | PROT_WRITE) == 0;
}
void decommitPages(void* start, std::size_t size) {
    madvise(start, size, MADV_DONTNEED);
    mprotect(start, size, PROT_NONE);
}
void releasePages(void* start, std::size_t size) {
    munmap(start, size);
}
#endif

std::size_t inWholePages(std::size_t size) {
    constexpr std::size_t largestPage = 64 << 10;
    return (size + largestPage - 1) / largestPage * largestPage;
}

} // namespace

Arena::Arena(std::size_t capacity)
    : capacity_(inWholePages(capacity)), data_(static_cast<std::byte*>(reservePages(capacity_))) {
    if (data_ == nullptr) {
        throw std::bad_alloc();
    }
}

Arena::~Arena() {
    releasePages(data_, capacity_);
}

void Arena::makeUsable(std::size_t size) {
    constexpr std::size_t mostKeptSpare = 64 << 20;
    const std::size_t roomy = std::min(inWholePages(size + size / 8), capacity_);
    if (size > usable_) {
        if (!commitPages(data_ + usable_, roomy - usable_)) {
            throw std::bad_alloc();
        }
        usable_ = roomy;
    } else if (usable_ > 2 * roomy + mostKeptSpare) {
        decommitPages(data_ + roomy, usable_ - roomy);
        usable_ = roomy;
    }
}

} // namespace stillwell::lua
