#include "ui/menus/statistics_screen.h"

#include <fmt/core.h>

namespace stillwell::ui {
namespace {

constexpr Color figureRed{134, 26, 26};
constexpr Color figureGold{128, 100, 0};
constexpr Color figurePurple{106, 65, 131};
constexpr ListLayout levelRows{{0, 0.45F, 0.46F, 0.078F}, 0.086F, 5};

std::string durationText(std::uint64_t seconds) {
    const auto counted = [](std::uint64_t count, std::string_view unit) {
        return fmt::format("{} {}{}", count, unit, count == 1 ? "" : "s");
    };
    const std::string minutes = counted(seconds / 60 % 60, "minute");
    return seconds < 3600 ? minutes : counted(seconds / 3600, "hour") + ", " + minutes;
}

Color colorOfCount(const Collected& count, Color unfinished = figureGold) {
    return count.total > 0 && count.found == count.total ? figureRed : unfinished;
}

void drawLevelFigures(const Page& page, const LevelSummary& level) {
    page.label(level.area, {0.52F, 0.475F}, {.color = ink::bright, .scale = 1.1F, .width = 0.48F, .big = true});
    Rect row{0.52F, 0.51F, 0.48F, 0.066F};
    const auto add = [&](std::string_view name, std::string_view value, Color color) {
        page.fact(name, value, row, color);
        row.y += row.height;
    };
    if (level.scored && level.bestScore < level.goal) {
        add("Best score", fmt::format("{} / {}", level.bestScore, level.goal), figureGold);
    } else if (level.scored) {
        add("Best score", fmt::format("{}", level.bestScore), level.goal > 0 ? figureRed : figureGold);
    }
    for (const auto& [name, count, color] : {std::tuple{"Bonus items", level.bonuses, figurePurple},
                                             {"Characters", level.characters, figureGold},
                                             {"Arenas", level.arenas, figureGold}}) {
        if (count.total > 0) {
            add(name, count.text(), colorOfCount(count, color));
        }
    }
    add("Time", durationText(level.seconds), figureGold);
}

} // namespace

bool StatisticsScreen::update(const Pads& pads, Cues& cues) {
    const MenuCommand command = input_.read(pads);
    return curtain_.update([&] {
        if (command == MenuCommand::Back) {
            cues.play(menu_cue::back);
            curtain_.close(1);
        } else if (level_.move(stepDown(command), summary_.levels.size(), levelRows.visible, cues)) {
            focusedAt_ = input_.age();
        }
    });
}

void StatisticsScreen::draw(Canvas& canvas) const {
    constexpr Milliseconds unfoldDelay = 550;
    const Page page(canvas);
    page.backdrop(input_.age());
    page.header("Statistics");
    page.label(summary_.profile, {1, 0.075F}, {.align = Align::Right, .width = 0.3F, .markup = false});
    drawSummary(page);
    level_.draw(page, summary_.levels.size(), levelRows, true, [&](int index, const Rect& row, Color color) {
        const LevelSummary& level = summary_.levels[index];
        page.badge(level.mark, {row.x + 0.034F, row.centre().y}, 0.058F, lineColor(level.line));
        drawRowTitle(page, level.title, row, color, 0.07F);
    });
    if (summary_.levels.empty()) {
        page.label("No missions are finished yet.", {0.5F, 0.62F}, {.scale = 1.1F, .align = Align::Centre});
    } else {
        drawLevelFigures(page.faded(progressOf(input_.age(), focusedAt_ + unfoldDelay, 130)),
                         summary_.levels[level_.index]);
    }
    page.usage("<DU><DD> Move     <T> Back", 0.96F);
    curtain_.draw(canvas);
}

void StatisticsScreen::drawSummary(const Page& page) const {
    const Collected& all = summary_.unlockables;
    const int percent = all.total > 0 ? all.found * 100 / all.total : 0;
    page.label(fmt::format("{}%", percent), {0, 0.24F}, {.color = colorOfCount(all), .scale = 3.4F, .big = true});
    page.label("Complete", {0.46F, 0.285F}, {.align = Align::Right});
    page.meter({0, 0.335F, 0.46F, 0.02F}, static_cast<float>(percent) / 100, percent == 100 ? ink::red : ink::gold);

    const auto row = [](int index) { return Rect{0.52F, 0.145F + 0.056F * static_cast<float>(index), 0.48F, 0.056F}; };
    page.fact("Missions", summary_.missions.text(), row(0), colorOfCount(summary_.missions));
    page.fact("Bonus items", summary_.bonuses.text(), row(1), colorOfCount(summary_.bonuses, figurePurple));
    page.fact("Unlockables", all.text(), row(2), colorOfCount(all));
    page.fact("Total time", durationText(summary_.seconds), row(3));
}

} // namespace stillwell::ui
