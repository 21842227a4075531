#pragma once

#include "ui/menus/widgets/departure_menu.h"

namespace stillwell::ui {

class RumbleResultScreen {
public:
    /// `quit` is where its Quit leads.
    RumbleResultScreen(std::string winner, std::string reason, Departure quit);

    std::optional<Departure> update(const Pads& pads, Cues& cues);
    void draw(Canvas& canvas) const;

private:
    std::string winner_;
    std::string reason_;
    Departure quit_;
    MenuInput input_;
    DepartureMenu departures_;

public:
    STILLWELL_FIELDS(winner_, reason_, quit_, input_, departures_)
};

} // namespace stillwell::ui
