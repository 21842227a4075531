#include "bindings/handles.h"
#include "bindings/topics.h"
#include "sim/objects/props.h"
#include "sim/objects/triggers.h"

namespace stillwell::bindings {
namespace {

Result<Handle> addFlag(Game& game, std::string_view name, Vec3 position, float heading, std::int32_t /*kind*/,
                       std::int32_t /*secondKind*/) {
    return sim::addFlag(game.world, {std::string(name), position, heading});
}

Result<> enableVolumeBox(Game& game, Handle box, bool enable) {
    auto* found = game.world.find<sim::VolumeBox>(box);
    if (found == nullptr) {
        return staleHandle(box, "volume box");
    }
    found->trigger.enabled = enable;
    if (!enable) {
        found->trigger.occupants.clear();
    }
    return {};
}

Result<Handle> addVolumeBox(Game& game, std::string_view name, std::int32_t /*kind*/, Vec3 corner, Vec3 size,
                            bool enable, std::uint32_t /*flags*/) {
    const Bounds bounds{glm::min(corner, corner + size), glm::max(corner, corner + size)};
    const auto box = sim::addVolumeBox(game.world, {std::string(name), bounds});
    if (box) {
        game.world.find<sim::VolumeBox>(*box)->trigger.enabled = enable;
    }
    return box;
}

} // namespace

void bindPlaces(BindingTable& table) {
    table.bind("AddFlag", &addFlag);
    table.bind("AddVolumeBox", &addVolumeBox);
    table.bind("EnableVolumeBox", &enableVolumeBox);
}

} // namespace stillwell::bindings
