#pragma once

#include "ui/menus/widgets/menu_input.h"

namespace stillwell::ui {

struct Canvas;

struct MissionScore {
    std::string title;
    std::array<std::uint32_t, 5> groups{}; ///< Mission, bonus, style, combat and crime.
    std::uint32_t penalty = 0;
    std::uint32_t total = 0;
    std::uint32_t bestBefore = 0;
    STILLWELL_FIELDS(title, groups, penalty, total, bestBefore)
};

/// The score, shown for as long as no script says what comes next.
class MissionCompleteScreen {
public:
    MissionCompleteScreen() = default;
    explicit MissionCompleteScreen(MissionScore score) : score_(std::move(score)) {}

    /// True when the player goes on.
    bool update(const Pads& pads, Cues& cues);
    void draw(Canvas& canvas) const;

private:
    MissionScore score_;
    MenuInput input_;

public:
    STILLWELL_FIELDS(score_, input_)
};

} // namespace stillwell::ui
