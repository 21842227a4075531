#include "bindings/topics.h"
#include "game/script/watchers.h"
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

/// In the original's story, the Warrior who is made for player 2 is an AI until somebody joins.
bool takesPad(const Game& game, std::int32_t player, std::int32_t typeId) {
    const auto& declared = game.catalogue.definitions.characters;
    const bool retail = declared.contains(typeId) && declared.at(typeId).isRetailWarrior();
    const bool seatsTwo = game.session.twoPlayers || game.level.isRumble() || game.level.isArmies();
    return player == 1 || (player == 2 && (seatsTwo || !retail));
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
        const bool plays = takesPad(game, player, typeId);
        const sim::NewHuman request{.place = {std::string(name), position, heading},
                                    .type = type,
                                    .role = plays ? sim::Role::Player : sim::Role::Ai,
                                    .gang = joined,
                                    .port = plays ? player - 1 : 0};
        return sim::createHuman(game.world, request).map([&](Handle human) {
            if (plays) {
                game::claimInventory(game, *game.world.find<sim::Human>(human));
            } else if (player == 2) {
                game.script.play.secondPlayer = human;
            }
            return human;
        });
    });
}

} // namespace

void bindHumanCreation(BindingTable& table) {
    table.bind("HuCreate", &createHuman);
}

} // namespace stillwell::bindings
