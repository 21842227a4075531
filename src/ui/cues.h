#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace stillwell::ui {

/// The names of the sounds that the interface wants played.
using Cues = std::vector<std::string>;

namespace cue {
constexpr std::string_view objective = "interface/objective";
constexpr std::string_view announcement = "interface/announcement";
constexpr std::string_view hint = "interface/hint";
constexpr std::string_view bonus = "interface/bonus";
} // namespace cue

} // namespace stillwell::ui
