#pragma once

#include "pages/workbench.h"

namespace stillwell::pages {

/// Each works the item of the Time page that it is named for, with the menus closed too.
void pressTimeHotkey(Workbench& bench, std::string_view hotkey, bool isRepeat);
void releaseTimeHotkey(Workbench& bench, std::string_view hotkey);

} // namespace stillwell::pages
