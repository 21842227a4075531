#pragma once

#include "base/color.h"

#include <fmt/core.h>

#include <string>

namespace stillwell::ui {

/// Markup for the icon that opens a message, with the space after it.
inline std::string leadingIcon(std::string_view tag, float size) {
    return tag.empty() ? "" : fmt::format("<SIZE {}><MONEYFONT>{}</MONEYFONT></SIZE> ", size, tag);
}

inline std::string inColor(Color color, std::string_view text) {
    return fmt::format("<COLOR {:02X}{:02X}{:02X}{:02X}>{}</COLOR>", color.r, color.g, color.b, color.a, text);
}

} // namespace stillwell::ui
