#include "game/script/schedule.h"

#include <algorithm>

namespace stillwell::game {

bool Schedule::add(ScheduledCall call) {
    if (calls.size() >= capacity) {
        return false;
    }
    const auto place = std::ranges::lower_bound(calls, call.due, std::greater{}, &ScheduledCall::due);
    calls.insert(place, std::move(call));
    return true;
}

void Schedule::cancel(std::string_view callback) {
    std::erase_if(calls, [callback](const ScheduledCall& call) { return call.callback == callback; });
}

void Schedule::beginUpdate(Milliseconds now) {
    for (auto call = calls.rbegin(); call != calls.rend() && call->due <= now; ++call) {
        call->ready = true;
    }
}

std::optional<ScheduledCall> Schedule::takeReady() {
    if (calls.empty() || !calls.back().ready) {
        return std::nullopt;
    }
    ScheduledCall call = std::move(calls.back());
    calls.pop_back();
    return call;
}

} // namespace stillwell::game
