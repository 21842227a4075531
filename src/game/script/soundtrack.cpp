#include "game/script/soundtrack.h"

#include "sim/planar.h"

namespace stillwell::game {
namespace {

constexpr int calmMood = 0;
constexpr int fightingMood = 1;
constexpr int huntedMood = 2;

int moodOfPlay(const sim::World& world) {
    constexpr float fightRange = 10; // m
    const sim::Human* player = world.playerHuman(0);
    int mood = calmMood;
    for (const sim::Human& human : world.humans) {
        const auto* target = world.find<sim::Human>(human.target);
        if (player == nullptr || target == nullptr || target->gang != player->gang || !human.inAction()) {
            continue;
        }
        if (sim::flatDistance(human.position, target->position) < fightRange) {
            return fightingMood;
        }
        mood = huntedMood;
    }
    return mood;
}

std::string nextSoundOf(Game& game, const Emitter& emitter) {
    if (emitter.firstAmbient < 0) {
        return emitter.sound;
    }
    const std::vector<std::string>& sounds = game.script.play.sound.ambientSounds;
    const int index = emitter.firstAmbient + game.random.between(0, emitter.ambientCount - 1);
    return index < std::ssize(sounds) ? sounds[index] : "";
}

Vec3 nextSpotOf(Game& game, const Emitter& emitter) {
    if (emitter.spots.empty()) {
        return glm::mix(emitter.ends[0], emitter.ends[1], game.random.uniform(0, 1));
    }
    return emitter.spots[game.random.between(0, static_cast<int>(emitter.spots.size()) - 1)];
}

void soundEmitter(Game& game, Emitter& emitter) {
    const Vec3 spot = nextSpotOf(game, emitter);
    const bool heard = std::ranges::any_of(game.world.players, [&](const sim::Player& player) {
        const auto* human = game.world.find<sim::Human>(player.human);
        return human != nullptr && glm::distance(human->position, spot) <= emitter.range;
    });
    const std::string name = nextSoundOf(game, emitter);
    if (const auto sound = heard ? game.content->sound(name) : nullptr) {
        game.effects.add(PlaySound{name, spot, emitter.volume});
        restEmitter(game, emitter, static_cast<Milliseconds>(sound->seconds() * 1000));
    } else {
        restEmitter(game, emitter);
    }
}

} // namespace

void restEmitter(Game& game, Emitter& emitter, Milliseconds busy) {
    constexpr Milliseconds shortest = 1000;
    const Milliseconds pause = game.random.between(1000 * emitter.pause[0], 1000 * emitter.pause[1]);
    emitter.next = game.now() + std::max(shortest, busy + pause);
}

void updateEmitters(Game& game) {
    for (Emitter& emitter : game.script.play.sound.emitters) {
        if (emitter.enabled && game.now() >= emitter.next) {
            soundEmitter(game, emitter);
        }
    }
}

void updateSoundtrack(Game& game, DueCalls& calls) {
    // Looking seldom keeps a lull between two blows from restarting the music.
    constexpr int moodPeriod = 2 * stepsPerSecond;
    Soundtrack& sound = game.script.play.sound;
    if (sound.musicEnd && game.now() >= *sound.musicEnd) {
        sound.musicEnd.reset();
        game.music.clear();
        calls.push_back({sound.onMusicEnd});
    }
    if (!sound.followsMood || (sound.mood && !sound.heldMood && game.playedSteps % moodPeriod != 0)) {
        return;
    }
    const int mood = sound.heldMood ? *sound.heldMood : moodOfPlay(game.world);
    if (mood != sound.mood) {
        const std::vector<std::string>& tracks = sound.moodTracks[mood];
        game.music = tracks.empty() ? "" : tracks[game.random.between(0, static_cast<int>(tracks.size()) - 1)];
        sound.musicEnd.reset();
        calls.push_back({sound.onMood, {toLua(std::exchange(sound.mood, mood).value_or(mood)), toLua(mood)}});
    }
}

} // namespace stillwell::game
