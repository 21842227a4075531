#pragma once

#include "base/pad.h"

namespace stillwell::ui {

/// What the Options screen sets. A profile keeps them.
struct PlayerOptions {
    static constexpr int usualBrightness = 40;

    int brightness = usualBrightness; ///< 0 to 100.
    std::array<bool, portCount> inverted{false, false};
    std::array<bool, portCount> autoAdjust{true, true};
    bool mergesViews = true;
    int musicVolume = 90; ///< Percent.
    int soundVolume = 90; ///< Percent.
    bool surround = false;
    bool wide = false;
    bool subtitles = false;
    std::array<bool, portCount> vibration{true, true};
    STILLWELL_FIELDS(brightness, inverted, autoAdjust, mergesViews, musicVolume, soundVolume, surround, wide, subtitles,
                     vibration)

    bool operator==(const PlayerOptions&) const = default;

    /// What the world's colours are multiplied by.
    [[nodiscard]] float exposure() const { return 1 + static_cast<float>(brightness - usualBrightness) / 80; }
};

} // namespace stillwell::ui
