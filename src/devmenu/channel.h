#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace stillwell::devmenu {

/// The last 300 samples of a value, for a watch to plot. Its owner pushes one a step, or a frame.
class Channel {
public:
    static constexpr std::size_t capacity = 300;

    /// The bounds of a plot: never empty, and including zero.
    struct Range {
        float low = 0;
        float high = 0;
    };

    void push(float sample) {
        samples_[next_] = std::isfinite(sample) ? sample : 0;
        next_ = next_ + 1 == capacity ? 0 : next_ + 1;
    }

    /// From the oldest, at 0, to the newest. Those from before the first push are zero.
    float operator[](std::size_t index) const { return samples_[(next_ + index) % capacity]; }
    [[nodiscard]] float latest() const { return (*this)[capacity - 1]; }

    [[nodiscard]] Range range() const {
        const auto [least, most] = std::ranges::minmax(samples_);
        return {std::min(least, 0.0F), least == 0 && most == 0 ? 1 : std::max(most, 0.0F)};
    }

private:
    std::array<float, capacity> samples_{};
    std::size_t next_ = 0;
};

} // namespace stillwell::devmenu
