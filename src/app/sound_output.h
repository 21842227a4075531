#pragma once

#include "game/game.h"
#include "output/audio/audio_device.h"
#include "output/movie/movie_player.h"
#include "viewer/viewer.h"

#include <future>

namespace stillwell::app {

/// Plays a game's sounds and music. Without a device the mixer still keeps time, one step at a time.
class SoundOutput {
public:
    /// Without a player, which must outlive it, movies are silent.
    explicit SoundOutput(bool opensDevice, movie::Player* movies = nullptr);

    /// From now on the caller renders the mixer itself, after each step.
    void mixOffline() { offline_ = true; }

    /// After a rewind, which may be about to play them again. The music goes on.
    void stopEffects();
    void play(const Content& content, const game::PlaySound& sound);
    /// Sets the buses only when an option or a script changes them, so that a volume set on the Audio page holds.
    void followVolumes(const game::Game& game);
    /// After each step: moves the listeners and follows the game's music, pause and volumes.
    void follow(const game::Game& game, const viewer::Viewer& viewer);

    [[nodiscard]] std::string description() const {
        return device_ ? device_->description() : "none: sound is mixed unheard";
    }
    audio::Mixer& mixer() { return mixer_; }

private:
    [[nodiscard]] bool heard() const { return offline_ || (device_ && device_->isOpen()); }

    void followAmbience(const game::Game& game);
    void followMovie(const game::Showing* showing);

    movie::Player* movies_;
    bool offline_ = false;
    bool silenced_ = false; ///< By one of the game's own movies.
    audio::Mixer mixer_;
    std::optional<audio::AudioDevice> device_;
    std::future<void> soundsPrepared_;
    std::string music_;
    std::pair<float, float> volumes_{-1, -1}; ///< Of sound and music, when last followed.
    std::pair<std::string, float> ambience_;  ///< Its name and volume.
    audio::VoiceId ambienceVoice_ = audio::VoiceId::None;
    Random variety_;
};

} // namespace stillwell::app
