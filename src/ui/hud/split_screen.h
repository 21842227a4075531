#pragma once

#include "ui/hud/hud_frame.h"
#include "ui/painter.h"

namespace stillwell::ui {

/// Two views stand side by side, unless the window is taller than it is wide.
bool viewsAreStacked(const Rect& area);

/// The part of the window that shows a player's view, in the painter's GUI units.
Rect viewOf(const Painter& painter, const HudLayout& layout, int port);

/// The chain between two views. It leaves a gap for whatever is in the list already.
void drawDivider(Canvas& canvas);

} // namespace stillwell::ui
