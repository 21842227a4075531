#include "content/builtin/clips/builtin_animations.h"
#include "content/builtin/figures/builtin_figures.h"
#include "content/builtin/sounds/builtin_sounds.h"
#include "content/builtin/sounds/recipes.h"
#include "output/audio/mixer.h"

#include <benchmark/benchmark.h>

namespace stillwell {
namespace {

void loadClips(benchmark::State& state) {
    for (auto _ : state) {
        benchmark::DoNotOptimize(content::readClipFiles(content::builtinClipFiles()));
    }
}
BENCHMARK(loadClips)->Unit(benchmark::kMillisecond);

/// The worst case: every figure is between two steps and in a cross-fade.
void skin100Figures(benchmark::State& state) {
    const AnimationSet& set = *content::builtinAnimations();
    const Figure& figure = *content::builtinFigure("ajax");
    const std::vector<const Clip*> clips = set.all();
    for (auto _ : state) {
        for (std::size_t index = 0; index < 100; ++index) {
            const AnimationState animation{.clip = clips[index]->id, .time = 2, .previousTime = 5, .fadeLength = 4};
            benchmark::DoNotOptimize(
                skinMatrices(figure, jointFrames(figure.skeleton, samplePose(set, animation, -0.4F))));
        }
    }
}
BENCHMARK(skin100Figures)->Unit(benchmark::kMicrosecond);

void locateFist(benchmark::State& state) {
    const Clip& clip = (*content::builtinAnimations())[ClipId::X1];
    int update = 0;
    for (auto _ : state) {
        benchmark::DoNotOptimize(pointPosition(clip, static_cast<float>(update++ % 16), strikePoint(Limb::RightHand)));
    }
}
BENCHMARK(locateFist);

void mixAStepOfAllVoices(benchmark::State& state) {
    audio::Mixer mixer;
    for (std::size_t voice = 0; voice < audio::maxVoices; ++voice) {
        mixer.play(content::builtinSound("glass"), {.pitch = 1.05F, .loops = true, .position = Vec3{voice % 8, 5, 0}});
    }
    std::vector<float> samples(2 * audio::framesPerStep);
    for (auto _ : state) {
        mixer.render(samples);
    }
}
BENCHMARK(mixAStepOfAllVoices)->Unit(benchmark::kMicrosecond);

void composeMusic(benchmark::State& state) {
    for (auto _ : state) {
        benchmark::DoNotOptimize(content::synth::composeStreetMusic());
    }
}
BENCHMARK(composeMusic)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace stillwell
