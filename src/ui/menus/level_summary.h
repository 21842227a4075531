#pragma once

#include "base/fields.h"

#include <cstdint>
#include <string>

namespace stillwell::ui {

/// How many of some kind of thing the player has, out of how many there are.
struct Collected {
    int found = 0;
    int total = 0;
    STILLWELL_FIELDS(found, total)

    void count(bool isFound) {
        found += isFound ? 1 : 0;
        ++total;
    }
    [[nodiscard]] std::string text() const { return std::to_string(found) + " / " + std::to_string(total); }
};

/// A level as mission select and statistics show it.
struct LevelSummary {
    int number = 0;
    std::string mark;
    std::string title;
    std::string area;
    int line = 0;
    int checkpoints = 1;
    bool scored = true;
    std::uint32_t bestScore = 0;
    std::uint32_t goal = 0;
    std::uint32_t seconds = 0;
    Collected bonuses;
    Collected characters;
    Collected arenas;
    STILLWELL_FIELDS(number, mark, title, area, line, checkpoints, scored, bestScore, goal, seconds, bonuses,
                     characters, arenas)
};

} // namespace stillwell::ui
