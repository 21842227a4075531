#include "ui/menus/rumble_result_screen.h"

namespace stillwell::ui {
namespace {

constexpr Milliseconds resultMenuDelay = 6500;
constexpr Milliseconds resultMenuFade = 2000;

} // namespace

RumbleResultScreen::RumbleResultScreen(std::string winner, std::string reason, Departure quit)
    : winner_(std::move(winner)), reason_(std::move(reason)), quit_(quit),
      departures_({{{Departure::RestartLevel, "Replay"}, {Departure::More, "More"}}}) {}

std::optional<Departure> RumbleResultScreen::update(const Pads& pads, Cues& cues) {
    const MenuCommand command = input_.read(pads);
    if (input_.age() < resultMenuDelay + resultMenuFade) {
        return std::nullopt;
    }
    const auto departure = departures_.handle(command, cues);
    if (departure != Departure::More) {
        return departure;
    }
    departures_ = DepartureMenu({{{Departure::RumbleMenu, "Rumble Menu"}, {quit_, "Quit"}}});
    return std::nullopt;
}

void RumbleResultScreen::draw(Canvas& canvas) const {
    const Milliseconds age = input_.age();
    const float menu = progressOf(age, resultMenuDelay, resultMenuFade);
    const Page page = Page(canvas).faded(progressOf(age, 0, 300));
    page.band(0.25F, 0.51F + 0.17F * progressOf(age, resultMenuDelay - 300, 300));
    page.heading(winner_, {0.5F, 0.35F}, 2.8F, ink::gold);
    page.label(reason_, {0.5F, 0.45F}, {.color = ink::bright, .scale = 1.2F, .align = Align::Centre});
    departures_.draw(page.faded(menu), {0.5F, 0.55F});
    if (menu == 1) {
        page.usage("<X> Select", 0.63F);
    }
}

} // namespace stillwell::ui
