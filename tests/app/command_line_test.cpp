#include "base/image.h"
#include "support/program.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::HasSubstr;

TEST(CommandLine, EachMistakeHasItsStatusAndNamesItsCause) {
    struct Case {
        std::string arguments;
        int status;
        std::string cause;
    };
    const std::vector<Case> cases{
        {"--wobble", 2, "--wobble"},
        {"--frames many", 2, "--frames"},
        {"--ai-seed -1", 2, "a whole number from 0"},
        {"--brawl 0x10", 2, "a whole number from 0 to 30000"},
        {"--headless --fps-cap 60", 2, "need a clock"},
        {"--size 0x0", 2, "WIDTHxHEIGHT"},
        {"--start 1,2,nan,0", 2, "X,Y,Z,HEADING"},
        {"--play-level sandbox --spawn a --checkpoint 2", 2, "excludes"},
        {"--play-level sandbox", 1, "display"},
        {"--headless --play-level sandbox:nowhere", 1, "parkour"},
        {"--headless --play-level sandbox --spawn nowhere", 1, "nowhere"},
        {"--headless --script absent.lua", 1, "absent.lua: cannot read it"},
        {"--headless --frames 1 --script bad.lua", 1, "bad.lua:2:"},
        {"--headless --input-script bad.lua", 1, "bad.lua:1:"},
        {"--headless --frames 1 --play-level sandbox --trace /dev/full", 1, "No space left"},
        {"--headless --frames 1 --play-level sandbox --size 64x48 --screenshot absent/a.png", 1,
         "absent/a.png: cannot write it"},
    };
    const ScratchFolder folder;
    folder.write("bad.lua", "x = 1\ny = x.z.w");
    for (const auto& [arguments, status, cause] : cases) {
        const auto run = runShell(folder, "stillwell " + arguments);
        EXPECT_EQ(run.status, status) << arguments;
        EXPECT_THAT(run.err, HasSubstr(cause)) << arguments;
    }
}

TEST(CommandLine, TwoRunsGiveTheSameHashAndTheSamePicture) {
    const ScratchFolder folder;
    const auto run = runShell(folder, R"(
        for run in a b; do
            printf 'step 200\nhash\n' | stillwell --headless --commands - --size 320x240 --screenshot $run.png \
                --script "$ROOT/examples/first_mission.lua" --input-script "$ROOT/examples/first_mission.input" >$run.txt || exit
        done)");
    ASSERT_EQ(run.status, 0) << run.err;
    EXPECT_EQ(folder.read("a.txt"), folder.read("b.txt"));
    EXPECT_TRUE(folder.read("a.png") == folder.read("b.png"));
    const Image picture = decodeImage(folder.read("a.png")).value();
    EXPECT_EQ(picture.width, 320);
    EXPECT_LT(std::ranges::count(picture.pixels, picture.pixels[0]), 320 * 240 / 2);
}

TEST(CommandLine, ARunThatDrawsNothingNeedsNoOpenGl) {
    const auto run = runShell(ScratchFolder(), R"(
        export __EGL_VENDOR_LIBRARY_FILENAMES=none SDL_VIDEO_EGL_DRIVER=none
        printf 'step 3\nscreen\n' | stillwell --headless --play-level sandbox --commands - >/dev/null && echo ran
        stillwell --headless --play-level sandbox --frames 1 --screenshot a.png)");
    EXPECT_EQ(run.out, "ran\n");
    EXPECT_THAT(run.err, HasSubstr("OpenGL"));
    EXPECT_EQ(run.status, 1);
}

TEST(CommandLine, TracesListEachStepCallAndCallback) {
    const ScratchFolder folder;
    folder.write("a.lua", "function Ring(n) print(GetLanguage()) end ScheduleFuncArg1('Ring', 7, 40)");
    const auto run = runShell(folder, "stillwell --headless --frames 2 --script a.lua --language de --start 1,2,0,90 "
                                      "--trace a.csv --script-trace a.txt");
    EXPECT_EQ(run.out, "4\n");
    EXPECT_EQ(folder.read("a.txt"), "ScheduleFuncArg1(\"Ring\", 7, 40)\n> Ring(7)\nGetLanguage()\n");
    EXPECT_THAT(folder.read("a.csv"),
                testing::MatchesRegex("step,x,y,z,heading[^\n]*\n1,1.0000,2.0000,0.0000,90.000[^\n]*\n2,[^\n]*\n"));
}

TEST(CommandLine, BindingsAreListedWithTheirStatus) {
    const auto run = runShell(ScratchFolder(), "stillwell bindings --json");
    EXPECT_THAT(
        run.out,
        HasSubstr(
            R"json({"name":"HUDReleasePH","category":"hud","status":"implemented","signature":"HUDReleasePH(panel:i32)"})json"));
    EXPECT_THAT(run.out, HasSubstr(R"({"name":"CreateDongle","category":"level","status":"missing")"));
}

TEST(CommandLine, ACompiledChunkRunsAloneAndInAGame) {
    const ScratchFolder folder;
    folder.write("a.lua", "\xEF\xBB\xBFprint(2 ^ 10)\r\n");
    const auto run = runShell(folder, "stillwell compile a.lua -o a.luac -s && stillwell lua a.luac && "
                                      "stillwell --headless --frames 0 --script a.luac && stillwell disasm a.luac");
    EXPECT_THAT(run.out, testing::ContainsRegex("^1024\n1024\n.*POW"));
    EXPECT_EQ(run.status, 0);
}

} // namespace
} // namespace stillwell::test
