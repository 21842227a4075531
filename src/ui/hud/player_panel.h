#pragma once

#include "ui/cues.h"
#include "ui/hud/hud_frame.h"
#include "ui/painter.h"

namespace stillwell::ui {

/// A number that counts toward its real value, and remembers for a second by how much that changed.
class RollingNumber {
public:
    static constexpr int popupSteps = stepsPerSecond;

    /// True if the value has changed. The first value is shown at once.
    bool set(std::int64_t value);
    /// True if it moved.
    bool roll();

    [[nodiscard]] std::int64_t shown(std::int64_t atFirst) const { return real_ ? shown_ : atFirst; }
    /// 0 once the popup has gone.
    [[nodiscard]] std::int64_t change() const { return change_; }
    [[nodiscard]] int changeAge() const { return changeAge_; }

private:
    std::optional<std::int64_t> real_;
    std::int64_t shown_ = 0;
    std::int64_t change_ = 0;
    int changeAge_ = 0;

public:
    STILLWELL_FIELDS(real_, shown_, change_, changeAge_)
};

/// A player's name, rage, score, money and items. It fades out when nothing has happened for a while.
class PlayerPanel {
public:
    /// Where it is drawn, and in what.
    struct Look {
        bool narrow = false; ///< At the right edge, the full meter would not fit.
        bool showsScore = true;
        bool swapsColors = false;
        Color dim;
    };

    void allow(bool allowed);
    void force(bool forced);
    void wake() { idleSteps_ = 0; }
    /// The meter is drawn for `frames` and hidden for as many; 0 stops it.
    void blinkMeter(std::uint32_t frames);

    [[nodiscard]] bool allowed() const { return allowed_; }
    [[nodiscard]] bool forced() const { return forced_; }
    [[nodiscard]] bool meterLit() const;
    [[nodiscard]] float opacity() const;
    [[nodiscard]] std::int64_t score(const HudPlayer& player) const { return score_.shown(player.score); }
    /// How far below the money's row there is room, in GUI units.
    [[nodiscard]] float roomBelow(const HudPlayer& player) const;
    static Color rageColor(const HudPlayer& player, const Look& look);

    void update(const HudPlayer& player, const Pad& pad, Cues& cues);
    /// The painter's origin is where player 1's panel would have it.
    void draw(const Painter& painter, const HudPlayer& player, const Look& look, Milliseconds now) const;

private:
    [[nodiscard]] std::int64_t money(const HudPlayer& player) const;
    void drawScore(const Painter& painter, const HudPlayer& player, Color dim) const;
    void drawMoney(const Painter& painter, const HudPlayer& player) const;

    bool allowed_ = true;
    bool forced_ = false;
    std::int64_t idleSteps_ = 0;
    std::uint32_t blinkFrames_ = 0;
    std::int64_t blinkSteps_ = 0;
    bool rageWasFull_ = false;
    RollingNumber score_;
    RollingNumber money_;
    std::array<int, 4> items_{};

public:
    STILLWELL_FIELDS(allowed_, forced_, idleSteps_, blinkFrames_, blinkSteps_, rageWasFull_, score_, money_, items_)
};

/// Seven digits, of which the leading zeros are `dim`.
void drawScoreDigits(const Painter& painter, std::int64_t score, Vec2 position, const TextStyle& style, Color dim);

} // namespace stillwell::ui
