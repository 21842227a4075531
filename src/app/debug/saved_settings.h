#pragma once

#include "base/log.h"
#include "devmenu/overlay/window_layout.h"
#include "pages/workbench.h"

namespace stillwell::app {

/// What the debug menus keep from run to run in the config folder: pins, windows, a few items, and rebound keys.
class SavedSettings {
public:
    /// Loads them. A damaged file gets one warning.
    SavedSettings(pages::Workbench& bench, devmenu::WindowLayout& layout, Log& log);

    /// Writes the files whose settings have changed.
    void save();

private:
    Result<> restore(std::string_view name, std::string_view value, devmenu::Lines& pins);
    [[nodiscard]] std::vector<Setting> current();
    void report(const Result<>& outcome);

    pages::Workbench& bench_;
    devmenu::WindowLayout& layout_;
    Log& log_;
    SettingsFile file_;
    std::vector<Setting> saved_;
    viewer::KeyMap savedKeys_;
};

} // namespace stillwell::app
