#include "ui/menus/mission_complete_screen.h"

#include "ui/menus/widgets/page.h"

#include <fmt/core.h>

namespace stillwell::ui {
namespace {

/// Long enough that the last blows of a fight do not dismiss it.
constexpr Milliseconds scoreCountTime = 1500;

} // namespace

bool MissionCompleteScreen::update(const Pads& pads, Cues& cues) {
    const bool goesOn = input_.read(pads) == MenuCommand::Accept && input_.age() >= scoreCountTime;
    if (goesOn) {
        cues.play(menu_cue::accept);
    }
    return goesOn;
}

void MissionCompleteScreen::draw(Canvas& canvas) const {
    constexpr std::array<std::string_view, 5> groupNames{"Mission", "Bonus", "Style", "Combat", "Crime"};
    const Milliseconds age = input_.age();
    const auto counted = [&](std::uint32_t points) {
        return std::int64_t{points} * std::min(age, scoreCountTime) / scoreCountTime;
    };
    const Page page = Page(canvas).faded(progressOf(age, 0, 400));
    page.cover(black.faded(0.3F));
    page.band(0.12F, 0.84F);
    page.heading("Mission Complete", {0.5F, 0.21F}, 2.6F, ink::gold);
    page.label(score_.title, {0.5F, 0.295F}, {.color = ink::bright, .scale = 1.15F, .align = Align::Centre});

    Rect row{0.28F, 0.345F, 0.44F, 0.052F};
    for (std::size_t group = 0; group < groupNames.size(); ++group, row.y += row.height) {
        page.fact(groupNames[group], fmt::format("{}", counted(score_.groups[group])), row, ink::bright);
    }
    page.fact("Friends let down", fmt::format("{}", -counted(score_.penalty)), row,
              score_.penalty > 0 ? ink::alarm : ink::bright);
    page.label("Score", {row.x, 0.71F}, {.color = ink::bright, .scale = 1.4F, .big = true});
    page.label(fmt::format("{}", counted(score_.total)), {row.right(), 0.71F},
               {.color = ink::gold, .scale = 1.4F, .align = Align::Right, .big = true});
    if (age >= scoreCountTime) {
        const bool best = score_.total > score_.bestBefore;
        page.label(best ? "New best score" : fmt::format("Best score {}", score_.bestBefore), {0.5F, 0.785F},
                   {.color = best ? ink::gold : ink::dim, .align = Align::Centre});
        page.usage("<X> Continue", 0.89F);
    }
}

} // namespace stillwell::ui
