#pragma once

#include "game/effects.h"

#include <deque>
#include <functional>
#include <map>

namespace stillwell::net {

/// Performs the effects of steps that may be run again. A sound or a line goes out when it is first seen, and not
/// when a rollback makes it once more. A save waits until its step can no longer change.
class EffectLedger {
public:
    using Perform = std::function<void(const game::Effect&)>;

    explicit EffectLedger(Perform perform) : perform_(std::move(perform)) {}

    /// Clears `effects`, which came of running `step`. `present` is the step that the game is running to.
    void take(game::Effects& effects, std::int64_t step, std::int64_t present);
    /// The steps from this one on are about to be run again.
    void rollBackTo(std::int64_t step);
    /// The steps before this one never will be.
    void settleBefore(std::int64_t step);
    /// Performs the saves before this step, settled or not.
    void saveBefore(std::int64_t step);
    /// Gives back the calls of stubs since the last time, for the list at exit. A step's count as it was first run.
    void returnIdleCalls(game::Effects& effects);

private:
    struct Performed {
        std::int64_t step = 0;
        std::uint64_t likeness = 0;
    };

    Perform perform_;
    std::deque<Performed> performed_;
    std::multimap<std::uint64_t, std::int64_t> expectedAgain_; ///< Steps, by likeness.
    std::deque<std::pair<std::int64_t, game::SaveProfile>> saves_;
    game::Effects idleCalls_;
    std::int64_t firstUnrun_ = 0;
};

} // namespace stillwell::net
