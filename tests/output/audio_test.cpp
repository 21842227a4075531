#include "output/audio/audio_device.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cstdlib>
#include <thread>

namespace stillwell::audio {
namespace {

std::shared_ptr<const Sound> steadySound(float level, int frames = mixRate, int rate = mixRate) {
    return std::make_shared<const Sound>(Sound{rate, 1, std::vector<float>(frames, level)});
}

std::vector<float> mixStep(Mixer& mixer) {
    std::vector<float> samples(2 * framesPerStep);
    mixer.render(samples);
    return samples;
}

/// Left and right at the end of the next step, when any ramp is over.
Vec2 settledLevel(Mixer& mixer) {
    const std::vector<float> samples = mixStep(mixer);
    return {samples[samples.size() - 2], samples.back()};
}

Vec2 levelAt(Vec3 position, const std::vector<Listener>& listeners = {Listener{}}) {
    Mixer mixer;
    mixer.setListeners(listeners);
    mixer.play(steadySound(0.5F), {.position = position});
    return settledLevel(mixer);
}

TEST(Mixer, VolumesMultiplyAndEachBusIsItsOwn) {
    Mixer mixer;
    mixer.setVolume(Bus::Master, 0.5F);
    mixer.setVolume(Bus::Music, 0.25F);
    mixer.play(steadySound(0.8F), {.bus = Bus::Music, .volume = 0.5F});
    EXPECT_FLOAT_EQ(settledLevel(mixer).x, 0.05F);
    mixer.play(steadySound(0.2F));
    EXPECT_FLOAT_EQ(settledLevel(mixer).y, 0.15F);
    mixer.stop(Bus::Music);
    EXPECT_FLOAT_EQ(settledLevel(mixer).x, 0.1F);
    EXPECT_EQ(mixer.voiceCount(), 1);
}

TEST(Mixer, ASoundLastsAsLongAsItsRateAndPitchSay) {
    Mixer mixer;
    const VoiceId voice = mixer.play(steadySound(0.5F, 1000, 24000), {.pitch = 2});
    EXPECT_EQ(std::ranges::count(mixStep(mixer), 0.5F), 2 * 1000);
    EXPECT_FALSE(mixer.playing(voice));
}

TEST(Mixer, StereoKeepsItsSidesAndALoopGoesOn) {
    Mixer mixer;
    mixer.play(std::make_shared<const Sound>(Sound{mixRate, 2, {0.25F, -0.5F, 0.25F, -0.5F}}), {.loops = true});
    mixer.skip(mixRate);
    EXPECT_EQ(settledLevel(mixer), Vec2(0.25F, -0.5F));
}

TEST(Mixer, APlacedVoicePansFadesAndIsHeardByTheNearestListener) {
    EXPECT_EQ(levelAt({0, 5, 0}), Vec2{0.5F});
    EXPECT_NEAR(levelAt({5, 0, 0}).y / levelAt({5, 0, 0}).x, 3, 0.01);
    EXPECT_NEAR(glm::length(levelAt({5, 0, 0})), glm::length(levelAt({0, 5, 0})), 0.001);
    EXPECT_NEAR(levelAt({0, 12, 0}).x, 0.21, 0.01);
    EXPECT_EQ(levelAt({0, 45, 0}), Vec2{0});
    EXPECT_EQ(levelAt({100, 5, 0}, {{}, {{100, 0, 0}}}), Vec2{0.5F});
}

TEST(Mixer, APausedBusKeepsItsPlaceWhileTheOthersPlay) {
    Mixer mixer;
    const VoiceId effect = mixer.play(steadySound(0.5F, 3 * framesPerStep));
    mixer.play(steadySound(0.125F), {.bus = Bus::Interface});
    mixer.setPaused(Bus::Effects, true);
    for (int step = 0; step < 10; ++step) {
        EXPECT_EQ(settledLevel(mixer).x, 0.125F);
    }
    mixer.setPaused(Bus::Effects, false);
    EXPECT_EQ(settledLevel(mixer).x, 0.625F);
    mixer.skip(2 * framesPerStep);
    EXPECT_FALSE(mixer.playing(effect));
}

TEST(Mixer, StoppingDoesNotClick) {
    Mixer mixer;
    mixer.stop(mixer.play(steadySound(0.9F)));
    float last = 0.9F;
    for (const float sample : mixStep(mixer)) {
        ASSERT_NEAR(sample, last, 0.005);
        last = sample;
    }
    EXPECT_EQ(last, 0);
}

TEST(Mixer, InACrowdNearSoundsReplaceFarOnesAndTheMusicStays) {
    Mixer mixer;
    const VoiceId music = mixer.play(steadySound(0.1F), {.bus = Bus::Music, .volume = 0.01F});
    for (int count = 0; count < 200; ++count) {
        mixer.play(steadySound(0.1F, 100), {.position = Vec3{0, 20, 0}});
    }
    EXPECT_EQ(mixer.play(steadySound(0.1F), {.position = Vec3{0, 30, 0}}), VoiceId::None);
    EXPECT_TRUE(mixer.playing(mixer.play(steadySound(0.1F), {.position = Vec3{0, 2, 0}})));
    EXPECT_TRUE(mixer.playing(music));
    EXPECT_EQ(mixer.voiceCount(), maxVoices);
}

RC_GTEST_PROP(Mixer, WhateverItIsAskedItNeverClips, ()) {
    const auto number = [] { return *rc::gen::element(0.0F, 1.0F, -3.0F, 0.3F, 1e30F, NAN, INFINITY); };
    Mixer mixer;
    mixer.setVolume(Bus::Effects, number());
    for (int count = *rc::gen::inRange(0, 60); count > 0; --count) {
        const VoiceId voice = mixer.play(steadySound(0.9F, *rc::gen::inRange(0, 50)),
                                         {.volume = number(), .pitch = number(), .loops = count % 2 == 0});
        if (count % 3 == 0) {
            mixer.move(voice, {number(), number(), number()});
        }
    }
    RC_ASSERT(std::ranges::all_of(mixStep(mixer), [](float sample) { return std::abs(sample) <= 1; }));
}

TEST(AudioDevice, WithNoOutputItIsSilentAndSaysWhy) {
    setenv("SDL_AUDIODRIVER", "none", 1);
    Mixer mixer;
    const AudioDevice device(mixer);
    EXPECT_FALSE(device.isOpen());
    EXPECT_THAT(device.description(), testing::StartsWith("silent: "));
}

TEST(AudioDevice, PlaysTheMixer) {
    setenv("SDL_AUDIODRIVER", "dummy", 1);
    Mixer mixer;
    const AudioDevice device(mixer);
    ASSERT_TRUE(device.isOpen()) << device.description();
    const VoiceId voice = mixer.play(steadySound(0.5F, 100));
    for (int wait = 0; wait < 1000 && mixer.playing(voice); ++wait) {
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    EXPECT_FALSE(mixer.playing(voice));
}

} // namespace
} // namespace stillwell::audio
