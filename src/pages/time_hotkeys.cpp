#include "pages/time_hotkeys.h"

#include "timeline/history/rewinder.h"

namespace stillwell::pages {

void pressTimeHotkey(Workbench& bench, std::string_view hotkey, bool isRepeat) {
    using viewer::KeyMap;
    const bool repeats = hotkey == KeyMap::stepHotkey || hotkey == KeyMap::stepBackHotkey;
    if ((isRepeat && !repeats) || (hotkey == KeyMap::rewindHotkey && bench.rewinder.rewinding())) {
        return;
    }
    const Outcome outcome = bench.menu.activate(fmt::format("Time/{}", hotkey));
    if (!outcome) {
        bench.notify(outcome.error().message);
    } else if (hotkey == KeyMap::pauseHotkey) {
        bench.notify(bench.time.paused() ? "Paused" : "Running");
    } else if (hotkey == KeyMap::quickSaveHotkey || hotkey == KeyMap::quickLoadHotkey) {
        bench.notify(*outcome);
    }
}

void releaseTimeHotkey(Workbench& bench, std::string_view hotkey) {
    if (hotkey == viewer::KeyMap::rewindHotkey) {
        std::ignore = bench.rewinder.setRewinding(false);
    }
}

} // namespace stillwell::pages
