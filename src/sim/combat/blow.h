#pragma once

#include "base/geometry.h"
#include "sim/handle.h"

namespace stillwell::sim {

/// How a blow throws its victim, packed as the original does.
struct BlowCode {
    std::uint8_t bits = 0;
    STILLWELL_FIELDS(bits)

    [[nodiscard]] int direction() const { return bits & 3; }
    [[nodiscard]] int height() const { return bits >> 2 & 3; } ///< Low, middle or high.
    [[nodiscard]] int strength() const { return bits >> 4 & 3; }
};

/// The button that ended an attack. Using one alone for long earns less rage.
enum class Ending : std::uint8_t { Other, Light, Heavy };

/// Points toward rage, as two awards that are rounded apart.
struct RageAward {
    std::uint8_t first = 0;
    std::uint8_t second = 0;
    Ending ending = Ending::Other;
    STILLWELL_FIELDS(first, second, ending)
};

/// A contact that its victim has yet to take.
struct Blow {
    Handle attacker = Handle::None;
    int damage = 0;
    Vec3 point{};
    Vec2 toAttacker{0, 1}; ///< A unit vector.
    BlowCode code;
    RageAward rage;
    bool stuns = false;
    bool weapon = false;
    bool duckable = false;
    bool followUp = false; ///< Weaker by one strength against someone who is not hurt.
    STILLWELL_FIELDS(attacker, damage, point, toAttacker, code, rage, stuns, weapon, duckable, followUp)
};

} // namespace stillwell::sim
