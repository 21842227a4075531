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

SoundOutput::SoundOutput(bool opensDevice) {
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

void SoundOutput::followVolumes(const ui::PlayerOptions& options) {
    if (const std::pair<int, int> now(options.soundVolume, options.musicVolume); std::exchange(volumes_, now) != now) {
        mixer_.setVolume(audio::Bus::Effects, static_cast<float>(now.first) / 100);
        mixer_.setVolume(audio::Bus::Interface, static_cast<float>(now.first) / 100);
        mixer_.setVolume(audio::Bus::Music, static_cast<float>(now.second) / 100);
    }
}

void SoundOutput::follow(const game::Game& game, const viewer::Viewer& viewer) {
    const ui::PlayerOptions& options = game.options();
    followVolumes(options);
    for (const audio::Bus bus : {audio::Bus::Effects, audio::Bus::Interface, audio::Bus::Music}) {
        mixer_.setPaused(bus, bus != audio::Bus::Interface && game::soundIsPaused(game));
    }
    const std::array listeners{listenerAt(viewer.mainView(game), options.surround),
                               listenerAt(game.world.players[1].view(), options.surround)};
    mixer_.setListeners(std::span(listeners).first(game.world.playerHuman(1) != nullptr ? 2 : 1));
    if (!heard()) {
        mixer_.skip(audio::framesPerStep);
    } else if (music_ != game.music) {
        music_ = game.music;
        mixer_.stop(audio::Bus::Music);
        mixer_.play(game.content->sound(music_), {.bus = audio::Bus::Music, .loops = true});
    }
}

} // namespace stillwell::app
