#pragma once

#include "base/geometry.h"

#include <algorithm>
#include <array>
#include <vector>

namespace stillwell::content::keying {

/// A smooth curve through keys of `Width` vectors each. It never overshoots a key, so what is keyed on the ground
/// stays on it, and it slows into every turning point, which gives ease-in and ease-out for free.
template <std::size_t Width>
class KeyCurve {
public:
    using Values = std::array<Vec3, Width>;

    struct Key {
        float time = 0;
        Values values{};
        bool snaps = false; ///< Arrives at full speed: a blow, or a body meeting the ground.
    };

    /// Takes two or more keys in order of time. A closed curve's last key repeats its first.
    KeyCurve(std::vector<Key> keys, bool closed) : keys_(std::move(keys)), slopes_(keys_.size()) {
        const std::size_t last = keys_.size() - 1;
        for (std::size_t index = 1; index < last; ++index) {
            slopes_[index] = slopeBetween(index - 1, index);
        }
        if (closed) {
            slopes_[0] = slopes_[last] = slopeBetween(last - 1, 0);
        } else {
            slopes_[0] = chord(0);
        }
    }

    /// The key that begins the span in which `time` lies.
    [[nodiscard]] std::size_t spanAt(float time) const {
        const auto next = std::upper_bound(keys_.begin() + 1, keys_.end() - 1, time,
                                           [](float value, const Key& key) { return value < key.time; });
        return static_cast<std::size_t>(next - keys_.begin()) - 1;
    }

    [[nodiscard]] const Key& key(std::size_t index) const { return keys_[index]; }

    [[nodiscard]] Values at(float time) const {
        const std::size_t span = spanAt(time);
        const Key& from = keys_[span];
        const Key& to = keys_[span + 1];
        const float duration = to.time - from.time;
        const float u = std::clamp((time - from.time) / duration, 0.0F, 1.0F);
        const float leaving = u * (1 - u) * (1 - u) * duration;
        const float arriving = u * u * (u - 1);
        const float rise = u * u * (3 - 2 * u) + (to.snaps ? arriving * snapSpeed : 0);
        const float arrivingSlope = to.snaps ? 0 : arriving * duration;
        Values result{};
        for (std::size_t index = 0; index < Width; ++index) {
            result[index] = from.values[index] + (to.values[index] - from.values[index]) * rise +
                            slopes_[span][index] * leaving + slopes_[span + 1][index] * arrivingSlope;
        }
        return result;
    }

private:
    /// A snap's arriving speed, as a multiple of its span's mean speed.
    static constexpr float snapSpeed = 1.8F;

    [[nodiscard]] Values chord(std::size_t span) const {
        Values result{};
        const float perUpdate = 1 / (keys_[span + 1].time - keys_[span].time);
        for (std::size_t index = 0; index < Width; ++index) {
            result[index] = (keys_[span + 1].values[index] - keys_[span].values[index]) * perUpdate;
        }
        return result;
    }

    /// The harmonic mean of two spans' chords, or zero where they disagree (Fritsch and Butland, 1984).
    [[nodiscard]] Values slopeBetween(std::size_t spanBefore, std::size_t spanAfter) const {
        const Values before = chord(spanBefore);
        const Values after = chord(spanAfter);
        Values result{};
        for (std::size_t index = 0; index < Width; ++index) {
            for (int axis = 0; axis < 3; ++axis) {
                const float product = before[index][axis] * after[index][axis];
                result[index][axis] = product > 0 ? 2 * product / (before[index][axis] + after[index][axis]) : 0;
            }
        }
        return result;
    }

    std::vector<Key> keys_;
    std::vector<Values> slopes_;
};

} // namespace stillwell::content::keying
