#include "bindings/topics.h"

namespace stillwell::bindings {

BindingTable makeBindingTable(std::string_view signatureText) {
    BindingTable table(signatureText);
    bindEdits(table);
    bindHud(table);
    bindLevelFlow(table);
    bindPlaces(table);
    bindScripts(table);
    bindUtilities(table);
    return table;
}

} // namespace stillwell::bindings
