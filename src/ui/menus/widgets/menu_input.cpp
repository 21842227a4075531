#include "ui/menus/widgets/menu_input.h"

namespace stillwell::ui {
namespace {

MenuCommand stickCommand(const Pads& pads) {
    constexpr float threshold = 0.5F;
    for (const Pad& pad : pads) {
        const Vec2 stick = pad.now.left.value();
        if (std::abs(stick.y) > threshold && std::abs(stick.y) >= std::abs(stick.x)) {
            return stick.y > 0 ? MenuCommand::Up : MenuCommand::Down;
        }
        if (std::abs(stick.x) > threshold) {
            return stick.x > 0 ? MenuCommand::Right : MenuCommand::Left;
        }
    }
    return MenuCommand::None;
}

} // namespace

MenuCommand MenuInput::read(const Pads& pads) {
    constexpr Milliseconds commandGap = 110;
    constexpr Milliseconds stickRepeat = 400;
    ++steps_;
    const Milliseconds waited = millisecondsAfter(steps_ - lastCommand_);

    MenuCommand command = MenuCommand::None;
    for (const Pad& pad : pads) {
        pressedHere_ |= pad.history[0] & ~pad.history[1];
        command = command == MenuCommand::None ? buttonCommand(pad) : command;
    }
    const MenuCommand stick = stickCommand(pads);
    if (command == MenuCommand::None && (stick != stickHeld_ || waited >= stickRepeat)) {
        command = stick;
    }
    if (stick == MenuCommand::None) {
        stickHeld_ = stick;
    }
    if (command == MenuCommand::None || waited <= commandGap) {
        return MenuCommand::None;
    }
    stickHeld_ = stick;
    lastCommand_ = steps_;
    return command;
}

MenuCommand MenuInput::buttonCommand(const Pad& pad) const {
    if (pad.released(Cross & pressedHere_)) {
        return MenuCommand::Accept;
    }
    if (pad.released((Triangle | Circle) & pressedHere_)) {
        return MenuCommand::Back;
    }
    for (const auto& [button, command] : {std::pair{DpadUp, MenuCommand::Up},
                                          {DpadDown, MenuCommand::Down},
                                          {DpadLeft, MenuCommand::Left},
                                          {DpadRight, MenuCommand::Right}}) {
        if (pad.repeated(button)) {
            return command;
        }
    }
    return MenuCommand::None;
}

} // namespace stillwell::ui
