#include "ui/hud/hud.h"
#include "ui/hud/hud_look.h"
#include "ui/hud/shading.h"
#include "ui/hud/split_screen.h"
#include "ui/hud/stick_game_panel.h"

// Where each part goes, given the others, and in what order they are drawn.
namespace stillwell::ui {
namespace {

/// A side's column starts this much lower under a player's panel.
constexpr float dropUnderPanel = 0.08F;

/// The painter for a part that the game puts at the top right, whatever else is there. Here it goes below those
/// before it, or over to the left if it would reach the radar.
Painter nextInColumn(Canvas& canvas, std::string_view part, float height, Bars::Drops& drops) {
    constexpr float gap = 0.03F;
    constexpr float acrossToTheLeft = -0.68F;
    const bool left = drops.right + height > Bars::Drops::columnLength;
    float& drop = left ? drops.left : drops.right;
    const float top = drop > 0 ? drop + gap : 0;
    drop = top + height;
    return Painter(canvas, part, left ? Anchor::Left : Anchor::Right).movedBy({left ? acrossToTheLeft : 0, top});
}

void drawColumns(const Hud& hud, Canvas& canvas, const HudFrame& frame) {
    constexpr float firstCounterRow = 0.24F;
    constexpr float twoPlayerGaugeDrop = 0.19F;
    Bars::Drops drops{dropUnderPanel, frame.layout.twoPlayers ? dropUnderPanel : 0};
    drops.right += hud.stopwatch.draw(canvas, frame.layout, drops.right);
    drops.right += hud.counters.draw(canvas, frame.now, firstCounterRow + drops.right);
    hud.bars.draw(canvas, frame.layout, drops);
    if (hud.scoreboard.height() > 0) {
        hud.scoreboard.draw(nextInColumn(canvas, "scoreboard", hud.scoreboard.height(), drops));
    }
    if (hud.chaseGauge) {
        drops.right = std::max(drops.right, frame.layout.twoPlayers ? twoPlayerGaugeDrop : 0);
        hud.chaseGauge->draw(nextInColumn(canvas, "gauge", ChaseGauge::height, drops));
    }
    if (hud.chaseDial) {
        hud.chaseDial->draw(nextInColumn(canvas, "chase", ChaseDial::height, drops));
    }
}

void drawPlayerPanel(const Hud& hud, Canvas& canvas, const HudFrame& frame, int port) {
    const HudPlayer& player = *frame.players[port];
    const PlayerHud& parts = hud.players[port];
    const bool lowerView = port == 1 && frame.layout.splitScreen && viewsAreStacked(canvas.area);
    const bool right = port == 1 && !lowerView;
    const Vec2 offset = right ? Vec2(0.774F, 0) : lowerView ? Vec2(0.029F, 0.51F) : Vec2(0);
    const Anchor anchor = right ? Anchor::Right : Anchor::Left;
    const PlayerPanel::Look look{.narrow = right,
                                 .showsScore = !frame.layout.rumble,
                                 .swapsColors = frame.layout.rumble && port == 1,
                                 .dim = hud.palette.slots[HudPalette::dim]};
    parts.panel.draw(Painter(canvas, "panel", anchor).movedBy(offset), player, look, frame.now);

    const float tallyRow = 0.154F + parts.panel.roomBelow(player) - (frame.layout.rumble ? 0.03F : 0);
    parts.tally.drawForPlayer(Painter(canvas, "tally", anchor).movedBy(offset).faded(parts.panel.opacity()),
                              {0.005F, tallyRow}, PlayerPanel::rageColor(player, look));
}

/// The x of what a player has at the bottom of the screen.
float bottomCentre(const HudLayout& layout, int port) {
    return !layout.twoPlayers ? 0.5F : port == 0 ? 0.33F : 0.66F;
}

void drawPlayerExtras(const Hud& hud, Canvas& canvas, const HudFrame& frame, int port) {
    const HudLayout& layout = frame.layout;
    const float wide = port == 0 ? 0.23F : 0.76F;
    // Rumble's wider places would lie on the radars.
    const bool wheelsApart = layout.twoPlayers && layout.rumble && !hud.radars.isOn(port);
    hud.players[port].warCommands.draw(
        Painter(canvas, "war-commands", Anchor::Middle).movedBy({wheelsApart ? wide : bottomCentre(layout, port), 0}));
    hud.players[port].cameraIcon.draw(canvas, layout.splitScreen && port == 0);
    if (const auto& game = frame.players[port]->stickGame) {
        const Vec2 centre = layout.twoPlayers ? Vec2(wide, 0.6F) : Vec2(0.5F, 0.76F);
        drawStickGame(Painter(canvas, "mini-game", Anchor::Middle).movedBy(centre), *game, frame.now);
    }
}

/// It stands on whatever message is at the bottom left, and beside a radar there.
void drawSharedTally(const Hud& hud, Canvas& canvas, const HudLayout& layout, float messageHeight) {
    const bool radarThere = layout.splitScreen && hud.radars.isOn(0);
    const float lift = messageHeight > 0 ? messageHeight + 0.085F : 0;
    hud.sharedTally.drawShared(Painter(canvas, "tally", Anchor::Left).movedBy({radarThere ? 0.19F : 0, -lift}));
}

/// Returns the height of the message that shows, or 0.
float drawMessagesAndPrompts(const Hud& hud, Canvas& canvas, const HudFrame& frame) {
    constexpr float lowRow = 0.86F;
    constexpr float highRow = 0.125F;
    if (hud.announcements.showsBuiltIn() || hud.bottomIsTaken(frame)) {
        return hud.announcements.showsBuiltIn() ? fontCell.y : 0;
    }
    const float objective = hud.objectiveMessages.draw(canvas, frame.layout);
    const float hint = hud.objectiveMessages.showing() ? 0 : hud.hints.draw(canvas, frame.layout);
    const float row = hud.promptsAtTheTop ? highRow : lowRow + (hint > 0 ? 0.05F - hint : -0.02F - objective);
    for (int port = 0; port < portCount && !frame.layout.armies; ++port) {
        if (frame.players[port]) {
            hud.players[port].prompt.draw(Painter(canvas, "prompt", Anchor::Middle), frame.players[port]->prompt,
                                          {bottomCentre(frame.layout, port), row},
                                          frame.layout.twoPlayers ? 0.26F : 0.54F);
        }
    }
    return objective + hint;
}

void drawShownParts(const Hud& hud, Canvas& canvas, const HudFrame& frame) {
    hud.radars.draw(canvas, frame);
    hud.arrow.draw(canvas, frame);
    drawColumns(hud, canvas, frame);
    if (frame.layout.armies) {
        hud.armies.drawPanels(canvas, frame, std::array{&hud.players[0].panel, &hud.players[1].panel});
    }
    hud.armies.drawSigns(canvas, frame.now);
    hud.announcements.drawBuiltIn(canvas, frame.layout);
    for (int port = 0; port < portCount; ++port) {
        if (frame.players[port] && !frame.layout.armies) {
            drawPlayerPanel(hud, canvas, frame, port);
        }
        if (frame.players[port]) {
            drawPlayerExtras(hud, canvas, frame, port);
        }
    }
}

void drawSpinner(Canvas& canvas) {
    constexpr SpriteWord spinner = 92;
    Painter(canvas, "spinner", Anchor::Right)
        .faded(triangleWave(canvas.setting.clock, 2200))
        .sprite(spinner, {0.95F, 0.83F}, {0.09F, {221, 56, 56}});
}

} // namespace

void Hud::draw(Canvas& canvas, const HudFrame& frame) const {
    if (onScreen()) {
        drawShownParts(*this, canvas, frame);
    }
    if (!screen.letterbox.active() && !screen.fade.isBlack()) {
        announcements.drawCentred(canvas, shown);
    }
    if (onScreen()) {
        drawSharedTally(*this, canvas, frame.layout, drawMessagesAndPrompts(*this, canvas, frame));
    }
    if (frame.layout.splitScreen) {
        drawDivider(canvas);
    }
    armies.drawEndScreen(canvas);
    if (frame.drawsLetterbox) {
        screen.letterbox.draw(canvas);
    }
    screen.fade.draw(canvas);
    if (screen.fade.isBlack() && !credits.rolling() && !frame.covered) {
        drawSpinner(canvas);
    }
    if (!screen.letterbox.active() && !frame.covered) {
        credits.draw(canvas);
    }
    shadeBehindItems(canvas.list);
}

} // namespace stillwell::ui
