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

} // namespace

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
