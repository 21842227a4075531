#pragma once

#include "ui/menus/widgets/page.h"

namespace stillwell::ui {

struct ObjectiveLine {
    std::string text;
    bool done = false;
    STILLWELL_FIELDS(text, done)
};

/// The current objective, the bonus and the overview.
using ObjectiveLines = std::array<ObjectiveLine, 3>;

struct FighterCard {
    std::string name;
    std::string description;
    std::array<float, 4> ratings{}; ///< Strength, stamina, health and rage, each 0 to 1.
    SpriteWord portrait = menu_sprite::bust;
    STILLWELL_FIELDS(name, description, ratings, portrait)
};

void drawObjectivesPage(const Page& page, const ObjectiveLines& lines, int expanded, bool isRumble);
void drawFighterPage(const Page& page, const FighterCard& card);

} // namespace stillwell::ui
