#include "app/sound_output.h"

#include "content/builtin/sounds/builtin_sounds.h"
#include "game/modes/screens.h"

namespace stillwell::app {
namespace {

audio::Listener listenerAt(const sim::CameraView& view, bool surround) {
    const Vec3 ahead = view.target - view.eye;
    const Vec3 right{ahead.y, -ahead.x, 0};
    return {view.target, glm::length(right) > 0 ? glm::normalize(right) : Vec3(1, 0, 0), surround};
}

} // namespace

SoundOutput::SoundOutput(bool opensDevice, movie::Player* movies) : movies_(movies) {
    if (opensDevice) {
        device_.emplace(mixer_);
    }
    if (heard()) {
        soundsPrepared_ = content::prepareBuiltinSounds();
    }
}

void SoundOutput::play(const Content& content, const game::PlaySound& sound) {
    // Blows and footsteps at one pitch would sound stamped out.
    constexpr float pitchSpread = 0.08F;
    mixer_.play(content.sound(sound.name),
                {.bus = sound.position ? audio::Bus::Effects : audio::Bus::Interface,
                 .volume = sound.volume,
                 .pitch = sound.position ? variety_.uniform(1 - pitchSpread, 1 + pitchSpread) : 1,
                 .position = sound.position});
}

void SoundOutput::stopEffects() {
    mixer_.stop(audio::Bus::Effects);
    mixer_.stop(audio::Bus::Interface);
    ambience_ = {};
}

void SoundOutput::followVolumes(const game::Game& game) {
    const std::pair now(static_cast<float>(game.options().soundVolume) / 100,
                        static_cast<float>(game.options().musicVolume) / 100 * game.script.play.sound.musicVolume);
    if (std::exchange(volumes_, now) != now) {
        mixer_.setVolume(audio::Bus::Effects, now.first);
        mixer_.setVolume(audio::Bus::Interface, now.first);
        mixer_.setVolume(audio::Bus::Music, now.second);
    }
}

void SoundOutput::followAmbience(const game::Game& game) {
    const game::Soundtrack& sound = game.script.play.sound;
    if (sound.ambience != ambience_.first || sound.ambienceVolume != ambience_.second) {
        ambience_ = {sound.ambience, sound.ambienceVolume};
        mixer_.stop(ambienceVoice_);
        ambienceVoice_ =
            mixer_.play(game.content->sound(sound.ambience), {.volume = sound.ambienceVolume, .loops = true});
    }
}

void SoundOutput::followMovie(const game::Showing* showing) {
    const bool silences = showing != nullptr && showing->occasion != game::Showing::Occasion::Preview;
    if (!std::exchange(silenced_, silences) && silences) {
        // The music and the ambience, which the game still names, start afresh after it.
        mixer_.stop(audio::Bus::Master);
        music_.clear();
        ambience_ = {};
    }
    if (movies_ != nullptr) {
        movies_->follow(showing, heard() ? &mixer_ : nullptr);
    }
}

void SoundOutput::follow(const game::Game& game, const viewer::Viewer& viewer) {
    const ui::PlayerOptions& options = game.options();
    followVolumes(game);
    followMovie(game.movies.playing());
    const bool previewing = game.movies.playing() != nullptr && !silenced_;
    for (const audio::Bus bus : {audio::Bus::Effects, audio::Bus::Interface, audio::Bus::Music}) {
        mixer_.setPaused(bus, previewing || (bus != audio::Bus::Interface && game::soundIsPaused(game)));
    }
    if (!silenced_) {
        followAmbience(game);
    }
    const std::array listeners{listenerAt(viewer.mainView(game), options.surround),
                               listenerAt(game.world.players[1].view(), options.surround)};
    mixer_.setListeners(std::span(listeners).first(game.world.playerHuman(1) != nullptr ? 2 : 1));
    if (!heard()) {
        mixer_.skip(audio::framesPerStep);
    } else if (music_ != game.music && !silenced_) {
        music_ = game.music;
        mixer_.stop(audio::Bus::Music);
        mixer_.play(game.content->sound(music_), {.bus = audio::Bus::Music, .loops = true});
    }
}

} // namespace stillwell::app
