#include "bindings/topics.h"
#include "sim/gangs.h"
#include "sim/humans.h"

namespace stillwell::bindings {
namespace {

std::uint16_t typeOrDefault(Game& game, std::int32_t id) {
    const auto type = sim::findType(game.world, id);
    if (!type) {
        game.warn("HuCreate: there is no character type {}, so he is {}", id, game.world.types.front().name);
    }
    return type.value_or(0);
}

/// A negative number stands for the gang of his type.
Result<sim::GangId> gangToJoin(sim::World& world, std::int32_t gang, std::uint16_t type) {
    if (gang < 0) {
        const auto own = sim::findGang(world, world.types[type].gang);
        return own ? *own : sim::createGang(world, world.types[type].gang);
    }
    if (!sim::gangExists(world, gang)) {
        return fail("there is no gang {}; GangCreate makes one", gang);
    }
    return static_cast<sim::GangId>(gang);
}

/// The people whom a layout places take their sides from the players' gang, whichever gang player 1 is put in.
void inheritFeuds(sim::World& world, sim::GangId gang) {
    for (std::size_t index = 0; index < world.gangs.size(); ++index) {
        const auto other = static_cast<sim::GangId>(index);
        if (sim::hostileTo(world, sim::playersGang, other)) {
            sim::setAttitude(world, gang, other, sim::Attitude::Hostile);
        }
        if (sim::hostileTo(world, other, sim::playersGang)) {
            sim::setAttitude(world, other, gang, sim::Attitude::Hostile);
        }
    }
}

Result<Handle> createHuman(Game& game, std::string_view name, std::int32_t typeId, Vec3 position, float heading,
                           std::string_view /*model*/, std::int32_t player, std::int32_t gang, bool /*unused*/) {
    constexpr std::size_t creatingCost = 3000;
    game.charge(creatingCost);
    const std::uint16_t type = typeOrDefault(game, typeId);
    return gangToJoin(game.world, gang, type).and_then([&](sim::GangId joined) {
        if (player == 1) {
            inheritFeuds(game.world, joined);
        }
        return sim::createHuman(game.world, {.place = {std::string(name), position, heading},
                                             .type = type,
                                             .role = player > 0 ? sim::Role::Player : sim::Role::Ai,
                                             .gang = joined,
                                             .port = std::max(player, 1) - 1});
    });
}

} // namespace

void bindHumanCreation(BindingTable& table) {
    table.bind("HuCreate", &createHuman);
}

} // namespace stillwell::bindings
