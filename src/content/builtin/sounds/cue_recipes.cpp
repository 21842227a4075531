#include "content/builtin/sounds/recipes.h"

namespace stillwell::content::synth {

namespace {

/// An analogue synthesiser's pluck: the filter closes as the note dies.
Tone pluck(float note, float decay) {
    const float hertz = noteHertz(note);
    return {0, 1, {0.003F, 0.01F, decay}, Wave::Square, {hertz}, Filter::Low, {hertz * 7, hertz * 1.5F, 0.05F}, 1.4F};
}

/// Its brass: the filter opens as the note begins.
Tone brass(float note, float decay) {
    const float hertz = noteHertz(note);
    return {0, 1, {0.012F, decay / 5, decay}, Wave::Saw, {hertz}, Filter::Low, {500, 3200, 0.04F}, 1.2F};
}

Tone chime(float note, float decay) {
    return {0, 1, {0.002F, 0, decay}, Wave::Sine, {noteHertz(note)}};
}

/// Notes one after another, `gap` seconds apart, or a chord when that is 0.
std::vector<Tone> phrase(Tone (*voice)(float, float), std::initializer_list<float> notes, float gap, float decay) {
    std::vector<Tone> tones;
    for (const float note : notes) {
        const float at = gap * static_cast<float>(tones.size());
        tones.emplace_back(voice(note, decay)).at = at;
    }
    return tones;
}

Tone sirenWhoop(float at) {
    return {at, 1, {0.03F, 0.26F, 0.16F}, Wave::Square, {520, 1180, 0.13F}, Filter::Low, {2400}};
}

} // namespace

// The notes are of E minor, like the music, so that a cue never clashes with it.
std::vector<SoundRecipe> cueRecipes() {
    return {
        {"interface/move", 0.2F, phrase(pluck, {76}, 0, 0.07F)},
        {"interface/accept", 0.3F, phrase(pluck, {76, 83}, 0.06F, 0.22F), 0, 0.3F},
        {"interface/back", 0.26F, phrase(pluck, {71, 64}, 0.06F, 0.18F), 0, 0.3F},
        {"interface/refused", 0.3F, phrase(brass, {46, 45}, 0.11F, 0.14F), 1.5F},
        {"interface/command", 0.2F, phrase(pluck, {83}, 0, 0.05F)},
        {"interface/hint", 0.24F, phrase(chime, {83, 88}, 0.08F, 0.35F), 0, 0.3F},
        {"interface/objective", 0.36F, phrase(pluck, {64, 71, 74, 76}, 0.085F, 0.55F), 0, 0.5F},
        {"interface/announcement", 0.42F, phrase(brass, {52, 59, 64, 67, 74}, 0.012F, 0.8F), 0, 0.5F},
        {"interface/bonus", 0.34F, phrase(chime, {79, 83, 86, 91, 95}, 0.055F, 0.45F), 0, 0.4F},
        {"interface/money_count", 0.14F, phrase(chime, {95, 100}, 0.0333F, 0.031F)},
        {"interface/rage_full", 0.42F, phrase(brass, {40, 47, 52, 59}, 0.07F, 0.7F), 2, 0.5F},
        {"interface/countdown", 0.32F, phrase(pluck, {71}, 0, 0.35F), 0, 0.3F},
        {"interface/fight", 0.55F, phrase(brass, {28, 40, 52, 59, 64, 71}, 0, 0.9F), 2, 0.5F},
        {"interface/wanted", 0.26F, {sirenWhoop(0), sirenWhoop(0.38F)}, 0, 0.6F},
    };
}

} // namespace stillwell::content::synth
