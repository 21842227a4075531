#pragma once

#include "ui/canvas.h"

namespace stillwell::ui {

/// Shows why a saved file was not taken, across the top of the window. An empty message shows nothing.
void drawErrorBanner(Canvas& canvas, std::string_view message);

} // namespace stillwell::ui
