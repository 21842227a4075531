#pragma once

#include "devmenu/items.h"
#include "sim/world.h"

// The things in a world, as the pages list and name them.
namespace stillwell::pages {

/// Players, targets, AI humans, doors, panes, and then the other objects. With `places`, also flags, paths and volumes.
std::vector<sim::Handle> listEntities(const sim::World& world, bool places = false);

inline bool exists(const sim::World& world, sim::Handle handle) {
    return world.handles.find(handle).kind != sim::EntityKind::None;
}

/// "AI 7 kestrel", "Door 3 back_room": its kind, its slot, and its name or gang.
std::string titleOf(const sim::World& world, sim::Handle handle);
/// With its distance from player 1.
std::string titleWithDistance(const sim::World& world, sim::Handle handle);

/// The figures that its character types name, sorted, each once.
devmenu::Lines modelsOf(const sim::World& world);

/// A live value of whatever is selected.
struct EntityField {
    std::string_view group;
    std::string_view label;
    std::function<devmenu::Value(const sim::World&, sim::Handle)> read; ///< The handle must be of the field's kind.
};

/// All that is known of an entity of this kind, group by group.
std::vector<const EntityField*> fieldsOf(const sim::World& world, sim::Handle handle);
/// Nothing, if the field is not one of this entity's.
devmenu::Value readField(const sim::World& world, sim::Handle handle, std::string_view group, std::string_view label);

} // namespace stillwell::pages
