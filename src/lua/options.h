#pragma once

#include <cstdint>

namespace stillwell::lua {

/// None of these reaches a file or a process. For the stock io library, see lua/system/system_host.h.
struct Libraries {
    bool base = true;
    bool string = true;
    bool math = true;
};

struct Options {
    static constexpr std::uint64_t unlimited = std::uint64_t{1} << 56;

    Libraries libraries;
    /// For each outermost `run` or `call`, with the work of library functions and of the collector counted in.
    /// The default ends a runaway script within about two seconds.
    std::uint64_t instructionBudget = 250'000'000;
    /// In bytes, from 1 MB to 1 GB. Only address space is set aside for it.
    std::uint32_t heapLimit = 256 << 20;
    /// Collects at every chance. This is very slow, and shows at once where a host keeps a Value for too long.
    bool collectEagerly = false;
};

} // namespace stillwell::lua
