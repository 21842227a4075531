#include "pages/page_test.h"
#include "pages/time_hotkeys.h"
#include "support/program.h"

namespace stillwell::test {
namespace {

TEST(TimePage, StepBackAndTheScrubberPauseAndKeepTheStepsAhead) {
    Pages play;
    play.pad("stick left 0 100");
    const std::string at60 = play.step(60).command("hash");
    const std::string last = play.step(40).set("Player/Noclip", "on").command("hash");
    EXPECT_EQ(play.run("Time/Step back").step(5).get("Time/Steps"), "99");
    EXPECT_EQ(play.get("Player/Noclip"), "off");
    EXPECT_EQ(play.set("Time/Scrubber", "60").command("hash"), at60);
    EXPECT_THAT(play.command("set Time/Scrubber = 101"), HasSubstr("from 0 to 100"));
    EXPECT_EQ(play.set("Time/Scrubber", "100").command("hash"), last);
    EXPECT_GT(play.number("Time/History"), 0.1);

    play.must("menu Time/Scrubber").pad("stick left 0 0").pad("press left").step(60);
    EXPECT_LT(play.game().stepCount, 90);
}

TEST(TimePage, RewindRunsBackwardsWhileItsKeyIsHeld) {
    Pages play;
    play.step(30);
    pages::pressTimeHotkey(play.bench(), "Rewind", false);
    pages::pressTimeHotkey(play.bench(), "Rewind", true);
    EXPECT_EQ(play.step(10).game().stepCount, 20);
    EXPECT_THAT(play.textOf("debug"), HasSubstr("Rewinding: step 20"));
    pages::releaseTimeHotkey(play.bench(), "Rewind");
    EXPECT_EQ(play.step(5).game().stepCount, 25);
    EXPECT_EQ(play.set("Time/Rewind", "on").step(99).game().stepCount, 0);
}

TEST(TimePage, AQuickSlotComesBackFromAnotherBranchWithItsOwnPast) {
    Pages play;
    EXPECT_THAT(play.command("do Time/Quick load"), HasSubstr("slot 1 is empty"));
    play.pad("stick left 0 100");
    const std::string at70 = play.step(70).command("hash");
    const std::string saved = play.step(20).set("Time/Quick slot", "3").run("Time/Quick save").command("hash");
    play.must("rewind 80").pad("stick left 100 0").step(200);
    EXPECT_EQ(play.run("Time/Quick load").command("hash"), saved);
    EXPECT_EQ(play.must("rewind 20").command("hash"), at70);
    EXPECT_THAT(play.list("Time", "tag"), testing::Contains("step 90"));
}

TEST(TimePage, ReloadAndReplayTakesTheSavedScriptByItselfOrAtEachSave) {
    const ScratchFolder folder;
    app::Options options = Scenario::yard();
    const auto save = [&](const std::string& rest) {
        return folder.write("a.lua", "n = 0 function Up() n = n + k end RegisterUpdate('Up') " + rest);
    };
    options.scripts = {save("k = 1")};
    Pages play(options);
    const int steps = std::stoi(play.step(50).value("n"));
    save("k = 20");
    EXPECT_EQ(play.run("Time/Reload and replay").value("n"), std::to_string(20 * steps));
    play.set("Time/Replay on save", "on");
    save("k = 300");
    EXPECT_EQ(play.value("n"), std::to_string(300 * steps));
    play.set("Time/Replay on save", "off");
    save("k = 7000");
    play.step().must("rewind 1");
    EXPECT_THAT(play.takeLog(), testing::ContainsRegex("Replayed steps 0 to 50.*This is from before"));
    EXPECT_EQ(play.run("Time/Reload and replay").value("n"), std::to_string(7000 * steps));
    save("k = = 40000");
    EXPECT_THAT(play.command("do Time/Reload and replay"), HasSubstr("a.lua:1:"));
    EXPECT_EQ(play.value("n"), std::to_string(7000 * steps));
    EXPECT_THAT(play.takeLog(), HasSubstr("error: "));
}

TEST(TimePage, SaveReplayWritesANewFileWithAHashForEachSecond) {
    const ScratchFolder folder;
    Pages play(Pages::in("sandbox"));
    const auto before = std::filesystem::current_path();
    std::filesystem::current_path(folder.path());
    play.step(40).run("AI fighters/Spawn fighters").step(40).run("Time/Save replay").run("Time/Save replay");
    std::filesystem::current_path(before);
    EXPECT_THAT(folder.read("play-2.replay"), testing::ContainsRegex("\n30 hash .*\n40 edit .*\n60 hash .*\n80 end"));
    EXPECT_EQ(Scenario({.replay = folder.path() / "play-1.replay"}).step(80).command("hash"), play.command("hash"));
}

TEST(TimeHotkeys, AKeyThatAFileAlreadyUsesStaysWithItsOwner) {
    const ScratchFolder folder;
    SettingsFile file(folder.write("keys.ini", "Cross = F7\n"), "Keys");
    viewer::KeyMap keys;
    EXPECT_TRUE(keys.load(file));
    EXPECT_EQ(keys.bindingOf(viewer::keyNamed("F7").value())->name, "Cross");
    EXPECT_EQ(keys.bindingOf(viewer::keyNamed("F8").value())->name, "Rewind");
}

} // namespace
} // namespace stillwell::test
