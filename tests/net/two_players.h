#pragma once

#include "support/scenario.h"

#include <gmock/gmock.h>

#include <thread>

namespace stillwell::test {

using NetState = net::Session::State;

inline app::Options hosting(app::Options options = Scenario::yard()) {
    options.hostPort = 0;
    options.listen = "127.0.0.1";
    options.playerName = "Ash";
    return options;
}

inline app::Options joining(Scenario& host, app::Options options = {.level = "sandbox"}) {
    const net::Settings& settings = host.runner().network().settings;
    options.join = fmt::format("127.0.0.1:{}", settings.port);
    options.joinCode = options.joinCode.empty() ? settings.code : options.joinCode;
    options.playerName = "Bo";
    return options;
}

inline NetState stateOf(Scenario& play) {
    return play.runner().network().state();
}

/// Runs a frame on each in turn, until it is so.
inline void stepUntil(Scenario& first, Scenario& second, const std::function<bool()>& done) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(30);
    while (!done() && std::chrono::steady_clock::now() < end) {
        first.step();
        second.step();
        std::this_thread::sleep_for(std::chrono::microseconds(200));
    }
    ASSERT_TRUE(done()) << first.takeLog() << second.takeLog();
}

inline void connect(Scenario& host, Scenario& guest) {
    stepUntil(host, guest, [&] { return stateOf(guest) == NetState::Joined && host.game().pads[1].now.connected; });
}

/// Pauses the host, and waits until each has all of the other's input.
inline void settle(Scenario& host, Scenario& guest) {
    host.runner().time().setPaused(true);
    stepUntil(host, guest, [&] {
        const net::SharedPlay* hosts = host.runner().network().play();
        const net::SharedPlay* guests = guest.runner().network().play();
        const std::int64_t step = host.game().stepCount;
        return hosts != nullptr && guests != nullptr && guest.game().stepCount == step && hosts->heardUntil() >= step &&
               guests->heardUntil() == step;
    });
}

} // namespace stillwell::test
