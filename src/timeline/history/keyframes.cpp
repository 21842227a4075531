#include "timeline/history/keyframes.h"

#include <new>

namespace stillwell::timeline {
namespace {

std::int64_t stepOf(const std::unique_ptr<Keyframe>& frame) {
    return frame->game.stepCount;
}

std::size_t bytesOfCopy(const game::Game& game) {
    constexpr std::size_t smallLists = 128 << 10;
    constexpr std::size_t roomForGrids = 2;
    return sizeof(Keyframe) + smallLists + game.script.lua.memoryHeld() +
           roomForGrids * (game.world.humans.size() * sizeof(sim::Human) + game.world.items.size() * sizeof(sim::Item));
}

} // namespace

void Keyframes::offer(const game::Game& game, const Cursor& cursor, std::int64_t destination) {
    const std::int64_t step = game.stepCount;
    const bool isFar = step % farSpacing == 0;
    if (step % nearSpacing != 0 || (!isFar && destination - step >= nearSpacing * std::int64_t{mostNear})) {
        return;
    }
    Frames& frames = isFar ? far_ : near_;
    const std::size_t size = bytesOfCopy(game);
    if (size > mostBytes || std::ranges::binary_search(frames, step, {}, stepOf)) {
        return;
    }
    // Where copies are large, the near ones may have half of the memory.
    const std::size_t nearAllowed = std::clamp<std::size_t>(mostBytes / 2 / size, 1, mostNear);
    while (near_.size() + (isFar ? 0 : 1) > nearAllowed) {
        retireFarthestNear(step);
    }
    while (!far_.empty() && (far_.size() + (isFar ? 1 : 0) > mostFar || bytes() + size > mostBytes)) {
        retireLeastMissedFar();
    }
    while (!near_.empty() && bytes() + size > mostBytes) {
        retireFarthestNear(step);
    }
    keep(frames, game, cursor);
}

void Keyframes::pin(const game::Game& game, const Cursor& cursor) {
    if (!pinned_.empty()) {
        retire(pinned_, pinned_.begin());
    }
    if (bytesOfCopy(game) <= mostBytes / 8) {
        keep(pinned_, game, cursor);
    }
}

void Keyframes::keep(Frames& frames, const game::Game& game, const Cursor& cursor) {
    const std::size_t size = bytesOfCopy(game);
    try {
        std::unique_ptr<Keyframe> frame = std::move(spare_);
        // One that once held a far larger game would keep that memory.
        if (frame && frame->bytes <= 2 * size) {
            frame->game = game;
            frame->cursor = cursor;
            frame->bytes = std::max(frame->bytes, size);
        } else {
            frame.reset();
            frame = std::make_unique<Keyframe>(Keyframe{game, cursor, size});
        }
        frames.insert(std::ranges::upper_bound(frames, game.stepCount, {}, stepOf), std::move(frame));
    } catch (const std::bad_alloc&) { // NOLINT(bugprone-empty-catch)
        // Without it, a seek only starts from further back.
    }
}

void Keyframes::retire(Frames& frames, Frames::iterator frame) {
    spare_ = std::move(*frame);
    frames.erase(frame);
}

void Keyframes::retireFarthestNear(std::int64_t step) {
    // Those ahead of the present count as a little further, because going back is what they are for.
    const bool first = step - stepOf(near_.front()) > 2 * (stepOf(near_.back()) - step);
    retire(near_, first ? near_.begin() : near_.end() - 1);
}

void Keyframes::retireLeastMissedFar() {
    // The one that leaves the shortest gap. The first and the last go only when no other is left.
    const auto gapWithout = [](Frames::iterator frame) { return stepOf(frame[1]) - stepOf(frame[-1]); };
    auto least = far_.size() < 3 ? far_.begin() : far_.begin() + 1;
    for (auto frame = least + 1; far_.size() >= 3 && frame + 1 != far_.end(); ++frame) {
        least = gapWithout(frame) < gapWithout(least) ? frame : least;
    }
    retire(far_, least);
}

const Keyframe* Keyframes::nearest(std::int64_t step) const {
    const Keyframe* best = nullptr;
    for (const Frames* frames : {&near_, &far_, &pinned_}) {
        const auto after = std::ranges::upper_bound(*frames, step, {}, stepOf);
        if (after != frames->begin() && (best == nullptr || stepOf(after[-1]) > best->game.stepCount)) {
            best = after[-1].get();
        }
    }
    return best;
}

void Keyframes::dropAfter(std::int64_t step) {
    for (Frames* frames : {&near_, &far_, &pinned_}) {
        while (!frames->empty() && stepOf(frames->back()) > step) {
            retire(*frames, frames->end() - 1);
        }
    }
}

std::size_t Keyframes::bytes() const {
    std::size_t sum = 0;
    for (const Frames* frames : {&near_, &far_, &pinned_}) {
        for (const auto& frame : *frames) {
            sum += frame->bytes;
        }
    }
    return sum;
}

} // namespace stillwell::timeline
