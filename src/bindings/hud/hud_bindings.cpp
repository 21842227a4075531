#include "bindings/hud/hud_bindings.h"

namespace stillwell::bindings {

void bindHud(BindingTable& table) {
    bindArmiesHud(table);
    bindBars(table);
    bindCounterPanels(table);
    bindCredits(table);
    bindHints(table);
    bindHudLayout(table);
    bindHudVisibility(table);
    bindInstructionArrow(table);
    bindObjectives(table);
    bindPlayerHud(table);
    bindRadar(table);
    bindScoreboard(table);
    bindStopwatch(table);
}

} // namespace stillwell::bindings
