#include "timeline/history/rewinder.h"

#include "timeline/history/reload_and_replay.h"

namespace stillwell::timeline {

Result<> Rewinder::permitted() const {
    const std::string reason = refusal();
    return reason.empty() ? Result<>() : fail("cannot rewind: {}", reason);
}

Result<> Rewinder::goBack(std::int64_t steps) {
    if (steps > timeline_.now() && permitted()) {
        return fail("cannot go back {0} from step {1}; the history begins at step 0, so the most is {1}", steps,
                    timeline_.now());
    }
    return goTo(timeline_.now() - steps);
}

Result<> Rewinder::goTo(std::int64_t step) {
    return permitted().and_then([&]() -> Result<> {
        if (step < 0 || step > timeline_.end()) {
            return fail("there is no step {}; the history runs from 0 to {}", step, timeline_.end());
        }
        const bool toTheEnd = step == timeline_.end() && timeline_.now() < step;
        timeline_.seek(step);
        if (toTheEnd) {
            timeline_.redoEdits();
            timeline_.effects().clear();
        }
        onMoved(false);
        return {};
    });
}

Result<> Rewinder::setRewinding(bool on) {
    return (on ? permitted() : Result<>()).map([&] { rewinding_ = on; });
}

void Rewinder::runFrame() {
    if (rewinding_ && timeline_.now() > 0) {
        rewinding_ = goBack(1).has_value();
    }
}

Result<> Rewinder::loadSlot(int slot) {
    return permitted().and_then([&]() -> Result<> {
        if (!slots_[slot]) {
            return fail("slot {} is empty; save to it first", slot + 1);
        }
        timeline_.resume(*slots_[slot]);
        onMoved(true);
        return {};
    });
}

std::optional<std::int64_t> Rewinder::stepInSlot(int slot) const {
    return slots_[slot] ? std::optional(slots_[slot]->game.stepCount) : std::nullopt;
}

Result<std::string> Rewinder::reloadAndReplay() {
    return permitted()
        .and_then([&] { return timeline::reloadAndReplay(timeline_); })
        .map([&](std::optional<std::int64_t> from) -> std::string {
            if (!from) {
                return "No file has been saved since this level loaded";
            }
            onMoved(true);
            return fmt::format("Replayed steps {} to {} with the new text", *from, timeline_.now());
        });
}

} // namespace stillwell::timeline
