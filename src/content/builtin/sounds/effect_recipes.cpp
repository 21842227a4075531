#include "base/random.h"
#include "content/builtin/sounds/recipes.h"

namespace stillwell::content::synth {

namespace {

/// The weight of a blow: a low sine that drops in pitch.
Tone thump(float at, float gain, float hertz, float decay) {
    return {at, gain, {0.001F, 0, decay}, Wave::Sine, {hertz * 2.6F, hertz, 0.014F}};
}

/// A burst of noise about one frequency.
Tone smack(float at, float gain, float hertz, float decay) {
    return {at, gain, {0.0005F, 0, decay}, Wave::Noise, {}, Filter::Band, {hertz * 1.6F, hertz, 0.01F}, 0.8F};
}

/// One mode of a struck object.
Tone partial(float at, float gain, float hertz, float decay) {
    return {at, gain, {0.0005F, 0, decay}, Wave::Sine, {hertz}};
}

/// Moving air.
Tone rush(float at, float gain, Envelope envelope, Sweep hertz, float resonance) {
    return {at, gain, envelope, Wave::Noise, {}, Filter::Band, hertz, resonance};
}

/// A throat: a saw through one formant.
Tone formant(float gain, float pitch, float hertz) {
    return {0.05F,
            gain,
            {0.12F, 0.45F, 0.6F},
            Wave::Saw,
            {pitch * 1.5F, pitch, 0.5F},
            Filter::Band,
            {hertz * 0.6F, hertz, 0.1F},
            5};
}

struct Debris {
    int pieces;
    float seconds;
    float lowest; ///< Hertz.
    float highest;
    Tone (*piece)(float at, float gain, float hertz, float decay);
    float decay;
};

/// Adds pieces that land thickly at first, then fewer and softer.
std::vector<Tone> withDebris(std::vector<Tone> tones, const Debris& debris) {
    Random random{static_cast<std::uint64_t>(debris.pieces)};
    for (int piece = 0; piece < debris.pieces; ++piece) {
        const float lateness = random.unit();
        const float hertz = random.uniform(debris.lowest, debris.highest);
        tones.push_back(
            debris.piece(lateness * lateness * debris.seconds, 0.45F - 0.36F * lateness, hertz, debris.decay));
    }
    return tones;
}

} // namespace

std::vector<SoundRecipe> effectRecipes() {
    // clang-format off
    return {
        {"hit_light", 0.62F, {thump(0, 0.7F, 120, 0.13F), smack(0, 2.4F, 1500, 0.07F), smack(0.004F, 2.2F, 450, 0.11F)}, 2.5F, 0.3F},
        {"hit_heavy", 0.85F, {thump(0, 1, 66, 0.32F), smack(0, 2.6F, 1100, 0.12F), smack(0.011F, 1.2F, 2800, 0.06F),
                              smack(0.003F, 3.5F, 300, 0.24F)}, 3.5F, 0.45F},
        {"block", 0.45F, {thump(0, 0.6F, 170, 0.07F), smack(0, 3, 620, 0.06F), smack(0.018F, 0.4F, 2400, 0.07F)}, 1.5F, 0.2F},
        {"grab", 0.35F, {thump(0.02F, 0.2F, 110, 0.1F), rush(0, 1, {0.025F, 0.02F, 0.16F}, {2200, 700, 0.05F}, 0.8F)}},
        {"whoosh", 0.24F, {rush(0, 1, {0.07F, 0, 0.16F}, {300, 1500, 0.09F}, 2), rush(0.05F, 0.7F, {0.03F, 0, 0.2F}, {1300, 350, 0.06F}, 2)}},
        {"body_fall", 0.7F, {thump(0, 1, 56, 0.28F), smack(0, 4, 240, 0.22F), smack(0, 0.7F, 1300, 0.12F),
                             thump(0.12F, 0.4F, 74, 0.16F), smack(0.125F, 1.3F, 480, 0.14F)}, 2, 0.4F},
        {"step", 0.15F, {thump(0, 0.35F, 105, 0.05F), smack(0, 1.4F, 850, 0.045F), smack(0.022F, 0.4F, 2700, 0.06F)}, 0, 0.25F},
        {"land", 0.36F, {thump(0, 0.8F, 78, 0.14F), smack(0, 2, 700, 0.07F), smack(0.03F, 1.5F, 900, 0.07F),
                         smack(0.04F, 0.4F, 2600, 0.14F)}, 1, 0.3F},
        {"bat", 0.85F, {thump(0, 0.9F, 80, 0.22F), smack(0, 2.6F, 2100, 0.05F), partial(0, 0.6F, 540, 0.14F),
                        partial(0, 0.5F, 1180, 0.09F), partial(0, 0.25F, 1930, 0.06F)}, 3, 0.5F},
        // A free bar's modes stand as 1 : 2.76 : 5.40 : 8.93.
        {"pipe", 0.78F, {thump(0, 0.9F, 84, 0.2F), smack(0, 2, 2600, 0.04F), partial(0, 0.3F, 470, 0.6F),
                         partial(0, 0.36F, 1297, 0.7F), partial(0, 0.24F, 2538, 0.45F), partial(0, 0.15F, 4197, 0.3F)}, 2, 0.4F},
        {"glass", 0.7F, withDebris({thump(0, 0.4F, 150, 0.08F), smack(0, 2.2F, 4200, 0.35F), smack(0, 1.2F, 1500, 0.1F)},
                                   {34, 0.7F, 2300, 9000, partial, 0.13F}), 1.2F, 0.4F},
        {"wood", 0.72F, withDebris({thump(0, 0.7F, 92, 0.18F), smack(0, 2, 1400, 0.1F), partial(0, 0.4F, 230, 0.18F),
                                    partial(0.05F, 0.25F, 370, 0.14F), partial(0.21F, 0.12F, 310, 0.12F)},
                                   {22, 0.36F, 500, 2800, smack, 0.05F}), 2.5F, 0.4F},
        {"door", 0.42F, {smack(0, 1.2F, 2300, 0.025F), thump(0.045F, 0.4F, 120, 0.1F), smack(0.045F, 1.2F, 1300, 0.04F),
                         {0.1F, 0.7F, {0.08F, 0.16F, 0.2F}, Wave::Saw, {52, 125, 0.25F}, Filter::Band, {800, 1250, 0.2F}, 9}}, 0, 0.35F},
        {"cuffs", 0.36F, withDebris({smack(0, 0.9F, 3600, 0.02F), smack(0.06F, 0.9F, 3000, 0.02F)},
                                    {7, 0.16F, 3000, 6500, partial, 0.09F})},
        {"spray", 0.17F, {rush(0, 1, {0.02F, 0.4F, 0.12F}, {5200, 6800, 0.1F}, 1.1F)}},
        {"pick_up", 0.3F, {rush(0, 1, {0.015F, 0, 0.08F}, {1200, 2400, 0.03F}, 1), partial(0.04F, 0.4F, 660, 0.12F),
                           partial(0.09F, 0.4F, 990, 0.2F)}},
        {"money", 0.34F, {smack(0, 0.9F, 3500, 0.04F), partial(0.02F, 0.5F, 1976, 0.2F), partial(0.09F, 0.6F, 2637, 0.5F),
                          partial(0.09F, 0.15F, 6330, 0.25F)}},
        {"flash", 0.38F, {rush(0, 1, {0.16F, 0, 0.08F}, {1500, 4200, 0.12F}, 2),
                          {0.14F, 0.25F, {0.05F, 0.05F, 0.7F}, Wave::Sine, {330, 659, 0.08F}},
                          {0.2F, 0.16F, {0.05F, 0.05F, 0.7F}, Wave::Sine, {494, 988, 0.08F}}}, 0, 0.5F},
        {"rage", 0.75F, {thump(0, 0.7F, 48, 0.7F), formant(1, 92, 720), formant(0.8F, 97, 1150), formant(0.5F, 61, 2500),
                         rush(0.05F, 0.9F, {0.2F, 0.3F, 0.7F}, {500, 1100, 0.2F}, 1.5F)}, 3, 0.55F},
    };
    // clang-format on
}

} // namespace stillwell::content::synth
