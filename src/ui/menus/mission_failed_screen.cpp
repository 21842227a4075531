#include "ui/menus/mission_failed_screen.h"

namespace stillwell::ui {
namespace {

constexpr Milliseconds failedMenuDelay = 1000;
constexpr Milliseconds failedMenuFade = 3000;

DepartureMenu failedDepartures(bool inHub) {
    const Exit quit{Departure::FrontEnd, "Quit", "Quit to the main menu?"};
    if (inHub) {
        return DepartureMenu({{{Departure::LastCheckpoint, "To Hangout"}, quit}});
    }
    return DepartureMenu(
        {{{Departure::LastCheckpoint, "Last Checkpoint"}},
         {{Departure::RestartLevel, "Restart Level", "Start this level again from the beginning?"}, quit}});
}

} // namespace

MissionFailedScreen::MissionFailedScreen(std::string reason, bool inHub)
    : reason_(std::move(reason)), departures_(failedDepartures(inHub)) {}

std::optional<Departure> MissionFailedScreen::update(const Pads& pads, Cues& cues) {
    const MenuCommand command = input_.read(pads);
    return input_.age() >= failedMenuDelay + failedMenuFade ? departures_.handle(command, cues) : std::nullopt;
}

void MissionFailedScreen::draw(Canvas& canvas) const {
    const Milliseconds age = input_.age();
    Page(canvas).cover(Color{22, 3, 4}.faded(0.78F * progressOf(age, 0, 2000)));

    const Page page = Page(canvas).faded(progressOf(age, failedMenuDelay, failedMenuFade));
    page.band(0.28F, 0.69F);
    page.heading("Mission Failed", {0.5F, 0.38F}, 2.8F);
    page.paragraph(reason_, {0.06F, 0.464F, 0.88F, 0.075F},
                   {.color = ink::alarm, .scale = 1.1F, .align = Align::Centre});
    departures_.draw(page, {0.5F, 0.57F});
    if (age >= failedMenuDelay + failedMenuFade) {
        page.usage(departures_.asking() ? "<X> Select     <T> Back" : "<X> Select", 0.74F);
    }
}

} // namespace stillwell::ui
