#include "support/program.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

/// Starts the program in a window with commands on a pipe, and defines `wait_for COMMAND PATTERN WORD`.
constexpr std::string_view windowPreamble = R"sh(
    coproc stillwell --play-level "sandbox:$ROOT/tests/support/yard.layout" --size 640x480 --no-audio --fps-cap 30 --commands -
    pid=$COPROC_PID
    ask() { echo "$1" >&"${COPROC[1]}"; read -r answer <&"${COPROC[0]}"; }
    wait_for() { for _ in $(seq 300); do ask "$1"; [[ $answer =~ $2 ]] && echo "$3" && return; sleep 0.05; done; echo "$answer"; }
    frames() { for _ in 1 2 3; do ask "get Time/Frames"; last=$answer; while ask "get Time/Frames"; [[ $answer == "$last" ]]; do sleep 0.02; done; done; }
    click() { xdotool mousemove --window "$window" "$1" "$2"; frames; xdotool click 1; frames; }
    ask hash
    window=$(xdotool search --sync --name Stillwell)
    xdotool windowfocus --sync "$window" mousemove --window "$window" 630 470
    frames
)sh";

ShellResult playInWindow(const ScratchFolder& folder, std::string_view script) {
    folder.write("play.sh", std::string(windowPreamble).append(script) + "\nask quit; wait $pid");
    return runShell(folder, "xvfb-run --auto-servernum bash play.sh");
}

TEST(FrontEnds, RealKeysAndClicksDriveTheOverlay) {
    const ScratchFolder folder;
    folder.write("config/stillwell/debug-menus.ini",
                 "Window/Lua console = open 0 150 400 300\nWindow/Time = open 400 150 240 300\ngarbled");
    const auto run = playInWindow(folder, R"sh(
        ask 'lua n = 0'
        xdotool key F1 keydown w
        wait_for 'get Player/Speed' ':7\.8' running
        click 200 250
        xdotool keyup w
        wait_for 'get Player/Speed' ':0}' stopped
        xdotool key ctrl+a BackSpace
        xdotool type --delay 1 $'n = n + 1\rn = n + 10\r'
        wait_for 'lua =n' '\[11\]' typed
        wait_for screen '"mode":"gameplay"' "no Enter"
        xdotool key Escape
        click 520 222
        wait_for 'get Time/Pause' true paused
        ask 'pin Player/Noclip'
        xdotool key F1)sh");
    EXPECT_EQ(run.out, "running\nstopped\ntyped\nno Enter\npaused\n") << run.err;
    EXPECT_THAT(run.err, testing::HasSubstr("debug-menus.ini:3: "));
    EXPECT_THAT(folder.read("config/stillwell/debug-menus.ini"), testing::HasSubstr("Pin/Player/Noclip = on"));
    EXPECT_THAT(folder.read("config/stillwell/debug-menus.ini.bad"), testing::EndsWith("garbled"));
}

TEST(FrontEnds, RealKeysDriveThePadMenuAndTheHotkeys) {
    const ScratchFolder folder;
    folder.write("config/stillwell/keys.ini", "Pause = P");
    const auto run = playInWindow(folder, R"sh(
        for key in F4 Down Down Down Down k k; do xdotool key $key; frames; done
        xdotool type $'typed = 7\r'
        wait_for 'lua =typed' '\[7\]' typed
        xdotool key F4 p
        wait_for 'get Time/Pause' true paused
        ask 'get Time/Steps'
        before=${answer//[^0-9]/}
        xdotool key F6
        frames
        wait_for 'get Time/Steps' ":$((before + 1))}" stepped
        ask 'set Display/FPS cap = 0'
        wait_for 'get Time/Frame time' ':[0-9.]*[1-9]' timed
        ask 'set Input/Keys/Cross = G')sh");
    EXPECT_EQ(run.out, "typed\npaused\nstepped\ntimed\n") << run.err;
    EXPECT_EQ(folder.read("config/stillwell/keys.ini"), "Pause = P\nCross = G\n");
}

TEST(FrontEnds, TheOverlayLeavesNoTraceInLaterFrames) {
    const ScratchFolder folder;
    const auto run = runShell(folder, R"sh(
        shoot() { xvfb-run --auto-servernum stillwell --play-level "sandbox:$ROOT/tests/support/yard.layout" --size 320x240 --frames 6 --screenshot "$@"; }
        shoot plain.png; shoot after.png --dev-overlay 4; shoot during.png --dev-overlay 6)sh");
    EXPECT_EQ(run.status, 0) << run.err;
    EXPECT_TRUE(folder.read("after.png") == folder.read("plain.png"));
    EXPECT_FALSE(folder.read("during.png") == folder.read("plain.png"));
}

TEST(FrontEnds, ATerminalGetsAPromptWithCompletionHistoryAndReadableAnswers) {
    const ScratchFolder folder;
    const auto run = runShell(folder, R"sh(
        keys() { until grep -qs 'stillwell> ' typescript; do sleep 0.05; done; printf '%b' "$1"; }
        keys 'get tun\tmov\trun\t\nste\t7\n\033[A\nlist Net\t\nlua ="é"\nget nothing\n\004' |
            script -qfc "stillwell --headless --play-level sandbox:$ROOT/tests/support/yard.layout --commands -" | tr -d '\r')sh");
    for (const char* expected : {"\n0.95\n", "\n7\n", "\n14\n", "\nStatus            watch\n", "\né\n",
                                 "\nerror: there is no page 'nothing'"}) {
        EXPECT_THAT(run.out, testing::HasSubstr(expected));
    }
}

TEST(FrontEnds, WithNoSoundCardAlsaStaysQuiet) {
    const ScratchFolder folder;
    const auto run = runShell(folder, R"sh(
        touch empty.conf
        printf 'get Audio/Device\nquit\n' | SDL_AUDIODRIVER=alsa ALSA_CONFIG_PATH=$PWD/empty.conf \
            xvfb-run --auto-servernum stillwell --play-level "sandbox:$ROOT/tests/support/yard.layout" --size 160x120 --commands -)sh");
    EXPECT_THAT(run.out, testing::HasSubstr("silent: "));
    EXPECT_THAT(run.out + run.err, testing::Not(testing::HasSubstr("ALSA lib")));
}

} // namespace
} // namespace stillwell::test
