#pragma once

#include "pages/workbench.h"

// What the debug menus show during play.
namespace stillwell::pages {

/// Frame stats, the FPS counter, coordinates, the selection and the notice: those that are on.
Lines cornerLines(const Workbench& bench);
/// The outlines of the safe area and the logical screen.
void drawGuides(const Extras& extras, DrawList& list);

} // namespace stillwell::pages
