#include "bindings/topics.h"

namespace stillwell::bindings {

BindingTable makeBindingTable(std::string_view signatureText) {
    BindingTable table(signatureText);
    bindDebugMenus(table);
    bindEdits(table);
    bindGangCreation(table);
    bindHud(table);
    bindHumanCreation(table);
    bindSpawningEdits(table);
    bindLevelFlow(table);
    bindMenus(table);
    bindMovies(table);
    bindPictures(table);
    bindPlaces(table);
    bindPlay(table);
    bindScripts(table);
    bindUtilities(table);
    bindStubs(table);
    return table;
}

} // namespace stillwell::bindings
