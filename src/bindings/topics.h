#pragma once

#include "bindings/table/binding_table.h"

namespace stillwell::bindings {

/// The whole script API: the signatures in `signatureText`, with every topic bound.
BindingTable makeBindingTable(std::string_view signatureText);

void bindDebugMenus(BindingTable& table);
void bindEdits(BindingTable& table);
void bindGangCreation(BindingTable& table);
void bindHud(BindingTable& table);
void bindHumanCreation(BindingTable& table);
void bindSpawningEdits(BindingTable& table);
void bindLevelFlow(BindingTable& table);
void bindMenus(BindingTable& table);
void bindMovies(BindingTable& table);
void bindPictures(BindingTable& table);
void bindPlaces(BindingTable& table);
void bindPlay(BindingTable& table);
void bindScripts(BindingTable& table);
void bindStubs(BindingTable& table);
void bindUtilities(BindingTable& table);

} // namespace stillwell::bindings
