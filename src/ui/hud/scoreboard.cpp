#include "ui/hud/scoreboard.h"

#include "ui/hud/hud_look.h"

namespace stillwell::ui {
namespace {

constexpr float scoreboardPitch = 0.06F;

} // namespace

void Scoreboard::show(std::span<const std::string> labels) {
    while (rows_.size() < std::min(labels.size(), capacity)) {
        rows_.push_back({labels[rows_.size()]});
    }
}

bool Scoreboard::setScore(std::string_view label, std::uint32_t score, Color color, bool mainCount) {
    const auto row = std::ranges::find(rows_, label, &Row::label);
    if (row == rows_.end()) {
        return false;
    }
    row->score = score;
    row->color = color;
    const std::size_t sorted = std::min<std::size_t>(counts_[mainCount ? 1 : 0], rows_.size());
    // An insertion sort, so that ties keep their order.
    for (auto next = rows_.begin(); next != rows_.begin() + sorted; ++next) {
        std::rotate(std::ranges::upper_bound(rows_.begin(), next, next->score, std::greater{}, &Row::score), next,
                    next + 1);
    }
    return true;
}

float Scoreboard::height() const {
    return scoreboardPitch * static_cast<float>(rows_.size());
}

void Scoreboard::draw(const Painter& painter) const {
    for (Vec2 at{0.95F, 0.22F}; const Row& row : rows_) {
        drawFormatted(painter, at, {.color = row.color, .scale = 0.8F, .align = Align::Right, .fitWidth = at.x},
                      "{}: {}", row.label, row.score);
        at.y += scoreboardPitch;
    }
}

} // namespace stillwell::ui
