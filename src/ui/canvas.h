#pragma once

#include "ui/text/text_layout.h"

namespace stillwell::ui {

/// Where a frame's 2D picture is made. Keep one from frame to frame, and a steady frame allocates nothing.
struct Canvas {
    DrawList list;
    TextSetting setting;
    Rect area = logicalScreen; ///< What the HUD may spread over: wider than the logical screen in a wide window.
    TextLayout scratch;
};

} // namespace stillwell::ui
