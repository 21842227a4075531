#pragma once

#include "game/game.h"
#include "timeline/history/record.h"

namespace stillwell::timeline {

/// A copy of the game at some step, before that step's edits.
struct Keyframe {
    game::Game game;
    Cursor cursor;
    std::size_t bytes = 0; ///< An estimate of the memory that it holds.
};

/// The copies from which other steps are made again: close together around the present, and far apart elsewhere.
class Keyframes {
public:
    static constexpr std::int64_t nearSpacing = 4 * stepsPerSecond;
    static constexpr std::size_t mostNear = 4;
    static constexpr std::int64_t farSpacing = 120 * stepsPerSecond;
    static constexpr std::size_t mostFar = 32;
    static constexpr std::size_t mostBytes = std::size_t{192} << 20;

    /// Takes a copy if one is due at the game's step. `destination` is the step that the game is running to.
    void offer(const game::Game& game, const Cursor& cursor, std::int64_t destination);
    /// Takes a copy at any step, in place of the last that was pinned.
    void pin(const game::Game& game, const Cursor& cursor);
    /// The latest at or before this step, or null.
    [[nodiscard]] const Keyframe* nearest(std::int64_t step) const;
    void dropAfter(std::int64_t step);
    [[nodiscard]] std::size_t bytes() const;

private:
    using Frames = std::vector<std::unique_ptr<Keyframe>>; ///< In order of step.

    void keep(Frames& frames, const game::Game& game, const Cursor& cursor);
    void retire(Frames& frames, Frames::iterator frame);
    void retireFarthestNear(std::int64_t step);
    void retireLeastMissedFar();

    Frames near_;
    Frames far_;
    Frames pinned_;
    std::unique_ptr<Keyframe> spare_; ///< Copying into used memory is ten times as fast as into new.
};

} // namespace stillwell::timeline
