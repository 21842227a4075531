#include "bindings/topics.h"

namespace stillwell::bindings {

BindingTable makeBindingTable(std::string_view signatureText) {
    BindingTable table(signatureText);
    bindCounterPanels(table);
    bindEdits(table);
    bindHints(table);
    bindHudVisibility(table);
    bindLevelFlow(table);
    bindObjectives(table);
    bindPlaces(table);
    bindScripts(table);
    bindUtilities(table);
    return table;
}

} // namespace stillwell::bindings
