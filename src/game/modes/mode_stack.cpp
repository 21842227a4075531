#include "game/modes/mode_stack.h"

#include "game/game.h"

#include <utility>

namespace stillwell::game {
namespace {

/// Calls `hook` with the mode, if it compiles for that kind of mode.
template <typename AnyMode, typename Hook>
void callHook(AnyMode& mode, Hook hook) {
    std::visit(
        [&](auto& kind) {
            if constexpr (std::is_invocable_v<Hook, decltype(kind)>) {
                hook(kind);
            }
        },
        mode);
}

} // namespace

void ModeStack::push(Game& game, Mode mode) {
    if (depth_ == entries_.size()) {
        game.warn("{} screens are open already; close one before opening another", depth_);
        return;
    }
    if (top().entered) {
        callHook(top().mode, [&](auto& kind) -> decltype(kind.suspend(game)) { kind.suspend(game); });
    }
    entries_[depth_++] = {std::move(mode), false};
}

void ModeStack::pop(Game& game) {
    if (depth_ == 1) {
        return;
    }
    Entry gone = std::exchange(entries_[--depth_], {});
    if (gone.entered) {
        callHook(gone.mode, [&](auto& kind) -> decltype(kind.exit(game)) { kind.exit(game); });
    }
    if (top().entered) {
        callHook(top().mode, [&](auto& kind) -> decltype(kind.resume(game)) { kind.resume(game); });
    }
}

void ModeStack::enterTop(Game& game) {
    if (!std::exchange(top().entered, true)) {
        callHook(top().mode, [&](auto& kind) -> decltype(kind.enter(game)) { kind.enter(game); });
    }
}

void ModeStack::update(Game& game) {
    enterTop(game);
    // Entering may have pushed another mode, which waits for the next step.
    if (top().entered && std::visit([&](auto& kind) { return kind.update(game); }, top().mode) == ModeResult::Leave) {
        pop(game);
    }
}

void ModeStack::draw(const Game& game, ui::Canvas& canvas) const {
    for (const Entry& entry : std::span(entries_).first(depth_)) {
        if (entry.entered) {
            callHook(entry.mode, [&](auto& kind) -> decltype(kind.draw(game, canvas)) { kind.draw(game, canvas); });
        }
    }
}

std::string_view ModeStack::topName() const {
    return std::visit([](const auto& kind) { return kind.name; }, top().mode);
}

} // namespace stillwell::game
