#pragma once

#include "devmenu/pad/brush.h"
#include "devmenu/pad/pad_menu.h"

namespace stillwell::devmenu {

/// Draws, from `top` down: the item's help, the last message, a plot, the page's log, and what the buttons do.
void drawFooter(const Brush& brush, float top, const PadMenu& pad, const PadMenu::Listing& listing);

/// A channel in a box, with its greatest value in a corner.
void drawPlotBox(const Brush& brush, const Channel& channel, const Rect& rect);

} // namespace stillwell::devmenu
