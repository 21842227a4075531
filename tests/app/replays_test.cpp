#include "support/menus.h"
#include "support/program.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

/// A recording `r` of 100 steps that needs a layout, a script, overrides and an edit, none of which is still there.
class Replays : public testing::Test {
protected:
    void SetUp() override {
        folder.write("my/lot.layout", "box at=0,0,-1 size=60,60,1\n");
        folder.write("my/a.lua", "n = 0\r\nfunction Tick() n = n + 1 ScheduleFunc('Tick', 100) end Tick() \n");
        folder.write("my/t.ini", "Movement/Run threshold = 0.5\n");
        const auto run = shell(R"sh(
            printf '%s\n' 'pad stick left 30 60' 'step 40' hash 'lua n = n + 100' 'pad tap square' 'step 60' 'lua n = 7' hash |
            stillwell --headless --play-level sandbox:my/lot.layout --script my/a.lua --tunables my/t.ini --brawl 4 \
                --record r --commands - | grep '"value":"' && rm -r my)sh");
        ASSERT_EQ(run.status, 0) << run.err;
        hashAt40 = run.out.substr(0, run.out.find('\n') + 1);
        lastHash = run.out.substr(hashAt40.size());
    }

    [[nodiscard]] ShellResult shell(std::string_view script) const { return runShell(folder, script); }

    ScratchFolder folder;
    std::string hashAt40;
    std::string lastHash;
};

TEST_F(Replays, NeedsNothingElseAndIsLeftAsItIs) {
    const std::string recorded = folder.read("r");
    EXPECT_THAT(recorded, HasSubstr("\n0 stick left 31 60\n"));
    EXPECT_THAT(recorded, HasSubstr("\n40 lua n = n + 100\n40 press square\n41 release square\n60 hash "));
    EXPECT_EQ(shell("stillwell --headless --replay r").status, 0);
    const auto run = shell(R"(printf 'step 50\nlua =n > 100\nrewind 30\nstep 9999\nhash\n' |
                              stillwell --headless --replay r --commands - --record copy)");
    EXPECT_EQ(run.status, 0) << run.err;
    EXPECT_THAT(run.out, EndsWith("[1]}\n{\"ok\":true,\"value\":20}\n{\"ok\":true,\"value\":100}\n" + lastHash));
    EXPECT_EQ(folder.read("copy"), recorded);
    EXPECT_THAT(shell("stillwell --headless --replay r --record ./r").err, HasSubstr("will not replace it"));
    EXPECT_EQ(folder.read("r"), recorded);
}

TEST_F(Replays, AMismatchStopsAtOnceAndNamesTheStepAndThePart) {
    const auto run = shell("sed -i 's/n + 100/n + 101/' r; stillwell --headless --replay r --trace trace");
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err,
                HasSubstr("mismatch at step 60: the game differs from the recording in lua (they agreed at 30)"));
    EXPECT_EQ(std::ranges::count(folder.read("trace"), '\n'), 61);

    const auto regardless = shell("stillwell --headless --replay r --ignore-hashes --record mended");
    EXPECT_EQ(regardless.status, 0);
    EXPECT_THAT(regardless.err, HasSubstr("warning: r:"));
    EXPECT_EQ(shell("grep -q '^100 end' mended && stillwell --headless --replay mended").status, 0);
}

TEST_F(Replays, SeekingHandsOverThePadAndCanBeRecordedOn) {
    EXPECT_EQ(shell("echo hash | stillwell --headless --replay r --seek 40 --commands -").out, hashAt40);
    EXPECT_EQ(shell("echo hash | stillwell --headless --replay r --seek end --commands -").out, lastHash);
    EXPECT_THAT(shell("stillwell --headless --replay r --seek 101").err, HasSubstr("the replay ends at 100"));
    EXPECT_EQ(shell(R"(echo '0 tap cross' > pad
        stillwell --headless --replay r --seek 20 --input-script pad --frames 50 --record on
        stillwell --headless --replay on)")
                  .status,
              0);
    EXPECT_THAT(folder.read("on"), HasSubstr("\n20 press cross\n20 stick left 0 0\n"));
    EXPECT_THAT(folder.read("on"), EndsWith("\n70 end\n"));
}

TEST(Recording, RewindingCutsItThereAndAKilledRunLeavesAFileThatPlays) {
    const ScratchFolder folder;
    const auto run = runShell(folder, R"sh(
        coproc stillwell --headless --play-level sandbox --record r --commands -
        ask() { echo "$1" >&"${COPROC[1]}"; read -r answer <&"${COPROC[0]}"; }
        ask 'step 70'; ask 'lua gone = 1'; ask 'step 70'; grep -c gone r
        ask 'rewind 75'; grep -c gone r
        ask 'pad tap cross'; ask 'step 30'
        kill -9 $COPROC_PID; wait
        echo step 999 | stillwell --headless --replay r --commands -)sh");
    EXPECT_EQ(run.out, "1\n0\n{\"ok\":true,\"value\":90}\n");
    EXPECT_EQ(run.status, 0) << run.err;
}

TEST(Recording, ASignalEndsItWholeAndAFullDiskIsNamed) {
    const ScratchFolder folder;
    const auto run = runShell(folder, R"sh(
        stillwell --headless --play-level sandbox --record r & until grep -qs '^60 hash' r; do sleep 0.01; done
        kill -TERM $!; wait $! && tail -n 1 r
        stillwell --headless --frames 1 --record /dev/full)sh");
    EXPECT_THAT(run.out, EndsWith(" end\n"));
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, HasSubstr("/dev/full: cannot write it: No space"));
}

TEST(UntrustedReplay, TouchesNoProfileEvenAfterHandingOver) {
    const ScratchFolder folder;
    app::Options options = smallGame("menu");
    options.profiles = folder.path() / "theirs";
    options.record = folder.path() / "r";
    const auto makeAProfile = [](Scenario& play) {
        stepsUntil(play, "profile-manager");
        spellNameAndFinish(press(play, "start cross cross"));
        play.step(30);
    };
    {
        Scenario play(options);
        makeAProfile(play);
        ASSERT_TRUE(play.runner().finish());
    }
    ASSERT_THAT(folder.read("theirs/profile-1.sav"), HasSubstr("name"));

    options = smallGame();
    options.profiles = folder.write("ours/profile-1.sav", "precious").parent_path();
    options.replay = folder.path() / "r";
    EXPECT_TRUE(Scenario(options).step(9999).game().profiles.slots[0].profile);
    options.seek = 0;
    Scenario handedOver(options);
    makeAProfile(handedOver);
    EXPECT_THAT(handedOver.takeLog(), HasSubstr("are not saved among yours"));
    EXPECT_EQ(folder.read("ours/profile-1.sav"), "precious");
    EXPECT_EQ(std::ranges::distance(std::filesystem::directory_iterator(options.profiles)), 1);
}

TEST(UntrustedReplay, ReadsNoFileAndCannotWorkTheTerminal) {
    const ScratchFolder folder;
    folder.write("secret.layout", "box at=0,0,-1 size=60,60,1\n");
    folder.write("secret.lua", "print('read')");
    folder.write("level", "stillwell-replay 1\nlevel sandbox:secret.layout\n");
    folder.write("lua", R"(stillwell-replay 1
        0 lua print(writeto, execute, remove, "\27[2J")
        0 lua dofile("secret.lua")
        0 lua doFile("./secret")
        1 end)");
    EXPECT_THAT(runShell(folder, "stillwell --headless --replay level").err, HasSubstr("level: there is no level"));
    const auto run = runShell(folder, "stillwell --headless --replay lua");
    EXPECT_EQ(run.out, "nil\tnil\tnil\t?[2J\n");
    EXPECT_THAT(run.err, Not(HasSubstr("\nread")));
}

TEST(ReplayOfAMod, SaysWhichContentIsMissing) {
    const ScratchFolder folder;
    const auto run = runShell(folder, R"(stillwell new alley > /dev/null
        stillwell --headless --mod alley --frames 40 --record r && stillwell --headless --mod alley --replay r && echo played
        stillwell --headless --replay r)");
    EXPECT_THAT(run.out, HasSubstr("played"));
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, HasSubstr("the recording has the content 'mod alley', which this run lacks"));
}

TEST(UntrustedReplay, ALayoutOfItsOwnReadsNoTextureEvenInAModsFolder) {
    const ScratchFolder folder;
    folder.write("note.txt", "private");
    folder.write("mod/layouts/own.layout", "box at=0,0,-1 size=60,60,1\n");
    folder.write("r", R"(stillwell-replay 1
        level sandbox:x
        file layouts/x.layout mod/layouts/x.layout
        | texture a ../../note.txt
        | box at=0,0,-1 size=60,60,1)");
    const auto run = runShell(folder, "stillwell --headless --mod mod --replay r");
    EXPECT_EQ(run.status, 0);
    EXPECT_THAT(run.err, HasSubstr("note.txt did not come with the layout"));
}

TEST(UntrustedReplay, StopsBetweenItsEditsWhenAskedTo) {
    const ScratchFolder folder;
    const auto run = runShell(folder, R"sh(
        { echo stillwell-replay 1; echo '0 lua print("begun")'; yes '2 failed lua while 1 do end' | head -n 999; } > r
        stillwell --headless --replay r > out & until [[ -s out ]]; do sleep 0.01; done
        kill $!; wait $!)sh");
    EXPECT_EQ(run.status, 0) << run.err;
}

TEST(EditedReplay, AnEditThatFailsIsAnErrorUnlessItFailedWhenRecorded) {
    const ScratchFolder folder;
    const auto run = runShell(folder, R"sh(
        printf 'lua x = 1 nosuch()\nstep\n' | stillwell --headless --play-level sandbox --record r --commands - &> /dev/null
        stillwell --headless --replay r && grep -c '^0 failed lua x = 1 nosuch()' r
        printf 'stillwell-replay 1\n5 edit Dev.Teleprot(1, 2, 0)\n' > typed; stillwell --headless --replay typed)sh");
    EXPECT_EQ(run.out, "1\n");
    EXPECT_EQ(run.status, 1);
    EXPECT_THAT(run.err, HasSubstr("typed:2: there is no binding named Dev.Teleprot"));
}

} // namespace
} // namespace stillwell::test
