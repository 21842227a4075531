#include "content/builtin/intro/intro_movie.h"

#include "content/builtin/intro/shot.h"
#include "content/builtin/sounds/builtin_sounds.h"
#include "content/builtin/sounds/synth.h"

#include <cmath>

namespace stillwell::content {
namespace intro {
namespace {

std::vector<float> renderAtmosphere() {
    using namespace synth;
    std::vector<Tone> tones;
    for (const float at : {0.0F, 3.2F, 9.5F, 13.5F}) {
        tones.push_back({at, 0.16F, {1.6F, 0.2F, 4}, Wave::Noise, {}, Filter::Low, {1500, 400, 2.5F}}); // Surf.
    }
    for (const float note : {40.0F, 52.0F, 59.0F, 62.0F, 67.0F}) {
        tones.push_back({0, 0.035F, {2.5F, 1.8F, 3}, Wave::Saw, {noteHertz(note)}, Filter::Low, {300, 1600, 3}});
    }
    for (float at = 0.8F; const float note : {83.0F, 79.0F, 76.0F, 86.0F}) {
        tones.push_back({at, 0.07F, {0.004F, 0, 2.4F}, Wave::Sine, {noteHertz(note)}}); // Stars.
        at += barSeconds * 3 / 8;
    }
    for (const float hertz : {311.0F, 370.0F}) {
        tones.push_back({3.4F, 0.04F, {0.06F, 0.6F, 0.9F}, Wave::Saw, {hertz}, Filter::Low, {1300}}); // The horn.
    }
    tones.push_back({3.2F, 0.8F, {2.2F, 2, 5}, Wave::Noise, {}, Filter::Low, {170}}); // The train.
    for (const float at : fireworkTimes) {
        tones.push_back({at, 0.3F, {0.002F, 0.02F, 0.9F}, Wave::Sine, {110, 42, 0.05F}});
        tones.push_back({at, 0.16F, {0.002F, 0, 1.4F}, Wave::Noise, {}, Filter::Band, {3000, 1200, 0.4F}});
    }
    return renderTones(tones);
}

class Soundtrack final : public MovieSound {
public:
    Result<> read(std::int64_t first, std::span<float> samples) override {
        // The band comes in on its fifth bar, so that the title falls on its ninth, where the tune begins.
        const std::int64_t lead = std::llround((8 * barSeconds - titleTime) * movieSoundRate);
        for (std::size_t out = 0; out < samples.size(); ++out) {
            const std::size_t frame = first + out / 2;
            const float time = static_cast<float>(frame) / movieSoundRate;
            const float band = music_->samples[(2 * (frame + lead) + out % 2) % music_->samples.size()];
            const float air = frame < atmosphere_.size() ? atmosphere_[frame] : 0;
            samples[out] = (air + 1.3F * band * eased(time, 3.5F, 8.5F)) * (1 - eased(time, length - 2, length));
        }
        return {};
    }

private:
    std::shared_ptr<const Sound> music_ = builtinSound("music/street");
    std::vector<float> atmosphere_ = renderAtmosphere();
};

} // namespace
} // namespace intro

Movie introMovie() {
    return {.steps = static_cast<int>(std::lround(intro::length * stepsPerSecond)),
            .aspect = intro::frameSize.x / intro::frameSize.y,
            .captions = {{"",
                          {{24, 120, "Every line in this city ends somewhere."},
                           {132, 226, "Ours ends at the sea."},
                           {238, 306, "Somebody is paying to take it from us."},
                           {316, 378, "Let them come."}}}},
            .openPictures = intro::openShot,
            .openSound = []() -> Result<std::unique_ptr<MovieSound>> { return std::make_unique<intro::Soundtrack>(); }};
}

} // namespace stillwell::content
