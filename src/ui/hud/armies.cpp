#include "ui/hud/armies.h"

#include "ui/hud/hud_look.h"

namespace stillwell::ui {
namespace {

constexpr Color arcadeYellow{245, 184, 0};
constexpr std::array<Color, portCount> armiesPlayerColors{{{150, 30, 30}, arcadeYellow}};
constexpr Color armiesMeterBack{37, 37, 37};
constexpr SpriteWord plainPortrait = spriteWord(99, 3);
constexpr SpriteWord firstPlayerPortrait = spriteWord(99, 4);

float targetOpacity(const ArmiesTarget& target) {
    return opacityAfter(target.idleSteps, 2000, 1000);
}

/// Draws in player 1's places, which for player 2 are mirrored about the middle of the screen.
struct ArmiesSide {
    Painter painter;
    int port;

    [[nodiscard]] Vec2 at(float x, float y) const { return {port == 0 ? x : 1 - x, y}; }
    [[nodiscard]] Align outward() const { return port == 0 ? Align::Left : Align::Right; }
    [[nodiscard]] Align inward() const { return port == 0 ? Align::Right : Align::Left; }

    void meter(float x, float y, Vec2 size, float fill, Color color) const {
        painter.meter(Rect::around(at(x + size.x / 2, y), size), fill, {color, armiesMeterBack, port != 0});
    }
    void name(std::string_view text, float x, float y, Color color, float scale) const {
        painter.text(text, at(x, y),
                     {.color = color, .scale = scale, .align = outward(), .typeface = Typeface::Big, .markup = false});
    }
};

void drawArmiesPlayer(const ArmiesSide& side, const HudPlayer& player, const PlayerPanel& panel) {
    constexpr float left = 0.062F;
    constexpr float width = 0.35F;
    side.painter.sprite(firstPlayerPortrait + side.port, side.at(0.022F, 0.07F), {0.08F});
    side.name(player.name, left, 0.05F, armiesPlayerColors[side.port], 1.1F);
    drawScoreDigits(side.painter, panel.score(player), side.at(left + width, 0.05F),
                    {.color = white, .scale = 0.9F, .align = side.inward()}, {110, 110, 110});
    side.meter(left, 0.09F, {width, 0.024F}, player.health, healthGreen);
    if (panel.meterLit()) {
        side.meter(left, 0.11F, {width, 0.009F}, player.power, white);
    }
}

void drawArmiesTarget(const ArmiesSide& side, const ArmiesTarget& target, SpriteWord portrait, float y) {
    constexpr float left = 0.085F;
    const ArmiesSide fading{side.painter.faded(targetOpacity(target)), side.port};
    fading.painter.sprite(portrait, side.at(left - 0.033F, y + 0.018F), {0.066F});
    fading.name(target.name, left, y, textGrey, 0.85F);
    fading.meter(left, y + 0.034F, {0.24F, 0.018F}, target.health, {200, 30, 30});
}

SpriteWord portraitOf(const ArmiesHud& hud, const Painter& painter, ObjectId human) {
    constexpr std::uint32_t bossSheet = 30;
    constexpr std::uint32_t drawnBosses = 8;
    const auto boss = std::ranges::find(hud.bossPortraits, human, &std::pair<ObjectId, SpriteWord>::first);
    return boss == hud.bossPortraits.end()
               ? plainPortrait
               : painter.orElse(boss->second, spriteWord(bossSheet, boss->second % drawnBosses));
}

} // namespace

void ArmiesPanel::noteTarget(ObjectId human, std::string_view name) {
    constexpr std::size_t mostTargets = 2;
    if (const auto known = std::ranges::find(targets, human, &ArmiesTarget::human); known != targets.end()) {
        known->idleSteps = 0;
    } else if (targets.size() < mostTargets) {
        targets.push_back({human, std::string(name)});
    } else {
        *std::ranges::max_element(targets, {}, &ArmiesTarget::idleSteps) = {human, std::string(name)};
    }
}

void ArmiesHud::update(const HudFrame& frame) {
    for (int port = 0; port < portCount; ++port) {
        ArmiesPanel& panel = panels[port];
        if (frame.players[port] && !panel.hasJoined) {
            panel.hasJoined = true;
            panel.joinMessage = false;
        }
        for (ArmiesTarget& target : panel.targets) {
            ++target.idleSteps;
        }
        std::erase_if(panel.targets, [](const ArmiesTarget& target) { return targetOpacity(target) == 0; });
    }
}

void ArmiesHud::drawPanels(Canvas& canvas, const HudFrame& frame,
                           std::span<const PlayerPanel* const> playerPanels) const {
    for (int port = 0; port < portCount; ++port) {
        const ArmiesSide side{Painter(canvas, "armies", port == 0 ? Anchor::Left : Anchor::Right), port};
        const auto& player = frame.players[port];
        if (!playerPanels[port]->allowed()) {
            continue;
        }
        if (player && player->health > 0) {
            drawArmiesPlayer(side, *player, *playerPanels[port]);
            for (float y = 0.15F; const ArmiesTarget& target : panels[port].targets) {
                drawArmiesTarget(side, target, portraitOf(*this, side.painter, target.human), y);
                y += 0.078F;
            }
        } else if (panels[port].joinMessage && blinkedOn(frame.now, 500)) {
            side.painter.text(
                "Press start to join", side.at(0.225F, 0.11F),
                {.color = armiesPlayerColors[port], .scale = 1.3F, .align = Align::Centre, .typeface = Typeface::Big});
        }
    }
    const Painter painter(canvas, "armies", Anchor::Right);
    painter.text("Credits", {0.7F, 0.92F}, {.align = Align::Right, .typeface = Typeface::Big});
    drawFormatted(painter, {0.71F, 0.92F}, {.color = arcadeYellow, .scale = 1.4F, .typeface = Typeface::Big}, "{:02}",
                  std::min(credits, 99U));
}

void ArmiesHud::drawSigns(Canvas& canvas, Milliseconds now) const {
    constexpr SpriteWord chevron = spriteWord(99, 6);
    constexpr SpriteWord pennant = spriteWord(99, 7);
    constexpr Vec2 sign{0.8F, 0.45F};
    if (goSign <= 1) {
        const Painter painter(canvas, "armies", Anchor::Right);
        painter.text("GO", sign,
                     {.color = arcadeYellow, .scale = 3, .align = Align::Centre, .typeface = Typeface::Big});
        const auto arrows = goSign == 0 ? (blinkedOn(now, 400) ? 1 : 0) : (now / 200 + 1) % 4;
        for (int i = 0; i < arrows; ++i) {
            painter.sprite(chevron, sign + Vec2(0.075F + 0.045F * static_cast<float>(i), 0), {0.1F, arcadeYellow});
        }
    }
    if (checkpointShown) {
        const Painter painter = Painter(canvas, "armies", Anchor::Middle).faded(0.6F + 0.4F * triangleWave(now, 1000));
        painter.sprite(pennant, {0.425F, 0.02F}, {0.045F, arcadeYellow});
        painter.text("Checkpoint", {0.447F, 0.02F}, {.color = arcadeYellow, .scale = 0.9F, .typeface = Typeface::Big});
    }
}

void ArmiesHud::drawEndScreen(Canvas& canvas) const {
    constexpr SpriteWord endPicture = spriteWord(398, 0);
    if (endScreenShown) {
        const Painter painter(canvas, "armies", Anchor::Middle);
        painter.unlisted().box(painter.window(), black);
        painter.sprite(endPicture, {0.5F, 0.5F}, {logicalScreen.height / pixelsPerSpriteUnit.y});
    }
}

} // namespace stillwell::ui
