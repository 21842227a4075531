#include "viewer/key_map.h"

#include "base/text.h"

#include <algorithm>

namespace stillwell::viewer {
namespace {

constexpr Key firstKey = 4;
/// From `firstKey` on. A dash stands for one that cannot be bound, such as Escape.
const std::vector<std::string_view>& keyLabels() {
    static const auto labels = splitAt(
        "A,B,C,D,E,F,G,H,I,J,K,L,M,N,O,P,Q,R,S,T,U,V,W,X,Y,Z,1,2,3,4,5,6,7,8,9,0,Enter,-,Backspace,Tab,Space,Minus,"
        "Equals,"
        "Left bracket,Right bracket,Backslash,-,Semicolon,Apostrophe,Grave,Comma,Period,Slash,Caps "
        "Lock,F1,F2,F3,F4,F5,F6,"
        "F7,F8,F9,F10,F11,F12,-,Scroll Lock,Pause,Insert,Home,Page Up,Delete,End,Page Down,Right,Left,Down,Up,-,"
        "Keypad divide,Keypad multiply,Keypad minus,Keypad plus,Keypad Enter,Keypad 1,Keypad 2,Keypad 3,Keypad "
        "4,Keypad 5,"
        "Keypad 6,Keypad 7,Keypad 8,Keypad 9,Keypad 0,Keypad period",
        ',');
    return labels;
}

constexpr Key firstModifier = 224;
constexpr std::array<std::string_view, 7> modifierLabels{"Left Ctrl",  "Left Shift",  "Left Alt", "-",
                                                         "Right Ctrl", "Right Shift", "Right Alt"};
constexpr std::string_view noKey = "none";

KeyBinding bound(std::string_view name, std::string_view key, std::uint16_t buttons, KeyUse use = KeyUse::Buttons) {
    return {name, keyNamed(key).value(), buttons, use};
}

KeyBinding yieldingHotkey(std::string_view name, std::string_view key) {
    return {name, keyNamed(key).value(), 0, KeyUse::Hotkey, true};
}

auto isNamed(std::string_view name) {
    return [name](const KeyBinding& binding) { return equalIgnoringCase(binding.name, name); };
}

} // namespace

std::string_view keyName(Key key) {
    if (key >= firstKey && key - firstKey < std::ssize(keyLabels())) {
        return keyLabels()[key - firstKey];
    }
    if (key >= firstModifier && key - firstModifier < std::ssize(modifierLabels)) {
        return modifierLabels[key - firstModifier];
    }
    return key == 0 ? noKey : "-";
}

std::optional<Key> keyNamed(std::string_view name) {
    for (int key = 0; key <= UINT8_MAX && name != "-"; ++key) {
        if (equalIgnoringCase(keyName(key), name)) {
            return key;
        }
    }
    return std::nullopt;
}

std::vector<std::string> keyNames() {
    std::vector<std::string> names;
    for (int key = 0; key <= UINT8_MAX; ++key) {
        if (keyName(key) != "-") {
            names.emplace_back(keyName(key));
        }
    }
    return names;
}

KeyMap::KeyMap()
    : bindings_{bound("Forward", "W", 0, KeyUse::Forward),
                bound("Back", "S", 0, KeyUse::Back),
                bound("Left", "A", 0, KeyUse::Left),
                bound("Right", "D", 0, KeyUse::Right),
                bound("Cross", "K", Cross),
                bound("Cross too", "Space", Cross),
                bound("Circle", "L", Circle),
                bound("Square", "J", Square),
                bound("Triangle", "I", Triangle),
                bound("L1", "Q", L1),
                bound("R1", "E", R1),
                bound("L2", "1", L2),
                bound("R2", "3", R2),
                bound("L3", "F", L3),
                bound("R3", "H", R3),
                bound("Start", "Enter", StartButton),
                bound("Select", "Backspace", Select),
                bound("D-pad up", "Up", DpadUp),
                bound("D-pad down", "Down", DpadDown),
                bound("D-pad left", "Left", DpadLeft),
                bound("D-pad right", "Right", DpadRight),
                bound("Debug menu", "F4", L3 | R3),
                bound(overlayHotkey, "F1", 0, KeyUse::Hotkey),
                bound(pauseHotkey, "F5", 0, KeyUse::Hotkey),
                bound(stepHotkey, "F6", 0, KeyUse::Hotkey),
                yieldingHotkey(stepBackHotkey, "F7"),
                yieldingHotkey(rewindHotkey, "F8"),
                yieldingHotkey(quickSaveHotkey, "F2"),
                yieldingHotkey(quickLoadHotkey, "F3")} {}

const KeyBinding* KeyMap::bindingOf(Key key) const {
    const auto found = std::ranges::find(bindings_, key, &KeyBinding::key);
    return key == 0 || found == bindings_.end() ? nullptr : &*found;
}

Result<> KeyMap::rebind(std::string_view name, Key key) {
    const auto binding = std::ranges::find_if(bindings_, isNamed(name));
    if (binding == bindings_.end()) {
        return fail("there is nothing called '{}' to bind a key to", name);
    }
    if (const KeyBinding* other = bindingOf(key); other != nullptr && other != &*binding) {
        return fail("{} cannot take the key {}, because {} has it; give {} another key first", binding->name,
                    keyName(key), other->name, other->name);
    }
    binding->key = key;
    return {};
}

Result<> KeyMap::load(SettingsFile& file) {
    // Whatever the file binds first lets go of its standard key, so the order of its lines does not matter.
    const KeyMap standard;
    std::ignore = file.load([this](std::string_view name, std::string_view label) {
        if (const KeyBinding* holder = bindingOf(keyNamed(label).value_or(0)); holder != nullptr && holder->yields) {
            std::ignore = rebind(holder->name, 0);
        }
        return rebind(name, 0);
    });
    Result<> outcome = file.load([this](std::string_view name, std::string_view label) -> Result<> {
        const auto key = keyNamed(label);
        const bool known = std::ranges::any_of(bindings_, isNamed(name));
        return !known ? Result<>() : key ? rebind(name, *key) : fail("there is no key called '{}'", label);
    });
    for (std::size_t index = 0; !outcome && index < bindings_.size(); ++index) {
        if (bindings_[index].key == 0) {
            std::ignore = rebind(bindings_[index].name, standard.bindings_[index].key);
        }
    }
    return outcome;
}

Result<> KeyMap::save(SettingsFile& file) const {
    const KeyMap standard;
    std::vector<Setting> changed;
    for (std::size_t index = 0; index < bindings_.size(); ++index) {
        if (const KeyBinding& binding = bindings_[index]; binding.key != standard.bindings_[index].key) {
            changed.push_back({std::string(binding.name), std::string(keyName(binding.key))});
        }
    }
    return file.save(changed, [this](std::string_view name) { return std::ranges::any_of(bindings_, isNamed(name)); });
}

} // namespace stillwell::viewer
