#include "bindings/play/play_bindings.h"

#include "bindings/topics.h"

namespace stillwell::bindings {

void bindPlay(BindingTable& table) {
    bindBodyStates(table);
    bindBrains(table);
    bindCameras(table);
    bindConfig(table);
    bindDoors(table);
    bindGangs(table);
    bindGoals(table);
    bindHumanQueries(table);
    bindHumanTraits(table);
    bindInventory(table);
    bindObjects(table);
    bindPlayers(table);
    bindSound(table);
    bindSpawners(table);
    bindTactics(table);
}

} // namespace stillwell::bindings
