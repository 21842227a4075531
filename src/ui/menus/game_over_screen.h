#pragma once

#include "ui/menus/widgets/departure_menu.h"

namespace stillwell::ui {

/// The end of an Armies of the Night run: a count from 9, in which a credit buys another go.
class GameOverScreen {
public:
    GameOverScreen();

    /// `Resume` means that START was pressed with a credit to spend.
    std::optional<Departure> update(const Pads& pads, std::uint32_t credits, Cues& cues);
    void draw(Canvas& canvas, std::uint32_t credits) const;

private:
    [[nodiscard]] int digit() const;

    MenuInput input_;
    std::optional<Milliseconds> endedAt_;
    DepartureMenu departures_;

public:
    STILLWELL_FIELDS(input_, endedAt_, departures_)
};

} // namespace stillwell::ui
