#pragma once

#include "base/fields.h"
#include "ui/painter.h"

namespace stillwell::ui {

/// Tally marks for a gang's members who are still standing.
struct Tally {
    std::optional<int> gang; ///< None while it is off.
    int count = 0;
    STILLWELL_FIELDS(gang, count)

    /// Under a player's panel, from the place of the first mark.
    void drawForPlayer(const Painter& painter, Vec2 first, Color color) const;
    /// The one that both players share, at the bottom left.
    void drawShared(const Painter& painter) const;
};

} // namespace stillwell::ui
