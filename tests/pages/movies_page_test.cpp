#include "base/hasher.h"
#include "pages/page_test.h"
#include "support/disc/movies.h"
#include "support/program.h"

namespace stillwell::test {
namespace {

using testing::ElementsAre;

/// All of a game but its count of steps.
std::uint64_t hashBeneathMovies(game::Game game) {
    game.stepCount = 0;
    return game.hash();
}

TEST(MoviesPage, ListsBootMoviesThenOthersThenLevelsWithWhatPlaysEach) {
    const ScratchFolder mod;
    for (const std::string name : {"L31_OUT", "L9_OUT", "L9_IN", "TRAILER", "L1_IN", "PLOGO", "LOGO"}) {
        mod.write("PSS/" + name + ".BIK", binkBytes({}));
    }
    Pages pages({.level = "sandbox", .contentFolders = {mod.path()}, .headless = true});
    EXPECT_THAT(pages.list("Movies"), ElementsAre("Captions always", "LOGO", "PLOGO", "L1_IN", "INTRO", "TRAILER",
                                                  "L9_IN", "L9_OUT", "L31_OUT"));
    EXPECT_THAT(pages.list("Movies", "tag"), ElementsAre("", "start-up", "start-up", "start-up", "", "", "level9 intro",
                                                         "level9 outro", "level31 outro"));
    EXPECT_EQ(pages.run("Movies/LOGO").tap({"cross", "start"}).mode(), "movie");
    EXPECT_THAT(pages.command("do Movies/PLOGO"), HasSubstr("LOGO is playing"));
}

TEST(MoviesPage, TheGameIsTheSameAfterAMoviePlayedOutOrSkipped) {
    for (const std::string mode : {"gameplay", "pause"}) {
        Pages pages({.level = "level1", .checkpoint = 2, .skipMovies = true, .headless = true});
        pages.step(90);
        if (mode == "pause") {
            pages.tap({"start"}).step(10);
        }
        const std::uint64_t before = hashBeneathMovies(pages.game());
        EXPECT_EQ(pages.run("Movies/INTRO").step(575).mode(), "movie");
        EXPECT_THAT(pages.items("panel"), testing::IsEmpty());
        EXPECT_EQ(pages.step().mode(), mode);
        EXPECT_EQ(hashBeneathMovies(pages.game()), before);

        pages.run("Movies/INTRO").step(40).pad("tap start").step();
        game::Game after = pages.game();
        after.movies.spentButtons = {}; // START is still down.
        EXPECT_EQ(hashBeneathMovies(after), before);
        EXPECT_EQ(pages.step(5).mode(), mode);
    }
}

TEST(MoviesPage, CaptionsAlwaysOverridesTheOption) {
    Pages pages;
    EXPECT_EQ(pages.run("Movies/INTRO").step(140).textOf("caption"), "Ours ends at the sea.");
    pages.tap({"cross"}).set("Movies/Captions always", "off");
    EXPECT_EQ(pages.run("Movies/INTRO").step(140).textOf("caption"), "");
}

TEST(MoviesPage, ChoosingByPadClosesTheMenuWhichReopensOnTheMovie) {
    Pages pages;
    pages.tap({"l3 r3"});
    const devmenu::Lines labels = pages.list("");
    for (auto label = labels.begin(); *label != "Movies"; ++label) {
        pages.tap({"down"});
    }
    pages.tap({"cross", "down"}).pad("press cross").step(60);
    EXPECT_FALSE(pages.bench().padMenu.isOpen());
    EXPECT_EQ(pages.mode(), "movie") << "the button that chose it is held back";
    pages.pad("release cross").step();
    EXPECT_EQ(pages.tap({"circle"}).mode(), "gameplay");
    EXPECT_FALSE(pages.bench().padMenu.isOpen());
    EXPECT_EQ(pages.tap({"l3 r3", "cross"}).mode(), "movie");
}

} // namespace
} // namespace stillwell::test
