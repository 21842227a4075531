#pragma once

#include "assets/sound.h"
#include "base/game_time.h"
#include "base/geometry.h"
#include "output/audio/stream.h"

#include <array>
#include <memory>
#include <mutex>
#include <optional>
#include <span>

namespace stillwell::audio {

inline constexpr int mixRate = 48000;
inline constexpr int framesPerStep = mixRate / stepsPerSecond;
inline constexpr std::size_t maxVoices = 48;

/// Whatever is done to `Master` applies to every voice.
enum class Bus : std::uint8_t { Master, Effects, Interface, Music };

/// Names one playing of a sound. It is safe to use after the sound has ended.
enum class VoiceId : std::uint64_t { None = 0 };

struct PlayOptions {
    Bus bus = Bus::Effects;
    float volume = 1; ///< 0 to 4.
    float pitch = 1;  ///< A multiple of the sound's own speed, 0.25 to 4.
    bool loops = false;
    std::optional<Vec3> position; ///< In the world. Without one the sound is heard the same everywhere.
};

struct Listener {
    Vec3 position{};
    Vec3 right{1, 0, 0}; ///< A unit vector.
    /// Puts the two channels of a sound behind him out of phase, which a matrix decoder sends to its rear speakers.
    bool surround = false;
};

/// Mixes voices into 48 kHz stereo. It knows no device, and any thread may call it.
class Mixer {
public:
    /// A null or empty sound plays nothing, nor does one out of earshot. With `maxVoices` playing, the quietest sound
    /// that does not loop gives way to a louder one.
    VoiceId play(std::shared_ptr<const Sound> sound, const PlayOptions& options = {});
    void stop(VoiceId id);
    void stop(Bus bus);
    void move(VoiceId id, Vec3 position);
    /// The one stream, which is a movie's sound. Only the master volume applies to it.
    void feedStream(std::span<const float> samples, int aheadFrames);
    void stopStream();
    /// Paused voices are silent and keep their place.
    void setPaused(Bus bus, bool paused);
    /// 0 to 1.
    void setVolume(Bus bus, float volume);
    /// One for each view. A voice is heard by whichever is nearest.
    void setListeners(std::span<const Listener> listeners);

    [[nodiscard]] float volume(Bus bus) const;
    [[nodiscard]] bool playing(VoiceId id) const;
    [[nodiscard]] int voiceCount(Bus bus = Bus::Master) const;

    /// Fills `samples` with the next frames, left then right, each within -1 to 1.
    void render(std::span<float> samples);
    /// Lets time pass unheard, for a run with no sound device.
    void skip(int frames);

private:
    struct Voice {
        VoiceId id = VoiceId::None;
        std::shared_ptr<const Sound> sound;
        PlayOptions options;
        double cursor = 0; ///< In the sound's frames.
        Vec2 gain{0};      ///< Left and right, on their way to `wantedGain`.
        bool stopped = false;

        [[nodiscard]] bool on(Bus bus) const { return bus == Bus::Master || bus == options.bus; }
        [[nodiscard]] double stride() const;
        [[nodiscard]] bool over() const;
        void advance(double frames);
        void addTo(std::span<float> samples, Vec2 wanted, bool held);
    };

    struct BusState {
        float volume = 1;
        bool paused = false;
    };

    [[nodiscard]] const BusState& state(Bus bus) const { return buses_[static_cast<std::size_t>(bus)]; }
    [[nodiscard]] bool held(const Voice& voice) const;
    [[nodiscard]] Vec2 placedGain(const PlayOptions& options) const;
    [[nodiscard]] Vec2 wantedGain(const Voice& voice) const;
    bool makeRoomFor(const Voice& voice);
    void limit(std::span<float> samples);

    mutable std::mutex mutex_;
    std::vector<Voice> voices_;
    Stream stream_;
    std::vector<Listener> listeners_{Listener{}};
    std::array<BusState, 4> buses_;
    std::uint64_t voicesStarted_ = 0;
    float limiterGain_ = 1;
};

} // namespace stillwell::audio
