#pragma once

#include "ui/hud/hud_frame.h"
#include "ui/painter.h"

namespace stillwell::ui {

struct Bar {
    enum class Place : std::uint8_t { Top, Right, Left };

    static Bar atTheTop();
    /// Green when full, and red when empty.
    static Bar forHealth(std::string label);
    static Bar labelled(std::string label, Place place = Place::Right);

    Place place = Place::Right;
    std::string label;
    Color color;
    bool colorFollowsFill = false;
    float width = 0.22F; ///< GUI units.
    float fill = 1;      ///< 0 to 1.
    bool hidden = false;
    STILLWELL_FIELDS(place, label, color, colorFollowsFill, width, fill, hidden)
};

/// The four slots that scripts' bars share.
struct Bars {
    std::array<std::optional<Bar>, 4> slots;
    STILLWELL_FIELDS(slots)

    /// Null unless that slot has a bar.
    Bar* find(std::uint32_t slot) { return slot < slots.size() && slots[slot] ? &*slots[slot] : nullptr; }

    /// How far down each side is taken, in GUI units from the top of the columns.
    struct Drops {
        static constexpr float columnLength = 0.5F; ///< The right one reaches the radar here.

        float left = 0;
        float right = 0;
    };
    /// Draws them below what each column holds already, and adds their heights.
    void draw(Canvas& canvas, const HudLayout& layout, Drops& drops) const;
};

/// Red at 0, and green at 1.
Color healthColor(float share);

} // namespace stillwell::ui
