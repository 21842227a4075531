#pragma once

#include "base/fields.h"
#include "ui/painter.h"

namespace stillwell::ui {

/// Rows of "label: score", the highest at the top.
class Scoreboard {
public:
    static constexpr std::size_t capacity = 6;

    /// Adds a row for each label past those that are shown already.
    void show(std::span<const std::string> labels);
    void clear() { rows_.clear(); }
    /// Scripts keep two counts of rows, and say by which of them a new score is sorted.
    void recordCount(bool main, std::uint32_t count) { counts_[main ? 1 : 0] = count; }
    /// False if no row has that label.
    bool setScore(std::string_view label, std::uint32_t score, Color color, bool mainCount);

    /// In GUI units.
    [[nodiscard]] float height() const;
    void draw(const Painter& painter) const;

private:
    struct Row {
        std::string label;
        std::uint32_t score = 0;
        Color color = textGrey;
        STILLWELL_FIELDS(label, score, color)
    };

    std::vector<Row> rows_;
    std::array<std::uint32_t, 2> counts_{};

public:
    STILLWELL_FIELDS(rows_, counts_)
};

} // namespace stillwell::ui
