#pragma once

#include "bindings/play/subjects.h"

// The people, things, cameras and sounds of a level.
namespace stillwell::bindings {

void bindBodyStates(BindingTable& table);
void bindBrains(BindingTable& table);
void bindCameras(BindingTable& table);
void bindConfig(BindingTable& table);
void bindDoors(BindingTable& table);
void bindGangs(BindingTable& table);
void bindGoals(BindingTable& table);
void bindHumanQueries(BindingTable& table);
void bindHumanTraits(BindingTable& table);
void bindInventory(BindingTable& table);
void bindObjects(BindingTable& table);
void bindPlayers(BindingTable& table);
void bindSound(BindingTable& table);
void bindSpawners(BindingTable& table);
void bindTactics(BindingTable& table);

} // namespace stillwell::bindings
