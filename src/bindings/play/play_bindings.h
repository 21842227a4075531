#pragma once

#include "bindings/play/subjects.h"

// The people, things, cameras and sounds of a level.
namespace stillwell::bindings {

void bindAmbience(BindingTable& table);
void bindBodyStates(BindingTable& table);
void bindBrains(BindingTable& table);
void bindCameras(BindingTable& table);
void bindConfig(BindingTable& table);
void bindCrimes(BindingTable& table);
void bindDoors(BindingTable& table);
void bindFormations(BindingTable& table);
void bindGangs(BindingTable& table);
void bindGoals(BindingTable& table);
void bindHats(BindingTable& table);
void bindHumanQueries(BindingTable& table);
void bindHumanTraits(BindingTable& table);
void bindInventory(BindingTable& table);
void bindObjects(BindingTable& table);
void bindPlayers(BindingTable& table);
void bindRules(BindingTable& table);
void bindScenes(BindingTable& table);
void bindSound(BindingTable& table);
void bindSpawners(BindingTable& table);
void bindTactics(BindingTable& table);

} // namespace stillwell::bindings
