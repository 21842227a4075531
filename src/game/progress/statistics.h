#pragma once

#include "base/pad.h"

namespace stillwell::game {

/// In the order of the numbers that scripts know them by.
enum class StatGroup : std::uint8_t { Mission, Bonus, Style, Combat, Crime, Harmony };

/// Counted events, which make each player's score.
struct Statistics {
    static constexpr std::size_t groupCount = 6;
    static constexpr std::size_t eventsPerGroup = 16;
    using Table = std::array<std::array<std::uint32_t, eventsPerGroup>, groupCount>;

    /// Each event's worth. These are the original's, as the Coney project read them.
    Table points{{{1000, 1000, 500},
                  {100, 250, 500, 1000},
                  {75, 200, 150, 60, 150, 150, 100, 150, 100, 150, 100, 75, 30},
                  {6, 4, 1, 7, 20, 3, 5, 5},
                  {50, 300, 5, 25, 250, 100, 300, 200, 100, 5, 50, 10},
                  {100, 5, 200, 10, 50}}};
    std::array<std::uint32_t, groupCount> goals{10000, 0, 2000, 5000, 3000, 4000};
    std::array<Table, portCount> counts{};
    std::array<Table, portCount> countsAtCheckpoint{};
    STILLWELL_FIELDS(points, goals, counts, countsAtCheckpoint)

    void add(int port, StatGroup group, std::size_t event, std::uint32_t amount = 1);
    [[nodiscard]] std::uint32_t groupScore(int port, StatGroup group) const;
    /// The first five groups less harmony, which counts against him. It has seven digits at most.
    [[nodiscard]] std::uint32_t score(int port) const;
    /// The goals of the groups that add to a score.
    [[nodiscard]] std::uint32_t goal() const;
    void reset() { counts = countsAtCheckpoint = {}; }
};

} // namespace stillwell::game
