#include "pages/entities.h"

#include "sim/entities.h"

#include <set>

namespace stillwell::pages {

std::vector<sim::Handle> listEntities(const sim::World& world, bool places) {
    std::vector<sim::Handle> handles;
    const auto add = [&](const auto& things, auto wanted) {
        for (const auto& thing : things) {
            if (wanted(thing)) {
                handles.push_back(thing.handle);
            }
        }
    };
    const auto always = [](const auto& /*thing*/) { return true; };
    for (const sim::Role role : {sim::Role::Player, sim::Role::Target, sim::Role::Ai}) {
        add(world.humans, [role](const sim::Human& human) { return human.role == role; });
    }
    for (const bool panes : {false, true}) {
        add(world.panels, [panes](const sim::Panel& panel) { return (panel.kind == sim::PanelKind::Pane) == panes; });
    }
    add(world.items, always);
    add(world.cars, always);
    add(world.tagWalls, always);
    add(world.obstacles, always);
    if (places) {
        add(world.flags, always);
        add(world.paths, always);
        add(world.volumeBoxes, always);
    }
    return handles;
}

std::string titleOf(const sim::World& world, sim::Handle handle) {
    // By `sim::EntityKind`.
    constexpr std::array<std::string_view, 10> kinds{"",         "",         "",     "Item", "Car",
                                                     "Tag wall", "Obstacle", "Flag", "Path", "Volume"};
    if (!exists(world, handle)) {
        return "none";
    }
    std::string_view kind = kinds[static_cast<std::size_t>(world.handles.find(handle).kind)];
    std::string_view name = sim::nameOf(world, handle);
    if (const auto* human = world.find<sim::Human>(handle)) {
        if (human->isPlayer()) {
            return fmt::format("Player {}", human->port + 1);
        }
        kind = human->role == sim::Role::Ai ? "AI" : "Target";
        name = name.empty() ? world.gangs[human->gang].name : name;
    } else if (const auto* panel = world.find<sim::Panel>(handle)) {
        kind = std::array{"Door", "Barrier", "Pane"}[static_cast<std::size_t>(panel->kind)];
    } else if (const auto* item = world.find<sim::Item>(handle); item != nullptr && name.empty()) {
        name = itemNames[static_cast<std::size_t>(item->kind)];
    }
    return fmt::format("{} {}{}{}", kind, sim::HandleTable::slotOf(handle), name.empty() ? "" : " ", name);
}

std::string titleWithDistance(const sim::World& world, sim::Handle handle) {
    const sim::Human* player = world.playerHuman(0);
    const auto position = sim::positionOf(world, handle);
    return player == nullptr || !position
               ? titleOf(world, handle)
               : fmt::format("{} ({:.1f} m)", titleOf(world, handle), glm::distance(*position, player->position));
}

devmenu::Lines modelsOf(const sim::World& world) {
    std::set<std::string> figures;
    for (const CharacterType& type : world.types) {
        figures.insert(type.figure);
    }
    return {figures.begin(), figures.end()};
}

} // namespace stillwell::pages
