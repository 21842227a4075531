#pragma once

#include <vector>

namespace stillwell {

/// A sound held in memory.
struct Sound {
    int rate = 48000;           ///< Frames a second.
    int channels = 1;           ///< 1, or 2 with left first.
    std::vector<float> samples; ///< Interleaved, from -1 to 1.

    [[nodiscard]] std::size_t frames() const { return samples.size() / static_cast<std::size_t>(channels); }
    [[nodiscard]] double seconds() const { return static_cast<double>(frames()) / rate; }
};

} // namespace stillwell
