#pragma once

#include "base/color.h"
#include "base/game_time.h"
#include "base/pad.h"

#include <array>

namespace stillwell {
struct RadarMap;
}

namespace stillwell::ui {

/// A thing in the world, which the HUD can tell from others and no more.
using ObjectId = std::uint32_t;

/// What the game is like in this frame, as far as the HUD's layout depends on it.
struct HudLayout {
    bool twoPlayers = false;
    bool splitScreen = false;
    bool armies = false;
    bool rumble = false;
};

/// What to show of the button mash, a mugging, a stereo theft or a tag.
struct StickGameView {
    enum class Kind : std::uint8_t { ButtonMash, Mugging, StereoTheft, Tagging };

    Kind kind = Kind::ButtonMash;
    float progress = 0;  ///< 0 to 1.
    float failure = 0;   ///< 0 to 1; the game is lost at 1.
    int stages = 1;      ///< Equal parts of `progress`.
    Vec2 stick{};        ///< x right, y up.
    Vec2 mark{};         ///< Where to hold the stick, or zero.
    float tolerance = 0; ///< Radians on each side of the mark.
    bool onMark = false;
    Button nextButton = L1;
};

/// One player, as he is now.
struct HudPlayer {
    std::string_view name;
    Vec3 position{};
    Vec2 facing{0, 1};
    float speed = 0; ///< m/s.

    Vec3 eye{0, -1, 0};
    Vec3 lookAt{};
    float fieldOfView = 65; ///< Degrees across, at 4:3.
    bool cameraFixed = false;

    float health = 1; ///< 0 to 1.
    float power = 1;  ///< 0 to 1.
    bool fighting = false;
    int rage = 0;
    int mostRage = 0;
    bool raging = false;
    std::int64_t score = 0;
    int money = 0;
    std::array<int, 4> items{}; ///< Flash, spray paint, handcuffs and keys.

    std::string_view prompt; ///< Markup, or empty.
    std::optional<StickGameView> stickGame;
};

/// What the HUD is told for one update or one draw. It points into the game, so it is made afresh each time.
struct HudFrame {
    HudLayout layout;
    Milliseconds now = 0;
    std::array<std::optional<HudPlayer>, portCount> players;

    // Only drawing needs these.
    const RadarMap* map = nullptr;
    std::optional<Vec3> arrowTarget;
    bool covered = false; ///< Some screen lies over the HUD.
    bool drawsLetterbox = true;
};

/// The colour slots that scripts configure, by number.
struct HudPalette {
    static constexpr int red = 3;
    static constexpr int gold = 4;
    static constexpr int dim = 5;
    static constexpr int purple = 6;

    std::array<Color, 9> slots{{{178, 178, 178},
                                white,
                                {0x49, 0xB7, 0x49},
                                {0x86, 0x1A, 0x1A},
                                {0x80, 0x64, 0x00},
                                {0x50, 0x50, 0x50},
                                {0x6A, 0x41, 0x83},
                                {0x23, 0x53, 0xBC},
                                {0x23, 0x53, 0xBC}}};
    STILLWELL_FIELDS(slots)
};

} // namespace stillwell::ui
