#include "app/script_api.h"
#include "net/two_players.h"
#include "sim/random_pad.h"
#include "support/menus.h"
#include "support/program.h"

namespace stillwell::test {
namespace {

using testing::HasSubstr;

TEST(Network, NothingListensUntilTheUserHosts) {
    const auto sockets = [] {
        return std::ranges::count_if(std::filesystem::directory_iterator("/proc/self/fd"), [](const auto& file) {
            std::error_code closed;
            return std::filesystem::read_symlink(file, closed).string().starts_with("socket:");
        });
    };
    const auto before = sockets();
    Scenario play;
    EXPECT_EQ(sockets(), before);
    play.runner().network().settings = {.listen = "127.0.0.1", .port = 0};
    ASSERT_TRUE(play.runner().network().host());
    EXPECT_EQ(sockets(), before + 1);
    EXPECT_THAT(play.takeLog(), HasSubstr(play.runner().network().settings.code));

    app::Options samePort = hosting();
    samePort.hostPort = play.runner().network().settings.port;
    Log log;
    EXPECT_THAT(app::Runner::open(samePort, log).error().message, HasSubstr("the port is in use"));
    play.runner().network().disconnect();
    EXPECT_EQ(sockets(), before);
}

TEST(Network, AGuestJoinsInTheMiddleOfPlayAndItsOwnPadActsAtOnce) {
    Scenario host(hosting());
    host.lua("Dev.SpawnFighter('fighter')").pad("stick left 0 60").step(300).lua("Score = 5");
    Scenario guest(joining(host));
    connect(host, guest);
    EXPECT_EQ(guest.value("Score"), "5");
    EXPECT_TRUE(guest.pad("press square").step().game().pads[1].pressed(Square));
    host.step(20).lua("Score = Score + 1").step(20);
    settle(host, guest);
    EXPECT_TRUE(host.game().pads[1].held(Square));
    EXPECT_EQ(guest.command("hash"), host.command("hash"));
    EXPECT_EQ(guest.value("Score"), "6");
}

TEST(Network, ARollbackRepeatsNoSoundAndNoLine) {
    Scenario host(hosting());
    Scenario guest(joining(host));
    connect(host, guest);
    host.lua("function Say() print('said') end ScheduleFunc('Say', 100)").takeLog();
    host.takeSounds();
    const std::vector<std::string> heard = host.pad("tap square").step(9).takeSounds();
    ASSERT_FALSE(heard.empty());
    const std::int64_t rollbacks = host.runner().network().play()->rollbacks();
    guest.pad("press l2").step();
    settle(host, guest);
    EXPECT_GT(host.runner().network().play()->rollbacks(), rollbacks);
    EXPECT_THAT(host.takeSounds(), testing::IsEmpty());
    EXPECT_EQ(host.takeLog(), "said\n");
}

/// A session whose frames are 1/30 s by its clock, as in a window, but which runs as fast as it can.
struct PacedSide {
    explicit PacedSide(std::uint64_t seed) : random{seed} {
        session.settings = {.listen = "127.0.0.1", .port = 0, .code = "code", .simulated = {150, 50, 10, 10, 10}};
    }

    void runFrame(bool paused) {
        ++frames;
        sim::fidget(pad, random);
        // A thumb on a stick is never still.
        pad.left.x ^= random.between(0, 1);
        pad.right.y ^= random.between(0, 1);
        session.receive(pad);
        if (!paused && session.sharing() && !session.holdsStep()) {
            session.step(pad);
            lateInputs += timeline.game().pads[session.isGuest() ? 1 : 0].now.left != pad.left ? 1 : 0;
        }
        session.send(paused);
    }

    Random random;
    PadSample pad;
    std::int64_t frames = 0;
    int lateInputs = 0;
    std::string said;
    app::Launch launch = app::prepareLaunch(Scenario::yard()).value();
    timeline::Timeline timeline =
        timeline::Timeline::begin({launch.start, launch.files}, launch.content, app::scriptApi()).value();
    net::Session session{{.timeline = timeline,
                          .content = launch.content,
                          .edition = [this] { return launch.edition; },
                          .clock = [this] { return millisecondsAfter(frames); },
                          .perform = [](const game::Effect& /*unheard*/) {},
                          .say = [this](Severity /*any*/, const std::string& text) { said += text + '\n'; },
                          .beforeReplacing = [] {},
                          .onShared = [] {},
                          .keepEvidence = [] { return ""; }}};
};

TEST(Network, TenMinutesOnABadNetworkEndEqualAndUnderTenKilobytesASecond) {
    constexpr std::int64_t seconds = 600;
    PacedSide host(1);
    PacedSide guest(2);
    ASSERT_TRUE(host.session.host());
    guest.session.settings.port = host.session.settings.port;
    ASSERT_TRUE(guest.session.join());
    std::int64_t widestGap = 0;
    while (host.timeline.now() < seconds * stepsPerSecond && guest.session.online()) {
        if (host.session.sharing() && host.frames % 900 == 0) {
            const bool loads = host.frames % 5400 == 0;
            ASSERT_TRUE(host.session.apply(game::LuaEdit{loads ? "Dev.LoadLevel(Dev.LevelName())"
                                                               : "Dev.ClearFighters() Dev.SpawnFighter('fighter')"}));
        }
        host.runFrame(host.frames % 4000 > 3950);
        // The guest's clock runs 1% slow.
        if (host.frames % 100 != 0) {
            guest.runFrame(false);
        }
        widestGap = host.frames < 300 ? 0 : std::max(widestGap, std::abs(host.timeline.now() - guest.timeline.now()));
    }
    for (int frame = 0; frame < 90; ++frame) {
        host.runFrame(true);
        guest.runFrame(false);
    }
    ASSERT_EQ(guest.session.state(), NetState::Joined) << guest.said;
    EXPECT_EQ(guest.timeline.now(), seconds * stepsPerSecond);
    EXPECT_EQ(guest.timeline.game().hash(), host.timeline.game().hash());
    EXPECT_EQ(guest.session.play()->lastChecked(), seconds * stepsPerSecond);
    EXPECT_EQ(host.lateInputs + guest.lateInputs, 0);
    EXPECT_LE(widestGap, 15);
    EXPECT_LT(host.session.traffic().bytesSent / seconds, 10'000U);
    EXPECT_LT(guest.session.traffic().bytesSent / seconds, 10'000U);
    RecordProperty("bytesASecond", static_cast<int>(host.session.traffic().bytesSent / seconds));
}

std::string refusalOf(Scenario& host, const app::Options& options) {
    Scenario guest(options);
    stepUntil(host, guest, [&] { return stateOf(guest) == NetState::Offline; });
    EXPECT_EQ(guest.step().game().level.name, "sandbox");
    return guest.takeLog();
}

TEST(Network, AWrongCodeIsRefusedAndSoonSoIsEveryGuess) {
    Scenario host(hosting());
    for (int guess = 0; guess < 3; ++guess) {
        EXPECT_THAT(refusalOf(host, joining(host, {.level = "sandbox", .joinCode = "nope"})),
                    HasSubstr("code is wrong"));
    }
    EXPECT_THAT(refusalOf(host, joining(host)), HasSubstr("too many wrong join codes"));
    EXPECT_THAT(host.takeLog(), HasSubstr("refused 127.0.0.1: its join code is wrong"));
}

TEST(Network, OtherContentIsRefusedByNameAndSoIsAThirdPlayer) {
    Scenario host(hosting());
    EXPECT_THAT(refusalOf(host, joining(host, smallGame("sandbox"))),
                HasSubstr("this run has the content 'mod small_game', which the host lacks"));
    EXPECT_THAT(host.takeLog(), HasSubstr("refused Bo: the guest has the content 'mod small_game'"));
    Scenario guest(joining(host));
    connect(host, guest);
    EXPECT_THAT(refusalOf(host, joining(host)), HasSubstr("has a guest already"));
    settle(host, guest);
    EXPECT_EQ(guest.command("hash"), host.command("hash"));
}

/// A guest that says what it is told to.
struct Impostor {
    explicit Impostor(Scenario& to) : host(to) {
        const net::Settings& settings = host.runner().network().settings;
        link = net::Link::join({"127.0.0.1", settings.port}, settings.code, "0").value();
        waitFor([&] { return link->open(); });
    }

    void say(const std::string& bytes) const { link->send(bytes, net::Delivery::Sure, {}, 0); }
    void introduce(const timeline::Edition& edition) const { say(net::encode(net::Introduction{"Imp", edition})); }
    void waitFor(const std::function<bool()>& done) const {
        for (int tries = 0; tries < 20000 && !done(); ++tries) {
            link->pump(0);
            host.step();
        }
        ASSERT_TRUE(done());
    }

    Scenario& host;
    std::unique_ptr<net::Link> link;
};

TEST(Network, AnotherVersionIsRefusedByName) {
    Scenario host(hosting());
    const Impostor guest(host);
    guest.introduce({"0.0.1"});
    guest.waitFor([&] { return guest.link->ending().has_value(); });
    EXPECT_THAT(host.takeLog(), HasSubstr("the guest has version 0.0.1, and this is version"));
}

TEST(Network, AMalformedPacketClosesThatLinkAndNothingElse) {
    Scenario host(hosting());
    for (const std::string& bytes :
         {std::string("\xFF\xFF"), std::string(), net::encode(net::HostEdit{0, game::LuaEdit{"Cheated = 1"}}),
          net::encode(net::Pulse{.heardUntil = 999999}), net::encode(net::Introduction{})}) {
        const Impostor guest(host);
        guest.introduce(host.runner().history().record().opening->edition);
        guest.say(bytes);
        guest.waitFor([&] { return guest.link->ending().has_value(); });
        EXPECT_EQ(stateOf(host), NetState::Waiting);
        EXPECT_THAT(host.takeLog(), HasSubstr("a malformed packet came"));
    }
    EXPECT_EQ(host.value("Cheated"), "null");

    Scenario guest(joining(host));
    connect(host, guest);
    auto stranger = net::Endpoint::dial({"127.0.0.1", host.runner().network().settings.port}, 1024).value();
    bool dropped = false;
    stepUntil(host, guest, [&] {
        if (const auto event = stranger.poll(); event && event->kind == net::Endpoint::Event::Kind::Connected) {
            net::Endpoint::send(event->peer, "\x01 nonsense", net::Delivery::Sure);
        } else if (event) {
            dropped = event->kind == net::Endpoint::Event::Kind::Lost;
        }
        return dropped;
    });
    settle(host, guest);
    EXPECT_EQ(guest.command("hash"), host.command("hash"));
}

TEST(Network, AHostsGameSavesOnTheHostAndNeverOnTheGuest) {
    const ScratchFolder folder;
    app::Options ours = smallGame("menu");
    ours.profiles = folder.path() / "host";
    Scenario host(hosting(ours));
    ours.profiles = folder.path() / "guest";
    Scenario guest(joining(host, ours));
    stepsUntil(host, "profile-manager");
    spellNameAndFinish(press(host, "start cross cross"));
    EXPECT_EQ(nextLevel(host), "level99");
    connect(host, guest);
    std::filesystem::remove_all(folder.path() / "host");
    host.lua("HUDLaunchMissionComplete()");
    stepUntil(host, guest, [&] { return !folder.read("host/profile-1.sav").empty(); });
    settle(host, guest);
    EXPECT_FALSE(std::filesystem::exists(folder.path() / "guest"));
}

TEST(Network, AGuestsPadDeletesNoProfileOfTheHosts) {
    const ScratchFolder folder;
    app::Options ours = smallGame("menu");
    ours.profiles = folder.write("profile-1.sav", "format = 1\nname = \"ASH\"\nend\n").parent_path();
    Scenario host(hosting(ours));
    stepsUntil(host, "profile-manager");
    Scenario guest(joining(press(host, "start cross"), smallGame("menu")));
    connect(host, guest);
    for (const std::string_view button : splitWords("down down cross cross left cross")) {
        press(guest, button);
        host.step(5);
    }
    settle(host.step(30), guest);
    EXPECT_THAT(host.takeLog(), HasSubstr("profile 1 keeps its file"));
    EXPECT_THAT(folder.read("profile-1.sav"), HasSubstr("ASH"));
}

TEST(Network, AGuestWithTheModAsTheHostHasSinceSavedItCanJoin) {
    const ScratchFolder folder;
    folder.write("mod.txt", "level = sandbox\nscript = main\n");
    folder.write("scripts/main.lua", "doFile('part')");
    folder.write("scripts/part.lua", "Version = 1");
    const app::Options withMod{.contentFolders = {folder.path()}};
    Scenario host(hosting(withMod));
    host.step(40);
    folder.write("scripts/part.lua", "Version = 22");
    Scenario guest(joining(host.step(40), withMod));
    connect(host, guest);
    settle(host, guest);
    EXPECT_EQ(guest.value("Version"), "22");
    EXPECT_EQ(guest.command("hash"), host.command("hash"));
}

TEST(Network, ADifferenceIsReportedWithAReplayOnEachSide) {
    const ScratchFolder folder;
    Scenario host(hosting({.level = "sandbox"}));
    Scenario guest(joining(host));
    connect(host, guest);
    // Only a fault of the program could do this. The host's pad is at rest, so no rollback undoes it.
    const_cast<game::Game&>(guest.step(5).game()).world.tunables.runThreshold = 0.5F;
    const auto before = std::filesystem::current_path();
    std::filesystem::current_path(folder.path());
    stepUntil(host, guest, [&] { return stateOf(host) == NetState::Waiting; });
    std::filesystem::current_path(before);
    EXPECT_THAT(host.takeLog(), testing::ContainsRegex("differ at step [0-9]+, in tunables.*desync-host-1.replay"));
    EXPECT_THAT(guest.takeLog(), testing::ContainsRegex("differ at step [0-9]+, in tunables.*desync-guest-1.replay"));
    EXPECT_EQ(runShell(folder, "stillwell --headless --replay desync-host-1.replay").status, 0);
    EXPECT_THAT(runShell(folder, "stillwell --headless --replay desync-guest-1.replay").err, HasSubstr("in tunables"));
}

} // namespace
} // namespace stillwell::test
