#pragma once

#include "ui/hud/hud_frame.h"
#include "ui/painter.h"

namespace stillwell::ui {

/// The tutorial's arrow, which bobs along the way that it points.
struct InstructionArrow {
    bool shown = false;
    Vec2 position{0.5F};            ///< GUI units.
    std::optional<ObjectId> object; ///< If set, the arrow keeps over this instead.
    float angle = 0;                ///< Radians clockwise from up.
    Color color{191, 191, 191};
    std::uint32_t slowness = 10; ///< It takes half this many steps to go out, and twice as many to come back.
    float bob = 0;               ///< From 0 to `slowness`.
    bool returning = false;
    STILLWELL_FIELDS(shown, position, object, angle, color, slowness, bob, returning)

    void update();
    void draw(Canvas& canvas, const HudFrame& frame) const;
};

} // namespace stillwell::ui
