#pragma once

#include "ui/text/text_cache.h"

namespace stillwell::ui {

/// Where a frame's 2D picture is made. Keep one from frame to frame, and a steady frame allocates nothing.
struct Canvas {
    DrawList list;
    TextSetting setting;
    Rect area = logicalScreen; ///< What the window shows: more than the logical screen, unless it is 4:3.
    bool within16By9 = false;  ///< In a wider window, parts keep to the corners of a 16:9 frame in its middle.
    std::span<const std::string_view> hiddenParts; ///< These are neither drawn nor listed, but keep their room.
    TextCache texts;

    /// Begins a frame.
    void clear() {
        list.clear();
        texts.beginFrame();
    }
};

} // namespace stillwell::ui
