#pragma once

#include "base/text.h"

namespace stillwell {

/// The N of "levelN", in any letter case. None for any other name.
inline std::optional<int> levelNumberOf(std::string_view name) {
    constexpr std::string_view prefix = "level";
    if (!equalIgnoringCase(name.substr(0, prefix.size()), prefix)) {
        return std::nullopt;
    }
    const auto number = parseNumber<int>(name.substr(prefix.size()));
    return number > 0 ? number : std::nullopt;
}

} // namespace stillwell
