#include "content/builtin/sounds/builtin_sounds.h"

#include "base/geometry.h"
#include "content/builtin/sounds/synth.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

namespace stillwell::content::synth {
namespace {

float rootMeanSquare(std::span<const float> samples) {
    return static_cast<float>(std::sqrt(std::inner_product(samples.begin(), samples.end(), samples.begin(), 0.0) /
                                        static_cast<double>(samples.size())));
}

/// The root mean square of the frequencies in a sound, from the energy of its slope.
float meanHertz(std::span<const float> samples) {
    std::vector<float> slope(samples.size());
    std::adjacent_difference(samples.begin(), samples.end(), slope.begin());
    return rootMeanSquare(slope) / rootMeanSquare(samples) * synthRate / (2 * pi);
}

TEST(BuiltinSounds, AreAudibleUnclippedCentredAndFreeOfClicksAtTheirEnds) {
    const auto ready = prepareBuiltinSounds();
    for (const std::string_view name : builtinSoundNames()) {
        SCOPED_TRACE(name);
        const std::vector<float>& samples = builtinSound(name)->samples;
        EXPECT_GT(rootMeanSquare(samples), 0.01F);
        EXPECT_TRUE(std::ranges::all_of(samples, [](float sample) { return std::abs(sample) < 0.9F; }));
        EXPECT_NEAR(std::accumulate(samples.begin(), samples.end(), 0.0) / static_cast<double>(samples.size()), 0,
                    0.003);
        if (name != "music/street" && name != "test_tone") {
            EXPECT_NEAR(samples.front(), 0, 0.002);
            EXPECT_NEAR(samples.back(), 0, 0.002);
        }
    }
    ready.wait();
    EXPECT_EQ(builtinSound("nothing"), nullptr);
}

TEST(BuiltinSounds, HeavierThingsSoundLower) {
    const auto pitchOf = [](std::string_view name) { return meanHertz(builtinSound(name)->samples); };
    EXPECT_LT(pitchOf("body_fall"), pitchOf("hit_light"));
    EXPECT_LT(pitchOf("hit_heavy"), pitchOf("hit_light"));
    EXPECT_LT(pitchOf("wood") * 2, pitchOf("glass"));
    EXPECT_NEAR(pitchOf("test_tone"), 440, 2);
}

TEST(BuiltinSounds, TheMusicLoopsWithoutASeamOnAWholeStep) {
    const Sound& music = *builtinSound("music/street");
    ASSERT_EQ(music.channels, 2);
    EXPECT_EQ(music.frames(), 1024U * 1600);
    EXPECT_NEAR(music.samples[0], music.samples[music.samples.size() - 2], 0.02);
    EXPECT_NEAR(music.samples[1], music.samples.back(), 0.02);
}

TEST(Synth, AToneHasItsPitchAndAFilterRemovesWhatLiesBeyondIt) {
    Tone tone{.envelope = {0.01F, 1, 0.05F}, .pitch = {noteHertz(81)}};
    const std::vector<float> plain = renderTones({&tone, 1});
    EXPECT_NEAR(meanHertz(plain), 880, 3);
    tone.filter = Filter::Low;
    tone.cutoff = {88};
    EXPECT_NEAR(rootMeanSquare(renderTones({&tone, 1})) / rootMeanSquare(plain), 0.01, 0.001);
}

} // namespace
} // namespace stillwell::content::synth
