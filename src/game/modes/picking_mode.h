#pragma once

#include "game/modes/screens.h"
#include "game/script/runtime.h"

namespace stillwell::game {

/// What the modes share whose screen ends in a pick or in backing out, with a callback for each.
/// `Kind` derives from it, makes the screen in `enter`, and acts on a pick in `take`.
template <typename Kind, typename Screen>
struct PickingMode {
    static constexpr bool yieldsToLevelChange = true;

    std::string onCancel;
    std::string onPick;
    Screen screen;
    bool closed = false;

    /// One that is open already only takes the new callbacks.
    static void open(Game& game, std::string onCancel, std::string onPick) {
        if (!game.modes.topIs<Kind>()) {
            game.modes.push(game, Kind());
        }
        if (Kind* mode = game.modes.top<Kind>()) {
            mode->onCancel = std::move(onCancel);
            mode->onPick = std::move(onPick);
        }
    }

    ModeResult update(Game& game) {
        closed = screen.update(game.pads, game.cues);
        return leaveIf(closed);
    }
    void exit(Game& game) const {
        if (!closed) {
            return;
        }
        fadeBackToPlay(game);
        if (const auto pick = screen.pick()) {
            static_cast<const Kind&>(*this).take(*pick, game);
        } else {
            fireCallback(game, onCancel);
        }
    }
    void draw(const Game& /*game*/, ui::Canvas& canvas) const { screen.draw(canvas); }

private:
    friend Kind;

    PickingMode() = default;
};

} // namespace stillwell::game
