#include "base/text.h"
#include "net/two_players.h"
#include "pages/page_test.h"

namespace stillwell::test {
namespace {

TEST(NetworkPage, HostsJoinsMeasuresAndDisconnects) {
    app::Options onLoopback = Scenario::yard();
    onLoopback.listen = "127.0.0.1";
    Pages host(onLoopback);
    Pages guest;
    EXPECT_EQ(host.get("Network/Status"), "offline");
    host.set("Network/Player name", "Ash").set("Network/Port", "0").run("Network/Host");
    EXPECT_THAT(host.textOf("debug"), HasSubstr("join code " + host.get("Network/Join code")));
    EXPECT_THAT(host.command("set Network/Port = 1"), HasSubstr("disconnect first"));
    EXPECT_THAT(guest.command("do Network/Join"), HasSubstr("needs the join code"));
    guest.set("Network/Address", "localhost").set("Network/Port", host.get("Network/Port"));
    guest.set("Network/Join code", lowerCase(host.get("Network/Join code"))).run("Network/Join");
    connect(host, guest);
    EXPECT_EQ(guest.get("Network/Status"), "connected: guest of Ash");
    EXPECT_EQ(host.get("Network/Players"), "1: Ash (you)\n2: Player (127.0.0.1)");

    const std::string simulate = "Network/Simulate network/";
    host.set(simulate + "Latency", "300").set(simulate + "Jitter", "20").set(simulate + "Loss", "30");
    host.set(simulate + "Duplicates", "100").set(simulate + "Reordering", "10").pad("stick left 50 50");
    const std::int64_t end = host.game().stepCount + 200;
    stepUntil(host, guest, [&] { return host.game().stepCount == end; });
    EXPECT_NEAR(guest.number("Network/Ping"), 330, 70);
    EXPECT_NEAR(guest.number("Network/Loss"), 30, 15);
    EXPECT_EQ(host.number("Network/Loss"), 0);
    EXPECT_GT(host.number("Network/Bytes sent"), 200 * 50);
    EXPECT_NEAR(host.number("Network/Bytes sent"), guest.number("Network/Bytes received"), 500);
    EXPECT_NEAR(host.number("Network/Packets sent"), guest.number("Network/Packets received"), 3);
    EXPECT_GT(guest.number("Network/Rollbacks"), 0);
    EXPECT_GT(guest.number("Network/Checked step"), end - 120);

    guest.run("Network/Disconnect");
    stepUntil(host, guest, [&] { return stateOf(host) == NetState::Waiting; });
    EXPECT_THAT(host.get("Network/Log"), HasSubstr("the guest, Player, has left"));
}

TEST(NetworkPage, OnlyTheHostPausesOrEditsAndNobodyRewinds) {
    Pages host(hosting());
    Pages guest(joining(host.step(20).must("rewind 5")));
    connect(host, guest);
    for (const char* line : {"set Time/Pause = on", "do Time/Step one", "set Time/Time scale = 0.5",
                             "set Player/Noclip = on", "set Tunables/Movement/Run threshold = 0.5", "lua x = 1"}) {
        EXPECT_THAT(guest.command(line), HasSubstr("only the host")) << line;
    }
    for (const char* line : {"rewind 1", "do Time/Step back", "set Time/Rewind = on", "set Time/Scrubber = 3",
                             "do Time/Quick load", "do Time/Reload and replay"}) {
        EXPECT_THAT(host.command(line), HasSubstr("two machines are playing")) << line;
        EXPECT_THAT(guest.command(line), HasSubstr("two machines are playing")) << line;
    }
    settle(host.set("Tunables/Movement/Run threshold", "0.5").step(), guest.step(10));
    EXPECT_EQ(guest.get("Tunables/Movement/Run threshold"), "0.5");
    EXPECT_EQ(guest.get("Time/Pause"), "on");
    EXPECT_THAT(guest.textOf("debug"), HasSubstr("The host has paused"));
    EXPECT_EQ(guest.command("hash"), host.command("hash"));
}

} // namespace
} // namespace stillwell::test
