#pragma once

#include "base/fields.h"
#include "base/game_time.h"

#include <deque>
#include <optional>
#include <string>

namespace stillwell::game {

struct ScheduledCall {
    Milliseconds due = 0;
    std::string callback;
    std::optional<std::uint32_t> argument;
    bool ready = false; ///< It was due when this script update began.
    STILLWELL_FIELDS(due, callback, argument, ready)
};

/// Calls that wait for their time: earliest first, and those of one time in the order that they were made.
struct Schedule {
    static constexpr std::size_t capacity = 10000;

    std::deque<ScheduledCall> calls; ///< The next is at the back, and most new ones go to the front.
    STILLWELL_FIELDS(calls)

    /// False if it is full.
    bool add(ScheduledCall call);
    void cancel(std::string_view callback);

    /// Fixes which calls this update runs, so that one scheduled by a callback waits for the next.
    void beginUpdate(Milliseconds now);
    std::optional<ScheduledCall> takeReady();
};

} // namespace stillwell::game
