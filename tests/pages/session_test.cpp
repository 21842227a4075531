#include "pages/page_test.h"
#include "support/program.h"

namespace stillwell::test {
namespace {

using testing::ElementsAre;

TEST(Session, HasEveryPageInOrder) {
    EXPECT_THAT(Pages().list(""),
                ElementsAre("Favourites", "Time", "Tunables", "Natives", "Lua console", "Cheats", "Levels", "Missions",
                            "Movies", "Player", "Camera", "Spawner", "AI fighters", "Animation player", "HUD",
                            "Debug draw", "Entity inspector", "Display", "Audio", "Network", "Input", "Scripts",
                            "Performance"));
}

TEST(Session, ReadingEveryItemAndLookingAtEveryPageChangesNoHash) {
    app::Options options = Pages::in("sandbox:combat");
    options.brawl = 6;
    Pages plain(options);
    Pages looking(options);
    for (Pages* play : {&plain, &looking}) {
        play->lua("n = 0 function Count() n = n + random(1, 9) return n end Dev.AddWatch('Mod/Count', 'Count')")
            .step(20);
    }
    looking.run("Entity inspector/Nearest to player").set("Scripts/Trace calls", "on").must("pin Mod/Count");
    int items = 0;
    looking.forEachItem("", [&](const devmenu::Node& node) {
        ++items;
        std::ignore = devmenu::shown(node.item);
        EXPECT_TRUE(looking.menu().find(node.path)) << node.path;
    });
    for (const std::string& page : looking.list("")) {
        EXPECT_THAT(looking.must("menu " + page).step().textOf("debug"), HasSubstr(page));
        plain.step();
    }
    EXPECT_GT(items, 8000);
    EXPECT_EQ(looking.game().hash(), plain.game().hash());
}

TEST(Session, EveryItemCanBeReadWithoutAPlayer) {
    app::Options options = Pages::in("sandbox:combat");
    options.freeCamera = true;
    Pages play(options);
    play.forEachItem("", [](const devmenu::Node& node) { std::ignore = devmenu::shown(node.item); });
    for (const char* page : {"Player", "Spawner", "AI fighters", "Animation player"}) {
        EXPECT_THAT(play.list(page), ElementsAre("No player"));
    }
    EXPECT_THAT(play.set("Display/Coordinates", "on").textOf("debug"), HasSubstr("no player"));
}

TEST(Session, AnInputScriptDrivesThePadMenu) {
    app::Options options = Scenario::yard();
    options.inputScript = "tests/pages/send_a_cheat.input";
    Pages play(options);
    play.lua("function DbgEnterCheat(index) sent = index end").step(40);
    EXPECT_EQ(play.value("sent"), "1");
    EXPECT_THAT(play.textOf("debug"), HasSubstr("2 / 27 | Debug › Cheats"));
    EXPECT_EQ(play.game().pads[0].history, decltype(Pad::history){});
}

TEST(Session, Port2ReachesTheGameWhileTheMenuIsOpen) {
    Pages play;
    play.tap({"l3 r3"}).pad("p2 connect").pad("p2 press square").pad("press square").step();
    EXPECT_FALSE(play.game().pads[0].held(Square));
    EXPECT_TRUE(play.game().pads[1].held(Square));
}

TEST(TimePage, PausesAndStepsOne) {
    Pages play;
    play.set("Time/Pause", "on").step(5);
    EXPECT_EQ(play.get("Time/Steps"), "0");
    EXPECT_EQ(play.get("Time/Frames"), "5");
    EXPECT_EQ(play.run("Time/Step one").game().stepCount, 1);
    EXPECT_EQ(play.step(5).game().stepCount, 1);
    EXPECT_EQ(play.set("Time/Pause", "off").step(5).game().stepCount, 6);
}

TEST(TimePage, AScaleGivesExactlyItsShareOfStepsBeginningAtOnce) {
    Pages play;
    for (const auto& [preset, steps] : {std::pair("0.1x", 10), {"0.25x", 25}, {"0.5x", 50}, {"2x", 100}, {"4x", 100}}) {
        const std::int64_t before = play.run(fmt::format("Time/Preset {}", preset)).game().stepCount;
        EXPECT_EQ(play.step().game().stepCount, before + 1);
        EXPECT_EQ(play.textOf("debug"), fmt::format("Time scale {}", preset));
        EXPECT_EQ(play.step(99).game().stepCount, before + steps);
    }
    play.run("Time/Reset to 1x").must("menu Time/Time scale").pad("press l2").pad("tap left").step();
    EXPECT_EQ(play.get("Time/Time scale"), "0.99");
    EXPECT_THAT(play.command("set Time/Time scale = 5"), HasSubstr("from 0.05 to 4"));
}

TEST(TimePage, ATapWhileHeldLandsOnTheNextStepAndAHeldButtonIsOnePress) {
    Pages play;
    play.set("Time/Pause", "on").tap({"square"}).run("Time/Step one");
    EXPECT_TRUE(play.game().pads[0].pressed(Square));
    play.run("Time/Step one").pad("press cross");
    int presses = 0;
    for (int step = 0; step < 5; ++step) {
        play.step(3);
        presses += play.run("Time/Step one").game().pads[0].pressed(Cross) ? 1 : 0;
    }
    EXPECT_EQ(presses, 1);
}

TEST(TimePage, HashesAreEqualAtAnyScale) {
    Pages fast;
    Pages slow;
    fast.pad("stick left 30 100").step(30);
    slow.set("Time/Time scale", "0.25").pad("stick left 30 100").step(120);
    EXPECT_EQ(slow.game().hash(), fast.game().hash());
}

TEST(FrameClock, ASpeedAbove1xMakesMoreStepsDue) {
    using namespace std::chrono_literals;
    timeline::FrameClock clock;
    EXPECT_THAT((std::array{clock.advanceOneTick(150), clock.advanceOneTick(150), clock.advanceOneTick(150),
                            clock.advanceOneTick(150)}),
                ElementsAre(1, 2, 1, 2));
    EXPECT_EQ(clock.advance(100ms, 400), 12);
    EXPECT_EQ(clock.advance(1s, 400), 16);
    EXPECT_EQ(clock.advance(100ms, 25), 3);
}

TEST(TunablesPage, EveryTunableChangesTheGameAndResetAllRestoresIt) {
    Pages play;
    const std::uint64_t before = play.game().hash();
    for (const sim::TunableInfo& info : sim::tunableTable()) {
        const double to =
            sim::tunableValue(play.world().tunables, info) < info.maximum - 1e-3 ? info.maximum : info.minimum;
        play.set(fmt::format("Tunables/{}", info.path), fmt::format("{}", to));
        EXPECT_FLOAT_EQ(sim::tunableValue(play.world().tunables, info), to) << info.path;
    }
    EXPECT_EQ(play.run("Tunables/Reset all").game().hash(), before);
}

TEST(TunablesPage, OverridesGoFromRunToRun) {
    const ScratchFolder folder;
    app::Options options = Scenario::yard();
    options.tunables = folder.write("mine.ini", "\xEF\xBB\xBFmovement / run threshold=0.9\r\nLater/Thing = 1");
    {
        Pages play(options);
        EXPECT_THAT(play.takeLog(), HasSubstr("no tunable is called 'Later/Thing'"));
        play.set("Tunables/Follow camera/Leash far", "4").run("Tunables/Save overrides");
        play.run("Tunables/Reset all").run("Tunables/Load overrides");
        EXPECT_EQ(play.world().tunables.leashFar, 4);
    }
    EXPECT_EQ(folder.read("mine.ini"), "Movement/Run threshold = 0.9\nLater/Thing = 1\nFollow camera/Leash far = 4\n");
    const auto bad = runShell(
        folder, "echo 'Movement/Run threshold = inf' >> mine.ini; stillwell --headless --frames 1 --tunables mine.ini");
    EXPECT_EQ(bad.status, 1);
    EXPECT_THAT(bad.err, HasSubstr("mine.ini:4: "));
}

TEST(DisplayPage, EachSwitchShowsItsLineOrItsOutline) {
    Pages play;
    EXPECT_TRUE(play.items("debug").empty());
    EXPECT_THAT(play.get("Display/FPS cap"), HasSubstr("no clock"));
    play.set("Time/Time scale", "2").step(91);
    play.set("Display/Frame stats", "on").set("Display/FPS counter", "on").set("Display/Coordinates", "on");
    EXPECT_EQ(play.textOf("debug"),
              "Frame 91, step 91, 2x | FPS: no real clock in test mode | 0.00, 0.00, 0.00, heading 0°");
    const std::size_t quads = play.items("debug", "quad").size();
    play.set("Display/GUI safe area", "on").set("Display/Logical screen", "on");
    EXPECT_EQ(play.items("debug", "quad").size(), quads + 8);
    EXPECT_EQ(play.set("Display/Debug UI scale", "2.5x").get("Display/Debug UI scale now"), "2.5");
}

TEST(DisplayPage, APinnedWatchStaysOnScreenDuringPlay) {
    Pages play;
    play.must("pin Player/Speed").pad("stick left 0 100").step(30);
    EXPECT_THAT(play.textOf("debug"), HasSubstr("7.80 m/s | Speed"));
    EXPECT_EQ(play.set("Display/Pinned watches", "off").textOf("debug"), "");
}

TEST(AudioPage, SetsVolumesAndLoopsTheTone) {
    Pages play;
    for (int bus = 0; const char* name : {"Master", "Effects", "Interface", "Music"}) {
        const std::string path = fmt::format("Audio/{} volume", name);
        const std::string usual = play.step().get(path);
        EXPECT_EQ(play.set(path, "0.5").must("reset " + path).get(path), usual);
        play.set(path, "0.25").step();
        EXPECT_EQ(play.runner().sound().mixer().volume(static_cast<audio::Bus>(bus++)), 0.25F);
    }
    EXPECT_EQ(play.get("Audio/Device"), play.runner().sound().description());
    play.set("Audio/Test tone", "on").step(100);
    EXPECT_EQ(play.get("Audio/Voices"), "1");
    play.set("Audio/Test tone", "off").step(2);
    EXPECT_EQ(play.get("Audio/Voices"), "0");
}

TEST(InputPage, ShowsPort1EvenUnderTheMenu) {
    Pages play;
    play.must("menu Input").pad("press r2").pad("rawstick right 255 0").step();
    EXPECT_EQ(play.get("Input/Buttons held"), "r2");
    EXPECT_EQ(play.get("Input/R2 pressure"), "255");
    EXPECT_EQ(play.get("Input/L2 pressure"), "0");
    EXPECT_EQ(play.get("Input/Right stick X"), "1");
    EXPECT_EQ(play.get("Input/Right stick Y"), "1");
    EXPECT_EQ(play.get("Input/Raw stick bytes"), "left 128 128, right 255 0");
    play.pad("rawstick left 0 255").pad("press l2").step();
    EXPECT_EQ(play.get("Input/Left stick X") + play.get("Input/Left stick Y"), "-1-1");
    EXPECT_EQ(play.get("Input/L2 pressure"), "255");
}

TEST(InputPage, RebindsAKeyAndNamesBothSidesOfAClash) {
    Pages play;
    EXPECT_THAT(play.command("set Input/Keys/Circle = j"),
                HasSubstr("Circle cannot take the key J, because Square has it"));
    play.set("Input/Keys/Circle", "left shift");
    EXPECT_EQ(play.runner().viewer().keys.bindingOf(225)->buttons, Circle);
    for (const viewer::KeyBinding& binding : play.runner().viewer().keys.bindings()) {
        const std::string path = fmt::format("Input/Keys/{}", binding.name);
        EXPECT_EQ(play.set(path, "F12").runner().viewer().keys.bindingOf(*viewer::keyNamed("F12")), &binding);
        play.set(path, "none");
    }
}

TEST(KeyMap, AFileMaySwapKeysAndABadLineCostsOnlyItself) {
    const ScratchFolder folder;
    SettingsFile file(folder.write("keys.ini", "cross = J\r\nSquare=k\r\nCircle = W\r\nFuture = X\r\n"), "");
    viewer::KeyMap keys;
    EXPECT_THAT(keys.load(file).error().message,
                HasSubstr("keys.ini:3: Circle cannot take the key W, because Forward has it"));
    EXPECT_EQ(keys.bindingOf(*viewer::keyNamed("J"))->buttons, Cross);
    EXPECT_EQ(keys.bindingOf(*viewer::keyNamed("L"))->buttons, Circle);
    EXPECT_TRUE(keys.save(file));
    EXPECT_EQ(folder.read("keys.ini"), "Cross = J\nSquare = K\nFuture = X\n");
    EXPECT_THAT(folder.read("keys.ini.bad"), HasSubstr("Circle = W"));
}

} // namespace
} // namespace stillwell::test
