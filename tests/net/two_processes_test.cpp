#include "support/program.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::HasSubstr;

/// `start NAME OPTIONS` runs a program that `ask NAME COMMAND` talks to. `pair A B` connects two new ones.
constexpr std::string_view twoProcesses = R"sh(
    declare -A to from pid
    trap 'kill "${pid[@]}" 2> /dev/null' EXIT
    start() {
        mkfifo "$1.in" "$1.out"
        stillwell --headless --commands - --join-code 'open sesame' "${@:2}" < "$1.in" > "$1.out" 2> "$1.log" &
        pid[$1]=$!
        exec {fd}> "$1.in"; to[$1]=$fd
        exec {fd}< "$1.out"; from[$1]=$fd
    }
    ask() { echo "$2" >&"${to[$1]}"; read -r answer <&"${from[$1]}"; answer=${answer#*\"value\":}; answer=${answer%\}}; }
    pair() {
        start "$1" --play-level "sandbox:$ROOT/tests/support/yard.layout" --host 0 --listen 127.0.0.1
        ask "$1" 'step 100'; ask "$1" 'get Network/Port'
        start "$2" --join "127.0.0.1:$answer"
        until ask "$1" step; ask "$2" step; ask "$2" 'get Network/Status'; [[ $answer == *connected* ]]; do sleep 0.01; done
    }
)sh";

ShellResult withTwoProcesses(const ScratchFolder& folder, std::string_view script) {
    return runShell(folder, std::string(twoProcesses).append(script));
}

TEST(TwoProcesses, TenMinutesThroughTheSimulatorEndWithEqualHashes) {
    const ScratchFolder folder;
    const auto run = withTwoProcesses(folder, R"sh(
        pair host guest
        for side in host guest; do
            for item in 'Latency = 150' 'Jitter = 50' 'Loss = 10' 'Duplicates = 10' 'Reordering = 10'; do
                ask $side "set Network/Simulate network/$item"
            done
        done
        RANDOM=1
        for turn in $(seq 900); do
            (( turn % 100 == 0 )) && ask host 'do AI fighters/Spawn fighters'
            for side in host guest; do
                ask $side "pad stick left $((RANDOM % 201 - 100)) $((RANDOM % 201 - 100))"
                ask $side 'pad tap square'; ask $side 'step 20'
            done
        done
        ask host 'set Time/Pause = on'
        for turn in $(seq 100); do ask host step; ask guest step; done
        for question in 'get Time/Steps' hash; do
            ask host "$question"; hosts=$answer; ask guest "$question"; [[ $hosts == "$answer" ]] && echo equal
        done
        ask guest 'get Network/Checked step'; (( answer >= 18000 )) && echo checked
        ask guest quit; ask host quit; wait "${pid[guest]}" && wait "${pid[host]}"
    )sh");
    EXPECT_EQ(run.out, "equal\nequal\nchecked\n") << folder.read("guest.log");
    EXPECT_EQ(run.status, 0) << folder.read("host.log");
    EXPECT_EQ(folder.read("host.log").find("sesame"), std::string::npos);
}

TEST(TwoProcesses, WhenEitherIsKilledTheOtherCarriesOnAndSaysWhy) {
    const ScratchFolder folder;
    const auto run = withTwoProcesses(folder, R"sh(
        pair host doomed-guest; pair doomed-host guest
        kill -9 "${pid[doomed-guest]}" "${pid[doomed-host]}"
        for side in host guest; do
            while ask $side step; ask $side 'get Network/Status'; [[ $answer == *connected* ]]; do sleep 0.03; done
            ask $side step; before=$answer; ask $side 'step 10'; echo $((answer - before))
            ask $side quit; wait "${pid[$side]}" || echo failed
        done
    )sh");
    EXPECT_EQ(run.out, "10\n10\n");
    EXPECT_THAT(folder.read("host.log"), HasSubstr("the guest is gone: the connection was lost"));
    EXPECT_THAT(folder.read("guest.log"), HasSubstr("the host is gone: the connection was lost"));
}

TEST(TwoProcesses, WithoutCommandsTheyKeepRealTimeAndARefusedJoinIsAFailedStart) {
    const ScratchFolder folder;
    const auto run = runShell(folder, R"sh(
        stillwell --headless --play-level sandbox --host 0 --listen 127.0.0.1 2> log & trap "kill $!" EXIT
        until read -r port code < <(sed -nE 's/.*port ([0-9]+), with the join code (.*)/\1 \2/p' log); do sleep 0.02; done
        stillwell --headless --join "127.0.0.1:$port" --join-code wrong; echo $?
        stillwell --headless --join "127.0.0.1:$port" --join-code "$code" --name Bo --record r &
        until grep -qs 'p2 connect' r; do sleep 0.02; done
        kill $!; wait $!; echo $?
        stillwell --headless --replay r; echo $?
        until grep -q 'Bo, has left' log; do sleep 0.02; done
        stillwell --join 127.0.0.1 2> /dev/null; echo $?
    )sh");
    EXPECT_EQ(run.out, "1\n0\n0\n2\n") << run.err;
    EXPECT_THAT(run.err, HasSubstr("the join code is wrong"));
}

} // namespace
} // namespace stillwell::test
