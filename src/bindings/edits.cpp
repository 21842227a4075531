#include "bindings/handles.h"
#include "bindings/topics.h"
#include "sim/humans.h"

namespace stillwell::bindings {
namespace {

Result<> teleportPlayer(Game& game, float x, float y, float z) {
    sim::Human* player = game.world.playerHuman(0);
    if (player == nullptr) {
        return fail("there is no player to teleport");
    }
    constexpr std::size_t placingCost = 1000;
    game.charge(placingCost);
    return sim::teleport(game.world, *player, {x, y, z}, toDegrees(player->heading));
}

Result<> setTunable(Game& game, std::string_view path, double value) {
    return sim::setTunable(game.world.tunables, path, value);
}

Result<> markFlag(Game& game, Handle flag, bool marked) {
    auto* found = game.world.find<sim::Flag>(flag);
    if (found == nullptr) {
        return staleHandle(flag, "flag");
    }
    found->marked = marked;
    return {};
}

Handle nearestStranger(const sim::World& world) {
    const sim::Human* player = world.playerHuman(0);
    const sim::Human* nearest = nullptr;
    for (const sim::Human& human : world.humans) {
        if (player != nullptr && human.role == sim::Role::Ai && human.gang != player->gang &&
            (nearest == nullptr ||
             glm::distance(human.position, player->position) < glm::distance(nearest->position, player->position))) {
            nearest = &human;
        }
    }
    return nearest != nullptr ? nearest->handle : Handle::None;
}

/// Tests what happens to one who falls out of the level.
Result<> dropAi(Game& game, Handle handle) {
    constexpr float depth = 200;
    game.charge(game.world.humans.size());
    auto* human = game.world.find<sim::Human>(handle == Handle::None ? nearestStranger(game.world) : handle);
    if (human == nullptr || human->role != sim::Role::Ai) {
        return staleHandle(handle, "AI human");
    }
    human->position.z -= depth;
    ++human->placements;
    return {};
}

} // namespace

void bindEdits(BindingTable& table) {
    table.add("Dev.Teleport(x:f32, y:f32, z:f32)", &teleportPlayer);
    table.add("Dev.SetTunable(path:str, value:num)", &setTunable);
    table.add("Dev.MarkFlag(flag:handle, marked:bool=true)", &markFlag);
    table.add("Dev.DropAi(human:handle=-1)", &dropAi);
}

} // namespace stillwell::bindings
