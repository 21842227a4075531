#pragma once

#include "ui/painter.h"

#include <fmt/format.h>

// What several parts of the HUD share: colours, fades and blinks.
namespace stillwell::ui {

constexpr Color spriteGrey{191, 191, 191};
constexpr Color rageRed{170, 43, 43};
constexpr Color rageGold{217, 158, 12};
constexpr Color amber{255, 183, 0};
constexpr Color itemGreen{99, 219, 75};
constexpr Color itemBlue{35, 83, 188};
constexpr Color healthGreen{115, 183, 11};

/// Within `low` and `high`. What is not a number counts as `low`.
constexpr float bounded(float value, float low = 0, float high = 1) {
    return std::min(std::max(low, value), high);
}

/// The opacity, after `steps`, of something that stays for `hold` and then fades out over `fade`.
constexpr float opacityAfter(std::int64_t steps, Milliseconds hold, Milliseconds fade) {
    return bounded(1 - static_cast<float>(millisecondsAfter(steps) - hold) / static_cast<float>(fade));
}

/// True for `length`, then false for as long, and so on. With no length it is always true.
constexpr bool blinkedOn(std::int64_t count, std::int64_t length) {
    return length == 0 || count / length % 2 == 0;
}

/// Falls from 1 to 0 and rises again, once in each `period`.
constexpr float triangleWave(std::int64_t count, std::int64_t period) {
    const float share = static_cast<float>(count % period) / static_cast<float>(period);
    return share < 0.5F ? 1 - 2 * share : 2 * share - 1;
}

/// Formats a text and draws it. One of usual length allocates nothing.
template <typename... Args>
void drawFormatted(const Painter& painter, Vec2 position, const TextStyle& style, fmt::format_string<Args...> format,
                   Args&&... args) {
    fmt::memory_buffer text;
    fmt::format_to(fmt::appender(text), format, std::forward<Args>(args)...);
    painter.text({text.data(), text.size()}, position, style);
}

/// What parts a label from the number after it.
constexpr std::string_view gapAfter(std::string_view label) {
    return label.empty() || label.ends_with(' ') ? "" : " ";
}

} // namespace stillwell::ui
