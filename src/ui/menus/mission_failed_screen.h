#pragma once

#include "ui/menus/widgets/departure_menu.h"

namespace stillwell::ui {

class MissionFailedScreen {
public:
    MissionFailedScreen(std::string reason, bool inHub);

    std::optional<Departure> update(const Pads& pads, Cues& cues);
    void draw(Canvas& canvas) const;

private:
    std::string reason_;
    MenuInput input_;
    DepartureMenu departures_;

public:
    STILLWELL_FIELDS(reason_, input_, departures_)
};

} // namespace stillwell::ui
