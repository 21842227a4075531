#pragma once

#include "base/color.h"

#include <span>
#include <string_view>

namespace stillwell::content::modelling {

/// Girths, as multiples of an athletic man's. Every figure has the same bones.
struct Build {
    float chest = 1;
    float waist = 1;
    float arms = 1;
    float legs = 1;
    float jaw = 1;
};

enum class Hair : std::uint8_t { Bald, Cropped, Shaggy, Long, Afro, Mohawk };
enum class Beard : std::uint8_t { None, Moustache, Goatee, Full };
enum class Eyewear : std::uint8_t { None, Shades, Paint };
enum class Hat : std::uint8_t { None, Headband, Wrap, Cap, PeakedCap, HardHat, Fedora, TopHat };
enum class Sleeves : std::uint8_t { None, Short, Long };
enum class Emblem : std::uint8_t { None, Bolt, Bird, Flame, Moon, Badge };

struct Face {
    Color skin;
    Hair hair = Hair::Cropped;
    Color hairColor{28, 22, 20};
    Beard beard = Beard::None;
    Eyewear eyewear = Eyewear::None;
    Hat hat = Hat::None;
    Color hatColor;
};

/// What a gang wears. Its colour covers the trunk from every side, since that is what shows in a dark street.
struct Colors {
    Color coat;
    Color trim;  ///< The collar, cuffs, hatband and emblem.
    Color patch; ///< Behind the emblem.
    Emblem emblem = Emblem::None;
};

struct Clothes {
    Color shirt;           ///< Seen where the coat hangs open. The skin's colour leaves the chest bare.
    float opening = 0.06F; ///< Half the gap down the coat's front, in metres.
    bool longCoat = false;
    Sleeves sleeves = Sleeves::None;
    Color sleeveColor;
    bool gloves = false;
    Color trousers;
    float flare = 1; ///< The hems' width, as a multiple of a straight leg's.
    Color shoes;
};

struct Outfit {
    std::string_view name;
    Build build;
    Face face;
    Colors colors;
    Clothes clothes;
};

/// The built-in cast.
std::span<const Outfit> outfits();

} // namespace stillwell::content::modelling
