#pragma once

#include "base/pad.h"
#include "ui/text/text_style.h"
#include "viewer/key_map.h"

#include <SDL_events.h>

#include <bitset>

namespace stillwell::app {

/// The keyboard and the mouse as a pad. Keys are bound by position, so W A S D keep their shape in any layout.
class Keyboard {
public:
    /// The map must outlive it, and may change.
    explicit Keyboard(const viewer::KeyMap& keys) : keys_(&keys) {}

    void handle(const SDL_Event& event);
    /// For one step. A key that was pressed and released since the last is seen once.
    PadSample sample();
    /// What is printed on the key of each button, in the user's layout.
    [[nodiscard]] ui::KeyLabels labels() const;

private:
    Stick mouseStick();

    const viewer::KeyMap* keys_;
    std::bitset<SDL_NUM_SCANCODES> held_;
    std::bitset<SDL_NUM_SCANCODES> latched_;
    Vec2 turnOwed_{}; ///< Degrees that the mouse has asked for and the camera has yet to turn.
};

} // namespace stillwell::app
