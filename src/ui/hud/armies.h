#pragma once

#include "ui/hud/player_panel.h"

namespace stillwell::ui {

/// Someone whom a player has lately fought.
struct ArmiesTarget {
    ObjectId human = 0;
    std::string name;
    float health = 1; ///< 0 to 1. The game keeps it up to date.
    std::int64_t idleSteps = 0;
    STILLWELL_FIELDS(human, name, health, idleSteps)
};

struct ArmiesPanel {
    bool joinMessage = true; ///< It shows while he is absent or knocked out.
    bool hasJoined = false;
    std::vector<ArmiesTarget> targets; ///< The last two.
    STILLWELL_FIELDS(joinMessage, hasJoined, targets)

    void noteTarget(ObjectId human, std::string_view name);
};

/// The arcade HUD of Armies of the Night, which takes the place of the player panels.
struct ArmiesHud {
    static constexpr std::size_t mostBosses = 6;

    std::array<ArmiesPanel, portCount> panels;
    std::vector<std::pair<ObjectId, SpriteWord>> bossPortraits;
    std::uint32_t credits = 0;
    std::uint32_t goSign = 2; ///< 0 blinks one arrow, 1 lights three in turn, and any other is off.
    bool checkpointShown = false;
    bool endScreenShown = false;
    STILLWELL_FIELDS(panels, bossPortraits, credits, goSign, checkpointShown, endScreenShown)

    void update(const HudFrame& frame);
    /// The panels, targets and credits. A player's panel keeps his score, and says whether it may show.
    void drawPanels(Canvas& canvas, const HudFrame& frame, std::span<const PlayerPanel* const> playerPanels) const;
    /// The GO sign and the checkpoint indicator.
    void drawSigns(Canvas& canvas, Milliseconds now) const;
    void drawEndScreen(Canvas& canvas) const;
};

} // namespace stillwell::ui
