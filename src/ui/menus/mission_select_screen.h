#pragma once

#include "ui/menus/level_summary.h"
#include "ui/menus/widgets/curtain.h"
#include "ui/menus/widgets/list.h"

namespace stillwell::ui {

struct MissionPick {
    int level = 0;
    int checkpoint = 1;
    STILLWELL_FIELDS(level, checkpoint)
};

/// Finished missions, by area on a map.
class MissionSelectScreen {
public:
    MissionSelectScreen() = default;
    explicit MissionSelectScreen(const std::vector<LevelSummary>& missions);

    /// True once it has faded out.
    bool update(const Pads& pads, Cues& cues);
    /// None if the player backed out.
    [[nodiscard]] std::optional<MissionPick> pick() const { return pick_; }
    void draw(Canvas& canvas) const;

private:
    enum class Focus : std::uint8_t { Areas, Missions, Checkpoint };

    void move(int down, Cues& cues);
    void accept(Cues& cues);
    void back(Cues& cues);
    [[nodiscard]] const LevelSummary& mission() const { return areas_[area_.index][mission_.index]; }
    void drawMap(const Page& page) const;
    void drawMissions(const Page& page) const;

    std::vector<std::vector<LevelSummary>> areas_;
    MenuInput input_;
    Curtain curtain_{1};
    Focus focus_ = Focus::Areas;
    ListCursor area_;
    ListCursor mission_;
    ListCursor checkpoint_;
    std::optional<MissionPick> pick_;

public:
    STILLWELL_FIELDS(areas_, input_, curtain_, focus_, area_, mission_, checkpoint_, pick_)
};

} // namespace stillwell::ui
