#pragma once

#include "base/pad.h"
#include "base/settings_file.h"

#include <vector>

namespace stillwell::viewer {

/// A key's position, as its USB usage number, which is also SDL's scancode. 0 is no key.
using Key = std::uint8_t;

/// By the key's label on a US keyboard, in any letter case.
std::optional<Key> keyNamed(std::string_view name);
std::string_view keyName(Key key);
/// All that can be bound, beginning with "none".
std::vector<std::string> keyNames();

/// What a key does that is not a pad's button.
enum class KeyUse : std::uint8_t { Buttons, Forward, Back, Left, Right, Hotkey };

struct KeyBinding {
    std::string_view name;
    Key key = 0;
    std::uint16_t buttons = 0;
    KeyUse use = KeyUse::Buttons;
    /// A file from before this binding existed may have given its standard key to something else, which keeps it.
    bool yields = false;
};

/// Which key does what. A button's first key is the one that texts show.
class KeyMap {
public:
    static constexpr std::string_view overlayHotkey = "Overlay";
    static constexpr std::string_view pauseHotkey = "Pause";
    static constexpr std::string_view stepHotkey = "Step one";
    static constexpr std::string_view stepBackHotkey = "Step back";
    static constexpr std::string_view rewindHotkey = "Rewind";
    static constexpr std::string_view quickSaveHotkey = "Quick save";
    static constexpr std::string_view quickLoadHotkey = "Quick load";

    KeyMap();

    [[nodiscard]] std::span<const KeyBinding> bindings() const { return bindings_; }
    /// Null if the key does nothing.
    [[nodiscard]] const KeyBinding* bindingOf(Key key) const;
    /// Refuses a key that does something else, and names both.
    Result<> rebind(std::string_view name, Key key);

    /// Takes the file's good lines, and fails with its first bad one. Two keys may be swapped there.
    Result<> load(SettingsFile& file);
    /// Writes what differs from the standard keys.
    Result<> save(SettingsFile& file) const;

private:
    std::vector<KeyBinding> bindings_;
};

} // namespace stillwell::viewer
