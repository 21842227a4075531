#include "bindings/play/play_bindings.h"

namespace stillwell::bindings {
namespace {

constexpr int slotsInASet = game::FollowSlots{}.size();

Result<> checkSlotSet(std::int32_t set) {
    if (set < 0 || set >= static_cast<int>(game::followSlotSets)) {
        return fail("there is no slot set {}; they run from 0 to {}", set, game::followSlotSets - 1);
    }
    return {};
}

Vec2 slotAt(float x, float y) {
    constexpr float furthest = 50; // m
    return {within(x, -furthest, furthest), within(y, -furthest, furthest)};
}

game::Formation& formationOf(Game& game, const Human& leader) {
    return game.script.play.formations
        .try_emplace(leader.handle, game::Formation{game.catalogue.definitions.followSlots})
        .first->second;
}

void setSlotCount(Game& game, Human& leader, std::int32_t slots, std::int32_t followers) {
    formationOf(game, leader).slotCount =
        std::clamp(followers < 0 ? slots : std::min(slots, followers), 0, slotsInASet);
}

Result<> chooseSlotSet(Game& game, Human& leader, std::int32_t set) {
    return checkSlotSet(set).map([&] { formationOf(game, leader).set = set; });
}

Result<> placeSlot(Game& game, Human& leader, std::int32_t slot, const std::array<float, 2>& offset, std::int32_t set) {
    if (slot < 0 || slot >= slotsInASet) {
        return fail("there is no slot {}; they run from 0 to {}", slot, slotsInASet - 1);
    }
    return checkSlotSet(set).map([&] { formationOf(game, leader).sets[set][slot] = slotAt(offset[0], offset[1]); });
}

Result<> setUsualSlots(Game& game, std::int32_t set, const std::array<float, 20>& pairs) {
    game.charge(game.script.play.formations.size() * 10);
    return checkSlotSet(set).map([&] {
        game::FollowSlots& slots = game.catalogue.definitions.followSlots[set];
        for (std::size_t slot = 0; slot < slots.size(); ++slot) {
            slots[slot] = slotAt(pairs[2 * slot], pairs[2 * slot + 1]);
        }
        for (auto& [leader, formation] : game.script.play.formations) {
            formation.sets[set] = slots;
        }
    });
}

} // namespace

void bindFormations(BindingTable& table) {
    table.bind("BrSetNumFollowSlots", on<setSlotCount>);
    table.bind("BrSetFollowSlotSet", on<chooseSlotSet>);
    table.bind("BrSetFollowSlot", on<placeSlot>);
    table.bind("CfgSetDefaultFollowSlotSet", &setUsualSlots);
}

} // namespace stillwell::bindings
