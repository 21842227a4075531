#include "ui/menus/game_over_screen.h"

#include <fmt/core.h>

namespace stillwell::ui {
namespace {

constexpr Milliseconds gameOverFade = 2000;
constexpr Milliseconds timePerDigit = 1000;

} // namespace

GameOverScreen::GameOverScreen() : departures_({{{Departure::RestartLevel, "Replay"}, {Departure::Hangout, "Quit"}}}) {}

int GameOverScreen::digit() const {
    return 9 - static_cast<int>(input_.age() / timePerDigit);
}

std::optional<Departure> GameOverScreen::update(const Pads& pads, std::uint32_t credits, Cues& cues) {
    const int shown = digit();
    const MenuCommand command = input_.read(pads);
    if (endedAt_) {
        return input_.age() - *endedAt_ >= gameOverFade ? departures_.handle(command, cues) : std::nullopt;
    }
    if (startPressed(pads) && credits > 0) {
        cues.play(menu_cue::accept);
        return Departure::Resume;
    }
    if (startPressed(pads) || digit() < 0) {
        cues.play(menu_cue::refused);
        endedAt_ = input_.age();
    } else if (digit() != shown) {
        cues.play(menu_cue::countdown);
    }
    return std::nullopt;
}

void GameOverScreen::draw(Canvas& canvas, std::uint32_t credits) const {
    const float ended = endedAt_ ? progressOf(input_.age(), *endedAt_, gameOverFade) : 0;
    const Page page(canvas);
    page.cover(black.faded(0.35F + 0.5F * ended));
    page.band(0.34F, 0.7F);
    page.heading("Game Over", {0.5F, 0.45F}, 3, ink::alarm);
    if (endedAt_) {
        departures_.draw(page.faded(ended), {0.5F, 0.6F});
        page.faded(ended == 1 ? 1 : 0).usage("<X> Select", 0.755F);
        return;
    }
    page.heading(fmt::format("{}", digit()), {0.5F, 0.6F}, 3, ink::gold);
    page.label(credits > 0 ? "Press <START> to continue" : "No credits left", {0.5F, 0.755F},
               {.color = ink::bright, .scale = 1.1F, .align = Align::Centre});
    page.heading(fmt::format("Credits {:02}", credits), {0.5F, 0.82F}, 0.9F, ink::plain);
}

} // namespace stillwell::ui
