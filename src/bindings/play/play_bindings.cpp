#include "bindings/play/play_bindings.h"

#include "bindings/topics.h"

namespace stillwell::bindings {

void bindPlay(BindingTable& table) {
    bindAmbience(table);
    bindBodyStates(table);
    bindBrains(table);
    bindCameras(table);
    bindConfig(table);
    bindCrimes(table);
    bindDoors(table);
    bindFormations(table);
    bindGangs(table);
    bindGoals(table);
    bindHats(table);
    bindHumanQueries(table);
    bindHumanTraits(table);
    bindInventory(table);
    bindObjects(table);
    bindPlayers(table);
    bindRules(table);
    bindScenes(table);
    bindSound(table);
    bindSpawners(table);
    bindTactics(table);
}

} // namespace stillwell::bindings
