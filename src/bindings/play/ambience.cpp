#include "bindings/play/play_bindings.h"
#include "game/script/soundtrack.h"
#include "sim/entities.h"

namespace stillwell::bindings {
namespace {

using game::Emitter;

constexpr int mostAmbientSounds = 4096;

Result<> addAmbientSound(Game& game, std::int32_t index, std::string_view name) {
    if (index < 0 || index >= mostAmbientSounds) {
        return fail("there is no entry {}; they run from 0 to {}", index, mostAmbientSounds - 1);
    }
    std::vector<std::string>& sounds = game.script.play.sound.ambientSounds;
    sounds.resize(std::max<std::size_t>(sounds.size(), index + 1));
    sounds[index] = name;
    return {};
}

Result<int> addNamedEmitter(Game& game, std::string_view name, Vec3 from, Vec3 to, std::int32_t firstAmbient,
                            std::string_view sound, std::uint32_t count, float range, std::int32_t /*unknown*/,
                            std::uint32_t leastPause, std::uint32_t mostPause, std::uint32_t /*alsoUnknown*/,
                            std::int32_t /*mode*/) {
    constexpr std::size_t mostEmitters = 512;
    constexpr float earshot = 45; // m
    const auto seconds = [](std::uint32_t pause) { return static_cast<int>(std::min(pause, 65535U)); };
    std::vector<Emitter>& emitters = game.script.play.sound.emitters;
    game.charge(emitters.size() * 4);
    // One with no name is known by what it plays, and where.
    const auto known = std::ranges::find_if(emitters, [&](const Emitter& old) {
        return old.name == name &&
               (!name.empty() || (old.sound == sound && old.firstAmbient == firstAmbient && old.ends[0] == from));
    });
    if (known != emitters.end()) {
        return static_cast<int>(known - emitters.begin());
    }
    if (emitters.size() >= mostEmitters) {
        return fail("there are {} emitters, which is the most", mostEmitters);
    }
    return sim::checkPoint(from).and_then([&] { return sim::checkPoint(to); }).map([&] {
        emitters.push_back(
            {.name = std::string(name),
             .ends = {from, to},
             .sound = std::string(sound),
             .firstAmbient = std::min(firstAmbient, mostAmbientSounds),
             .ambientCount = static_cast<int>(std::clamp<std::uint32_t>(count, 1, mostAmbientSounds)),
             .range = range > 0 ? rangeOf(range) : earshot,
             .pause = {seconds(std::min(leastPause, mostPause)), seconds(std::max(leastPause, mostPause))}});
        game::restEmitter(game, emitters.back());
        return static_cast<int>(emitters.size()) - 1;
    });
}

Result<int> addEmitter(Game& game, Vec3 from, Vec3 to, std::int32_t firstAmbient, std::string_view sound,
                       std::uint32_t count, float range, std::int32_t unknown, std::uint32_t leastPause,
                       std::uint32_t mostPause, std::uint32_t alsoUnknown, std::int32_t mode) {
    return addNamedEmitter(game, "", from, to, firstAmbient, sound, count, range, unknown, leastPause, mostPause,
                           alsoUnknown, mode);
}

Result<> setEmitterSpots(Game& game, std::string_view name, Vec3 first, Vec3 second, Vec3 third, Vec3 fourth,
                         Vec3 fifth, std::uint32_t count) {
    std::vector<Emitter>& emitters = game.script.play.sound.emitters;
    game.charge(emitters.size() * 4);
    const auto emitter = std::ranges::find(emitters, name, &Emitter::name);
    if (emitter == emitters.end()) {
        return fail("there is no emitter called '{}'; AddAmbientSoundEmitter2 makes one", name);
    }
    emitter->spots = {first, second, third, fourth, fifth};
    emitter->spots.resize(std::min<std::size_t>(count, emitter->spots.size()));
    std::erase_if(emitter->spots, [](Vec3 spot) { return !sim::checkPoint(spot); });
    return {};
}

Result<Emitter*> emitterNumbered(Game& game, std::int32_t id) {
    std::vector<Emitter>& emitters = game.script.play.sound.emitters;
    if (id < 0 || id >= std::ssize(emitters)) {
        return fail("there is no emitter {}; AddAmbientSoundEmitter2 makes one", id);
    }
    return &emitters[id];
}

Result<> enableEmitter(Game& game, std::int32_t id, bool enabled) {
    return emitterNumbered(game, id).map([&](Emitter* emitter) { emitter->enabled = enabled; });
}

Result<> setEmitterVolume(Game& game, std::int32_t id, float volume) {
    return emitterNumbered(game, id).map([&](Emitter* emitter) { emitter->volume = within(volume, 0, 2); });
}

Result<> playEmitter(Game& game, std::int32_t id) {
    return emitterNumbered(game, id).map([](Emitter* emitter) { emitter->next = 0; });
}

} // namespace

void bindAmbience(BindingTable& table) {
    table.bind("AddAmbientSound", &addAmbientSound);
    table.bind("AddAmbientSoundEmitter", &addEmitter);
    table.bind("AddAmbientSoundEmitter2", &addNamedEmitter);
    table.bind("SetAmbientEmitterPositions", &setEmitterSpots);
    table.bind("EnableAmbientEmitter", &enableEmitter);
    table.bind("SetAmbientEmitterVolumeMod", &setEmitterVolume);
    table.bind("PlayAmbientEmitter", &playEmitter);
}

} // namespace stillwell::bindings
