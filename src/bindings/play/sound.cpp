#include "bindings/play/play_bindings.h"
#include "sim/entities.h"

namespace stillwell::bindings {
namespace {

using game::Soundtrack;

Soundtrack& soundtrackOf(Game& game) {
    return game.script.play.sound;
}

Result<Milliseconds> lengthOfSound(const Game& game, std::string_view name) {
    const auto sound = game.content->sound(name);
    if (!sound) {
        return fail("there is no sound called '{}'; docs/sound.md lists them", name);
    }
    return static_cast<Milliseconds>(sound->seconds() * 1000);
}

/// Its serial is 0, so it never names anything in the world.
Handle newSoundHandle(Game& game) {
    std::uint16_t& count = soundtrackOf(game).soundCount;
    count = static_cast<std::uint16_t>(count % 0xfffe + 1);
    return Handle{std::uint32_t{count} << 16};
}

Result<Handle> playOnce(Game& game, std::string_view name, std::optional<Vec3> position) {
    return sim::checkPoint(position.value_or(Vec3{}))
        .and_then([&] { return lengthOfSound(game, name); })
        .map([&](Milliseconds) {
            game.effects.add(game::PlaySound{std::string(name), position});
            return newSoundHandle(game);
        });
}

Result<Handle> playEverywhere(Game& game, std::string_view name) {
    return playOnce(game, name, std::nullopt);
}

Result<Handle> playAtPoint(Game& game, std::string_view name, Vec3 position) {
    return playOnce(game, name, position);
}

Result<Handle> prepareSound(Game& game, std::string_view name, Vec3 position) {
    return lengthOfSound(game, name).map([&](Milliseconds) {
        const Handle handle = newSoundHandle(game);
        soundtrackOf(game).prepared[handle] = {std::string(name), position};
        return handle;
    });
}

Result<> startPrepared(Game& game, Handle handle) {
    const auto sound = soundtrackOf(game).prepared.extract(handle);
    if (sound.empty()) {
        return staleHandle(handle, "prepared sound");
    }
    return playOnce(game, sound.mapped().name, sound.mapped().position).map([](Handle) {});
}

/// A line that cannot be said takes no time, so that a script which waits for it goes on.
Result<> speak(Game& game, Handle speaker, std::string_view line, std::string_view callback, std::int32_t argument,
               bool /*ducks*/, Handle /*listener*/) {
    const auto position = sim::positionOf(game.world, speaker);
    const Milliseconds length = position ? lengthOfSound(game, line).value_or(0) : 0;
    const auto passed = argument != 0 ? std::optional(narrowed<std::uint32_t>(argument)) : std::nullopt;
    game.charge(game.script.schedule.calls.size());
    if (!callback.empty() && !game.script.schedule.add({game.now() + length, std::string(callback), passed})) {
        return fail("too many calls are scheduled already");
    }
    return position && !line.empty() ? playOnce(game, line, position).map([](Handle) {}) : Result<>{};
}

Result<> sayLine(Game& game, Handle speaker, std::string_view line) {
    return speak(game, speaker, line, {}, 0, true, Handle::None);
}

void stopMusic(Game& game) {
    game.music.clear();
    soundtrackOf(game).musicEnd.reset();
}

Result<> loopMusic(Game& game, std::string_view track, std::uint32_t /*unknown*/) {
    return lengthOfSound(game, track).map([&](Milliseconds) {
        stopMusic(game);
        game.music = track;
    });
}

Result<> playMusic(Game& game, std::string_view track, std::string_view callback) {
    return lengthOfSound(game, track).map([&](Milliseconds length) {
        game.music = track;
        soundtrackOf(game).musicEnd = game.now() + length;
        soundtrackOf(game).onMusicEnd = callback;
    });
}

template <typename Second>
Result<> refuseTrackHash(Game& /*game*/, std::uint32_t hash, Second /*second*/) {
    return fail("no track has the hash {}; name it instead", hash);
}

void setMusicVolume(Game& game, float volume) {
    soundtrackOf(game).musicVolume = within(volume, 0, 1);
}

void enableMoodMusic(Game& game, bool enabled) {
    Soundtrack& sound = soundtrackOf(game);
    sound.heldMood.reset();
    if (std::exchange(sound.followsMood, enabled) != enabled) {
        sound.mood.reset();
        stopMusic(game);
    }
}

void disableMoodMusic(Game& game) {
    enableMoodMusic(game, false);
}

Result<> setMoodTracks(Game& game, std::int32_t mood, std::string_view first, std::string_view second,
                       std::string_view third) {
    if (mood < 0 || mood >= Soundtrack::moodCount) {
        return fail("there is no mood {}; 0 is calm, 1 a fight and 2 a hunt", mood);
    }
    Soundtrack& sound = soundtrackOf(game);
    sound.moodTracks[mood] = {std::string(first), std::string(second), std::string(third)};
    std::erase(sound.moodTracks[mood], "");
    sound.followsMood = true;
    if (sound.mood == mood) {
        sound.mood.reset();
    }
    return {};
}

void holdMood(Game& game, std::int32_t state) {
    constexpr int switchOff = 4;
    soundtrackOf(game).heldMood = state >= 0 && state < Soundtrack::moodCount ? std::optional(state) : std::nullopt;
    if (state == switchOff) {
        disableMoodMusic(game);
    }
}

void setMoodCallback(Game& game, std::string_view callback) {
    soundtrackOf(game).onMood = callback;
}

Result<> playAmbience(Game& game, std::string_view track) {
    return lengthOfSound(game, track).map([&](Milliseconds) { soundtrackOf(game).ambience = track; });
}

void stopAmbience(Game& game) {
    soundtrackOf(game).ambience.clear();
}

void setAmbienceVolume(Game& game, float volume) {
    soundtrackOf(game).ambienceVolume = within(volume, 0, 1);
}

} // namespace

void bindSound(BindingTable& table) {
    table.bind("SoundPlay", &playAtPoint);
    table.bind("SoundPlay2D", &playEverywhere);
    table.bind("SoundPreLoad", &prepareSound);
    table.bind("SoundStart", &startPrepared);
    table.bind("HuSpeak", &speak, Status::Partial);
    table.bind("HuSpeakNI", &speak, Status::Partial);
    table.bind("HuSay", &sayLine, Status::Partial);
    table.bind("SoundLoopMusicTrack", &loopMusic);
    table.bind("SoundLoopMusicTrack", &refuseTrackHash<std::uint32_t>, Status::Partial);
    table.bind("SoundPlayMusicTrack", &playMusic);
    table.bind("SoundPlayMusicTrack", &refuseTrackHash<std::string_view>, Status::Partial);
    table.bind("SoundStopMusicTrack", &stopMusic);
    table.bind("SoundSetMusicVolume", &setMusicVolume);
    table.bind("SoundEnableSystemMusic", &enableMoodMusic);
    table.bind("SoundDisableCombatMusic", &disableMoodMusic);
    table.bind("SoundSetMusicTrack", &setMoodTracks);
    table.bind("SoundSetSystemMusicState", &holdMood);
    table.bind("SoundSetMusicStateCallback", &setMoodCallback);
    table.bind("SoundPlayAmbientTrack", &playAmbience);
    table.bind("SoundStopAmbientTrack", &stopAmbience);
    table.bind("SetAmbientTrackVolume", &setAmbienceVolume);
}

} // namespace stillwell::bindings
