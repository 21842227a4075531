#include "content/builtin/sounds/builtin_sounds.h"

#include "base/geometry.h"
#include "content/builtin/sounds/recipes.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace stillwell::content {

namespace synth {
namespace {

Sound cook(const SoundRecipe& recipe) {
    std::vector<float> samples = renderTones(recipe.tones);
    if (recipe.drive > 0) {
        overdrive(samples, recipe.drive);
    }
    if (recipe.echo > 0) {
        addStreetEcho(samples, recipe.echo);
    }
    scaleToPeak(samples, recipe.peak);
    return {synthRate, 1, std::move(samples)};
}

/// A whole number of cycles of 440 Hz at -12 dB, so that it loops.
Sound makeTestTone() {
    constexpr int cycles = 11;
    Sound sound{synthRate, 1, std::vector<float>(cycles * synthRate / 440)};
    for (std::size_t index = 0; index < sound.samples.size(); ++index) {
        sound.samples[index] = 0.25F * std::sin(2 * pi * 440 * static_cast<float>(index) / synthRate);
    }
    return sound;
}

/// A deferred future runs its function once, on the first thread that asks.
using SoundShelf = std::map<std::string_view, std::shared_future<std::shared_ptr<const Sound>>>;

const SoundShelf& soundShelf() {
    static const SoundShelf shelf = [] {
        SoundShelf sounds;
        const auto offer = [&sounds](std::string_view name, const auto& make) {
            sounds[name] = std::async(std::launch::deferred, [make] { return std::make_shared<const Sound>(make()); });
        };
        for (const std::vector<SoundRecipe>& recipes : {effectRecipes(), cueRecipes()}) {
            for (const SoundRecipe& recipe : recipes) {
                offer(recipe.name, [recipe] { return cook(recipe); });
            }
        }
        offer("music/street", composeStreetMusic);
        offer("test_tone", makeTestTone);
        return sounds;
    }();
    return shelf;
}

} // namespace
} // namespace synth

std::vector<std::string_view> builtinSoundNames() {
    std::vector<std::string_view> names;
    for (const auto& [name, sound] : synth::soundShelf()) {
        names.push_back(name);
    }
    return names;
}

std::shared_ptr<const Sound> builtinSound(std::string_view name) {
    const auto found = synth::soundShelf().find(name);
    return found != synth::soundShelf().end() ? found->second.get() : nullptr;
}

std::future<void> prepareBuiltinSounds() {
    return std::async(std::launch::async, [&shelf = synth::soundShelf()] {
        for (const auto& [name, sound] : shelf) {
            sound.wait();
        }
    });
}

} // namespace stillwell::content
