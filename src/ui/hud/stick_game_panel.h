#pragma once

#include "ui/hud/hud_frame.h"
#include "ui/painter.h"

namespace stillwell::ui {

/// What to do in a stick game, and how it is going. The painter's origin is the panel's centre.
void drawStickGame(const Painter& painter, const StickGameView& game, Milliseconds now);

} // namespace stillwell::ui
