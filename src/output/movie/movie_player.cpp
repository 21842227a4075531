#include "output/movie/movie_player.h"

#include <algorithm>
#include <utility>

namespace stillwell::movie {
namespace {

static_assert(movieSoundRate == audio::mixRate);

constexpr float movieVolume = 0.8F;
/// The mixer is kept this far ahead of the picture, so that a late step leaves no gap in the sound.
constexpr int stepsAhead = 4;

void addBars(const Rect& frame, const Rect& area, DrawList& list) {
    list.addRect({area.x, area.y, area.width, frame.y - area.y}, black);
    list.addRect({area.x, frame.bottom(), area.width, area.bottom() - frame.bottom()}, black);
    list.addRect({area.x, area.y, frame.x - area.x, area.height}, black);
    list.addRect({frame.right(), area.y, area.right() - frame.right(), area.height}, black);
}

} // namespace

void Player::load(const game::Showing& showing) {
    if (reel_.movie != showing.asset) {
        reel_ = {showing.asset};
    }
}

void Player::report(const Error& error) {
    if (!std::exchange(reel_.faulted, true)) {
        log_.write(Severity::Error, error.message);
    }
}

template <typename Track, typename Open>
Track* Player::opened(std::optional<std::unique_ptr<Track>>& track, const Open& open) {
    if (!track) {
        Result<std::unique_ptr<Track>> made = open ? open() : nullptr;
        if (!made) {
            report(made.error());
        }
        track = std::move(made).value_or(nullptr);
    }
    return track->get();
}

const DrawList& Player::picture(const game::Showing& showing, const Rect& area, MoviePictures::Wait wait) {
    load(showing);
    list_.clear();
    if (MoviePictures* pictures = opened(reel_.pictures, reel_.movie->openPictures)) {
        const Rect frame = reel_.movie->frameWithin(area);
        if (const Result<> drawn = pictures->draw(showing.step, frame, list_, wait); !drawn) {
            report(drawn.error());
        }
        addBars(frame, area, list_);
    }
    return list_;
}

void Player::follow(const game::Showing* showing, audio::Mixer* mixer) {
    if (showing == nullptr) {
        reel_ = {};
    }
    if (mixer != nullptr) {
        showing != nullptr ? feed(*showing, *mixer) : mixer->stopStream();
    }
}

void Player::feed(const game::Showing& showing, audio::Mixer& mixer) {
    load(showing);
    if (std::exchange(reel_.heardStep, showing.step) != showing.step - 1) {
        mixer.stopStream();
        reel_.fedFrames = 0;
        // Scrubbing is silent: the sound waits for a step that follows another.
        if (showing.step > 1) {
            return;
        }
    }
    MovieSound* sound = opened(reel_.sound, reel_.movie->openSound);
    if (sound == nullptr) {
        return;
    }
    const std::int64_t until = std::int64_t{showing.step + stepsAhead} * audio::framesPerStep;
    const std::int64_t from =
        std::max(std::exchange(reel_.fedFrames, until), std::int64_t{showing.step} * audio::framesPerStep);
    samples_.resize(2 * (until - from));
    if (const Result<> read = sound->read(from, samples_); !read) {
        report(read.error());
    }
    for (float& sample : samples_) {
        sample *= movieVolume;
    }
    mixer.feedStream(samples_, stepsAhead * audio::framesPerStep);
}

} // namespace stillwell::movie
