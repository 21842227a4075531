#include "timeline/history/checksum.h"

#include "base/hasher.h"
#include "game/game.h"

#include <fmt/format.h>

namespace stillwell::timeline {

Checksum checksumOf(const game::Game& game) {
    const auto part = [](const auto&... fields) { return static_cast<std::uint16_t>(hashOf(std::tie(fields...))); };
    const sim::World& world = game.world;
    const game::ScriptState& script = game.script;
    return {game.hash(),
            {part(game.pads), part(game.modes, game.movies), part(game.level), part(game.profiles, game.statistics),
             part(world.tunables), part(world.humans, world.gangs, world.types), part(world.players, world.cameras),
             part(world.panels, world.items, world.cars, world.tagWalls, world.obstacles, world.flags), part(game.hud),
             part(script.lua), part(script.schedule, script.messageHandlers, script.padHandlers)},
            Parts().set()};
}

Parts differingParts(const Checksum& a, const Checksum& b) {
    Parts differing;
    for (std::size_t part = 0; part < partNames.size(); ++part) {
        differing[part] = a.parts[part] != b.parts[part];
    }
    return differing & a.known & b.known;
}

std::string partsText(Parts parts) {
    std::vector<std::string_view> names;
    for (std::size_t part = 0; part < partNames.size(); ++part) {
        if (parts[part]) {
            names.push_back(partNames[part]);
        }
    }
    return names.empty() ? "the whole game's hash, though in none of its named parts"
                         : fmt::format("{}", fmt::join(names, ", "));
}

} // namespace stillwell::timeline
