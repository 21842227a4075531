#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace stillwell::ui {

/// The sounds that the interface wants played in this step, each once.
struct Cues {
    static constexpr std::size_t capacity = 32;

    std::vector<std::string> names;

    void play(std::string_view name) {
        if (names.size() < capacity && std::ranges::find(names, name) == names.end()) {
            names.emplace_back(name);
        }
    }
};

namespace cue {
constexpr std::string_view objective = "interface/objective";
constexpr std::string_view announcement = "interface/announcement";
constexpr std::string_view hint = "interface/hint";
constexpr std::string_view bonus = "interface/bonus";
constexpr std::string_view moneyCount = "interface/money_count";
constexpr std::string_view rageFull = "interface/rage_full";
constexpr std::string_view command = "interface/command";
constexpr std::string_view commandRefused = "interface/refused";
constexpr std::string_view tick = "interface/countdown";
} // namespace cue

} // namespace stillwell::ui
