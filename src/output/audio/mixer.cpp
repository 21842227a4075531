#include "output/audio/mixer.h"

#include <algorithm>
#include <cmath>

namespace stillwell::audio {

namespace {

/// A sound is at full volume as far off as the follow camera is from the player.
constexpr float fullVolumeDistance = 6;
constexpr float earshot = 45;
constexpr float widestPan = 0.8F;
/// Gains change by this much a frame at most, so that nothing clicks: from full to nothing in 5 ms.
constexpr float gainSlew = 1.0F / 240;
constexpr float limiterCeiling = 0.98F;
/// The share of its lost gain that the limiter takes back each frame: a time constant of 0.1 s.
constexpr float limiterRelease = 10.0F / mixRate;

/// Like std::clamp, but a NaN gives `low`.
float bounded(float value, float low, float high) {
    return value > low ? std::min(value, high) : low;
}

/// Left and right. A mono sound is the same in both.
Vec2 frameOf(const Sound& sound, std::size_t frame) {
    const auto channels = static_cast<std::size_t>(sound.channels);
    return {sound.samples[frame * channels], sound.samples[frame * channels + channels - 1]};
}

} // namespace

double Mixer::Voice::stride() const {
    return static_cast<double>(options.pitch) * sound->rate / mixRate;
}

bool Mixer::Voice::over() const {
    return cursor >= static_cast<double>(sound->frames()) || (stopped && gain == Vec2{0});
}

void Mixer::Voice::advance(double frames) {
    cursor += frames * stride();
    if (options.loops) {
        cursor = std::fmod(cursor, static_cast<double>(sound->frames()));
    }
}

void Mixer::Voice::addTo(std::span<float> samples, Vec2 wanted, bool held) {
    const std::size_t frames = sound->frames();
    const auto end = static_cast<double>(frames);
    const double step = stride();
    for (std::size_t out = 0; out + 1 < samples.size() && cursor < end && (!held || gain != Vec2{0}); out += 2) {
        gain += glm::clamp(wanted - gain, -gainSlew, gainSlew);
        const auto frame = static_cast<std::size_t>(cursor);
        const std::size_t next = frame + 1 < frames ? frame + 1 : options.loops ? 0 : frame;
        const auto between = static_cast<float>(cursor - static_cast<double>(frame));
        const Vec2 value = glm::mix(frameOf(*sound, frame), frameOf(*sound, next), between) * gain;
        samples[out] += value.x;
        samples[out + 1] += value.y;
        cursor += step;
        if (cursor >= end) {
            advance(0);
        }
    }
}

bool Mixer::held(const Voice& voice) const {
    return voice.stopped || state(Bus::Master).paused || state(voice.options.bus).paused;
}

Vec2 Mixer::placedGain(const PlayOptions& options) const {
    if (!options.position || listeners_.empty()) {
        return Vec2{options.volume};
    }
    const Listener& nearest = *std::ranges::min_element(
        listeners_, {}, [&](const Listener& each) { return glm::distance(each.position, *options.position); });
    const Vec3 offset = *options.position - nearest.position;
    const float distance = glm::length(offset);
    if (std::isnan(distance) || distance >= earshot) {
        return Vec2{0};
    }
    // Inverse distance, shifted so that it reaches nothing at the edge of earshot.
    constexpr float atEarshot = fullVolumeDistance / earshot;
    const float loudness = (fullVolumeDistance / std::max(distance, fullVolumeDistance) - atEarshot) / (1 - atEarshot);
    const float pan = widestPan * bounded(glm::dot(offset, nearest.right) / std::max(distance, 1.0F), -1, 1);
    const bool behind = glm::cross(nearest.right, offset).z < -fullVolumeDistance;
    const float phase = nearest.surround && behind ? -1 : 1;
    return Vec2{std::sqrt(1 - pan), phase * std::sqrt(1 + pan)} * (loudness * options.volume);
}

Vec2 Mixer::wantedGain(const Voice& voice) const {
    const float bus = voice.options.bus == Bus::Master ? 1 : state(voice.options.bus).volume;
    return held(voice) ? Vec2{0} : placedGain(voice.options) * (bus * state(Bus::Master).volume);
}

bool Mixer::makeRoomFor(const Voice& voice) {
    if (voices_.size() < maxVoices) {
        return true;
    }
    // A sound dies away as it plays, so the part that is left stands in for its present loudness.
    const auto worth = [this](const Voice& each) {
        constexpr float keepsItsPlace = 100;
        const float left = 1 - static_cast<float>(each.cursor) / static_cast<float>(each.sound->frames());
        const bool lasting = each.options.loops || each.options.bus != Bus::Effects;
        return each.stopped ? 0 : glm::length(placedGain(each.options)) * left + (lasting ? keepsItsPlace : 0);
    };
    const auto least = std::ranges::min_element(voices_, {}, worth);
    if (worth(*least) >= worth(voice)) {
        return false;
    }
    voices_.erase(least);
    return true;
}

VoiceId Mixer::play(std::shared_ptr<const Sound> sound, const PlayOptions& options) {
    if (!sound || sound->frames() == 0) {
        return VoiceId::None;
    }
    const std::scoped_lock lock(mutex_);
    Voice voice{VoiceId{++voicesStarted_}, std::move(sound), options};
    voice.options.volume = bounded(options.volume, 0, 4);
    voice.options.pitch = bounded(options.pitch, 0.25F, 4);
    if ((!options.loops && placedGain(voice.options) == Vec2{0}) || !makeRoomFor(voice)) {
        return VoiceId::None;
    }
    // A blow must keep its attack. A loop may begin at any level, and so is faded in.
    voice.gain = options.loops ? Vec2{0} : wantedGain(voice);
    return voices_.emplace_back(std::move(voice)).id;
}

void Mixer::stop(VoiceId id) {
    const std::scoped_lock lock(mutex_);
    for (Voice& voice : voices_) {
        voice.stopped = voice.stopped || voice.id == id;
    }
}

void Mixer::stop(Bus bus) {
    const std::scoped_lock lock(mutex_);
    for (Voice& voice : voices_) {
        voice.stopped = voice.stopped || voice.on(bus);
    }
}

void Mixer::move(VoiceId id, Vec3 position) {
    const std::scoped_lock lock(mutex_);
    if (const auto voice = std::ranges::find(voices_, id, &Voice::id); voice != voices_.end()) {
        voice->options.position = position;
    }
}

void Mixer::feedStream(std::span<const float> samples, int aheadFrames) {
    const std::scoped_lock lock(mutex_);
    stream_.feed(samples, aheadFrames);
}

void Mixer::stopStream() {
    const std::scoped_lock lock(mutex_);
    stream_.stop();
}

void Mixer::setPaused(Bus bus, bool paused) {
    const std::scoped_lock lock(mutex_);
    buses_[static_cast<std::size_t>(bus)].paused = paused;
}

void Mixer::setVolume(Bus bus, float volume) {
    const std::scoped_lock lock(mutex_);
    buses_[static_cast<std::size_t>(bus)].volume = bounded(volume, 0, 1);
}

void Mixer::setListeners(std::span<const Listener> listeners) {
    const std::scoped_lock lock(mutex_);
    listeners_.assign(listeners.begin(), listeners.end());
}

float Mixer::volume(Bus bus) const {
    const std::scoped_lock lock(mutex_);
    return state(bus).volume;
}

bool Mixer::playing(VoiceId id) const {
    const std::scoped_lock lock(mutex_);
    return std::ranges::any_of(voices_, [id](const Voice& voice) { return voice.id == id && !voice.stopped; });
}

int Mixer::voiceCount(Bus bus) const {
    const std::scoped_lock lock(mutex_);
    return static_cast<int>(
        std::ranges::count_if(voices_, [bus](const Voice& voice) { return voice.on(bus) && !voice.stopped; }));
}

void Mixer::limit(std::span<float> samples) {
    for (std::size_t out = 0; out + 1 < samples.size(); out += 2) {
        const float peak = std::max({std::abs(samples[out]), std::abs(samples[out + 1]), limiterCeiling});
        limiterGain_ = std::min(limiterGain_ + (1 - limiterGain_) * limiterRelease, limiterCeiling / peak);
        samples[out] *= limiterGain_;
        samples[out + 1] *= limiterGain_;
    }
}

void Mixer::render(std::span<float> samples) {
    std::ranges::fill(samples, 0.0F);
    const std::scoped_lock lock(mutex_);
    for (Voice& voice : voices_) {
        voice.addTo(samples, wantedGain(voice), held(voice));
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.over(); });
    stream_.addTo(samples, state(Bus::Master).volume);
    limit(samples);
}

void Mixer::skip(int frames) {
    const std::scoped_lock lock(mutex_);
    for (Voice& voice : voices_) {
        voice.gain = wantedGain(voice);
        voice.advance(held(voice) ? 0 : std::max(frames, 0));
    }
    std::erase_if(voices_, [](const Voice& voice) { return voice.over(); });
}

} // namespace stillwell::audio
