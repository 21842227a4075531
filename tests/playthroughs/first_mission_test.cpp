#include "base/files.h"
#include "playthroughs/bot.h"
#include "support/menus.h"
#include "support/program.h"

namespace stillwell::test {
namespace {

/// A page's first so many blocks of code in that language, joined.
std::string codeOn(const std::filesystem::path& file, std::string_view language, int blocks) {
    const std::string page = readFile(file).value();
    const std::string opening = fmt::format("```{}\n", language);
    std::string code;
    for (std::size_t at = 0; blocks > 0; --blocks) {
        at = page.find(opening, at) + opening.size();
        code += page.substr(at, page.find("```", at) - at);
    }
    return code;
}

app::Options tutorialMod(const ScratchFolder& folder, int luaBlocks) {
    folder.write("levels/level7.layout", codeOn("docs/first-mission.md", "layout", 1));
    folder.write("scripts/level7.lua", codeOn("docs/first-mission.md", "lua", luaBlocks));
    return {.level = "level7", .contentFolders = {folder.path()}};
}

TEST(FirstMissionPage, ItsFirstScriptRunsAlone) {
    const ScratchFolder folder;
    Scenario play(tutorialMod(folder, 1));
    EXPECT_EQ(play.step(10).textOf("objective"), "New Objective\nWalk into the lot.");
    EXPECT_TRUE(Bot(play).walkTo({0, 20}));
    EXPECT_EQ(play.takeLog(), "");
}

TEST(FirstMissionPage, LeadsThroughACheckpointADefeatAndARetryToAVictory) {
    const ScratchFolder folder;
    Scenario play(tutorialMod(folder, 3));
    Bot bot(play);
    ASSERT_TRUE(bot.walkTo({0, 16}));
    EXPECT_EQ(play.step(5).textOf("bar"), "Graves");
    ASSERT_TRUE(bot.until([&] { return play.mode() == "mission-failed"; }, 6000));

    press(play.step(130), "cross");
    ASSERT_TRUE(bot.until([&] { return play.mode() == "gameplay"; }, 200));
    EXPECT_LT(bot.distanceTo({3, 15}), 1);
    ASSERT_TRUE(bot.until([&] { return play.mode() == "mission-complete"; }, 3000, [&] { bot.fight(); }));
    EXPECT_TRUE(bot.until([&] { return play.game().level.name == "level95"; }, 600, [&] { bot.drum({"cross"}); }));
    EXPECT_EQ(play.takeLog(), "");
}

TEST(GamePage, ItsShortMissionCanBeWon) {
    const ScratchFolder folder;
    const app::Options options = tutorialMod(folder, 0);
    folder.write("levels/level7.layout",
                 "box at=0,0,-1 size=40,40,1\nflag start at=0,0,0\nflag thug1 at=2,9,0\nflag thug2 at=-2,9,0\n");
    folder.write("scripts/level7.lua", codeOn("docs/game.md", "lua", 1));
    Scenario play(options);
    Bot bot(play);
    EXPECT_TRUE(bot.until([&] { return play.mode() == "mission-complete"; }, 3000, [&] { bot.fight(); }));
    EXPECT_EQ(play.takeLog(), "");
}

} // namespace
} // namespace stillwell::test
