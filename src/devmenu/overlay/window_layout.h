#pragma once

#include "base/geometry.h"
#include "base/settings_file.h"

#include <map>
#include <vector>

namespace stillwell::devmenu {

/// The overlay's windows. Places are kept at 1x and change only when the user moves a window, so no change of scale
/// or of screen size wears them away.
class WindowLayout {
public:
    struct Window {
        bool open = false;
        Rect place; ///< Empty until it is first opened.
    };

    Window& operator[](const std::string& page) { return windows_[page]; }
    void closeAll();
    /// Gives a window its first place, where it covers the least of the others. `screen` is at 1x.
    void placeIfNew(Window& window, const Rect& screen) const;

    /// One line a window: `Window/Time = open 20 60 440 480`.
    [[nodiscard]] std::vector<Setting> settings() const;
    static bool ownsSetting(std::string_view name);
    Result<> restore(std::string_view name, std::string_view value);

private:
    std::map<std::string, Window> windows_;
};

/// Shrinks and moves a window until all of it is on the screen.
Rect keptInside(const Rect& window, const Rect& screen);

} // namespace stillwell::devmenu
