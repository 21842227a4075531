#include "app/devices/devices.h"
#include "app/display.h"
#include "support/program.h"
#include "support/scenario.h"
#include "support/virtual_controller.h"

#include <SDL.h>
#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

TEST(Window, TakesRealKeysAndTheMouseAndCanBeResized) {
    const ScratchFolder folder;
    folder.write("play.sh", R"sh(
        coproc stillwell --play-level "sandbox:$ROOT/tests/support/yard.layout" --size 320x240 --no-audio --commands -
        pid=$COPROC_PID
        ask() { echo "$1" >&"${COPROC[1]}"; read -r answer <&"${COPROC[0]}"; }
        wait_for() { for _ in $(seq 600); do ask "$1"; [[ $answer =~ $2 ]] && echo "$3" && return; sleep 0.05; done; }
        ask hash
        window=$(xdotool search --sync --name Stillwell)
        xdotool windowfocus --sync "$window" mousemove --window "$window" 20 100 keydown w
        wait_for 'lua =GetPosition(Player1).y > 2' '\[1\]' walked
        xdotool keyup w
        wait_for world '"speed":0.0' stopped
        xdotool mousemove_relative 100 0
        wait_for world '"eye":\[-(0\.[5-9]|[1-9])' turned
        xdotool windowsize --sync "$window" 400 200
        wait_for 'screenshot a.png' 400x200 resized
        xdotool key Escape
        wait $pid)sh");
    const auto run = runShell(folder, "xvfb-run --auto-servernum bash play.sh");
    EXPECT_EQ(run.out, "walked\nstopped\nturned\nresized\n") << run.err;
    EXPECT_EQ(run.status, 0);
}

SDL_Event keyEvent(SDL_EventType type, SDL_Scancode key) {
    return {.key = {.type = type, .keysym = {.scancode = key}}};
}

TEST(Keyboard, APressShorterThanAStepIsSeenOnce) {
    const viewer::KeyMap keys;
    app::Keyboard keyboard(keys);
    keyboard.handle(keyEvent(SDL_KEYDOWN, SDL_SCANCODE_J));
    keyboard.handle(keyEvent(SDL_KEYUP, SDL_SCANCODE_J));
    EXPECT_EQ(keyboard.sample().buttons, Square);
    EXPECT_EQ(keyboard.sample().buttons, 0);
}

TEST(Keyboard, LosingFocusReleasesEveryKey) {
    const viewer::KeyMap keys;
    app::Keyboard keyboard(keys);
    keyboard.handle(keyEvent(SDL_KEYDOWN, SDL_SCANCODE_W));
    EXPECT_EQ(keyboard.sample().left.value(), Vec2(0, 1));
    keyboard.handle({.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    EXPECT_EQ(keyboard.sample(), PadSample{});
}

TEST(Controllers, AnUnpluggedOneReadsNeutralAndReturnsToItsPort) {
    app::Controllers controllers;
    const auto sample = [&] {
        for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
            controllers.handle(event);
        }
        return controllers.sample();
    };
    std::optional<VirtualController> first(std::in_place, 1);
    std::optional<VirtualController> second(std::in_place, 2);
    sample();
    SDL_JoystickSetVirtualButton(first->joystick, SDL_CONTROLLER_BUTTON_X, 1);
    SDL_JoystickSetVirtualAxis(second->joystick, SDL_CONTROLLER_AXIS_LEFTX, 23170);
    SDL_JoystickSetVirtualAxis(second->joystick, SDL_CONTROLLER_AXIS_LEFTY, -23170);
    EXPECT_EQ(sample()[0].buttons, Square);
    EXPECT_EQ(sample()[1].left, (Stick{255, 0}));

    first.reset();
    EXPECT_EQ(sample()[0], unplugged);
    EXPECT_TRUE(sample()[1].connected);
    second.reset();
    EXPECT_EQ(sample()[1], unplugged);
    second.emplace(2);
    EXPECT_TRUE(sample()[1].connected);
    EXPECT_FALSE(sample()[0].connected);
}

} // namespace
} // namespace stillwell::test
