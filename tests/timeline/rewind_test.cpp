#include "app/script_api.h"
#include "sim/random_pad.h"
#include "support/program.h"
#include "support/scenario.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::HasSubstr;

TEST(Rewind, EverythingGoesBack) {
    Scenario play;
    play.lua("Score = {n = 1}").pad("stick left 40 90").step(70);
    const std::string hash = play.command("hash");
    const std::string world = play.command("world");
    const std::string screen = play.command("screen");

    play.lua("Score.n = 2 HUDSetTutorialText('later') Dev.SetTunable('Movement/Run threshold', 0.5)");
    play.lua("Dev.SpawnFighter('fighter') Dev.SpawnObject('crate')").step(50);
    play.lua("Dev.LoadLevel('sandbox:parkour')").step(30).pad("tap start").step(50);
    EXPECT_EQ(play.mode(), "pause");
    EXPECT_EQ(play.game().level.name, "sandbox:parkour");

    EXPECT_EQ(play.command("rewind 130"), "70");
    EXPECT_EQ(play.command("hash"), hash);
    EXPECT_EQ(play.command("world"), world);
    EXPECT_EQ(play.command("screen"), screen);
    EXPECT_EQ(play.value("Score.n"), "1");
    EXPECT_EQ(play.game().world.tunables.runThreshold, 0.95F);
}

TEST(Rewind, LandsBeforeTheStepsEditsAndLeavesThePadsAsHeld) {
    Scenario play;
    play.step(10).lua("x = 1").pad("press l2");
    EXPECT_EQ(play.command("rewind 0"), "10");
    EXPECT_EQ(play.value("x"), "null");
    EXPECT_EQ(play.command("rewind 10"), "0");
    EXPECT_TRUE(play.step().game().pads[0].held(L2));
}

TEST(Rewind, PastTheHistoryFailsAndChangesNothing) {
    Scenario play;
    const std::string hash = play.step(10).lua("x = 1").command("hash");
    EXPECT_THAT(play.command("rewind 11"), HasSubstr("the most is 10"));
    EXPECT_THAT(play.command("rewind -1"), HasSubstr("not a number of steps"));
    EXPECT_EQ(play.command("hash"), hash);
}

TEST(Rewind, WhatIsRunAgainIsNeitherHeardNorPrinted) {
    Scenario play;
    int effects = 0;
    play.lua("function Say() print('said') end ScheduleFunc('Say', 300)").pad("tap square").step(50);
    EXPECT_THAT(play.takeLog(), HasSubstr("said"));
    EXPECT_FALSE(play.takeSounds().empty());
    play.runner().onEffect = [&](const game::Effect& /*effect*/) { ++effects; };
    EXPECT_EQ(play.command("rewind 1"), "49");
    EXPECT_EQ(effects, 0);
}

TEST(Rewind, AQuestionKeepsTheStepsAheadAndAChangeEndsThem) {
    Scenario play;
    play.lua("x = 1").step(100).command("rewind 40");
    EXPECT_EQ(play.value("x, {x}"), "1,[1]");
    EXPECT_EQ(play.runner().history().end(), 100);
    play.lua("x = 2");
    EXPECT_EQ(play.runner().history().end(), 60);
}

TEST(Rewind, HistoryKeepsToItsMemoryWithALargeHeapAndStillReachesEveryStep) {
    Scenario play;
    const std::string first = play.step(5).command("hash");
    play.lua("Big = {} for i = 1, 40 do Big[i] = strrep('x', 1000000) .. i end").step(500);
    const std::string middle = play.command("hash");
    play.step(500);
    EXPECT_LE(play.runner().history().bytes(), timeline::Keyframes::mostBytes + (1 << 20));
    play.command("rewind 500");
    EXPECT_EQ(play.command("hash"), middle);
    play.command("rewind 500");
    EXPECT_EQ(play.command("hash"), first);
}

TEST(Keyframes, StayFewAndEvenlySpreadOverALongRun) {
    const Scenario play;
    game::Game game = play.game();
    timeline::Keyframes keyframes;
    constexpr std::int64_t fiveHours = std::int64_t{5} * 3600 * stepsPerSecond;
    std::size_t bytesAfterTwoHours = 0;
    for (; game.stepCount <= fiveHours; game.stepCount += timeline::Keyframes::farSpacing / 2) {
        keyframes.offer(game, {}, game.stepCount);
        bytesAfterTwoHours = game.stepCount <= fiveHours * 2 / 5 ? keyframes.bytes() : bytesAfterTwoHours;
    }
    EXPECT_EQ(keyframes.bytes(), bytesAfterTwoHours);
    for (std::int64_t step = 0; step <= fiveHours; step += 1000) {
        EXPECT_LE(step - keyframes.nearest(step)->game.stepCount, 3 * fiveHours / timeline::Keyframes::mostFar);
    }
}

/// A run of random play, edits, rewinds and quick loads, beside the hash that each of its steps had.
class Wandering {
public:
    explicit Wandering(std::uint64_t seed) : random_{seed} {}

    void act() {
        const int choice = random_.between(0, 9);
        if (choice < 4) {
            playOn();
        } else if (choice < 6) {
            edit();
        } else if (choice < 8) {
            const int step = random_.between(0, static_cast<int>(timeline_.end()));
            timeline_.seek(step);
            EXPECT_EQ(timeline_.game().hash(), hashes_[step]) << step;
        } else if (choice == 8 || !slot_) {
            slot_.emplace(timeline_.branch(), hashes_);
        } else {
            timeline_.resume(slot_->first);
            hashes_ = slot_->second;
        }
    }

    timeline::Timeline& timeline() { return timeline_; }

private:
    void playOn() {
        hashes_.resize(timeline_.now() + 1);
        for (int steps = random_.between(1, 70); steps > 0; --steps) {
            sim::fidget(pads_[random_.between(0, 1)], random_);
            timeline_.step(pads_);
            hashes_.push_back(timeline_.game().hash());
        }
    }

    void edit() {
        const auto sources = std::to_array<const char*>(
            {"Dev.SpawnFighter('fighter')", "T = {T, random()} error('half done')", "Dev.LoadLevel(Dev.LevelName())"});
        std::ignore = timeline_.apply(game::LuaEdit{sources[random_.between(0, 2)]});
    }

    static timeline::Timeline begin() {
        static const app::Launch launch = app::prepareLaunch(Scenario::yard()).value();
        return timeline::Timeline::begin({launch.start, launch.files}, launch.content, app::scriptApi()).value();
    }

    Random random_;
    timeline::Timeline timeline_ = begin();
    std::vector<std::uint64_t> hashes_{timeline_.game().hash()};
    PadSamples pads_ = timeline::startingPads;
    std::optional<std::pair<timeline::Branch, std::vector<std::uint64_t>>> slot_;
};

TEST(Rewind, AnyStepIsAsItWasAndTheRecordingIsAlwaysThePast) {
    const ScratchFolder folder;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
        Wandering run(seed);
        auto writer = timeline::ReplayWriter::open(folder.path() / "r", run.timeline()).value();
        for (int action = 0; action < 25; ++action) {
            run.act();
            ASSERT_TRUE(writer.follow(run.timeline()));
        }
        ASSERT_TRUE(writer.finish(run.timeline()));
        EXPECT_EQ(folder.read("r"), timeline::replayText(run.timeline()));
        Scenario again({.replay = folder.path() / "r"});
        again.step(run.timeline().now() > 0 ? 100000 : 0);
        EXPECT_EQ(again.game().hash(), run.timeline().game().hash()) << seed;
    }
}

TEST(Recording, StopsBeforeItIsTooLongToBeRead) {
    const ScratchFolder folder;
    app::Options options = Scenario::yard();
    options.record = folder.path() / "r";
    Scenario play(options);
    ASSERT_TRUE(
        play.step(40).runner().apply(game::ReloadEdit{{{"", "a", std::string(timeline::maxReplayLines, '\n')}}}));
    EXPECT_THAT(play.step(40).takeLog(), HasSubstr("so this one ends before step 40"));
    EXPECT_EQ(Scenario({.replay = options.record}).command("step 99"), "30");
}

class ReloadAndReplay : public testing::Test {
protected:
    /// A script whose outcome depends on its text, on time and on the pad.
    app::Options withScript(int gain) {
        const auto file = folder_.write("a.lua", fmt::format(R"(Sum = 0
            function Tick() Sum = Sum + {} * HuGetPosition(Player1).y ScheduleFunc("Tick", 100) end Tick())",
                                                             gain));
        std::filesystem::last_write_time(file, savedAt_ += std::chrono::seconds(1));
        app::Options options = Scenario::yard();
        options.scripts = {file};
        return options;
    }

    static Scenario& walk(Scenario& play) {
        return play.pad("stick left 0 100").step(40).lua("Sum = Sum + 1").pad("stick left 0 0").step(30);
    }

    static std::string replayed(Scenario& play) {
        play.runner().reloadSavedFiles();
        return play.runner().rewinder().reloadAndReplay().value();
    }

private:
    ScratchFolder folder_;
    std::filesystem::file_time_type savedAt_ = std::filesystem::file_time_type::clock::now();
};

TEST_F(ReloadAndReplay, GivesTheGameThatTheNewTextWouldHaveGiven) {
    Scenario play(withScript(1));
    EXPECT_THAT(replayed(walk(play)), HasSubstr("No file has been saved"));
    const std::string old = play.command("hash");
    Scenario fresh(withScript(2));
    EXPECT_THAT(replayed(play), HasSubstr("steps 0 to 70"));
    EXPECT_EQ(play.command("hash"), walk(fresh).command("hash"));
    EXPECT_NE(play.command("hash"), old);
}

TEST_F(ReloadAndReplay, GoesBackOnlyToWhereTheLevelLoaded) {
    Scenario play(withScript(1));
    const std::string inFirstLevel = walk(play).command("hash");
    const double sum = std::stod(walk(play.lua("Dev.LoadLevel(Dev.LevelName())").step(5)).value("Sum")) - 1;
    withScript(2);
    EXPECT_THAT(replayed(play), testing::ContainsRegex("steps 7. to 145"));
    EXPECT_NEAR(std::stod(play.value("Sum")) - 1, 2 * sum, 1e-6);
    play.command("rewind 75");
    EXPECT_EQ(play.command("hash"), inFirstLevel);
}

TEST_F(ReloadAndReplay, GoesBackToAnEarlierSaveIfThatLoadedItLast) {
    Scenario play(withScript(1));
    play.step(20);
    withScript(2);
    const double sum = std::stod(walk(play).value("Sum")) - 1;
    withScript(6);
    EXPECT_THAT(replayed(play), HasSubstr("steps 20 to 90"));
    EXPECT_NEAR(std::stod(play.value("Sum")) - 1, 3 * sum, 1e-6);
}

} // namespace
} // namespace stillwell::test
