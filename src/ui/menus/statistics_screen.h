#pragma once

#include "ui/menus/level_summary.h"
#include "ui/menus/widgets/curtain.h"
#include "ui/menus/widgets/list.h"

namespace stillwell::ui {

struct GameSummary {
    std::string profile;
    Collected missions;
    Collected bonuses;
    Collected unlockables;
    std::uint64_t seconds = 0;
    std::vector<LevelSummary> levels;
    STILLWELL_FIELDS(profile, missions, bonuses, unlockables, seconds, levels)
};

class StatisticsScreen {
public:
    explicit StatisticsScreen(GameSummary summary) : summary_(std::move(summary)) {}

    /// True once it has faded out.
    bool update(const Pads& pads, Cues& cues);
    void draw(Canvas& canvas) const;

private:
    void drawSummary(const Page& page) const;

    GameSummary summary_;
    MenuInput input_;
    Curtain curtain_{1};
    ListCursor level_;
    Milliseconds focusedAt_ = 0;

public:
    STILLWELL_FIELDS(summary_, input_, curtain_, level_, focusedAt_)
};

} // namespace stillwell::ui
