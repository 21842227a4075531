#pragma once

#include "bindings/table/binding_table.h"

// The screens, and the lists and the progress that they show.
namespace stillwell::bindings {

void bindLevelTable(BindingTable& table);
void bindProfiles(BindingTable& table);
void bindRumble(BindingTable& table);
void bindScreens(BindingTable& table);
void bindStatistics(BindingTable& table);
void bindUnlocks(BindingTable& table);

} // namespace stillwell::bindings
