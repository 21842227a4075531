#pragma once

#include "base/fields.h"
#include "ui/painter.h"

#include <optional>

namespace stillwell::ui {

/// One objective counter, such as "Tags 2/6".
struct CounterPanel {
    enum class Kind : std::uint8_t { Percentage, Value, OutOfTarget, Bar, Blank };

    Kind kind = Kind::Value;
    std::string label;
    float barWidth = 0; ///< GUI units.
    float target = 0;
    bool labelFlashes = false;
    // A new target shows only with the next value.
    float shownValue = 0;
    float shownTarget = 0;
    Milliseconds shownUntil = 0;
    STILLWELL_FIELDS(kind, label, barWidth, target, labelFlashes, shownValue, shownTarget, shownUntil)

    /// Shows the panel for `duration` from `now`; 0 keeps it up.
    void setValue(float value, Milliseconds now, Milliseconds duration);
    [[nodiscard]] bool visible(Milliseconds now) const;
};

/// The five counter panels. The visible ones stack down the right side.
struct CounterPanels {
    std::array<std::optional<CounterPanel>, 5> panels;
    STILLWELL_FIELDS(panels)

    /// The new panel's index, if one was free.
    std::optional<std::size_t> take(CounterPanel panel);
    /// Null unless that panel is in use.
    CounterPanel* find(std::int64_t index);

    /// Stacks them from `top` down, and returns the height taken, both in GUI units.
    float draw(Canvas& canvas, Milliseconds now, float top) const;
};

} // namespace stillwell::ui
