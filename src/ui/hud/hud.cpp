#include "ui/hud/hud.h"

#include <utility>

namespace stillwell::ui {
namespace {

void updateTexts(Hud& hud, const HudFrame& frame, TextTick tick, Cues& cues) {
    // The bottom left shows one thing: an announcement, else an objective, else a hint.
    hud.announcements.update(tick, cues);
    tick.visible = tick.visible && !hud.announcements.showsBuiltIn() && !hud.bottomIsTaken(frame);
    hud.objectiveMessages.update(tick, cues);
    tick.visible = tick.visible && !hud.objectiveMessages.showing();
    hud.hints.update(tick, cues);
}

void updatePlayerHud(PlayerHud& parts, const HudPlayer& player, const Pad& pad, Cues& cues) {
    parts.panel.update(player, pad, cues);
    parts.prompt.update(!player.prompt.empty());
    parts.cameraIcon.update(player.cameraFixed && !parts.warCommands.takesStick(), pad.now.right);
    parts.rings.update(player, pad);
}

void updateChaseDial(Hud& hud) {
    if (!hud.chaseDial) {
        return;
    }
    hud.chaseDial->update();
    if (hud.chaseDial->timedOut()) {
        hud.announcements.showCentred("<DISPLAYTIME 3000>" + hud.chaseDial->label());
        hud.chaseDial.reset();
    }
}

} // namespace

void Hud::restore() {
    shown = true;
    for (PlayerHud& parts : players) {
        parts.panel.wake();
    }
}

Hud Hud::forNextLevel() const {
    Hud next{.palette = palette};
    next.radars.setZoomScale(radars.zoomScale());
    next.armies.credits = armies.credits;
    return next;
}

bool Hud::bottomIsTaken(const HudFrame& frame) const {
    return std::ranges::any_of(frame.players, [](const auto& player) { return player && player->stickGame; }) ||
           std::ranges::any_of(players, [](const PlayerHud& parts) { return parts.warCommands.visible(); });
}

bool Hud::freezesGame() const {
    // Behind a letterbox a text does not age, so it would never let go.
    return !screen.letterbox.active() &&
           (hints.freezesGame() || announcements.freezesGame() || objectiveMessages.freezesGame());
}

void Hud::update(const HudFrame& frame, const Pads& pads, Cues& cues) {
    radars.suspend(screen.letterbox.active() || screen.fade.running());
    if (screen.letterbox.active()) {
        restoresAfterLetterbox = true;
        return;
    }
    if (std::exchange(restoresAfterLetterbox, false)) {
        restore();
    }
    const bool frozen = freezesGame();
    updateTexts(*this, frame, {onScreen(), frozen, pads[0].released(Cross) || pads[1].released(Cross)}, cues);
    if (frozen) {
        return;
    }
    for (int port = 0; port < portCount; ++port) {
        if (frame.players[port]) {
            updatePlayerHud(players[port], *frame.players[port], pads[port], cues);
        }
    }
    radars.update(frame);
    updateChaseDial(*this);
    arrow.update();
    armies.update(frame);
}

} // namespace stillwell::ui
