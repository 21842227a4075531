#include "pages/any_level.h"
#include "support/disc/each_disc.h"
#include "support/disc/sample_game.h"
#include "support/program.h"

namespace stillwell::test {
namespace {

app::Options sandboxWith(const TestDisc& disc, const ScratchFolder& folder) {
    app::Options options = Pages::in("sandbox");
    options.disc = disc.writeFolder(folder.path());
    return options;
}

TEST(DiscPages, MissionsAreTheDiscsOwnWithoutItsFlashbacks) {
    TestDisc disc = sampleDisc();
    disc.entry("config_preload3.lua") = chunkBytes(R"(
        function Level(row, number, label, place)
          CfgLevelName(row, "level" .. number, label, "", "Title " .. number, number, 3, place, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0)
        end
        Level(0, 82, "A:East", 19) Level(1, 84, "18:West", 18) Level(2, 99, "1:West", 1) Level(3, 95, ":West", 24))");
    const ScratchFolder folder;
    Pages play(sandboxWith(disc, folder));
    EXPECT_THAT(play.list("Missions"), testing::ElementsAre("1. Title 99", "2. Title 84"));
    EXPECT_THAT(play.list("Levels"), testing::Contains("level82"));
}

TEST(DiscPages, MissionsAreTheStorys18WhenTheDiscsScriptsGiveNone) {
    TestDisc disc = sampleDisc();
    disc.entry("config_preload3.lua") = chunkBytes("");
    const ScratchFolder folder;
    Pages play(sandboxWith(disc, folder));
    const devmenu::Lines missions = play.list("Missions");
    ASSERT_EQ(missions.size(), 18);
    EXPECT_EQ(missions.front(), "1. New Blood");
    EXPECT_EQ(missions.back(), "18. Come Out To Play");
    EXPECT_EQ(play.list("Missions", "tag").at(13), "level51, 7 cp");
}

TEST(DiscPages, TitlesAreInTheChosenLanguage) {
    Pages play({.level = "sandbox", .language = game::Language::French, .disc = sampleImage(), .headless = true});
    EXPECT_THAT(play.list("Missions"), testing::ElementsAre("1. Cité de papier"));
}

TEST(DiscPages, ThePadMenuIsLetteredInTheDiscsFont) {
    const ScratchFolder folder;
    Pages play(sandboxWith(sampleDisc(), folder));
    play.must("menu Player");
    DrawList list;
    play.runner().debug().addToList(list, {1280, 720});
    const DrawTexture* font = play.game().content->artwork().glyph(Typeface::Small, 'A').picture.texture;
    EXPECT_FALSE(font->distanceField);
    EXPECT_GT(std::ranges::count(list.quads(), font, &DrawQuad::texture), 50);
}

app::Options atTheDiscsCheckpoint2() {
    return {.level = "level99", .checkpoint = 2, .disc = sampleImage(), .headless = true};
}

TEST(DiscPages, DebugDrawShowsItsPathDataAndProps) {
    Pages play(atTheDiscsCheckpoint2());
    play.step(30).set("Debug draw/Radius", "30");
    const std::size_t none = debugLineCount(play);
    EXPECT_EQ(debugLineCount(play.set("Debug draw/Paths", "on")), none + 6 + 8) << "its links and outlines";
    EXPECT_THAT(play.list("Levels"), testing::IsSupersetOf({"level70", "level99"}));
}

TEST(DiscPages, TheAnimationPlayerPlaysAModelsOwnClip) {
    Pages play(atTheDiscsCheckpoint2());
    const std::string set = "Animation player/warr_re";
    const std::string category = set + "/" + play.step(30).list(set).at(0);
    play.run(category + "/" + play.list(category).at(0)).step(3);
    EXPECT_THAT(play.get("Animation player/Playing"), StartsWith("408 warr_re_walk"));
}

using PagesOnDisc = OnEachDisc;

TEST_P(PagesOnDisc, WorkInMissionOne) {
    Pages play({.level = "level99", .checkpoint = 2, .disc = disc(), .skipMovies = true, .headless = true});
    EXPECT_THAT(play.list("Levels"), testing::IsSupersetOf({"level99", "level100", "level70"}));
    EXPECT_EQ(play.list("Missions").size(), isReal() ? 18 : 1);
    play.step(150);
    expectPagesWorkIn(play);
    if (isReal()) {
        std::fputs(play.takeLog().c_str(), stdout);
    }
}

INSTANTIATE_TEST_SUITE_P(, PagesOnDisc, testing::Values("Sample", "Real"), nameOfDisc);

} // namespace
} // namespace stillwell::test
