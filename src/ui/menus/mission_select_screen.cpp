#include "ui/menus/mission_select_screen.h"

#include <fmt/core.h>

namespace stillwell::ui {
namespace {

constexpr Rect mapFrame{0, 0.16F, 0.46F, 0.74F};
constexpr int visibleAreas = 12;
constexpr ListLayout missionRows{{0.5F, 0.25F, 0.5F, 0.064F}, 0.07F, 5};

/// The line runs up the map in a zigzag.
Vec2 stationPlace(int index, int count) {
    constexpr std::array across{0.1F, 0.17F, 0.17F, 0.09F, 0.09F, 0.15F};
    const float pitch = std::min(0.2F, (mapFrame.height - 0.12F) / static_cast<float>(std::max(count - 1, 1)));
    return {across[index % across.size()],
            mapFrame.centre().y + pitch * (static_cast<float>(count - 1) / 2 - static_cast<float>(index))};
}

void drawCity(const Page& page) {
    constexpr Color water{24, 44, 74};
    constexpr float block = 0.046F;
    page.box(mapFrame, {20, 21, 27, 235});
    for (int i = 1; i < 10; ++i) {
        page.box({mapFrame.x + block * static_cast<float>(i), mapFrame.y, 0.0019F, mapFrame.height}, ink::plate);
    }
    for (int i = 1; i < 12; ++i) {
        page.box({mapFrame.x, mapFrame.y + mapFrame.height / 12 * static_cast<float>(i), mapFrame.width, 0.0025F},
                 ink::plate);
    }
    constexpr std::array<Vec2, 5> river{{{0.39F, 0.2F}, {0.39F, 0.36F}, {0.31F, 0.5F}, {0.31F, 0.68F}, {0.42F, 0.86F}}};
    for (std::size_t i = 0; i + 1 < river.size(); ++i) {
        page.line(river[i], river[i + 1], 0.045F, water);
        page.sprite(menu_sprite::disc, river[i + 1], 0.045F, water);
    }
    page.box({mapFrame.x, mapFrame.bottom() - 0.04F, mapFrame.width, 0.04F}, water);
    page.box(Rect::around({river[0].x, mapFrame.y + 0.025F}, {0.045F * guiPerSpriteUnit.x, 0.05F}), water);
}

} // namespace

MissionSelectScreen::MissionSelectScreen(const std::vector<LevelSummary>& missions) {
    for (const LevelSummary& summary : missions) {
        const auto area = std::ranges::find(areas_, summary.area, [](const auto& known) { return known.front().area; });
        (area != areas_.end() ? *area : areas_.emplace_back()).push_back(summary);
    }
}

bool MissionSelectScreen::update(const Pads& pads, Cues& cues) {
    const MenuCommand command = input_.read(pads);
    return curtain_.update([&] {
        if (command == MenuCommand::Back) {
            back(cues);
        } else if (!areas_.empty()) {
            command == MenuCommand::Accept ? accept(cues) : move(stepDown(command), cues);
        }
    });
}

void MissionSelectScreen::move(int down, Cues& cues) {
    constexpr int letters = 26;
    switch (focus_) {
    case Focus::Areas: area_.move(-down, areas_.size(), visibleAreas, cues); break;
    case Focus::Missions: mission_.move(down, areas_[area_.index].size(), missionRows.visible, cues); break;
    case Focus::Checkpoint: checkpoint_.move(down, std::min(mission().checkpoints, letters), 1, cues); break;
    }
}

void MissionSelectScreen::accept(Cues& cues) {
    cues.play(menu_cue::accept);
    if (focus_ == Focus::Checkpoint) {
        pick_ = {mission().number, checkpoint_.index + 1};
        curtain_.close(1.5F);
    } else {
        focus_ = focus_ == Focus::Areas ? Focus::Missions : Focus::Checkpoint;
    }
}

void MissionSelectScreen::back(Cues& cues) {
    cues.play(menu_cue::back);
    checkpoint_ = {};
    if (focus_ == Focus::Areas) {
        curtain_.close(1);
    } else if (focus_ == Focus::Missions) {
        focus_ = Focus::Areas;
        mission_ = {};
    } else {
        focus_ = Focus::Missions;
    }
}

void MissionSelectScreen::draw(Canvas& canvas) const {
    constexpr std::array<std::string_view, 3> usages{"<DU><DD> Area     <X> Select     <T> Back",
                                                     "<DU><DD> Mission     <X> Select     <T> Back",
                                                     "<DU><DD> Checkpoint     <X> Play     <T> Back"};
    const Page page(canvas);
    page.backdrop(input_.age());
    page.header("Mission Select");
    drawCity(page);
    if (areas_.empty()) {
        page.paragraph("No missions are finished yet. Finish one, and you can play it again from here.",
                       {0.52F, 0.45F, 0.46F, 0.2F}, {.scale = 1.1F, .align = Align::Centre});
    } else {
        drawMap(page);
        drawMissions(page);
    }
    page.usage(areas_.empty() ? "<T> Back" : usages[static_cast<std::size_t>(focus_)], 0.96F);
    curtain_.draw(canvas);
}

void MissionSelectScreen::drawMap(const Page& page) const {
    constexpr float markerSize = 0.03F;
    const int count = std::min(static_cast<int>(areas_.size()), visibleAreas);
    const auto colorOf = [&](int station) { return lineColor(areas_[area_.top + station].front().line); };
    for (int station = 0; station < count; ++station) {
        const Vec2 at = stationPlace(station, count);
        const Vec2 from = station == 0 ? Vec2(at.x, mapFrame.bottom() - 0.04F) : stationPlace(station - 1, count);
        page.line(from, at, 0.012F, colorOf(station));
    }
    for (int station = 0; station < count; ++station) {
        const bool current = area_.top + station == area_.index;
        const Vec2 at = stationPlace(station, count);
        if (current) {
            page.sprite(menu_sprite::disc, at, markerSize * (1 + pulseOf(input_.age(), 400)), colorOf(station));
        }
        page.sprite(menu_sprite::disc, at, markerSize, ink::bright);
        page.sprite(menu_sprite::disc, at, markerSize * 0.6F, current ? colorOf(station) : ink::night);
        page.label(areas_[area_.top + station].front().area, at + Vec2(0.032F, 0),
                   {.color = current ? ink::bright : ink::dim, .scale = 0.9F, .width = 0.24F, .big = true});
    }
}

void MissionSelectScreen::drawMissions(const Page& page) const {
    const std::vector<LevelSummary>& missions = areas_[area_.index];
    page.label(mission().area, {0.5F, 0.19F}, {.color = ink::gold, .scale = 1.3F, .width = 0.5F, .big = true});
    mission_.draw(
        page, missions.size(), missionRows, focus_ == Focus::Missions, [&](int index, const Rect& row, Color color) {
            page.badge(missions[index].mark, {row.x + 0.03F, row.centre().y}, 0.05F, lineColor(missions[index].line));
            drawRowTitle(page, missions[index].title, row, color, 0.062F);
        });

    page.fact("Best score", fmt::format("{}", mission().bestScore), {0.5F, 0.66F, 0.5F, 0.06F});
    page.fact("Bonus items", mission().bonuses.text(), {0.5F, 0.72F, 0.5F, 0.06F}, ink::purple);
    if (focus_ == Focus::Checkpoint) {
        constexpr Rect row{0.5F, 0.82F, 0.5F, 0.08F};
        drawRowTitle(page, "Checkpoint", row, ListCursor::drawPlate(page, row, true, true));
        const auto letter = [](int index) { return std::string(1, static_cast<char>('A' + std::clamp(index, 0, 25))); };
        page.heading(letter(checkpoint_.index), {0.86F, row.centre().y}, 1.4F);
        page.label("of " + letter(mission().checkpoints - 1), {0.9F, row.centre().y}, {.color = ink::bright});
    }
}

} // namespace stillwell::ui
