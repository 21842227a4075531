#pragma once

#include "assets/sound.h"
#include "content/builtin/sounds/synth.h"

#include <string_view>

namespace stillwell::content::synth {

struct SoundRecipe {
    std::string_view name;
    float peak = 0.5F; ///< Sets the sound's place in the mix.
    std::vector<Tone> tones;
    float drive = 0;
    float echo = 0;
};

/// What is heard in the street.
std::vector<SoundRecipe> effectRecipes();
/// What the HUD and the menus play.
std::vector<SoundRecipe> cueRecipes();
/// Sixteen bars of funk that loop without a seam.
Sound composeStreetMusic();

} // namespace stillwell::content::synth
