#pragma once

#include "base/fields.h"

#include <cstdint>

namespace stillwell {

/// A stream of random numbers (SplitMix64) that is the same everywhere, which <random>'s distributions are not.
/// Never draw twice in one expression: the order of evaluation is the compiler's choice.
struct Random {
    std::uint64_t state = 0;
    STILLWELL_FIELDS(state)

    std::uint32_t next() {
        std::uint64_t bits = state += 0x9E3779B97F4A7C15ULL;
        bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9ULL;
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBULL;
        return static_cast<std::uint32_t>((bits ^ (bits >> 31)) >> 32);
    }

    /// A whole number from `low` to `high`, both included. `low` must not be above `high`.
    std::int32_t between(std::int32_t low, std::int32_t high) {
        const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
        return static_cast<std::int32_t>(low + static_cast<std::int64_t>((next() * count) >> 32));
    }

    /// From 0 up to, but never, 1.
    float unit() { return static_cast<float>(next() >> 8) * 0x1p-24F; }
    float uniform(float low, float high) { return low + (high - low) * unit(); }
};

} // namespace stillwell
