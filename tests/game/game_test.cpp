#include "support/program.h"
#include "support/scenario.h"

#include <gmock/gmock.h>

#include <set>

namespace stillwell::test {
namespace {

app::Options firstMission() {
    return {.scripts = {"examples/first_mission.lua"}, .inputScript = "examples/first_mission.input"};
}

TEST(FirstMission, IsPlayedToItsEndByItsInputScript) {
    Scenario play(firstMission());
    std::vector<std::string> seen;
    for (int frame = 0; frame < 720; ++frame) {
        for (const ScreenItem& item : play.step().items("", "text")) {
            if (std::ranges::find(seen, item.text) == seen.end()) {
                seen.push_back(item.text);
            }
        }
    }
    using testing::StartsWith;
    EXPECT_THAT(seen, testing::IsSupersetOf<testing::Matcher<std::string>>(
                          {"Corners 0/4", "Corners 1/4", "Corners 2/4", "Corners 3/4", "Corners 4/4",
                           StartsWith("New Objective\n"), StartsWith("New Bonus Objective\n"),
                           StartsWith("Nearly there"), "Bonus complete", "Objective complete"}));
    EXPECT_THAT(play.textOf("announcement"), StartsWith("Mission Complete\n"));
    EXPECT_THAT(play.takeLog(), testing::MatchesRegex("Mission complete: 7[0-9] metres in [0-9.]+ seconds\n"));
}

TEST(Game, ACopyAtAnyStepGoesOnExactlyAsTheOriginal) {
    app::Options options = firstMission();
    options.level = "sandbox:street";
    options.brawl = 6;
    Scenario play(options);
    std::set<std::uint64_t> hashes;
    for (int frame = 0; frame < 500; ++frame) {
        game::Game copy = play.game();
        play.step();
        copy.step({play.game().pads[0].now, play.game().pads[1].now});
        ASSERT_EQ(copy.hash(), play.game().hash()) << "step " << frame;
        hashes.insert(copy.hash());
    }
    EXPECT_EQ(hashes.size(), 500U);
}

TEST(Game, ChangingACopyLeavesTheOriginalAlone) {
    Scenario play;
    const std::uint64_t before = play.lua("t = {n = 1}").game().hash();
    game::Game copy = play.game();
    ASSERT_TRUE(copy.apply(game::LuaEdit{"t.n = 2"}));
    EXPECT_NE(copy.hash(), before);
    EXPECT_EQ(play.game().hash(), before);
}

TEST(Game, TheHashSeesEveryPartAndLookingChangesNone) {
    Scenario play;
    std::set<std::string> hashes{play.command("hash")};
    const std::vector<std::string> changes{"x = 1",
                                           "HUDSetTutorialText('a')",
                                           "ScheduleFunc('f', 9)",
                                           "random(1, 2)",
                                           "AddFlag('f')",
                                           "Dev.SetTunable('Movement/Run threshold', 0.9)",
                                           "SetCheckPoint(2)",
                                           "HideHud()"};
    for (const std::string& change : changes) {
        EXPECT_TRUE(hashes.insert(play.lua(change).command("hash")).second) << change;
    }
    const std::string hash = play.command("hash");
    for (const char* look : {"screen", "world", "lua =x, 'garbage' .. x, {}", "help"}) {
        play.command(look);
        EXPECT_EQ(play.command("hash"), hash) << look;
    }
}

TEST(Game, ANamedEditReachesItsBindingWhateverScriptsHaveRedefined) {
    Scenario play;
    play.lua("Dev = nil HUDSetTutorialText = nil");
    EXPECT_TRUE(play.runner().apply(game::CallEdit{"Dev.Teleport", {1.0, 2.0, 0.0}}));
    EXPECT_TRUE(play.runner().apply(game::CallEdit{"HUDSetTutorialText", {"edited"}}));
    EXPECT_EQ(play.player().position, Vec3(1, 2, 0));
    EXPECT_EQ(play.textOf("hint"), "edited");
    EXPECT_FALSE(play.runner().apply(game::CallEdit{"Dev.Teleport", {std::nan(""), 0.0, 0.0}}));
    EXPECT_EQ(play.player().position, Vec3(1, 2, 0));
}

TEST(Levels, ALoadRenewsLuaAndTheHudAndRunsTheScriptsAgain) {
    const ScratchFolder folder;
    app::Options options = Scenario::yard();
    options.scripts = {
        folder.write("a.lua", "function Go() print(Dev.LevelName(), old) end SetStartGameCallback('Go')")};
    Scenario play(options);
    play.takeLog();
    play.lua("old = 1 HUDSetTutorialText('old') ScheduleFunc('Go', 200) Dev.SetTunable('Movement/Run threshold', 0.5) "
             "MenuLoadLevel('sandbox:parkour')")
        .step(20);
    EXPECT_EQ(play.takeLog(), "sandbox:parkour\tnil\n");
    EXPECT_EQ(play.mode(), "gameplay");
    EXPECT_EQ(play.textOf("hint"), "");
    EXPECT_EQ(play.game().world.tunables.runThreshold, 0.5F);
}

TEST(Levels, ASandboxStartsInPlayWithAnEmptyHud) {
    Scenario play;
    EXPECT_EQ(play.mode(), "gameplay");
    EXPECT_EQ(play.value("true, false, Player1 ~= NilHandle"), "1,null,1");
    EXPECT_EQ(play.step().textOf("hint") + play.textOf("objective") + play.textOf("announcement"), "");
}

TEST(Game, ALayoutCountsInTheHashByItsContentAndNotItsPath) {
    const ScratchFolder folder;
    const auto hashIn = [&](const std::string& file, std::string_view layout) {
        return Scenario({.level = "sandbox:" + folder.write(file, layout).string()}).step(3).command("hash");
    };
    const std::string hash = hashIn("a.layout", "box at=0,0,-1 size=90,90,1");
    EXPECT_EQ(hashIn("b.layout", "BOX  size=90,90,1 at=0,0,-1\r\n"), hash);
    EXPECT_NE(hashIn("c.layout", "box at=0,0,-1 size=91,90,1"), hash);
}

TEST(Pause, ShowsAnObjectiveThatIsSetWhileItIsOpen) {
    Scenario play;
    play.pad("tap start").step(30).lua("HUDSetObjective(0, 'Set late', 0, true)").step();
    EXPECT_THAT(play.textOf("menu"), testing::HasSubstr("Set late"));
}

} // namespace
} // namespace stillwell::test
