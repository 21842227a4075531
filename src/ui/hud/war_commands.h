#pragma once

#include "base/pad.h"
#include "ui/cues.h"
#include "ui/painter.h"

namespace stillwell::ui {

/// The wheel of orders: R2 holds it open, the right stick picks, and letting go gives the order.
class WarCommands {
public:
    /// Either way it closes, with no order given.
    void allow(bool allowed);

    [[nodiscard]] bool visible() const { return open_ || stepsSinceOrder_.has_value(); }
    /// Whether the camera must leave the right stick alone.
    [[nodiscard]] bool takesStick() const;

    /// Returns the script id of the order given in this step, if one was.
    std::optional<int> update(const Pad& pad, bool mayCommand, bool hudShown, Cues& cues);
    /// About the line x = 0 of the painter.
    void draw(const Painter& painter) const;

    /// By script id. Such an order can be picked, but is not given.
    std::array<bool, 6> refused{};

private:
    void close();
    void pick(Vec2 stick, Cues& cues);

    bool allowed_ = true;
    bool open_ = false;
    std::size_t slot_ = 0;
    std::optional<int> stepsSinceOrder_;

public:
    STILLWELL_FIELDS(refused, allowed_, open_, slot_, stepsSinceOrder_)
};

} // namespace stillwell::ui
