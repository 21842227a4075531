#include "game/modes/mode_stack.h"

#include "game/game.h"
#include "game/modes/level_flow.h"

#include <utility>

namespace stillwell::game {

ModeStack::ModeStack() {
    pushEntered(LevelFlowMode{});
}

void ModeStack::push(Game& game, Mode mode) {
    constexpr std::size_t deepest = 16;
    if (entries_.size() == deepest) {
        game.warn("{} screens are open already; close one before opening another", deepest);
        return;
    }
    entries_.push_back({std::move(mode), false});
}

void ModeStack::pop(Game& game) {
    if (entries_.size() == 1) {
        return;
    }
    Entry gone = std::move(entries_.back());
    entries_.pop_back();
    if (gone.entered) {
        gone.mode.hold()->exit(game);
    }
}

void ModeStack::update(Game& game) {
    if (game.level.outcome == LevelOutcome::Leaving && entries_.back().mode->yieldsToLevelChange()) {
        pop(game);
        return;
    }
    const auto mode = entries_.back().mode.hold();
    if (!std::exchange(entries_.back().entered, true)) {
        mode->enter(game);
    }
    // Entering may have pushed another mode, which waits for the next step, or begun a movie.
    if (entries_.back().mode.hold() == mode && game.movies.playing() == nullptr &&
        mode->update(game) == ModeResult::Leave) {
        pop(game);
    }
}

void ModeStack::draw(const Game& game, ui::Canvas& canvas) const {
    std::ranges::find(entries_.rbegin(), entries_.rend(), true, &Entry::entered)->mode->draw(game, canvas);
}

} // namespace stillwell::game
