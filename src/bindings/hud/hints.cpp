#include "bindings/hud/hud_bindings.h"

namespace stillwell::bindings {
namespace {

Result<> setTutorialText(Game& game, OptionalText text, std::uint32_t priority) {
    if (text && !game.hud.hints.queue(*text, priority, game.cues)) {
        return fail("the hint box holds {} hints already, so this one is dropped", ui::HintBox::capacity);
    }
    if (!text && !game.paused()) {
        game.hud.hints.dismissCurrent();
    }
    return {};
}

bool checkTutorialText(const Game& game, OptionalText text) {
    return text && game.hud.hints.holds(*text);
}

void flushTutorialText(Game& game, std::uint32_t priority) {
    game.hud.hints.flush(priority);
}

void enableGameTutorialText(Game& game, bool on) {
    game.gameHints.enabled = on;
}

void setTutorialCallback(Game& game, std::string_view callback) {
    game.script.hud.onPlayerHit = callback;
}

} // namespace

void bindHints(BindingTable& table) {
    table.bind("HUDSetTutorialText", &setTutorialText);
    table.bind("HUDCheckTutorialText", &checkTutorialText);
    table.bind("HUDFlushTutorialText", &flushTutorialText);
    table.bind("HUDEnableGameTutorialText", &enableGameTutorialText);
    table.bind("HUDSetTutorialCallback", &setTutorialCallback);
}

} // namespace stillwell::bindings
