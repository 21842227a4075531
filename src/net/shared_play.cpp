#include "net/shared_play.h"

#include "net/link/wire.h"

namespace stillwell::net {
namespace {

/// The other's pad is kept this many steps ahead of the present at most. It sends the rest again.
constexpr std::int64_t farthestAhead = 1 << 16;

} // namespace

SharedPlay::SharedPlay(timeline::Timeline& timeline, bool isHost, EffectLedger::Perform perform)
    : timeline_(timeline), isHost_(isHost), ledger_(std::move(perform)), own_(timeline.now(), {}),
      other_(timeline.now(), isHost ? unplugged : PadSample{}), deliveredUntil_(timeline.now()),
      checked_(timeline.now()), earliestChange_(timeline.now()) {
    timeline.keepChecksums();
    // A rollback to the first step lands before the edits that it already has.
    const timeline::Record& record = timeline.record();
    for (std::size_t index = record.firstEntryAt(timeline.now()); index < record.entries.size(); ++index) {
        if (const auto* edit = std::get_if<game::Edit>(&record.entries[index].what)) {
            edits_.push_back({timeline.now(), *edit});
        }
    }
    appliedEdits_ = edits_.size();
}

void SharedPlay::take(const Pulse& pulse) {
    if (pulse.heardUntil > own_.end() || pulse.firstStep > other_.end()) {
        throw Malformed("it speaks of steps that have not been played");
    }
    deliveredUntil_ = std::max(deliveredUntil_, pulse.heardUntil);
    const PadSample predicted = other_.at(other_.end());
    std::int64_t step = pulse.firstStep;
    for (const PadRun& run : pulse.runs) {
        for (step += run.steps; other_.end() < std::min(step, timeline_.now() + farthestAhead);) {
            if (run.pad != predicted) {
                noteChangeAt(other_.end());
            }
            other_.append(run.pad);
        }
    }
}

void SharedPlay::take(HostEdit edit) {
    if (edit.step < std::exchange(earliestChange_, edit.step)) {
        throw Malformed("its edit is for a step that is settled");
    }
    noteChangeAt(edit.step);
    edits_.push_back(std::move(edit));
}

void SharedPlay::noteChangeAt(std::int64_t step) {
    if (step < wrongFrom_.value_or(timeline_.now())) {
        wrongFrom_ = step;
    }
}

void SharedPlay::take(const HostCheck& check) {
    const std::int64_t before = checks_.empty() ? checked_ : checks_.back().step;
    if (check.step <= before || check.step > own_.end() || check.step % stepsPerSecond != 0) {
        throw Malformed("its checksum is for no step that can have one");
    }
    earliestChange_ = std::max(earliestChange_, check.step);
    checks_.push_back(check);
}

void SharedPlay::runTo(std::int64_t step, const PadSample& own) {
    step = std::max(step, checked_);
    const std::int64_t from = std::min(std::exchange(wrongFrom_, std::nullopt).value_or(step), step);
    const bool correcting = from < timeline_.now();
    if (correcting) {
        rollBackTo(from);
    }
    while (timeline_.now() < step) {
        applyDueEdits(step);
        const std::int64_t now = timeline_.now();
        if (own_.end() == now) {
            own_.append(own);
        }
        timeline_.step(isHost_ ? PadSamples{own_.at(now), other_.at(now)} : PadSamples{other_.at(now), own_.at(now)});
        ledger_.take(timeline_.effects(), now, step);
        // One wrong prediction is usually followed by another, which will go back to here.
        if (correcting && timeline_.now() == other_.end()) {
            timeline_.pin();
        }
    }
    applyDueEdits(step);
    ledger_.returnIdleCalls(timeline_.effects());
    settle();
}

void SharedPlay::rollBackTo(std::int64_t step) {
    ++rollbacks_;
    timeline_.seek(step);
    timeline_.cutFuture();
    ledger_.rollBackTo(step);
    appliedEdits_ = std::ranges::lower_bound(edits_, step, {}, &HostEdit::step) - edits_.begin();
}

void SharedPlay::applyDueEdits(std::int64_t destination) {
    for (; appliedEdits_ < edits_.size() && edits_[appliedEdits_].step == timeline_.now(); ++appliedEdits_) {
        std::ignore = timeline_.apply(edits_[appliedEdits_].edit); // The host was told when it made it.
        ledger_.take(timeline_.effects(), timeline_.now(), destination);
    }
}

Result<lua::Values> SharedPlay::apply(const game::Edit& edit) {
    edits_.push_back({timeline_.now(), edit});
    appliedEdits_ = edits_.size();
    auto results = timeline_.apply(edit);
    ledger_.take(timeline_.effects(), timeline_.now(), timeline_.now());
    ledger_.returnIdleCalls(timeline_.effects());
    return results;
}

void SharedPlay::settle() {
    // A guest can be sent an edit for any step after the last checksum.
    const std::int64_t settled = isHost_ ? std::min(other_.end(), timeline_.now()) : checked_;
    own_.forgetBefore(std::min(settled, deliveredUntil_));
    other_.forgetBefore(settled);
    for (; !edits_.empty() && edits_.front().step < settled; --appliedEdits_) {
        edits_.pop_front();
    }
    ledger_.settleBefore(settled);
    constexpr std::int64_t longestWaitToSave = 3 * stepsPerSecond;
    ledger_.saveBefore(timeline_.now() - longestWaitToSave);
}

Pulse SharedPlay::pulse() const {
    return {.step = timeline_.now(),
            .heardUntil = other_.end(),
            .firstStep = deliveredUntil_,
            .runs = own_.runsFrom(deliveredUntil_)};
}

std::optional<HostCheck> SharedPlay::nextCheck() {
    const std::int64_t step = (checked_ / stepsPerSecond + 1) * stepsPerSecond;
    if (wrongFrom_ || step > std::min(other_.end(), timeline_.now())) {
        return std::nullopt;
    }
    checked_ = step;
    return HostCheck{step, *timeline_.checksumAt(step)};
}

std::optional<Farewell> SharedPlay::findDifference() {
    for (; !wrongFrom_ && !checks_.empty() && checks_.front().step <= std::min(other_.end(), timeline_.now());
         checks_.pop_front()) {
        const auto& [step, theirs] = checks_.front();
        const timeline::Checksum& ours = *timeline_.checksumAt(step);
        if (ours.whole != theirs.whole) {
            return Farewell{Farewell::Cause::Differs, step, timeline::differingParts(ours, theirs)};
        }
        checked_ = step;
    }
    return std::nullopt;
}

} // namespace stillwell::net
