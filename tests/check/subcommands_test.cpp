#include "support/program.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::HasSubstr;

TEST(CheckSubcommand, RaisesNoFalseAlarmOnTheGameOrTheExamples) {
    const ShellResult result = runShell(ScratchFolder(), R"(set -e
        for example in "$ROOT"/examples/*.lua; do stillwell check "$example"; done
        stillwell check "$ROOT/data/scripts")");
    EXPECT_EQ(result.status, 0);
    EXPECT_EQ(result.err, "");
}

TEST(CheckSubcommand, KnowsTheRestOfAMod) {
    const ScratchFolder folder;
    folder.write("mod/scripts/a.lua", "Shared()\nSharde()");
    folder.write("mod/scripts/B.LUA", "function Shared() end");
    for (const char* path : {"mod", "mod/scripts/a.lua", "mod/scripts/a.lua mod"}) {
        const ShellResult result = runShell(folder, std::string("stillwell check ") + path);
        EXPECT_EQ(result.status, 1);
        EXPECT_EQ(result.err, "mod/scripts/a.lua:2: unknown global Sharde; did you mean Shared?\n");
    }
}

TEST(CheckSubcommand, NamesWhatItCannotRead) {
    const ScratchFolder folder;
    const ShellResult result = runShell(folder, "mkdir empty; stillwell check absent.lua empty");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("absent.lua: "));
    EXPECT_THAT(result.err, HasSubstr("empty: there is no .lua file"));
    EXPECT_EQ(runShell(folder, "stillwell check").status, 2);
}

TEST(NewSubcommand, MakesAModWhoseTestPassesUntilTheModIsBroken) {
    const ScratchFolder folder;
    const ShellResult made = runShell(folder, "stillwell new 'my mod' && 'my mod/run-tests'");
    EXPECT_EQ(made.status, 0);
    EXPECT_EQ(made.err, "");
    EXPECT_THAT(made.out, HasSubstr("passed tests/win.commands"));
    EXPECT_EQ(folder.read("my mod/editor/stillwell.lua"), runShell(folder, "stillwell bindings --stubs").out);

    const ShellResult broken =
        runShell(folder, "sed -i 's/{4, 15, 0}/{9, 3, 0}/' 'my mod/scripts/main.lua'; 'my mod/run-tests'");
    EXPECT_EQ(broken.status, 1);
    EXPECT_THAT(broken.out, HasSubstr("the mission was not won"));
}

TEST(NewSubcommand, OverwritesNothing) {
    const ScratchFolder folder;
    folder.write("mod/mod.txt", "mine");
    const ShellResult result = runShell(folder, "stillwell new mod");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.err, HasSubstr("is there already"));
    EXPECT_EQ(folder.read("mod/mod.txt"), "mine");
}

} // namespace
} // namespace stillwell::test
