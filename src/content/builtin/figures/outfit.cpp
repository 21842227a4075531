#include "content/builtin/figures/outfit.h"

#include <array>

namespace stillwell::content::modelling {

namespace {

constexpr Build slimBuild{0.93F, 0.92F, 0.9F, 0.94F, 0.95F};
constexpr Build athleticBuild{1.02F, 1, 1.04F, 1, 1};
constexpr Build brawnyBuild{1.1F, 1.04F, 1.22F, 1.06F, 1.08F};
constexpr Build heavyBuild{1.2F, 1.34F, 1.38F, 1.2F, 1.2F};
constexpr Build softBuild{0.97F, 1.14F, 0.95F, 1, 1.05F};

constexpr Color fairSkin{232, 184, 152};
constexpr Color tanSkin{208, 152, 112};
constexpr Color oliveSkin{184, 132, 92};
constexpr Color brownSkin{150, 100, 68};
constexpr Color darkSkin{116, 76, 54};

constexpr Color brownHair{84, 54, 32};
constexpr Color blondHair{212, 176, 104};
constexpr Color gingerHair{164, 76, 34};
constexpr Color greyHair{160, 158, 156};

constexpr Color denimCloth{66, 96, 146};
constexpr Color fadedDenimCloth{110, 138, 172};
constexpr Color creamCloth{232, 222, 198};
constexpr Color sootCloth{50, 48, 56};
constexpr Color navyCloth{38, 50, 92};
constexpr Color bootLeather{56, 38, 32};
constexpr Color blackLeather{32, 30, 34};

constexpr Colors crewColors{{158, 58, 34}, {244, 192, 72}, {44, 26, 24}, Emblem::Bolt};
constexpr Colors kestrelColors{{16, 170, 150}, {244, 244, 236}, {8, 78, 76}, Emblem::Bird};
constexpr Colors furnaceColors{{246, 200, 24}, {226, 66, 20}, {34, 30, 30}, Emblem::Flame};
constexpr Colors nightshiftColors{{128, 62, 200}, {232, 228, 246}, {36, 20, 66}, Emblem::Moon};
constexpr Colors policeColors{{92, 140, 214}, {236, 200, 96}, navyCloth, Emblem::Badge};
constexpr Colors civilianColors{{150, 146, 132}, {120, 116, 104}, {}, Emblem::None};

// clang-format off
constexpr std::array<Outfit, 15> cast{{
    {"rembrandt", slimBuild, {.skin = brownSkin, .hair = Hair::Afro}, crewColors,
     {.shirt = creamCloth, .sleeves = Sleeves::Short, .sleeveColor = creamCloth, .trousers = denimCloth, .flare = 1.15F,
      .shoes = {226, 222, 214}}},
    {"cleon", brawnyBuild, {.skin = darkSkin, .beard = Beard::Goatee, .hat = Hat::Wrap, .hatColor = {222, 160, 52}},
     crewColors, {.shirt = darkSkin, .trousers = sootCloth, .flare = 1.1F, .shoes = bootLeather}},
    {"ajax", brawnyBuild, {.skin = fairSkin, .hair = Hair::Shaggy, .hairColor = brownHair}, crewColors,
     {.shirt = sootCloth, .gloves = true, .trousers = fadedDenimCloth, .shoes = blackLeather}},
    {"snow", athleticBuild, {.skin = darkSkin, .hair = Hair::Afro, .beard = Beard::Moustache, .hat = Hat::Headband,
                             .hatColor = creamCloth},
     crewColors, {.shirt = darkSkin, .trousers = {150, 130, 92}, .flare = 1.25F, .shoes = bootLeather}},

    {"civilian", softBuild, {.skin = fairSkin, .hairColor = greyHair, .beard = Beard::Moustache}, civilianColors,
     {.shirt = creamCloth, .opening = 0.04F, .sleeves = Sleeves::Long, .sleeveColor = civilianColors.coat,
      .trousers = {96, 74, 56}, .flare = 1.15F, .shoes = blackLeather}},
    {"police", {1.06F, 1.14F, 1.08F, 1.06F, 1.1F},
     {.skin = tanSkin, .hairColor = brownHair, .beard = Beard::Moustache, .hat = Hat::PeakedCap, .hatColor = navyCloth},
     policeColors, {.shirt = navyCloth, .opening = 0.02F, .sleeves = Sleeves::Short, .sleeveColor = policeColors.coat,
                    .trousers = navyCloth, .shoes = blackLeather}},

    {"kestrel_grunt", slimBuild, {.skin = oliveSkin, .hair = Hair::Shaggy, .hat = Hat::Cap, .hatColor = kestrelColors.coat},
     kestrelColors, {.shirt = sootCloth, .opening = 0.035F, .sleeves = Sleeves::Long, .sleeveColor = kestrelColors.trim,
                     .trousers = sootCloth, .flare = 0.9F, .shoes = kestrelColors.trim}},
    {"kestrel_bruiser", heavyBuild, {.skin = brownSkin, .hair = Hair::Mohawk, .hairColor = kestrelColors.trim},
     kestrelColors, {.shirt = kestrelColors.trim, .trousers = sootCloth, .flare = 0.9F, .shoes = kestrelColors.trim}},
    {"kestrel_boss", athleticBuild, {.skin = tanSkin, .hair = Hair::Long, .hairColor = blondHair,
                                     .eyewear = Eyewear::Shades, .hat = Hat::Headband, .hatColor = kestrelColors.coat},
     kestrelColors, {.shirt = tanSkin, .sleeves = Sleeves::Long, .sleeveColor = kestrelColors.coat,
                     .trousers = kestrelColors.trim, .flare = 1.4F, .shoes = kestrelColors.patch}},

    {"furnace_grunt", athleticBuild, {.skin = tanSkin, .hat = Hat::HardHat, .hatColor = furnaceColors.coat},
     furnaceColors, {.shirt = sootCloth, .opening = 0.04F, .sleeves = Sleeves::Short, .sleeveColor = sootCloth,
                     .gloves = true, .trousers = {84, 84, 88}, .shoes = bootLeather}},
    {"furnace_bruiser", heavyBuild, {.skin = fairSkin, .hair = Hair::Bald, .hairColor = gingerHair, .beard = Beard::Full},
     furnaceColors, {.shirt = fairSkin, .opening = 0.08F, .gloves = true, .trousers = {84, 84, 88}, .shoes = bootLeather}},
    {"furnace_boss", brawnyBuild, {.skin = darkSkin, .hairColor = greyHair, .beard = Beard::Full,
                                   .eyewear = Eyewear::Shades, .hat = Hat::HardHat, .hatColor = furnaceColors.trim},
     furnaceColors, {.shirt = sootCloth, .longCoat = true, .sleeves = Sleeves::Long, .sleeveColor = furnaceColors.coat,
                     .gloves = true, .trousers = sootCloth, .shoes = blackLeather}},

    {"nightshift_grunt", slimBuild, {.skin = fairSkin, .hair = Hair::Shaggy, .eyewear = Eyewear::Paint,
                                     .hat = Hat::Fedora, .hatColor = nightshiftColors.coat},
     nightshiftColors, {.shirt = nightshiftColors.trim, .opening = 0.035F, .sleeves = Sleeves::Long,
                        .sleeveColor = sootCloth, .trousers = sootCloth, .flare = 1.3F, .shoes = nightshiftColors.trim}},
    {"nightshift_bruiser", heavyBuild, {.skin = oliveSkin, .eyewear = Eyewear::Paint, .hat = Hat::Wrap,
                                        .hatColor = nightshiftColors.coat},
     nightshiftColors, {.shirt = sootCloth, .trousers = sootCloth, .flare = 1.1F, .shoes = blackLeather}},
    {"nightshift_boss", athleticBuild, {.skin = brownSkin, .hair = Hair::Long, .eyewear = Eyewear::Paint,
                                        .hat = Hat::TopHat, .hatColor = nightshiftColors.patch},
     nightshiftColors, {.shirt = nightshiftColors.trim, .opening = 0.045F, .longCoat = true, .sleeves = Sleeves::Long,
                        .sleeveColor = nightshiftColors.coat, .gloves = true, .trousers = sootCloth, .flare = 1.2F,
                        .shoes = nightshiftColors.trim}},
}};
// clang-format on

} // namespace

std::span<const Outfit> outfits() {
    return cast;
}

} // namespace stillwell::content::modelling
