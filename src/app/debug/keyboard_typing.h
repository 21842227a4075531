#pragma once

#include "devmenu/pad/pad_menu.h"

union SDL_Event;

namespace stillwell::app {

/// While the pad menu has a line open, gives it the keyboard. True if it took the event.
bool typeIntoPadMenu(devmenu::PadMenu& menu, const SDL_Event& event);

} // namespace stillwell::app
