#include "support/disc/each_disc.h"
#include "support/disc/sample_game.h"
#include "support/menus.h"
#include "support/program.h"
#include "viewer/scene_reader.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::HasSubstr;

/// How many letters and icons on the screen come from the disc's fonts.
std::ptrdiff_t quadsFromTheDiscsFonts(Scenario& play) {
    ui::Canvas canvas;
    play.game().draw(canvas);
    const Artwork& artwork = play.game().content->artwork();
    return std::ranges::count_if(canvas.list.quads(), [&](const DrawQuad& quad) {
        return quad.texture != nullptr && !quad.texture->distanceField &&
               (quad.texture == artwork.glyph(Typeface::Small, 'A').picture.texture ||
                quad.texture == artwork.glyph(Typeface::Big, 'A').picture.texture);
    });
}

class DiscGame : public OnEachDisc {
protected:
    static app::Options from(std::string level, int checkpoint = 1) {
        return {.level = std::move(level), .checkpoint = checkpoint, .disc = disc(), .skipMovies = true};
    }

    /// Some of the original's scripts raise errors on the console too, where nobody sees them.
    static void expectNoErrors(Scenario& play) {
        const std::string logged = play.takeLog();
        if (isReal()) {
            std::fputs(logged.c_str(), stdout);
        } else {
            EXPECT_EQ(logged, "");
        }
    }
};

TEST_P(DiscGame, BootsToTheFrontEndInItsOwnFont) {
    Scenario play(from(""));
    EXPECT_EQ(play.step().mode(), "legal");
    stepsUntil(play, "profile-manager");
    EXPECT_EQ(play.step(60).game().level.name, "level100");
    EXPECT_GT(quadsFromTheDiscsFonts(play), 10);
    expectNoErrors(play);
}

TEST_P(DiscGame, StandsInMissionOneAtCheckpointTwoWithTheHudUp) {
    Scenario play(from("level99", 2));
    ASSERT_NE(play.game().world.playerHuman(0), nullptr);
    EXPECT_LT(glm::distance(play.player().position, {46, 34.2F, 0.3F}), 0.5F);
    EXPECT_EQ(play.step(150).mode(), "gameplay");
    EXPECT_NEAR(play.player().position.z, 0.3, 0.5);
    EXPECT_THAT(play.items("radar"), testing::Not(testing::IsEmpty()));
    EXPECT_GT(quadsFromTheDiscsFonts(play), 0);
    expectNoErrors(play);
}

TEST_P(DiscGame, ItsFigureWalks) {
    Scenario play(from("level99", 2));
    play.step(150);
    const std::string figure = play.game().world.typeOf(play.player()).figure;
    EXPECT_EQ(figure, "warr_re_cv");
    const auto pose = [&] {
        viewer::Scene scene;
        viewer::readScene(
            play.game().world, play.game().level.asset,
            [&](std::string_view name) { return play.game().content->figure(name); }, scene);
        EXPECT_EQ(scene.figures.at(0).figure, play.game().content->figure(figure));
        return figurePose(*scene.figures.at(0).figure, *play.game().world.animations, scene.figures.at(0).animation);
    };
    const Vec3 start = play.player().position;
    play.pad("stick left 0 50").step(20);
    const auto before = pose();
    play.step(8);
    EXPECT_NE(hashOf(pose().rotations), hashOf(before.rotations));
    EXPECT_GT(glm::distance(play.player().position, start), 0.5F);
    expectNoErrors(play);
}

INSTANTIATE_TEST_SUITE_P(, DiscGame, testing::Values("Sample", "Real"), nameOfDisc);

TEST(RealDisc, EveryFigureOfVerifyAgrees) {
    if (ownersDisc().empty()) {
        GTEST_SKIP() << noOwnersDisc;
    }
    const ShellResult report = runShell(ScratchFolder(), R"(cd "$ROOT" && stillwell disc verify "$STILLWELL_DISC")");
    EXPECT_EQ(report.status, 0) << report.out << report.err;
}

class SampleGame : public testing::Test {
protected:
    static app::Options inLevel() {
        return {.level = "level99", .checkpoint = 2, .disc = sampleImage(), .skipMovies = true};
    }

    ScratchFolder folder;
};

TEST_F(SampleGame, ANewProfileLeadsIntoMissionOneWhoseSceneAndSpeechEnd) {
    Scenario play({.disc = sampleImage(), .skipMovies = true});
    stepsUntil(play, "profile-manager");
    EXPECT_EQ(play.step(60).game().music, "music/sample");
    press(play, "start cross cross");
    spellNameAndFinish(play);
    EXPECT_EQ(nextLevel(play), "level99");
    EXPECT_EQ(play.step(8).value("WasWelcomed"), "null");
    EXPECT_EQ(play.step(30).value("WasWelcomed"), "1");
    EXPECT_THAT(play.textOf("objective"), HasSubstr("Reach checkpoint 2"));
    EXPECT_THAT(play.textOf("panel"), HasSubstr("Hero")) << "his own name, and not his model's";
}

TEST_F(SampleGame, ItsScriptsChooseTheirTextsByLanguage) {
    app::Options options = inLevel();
    EXPECT_EQ(Scenario(options).game().catalogue.level(99)->title, "Paper Town");
    options.language = game::Language::French;
    Scenario play(options);
    press(play.step(30), "start").step(30);
    EXPECT_THAT(play.textOf("menu"), HasSubstr("Cité de papier"));
}

TEST_F(SampleGame, AModsScriptTakesThePlaceOfTheDiscs) {
    folder.write("scripts/Level99_Chapter1.lua", "function StartChapter() Modded = GetCheckPoint() end");
    app::Options options = inLevel();
    options.contentFolders = {folder.path()};
    EXPECT_EQ(Scenario(options).step(5).value("Modded"), "2");
}

TEST_F(SampleGame, OurOwnStoryIsHiddenAndTheSandboxesStay) {
    const Scenario play(inLevel());
    const Content& content = *play.game().content;
    EXPECT_FALSE(content.level("level2"));
    EXPECT_FALSE(content.script("level2"));
    EXPECT_THAT(content.levelNames(), testing::AllOf(testing::IsSupersetOf({"level99", "sandbox:street"}),
                                                     testing::Not(testing::Contains("level2"))));
}

TEST_F(SampleGame, ACutScriptIsNamedWithItsOffsetAndTheLevelStillOpens) {
    TestDisc disc = sampleDisc();
    disc.entry("level99.lua").resize(100);
    app::Options options = inLevel();
    options.disc = disc.writeFolder(folder.path());
    Scenario play(options);
    EXPECT_THAT(play.step(5).takeLog(), testing::ContainsRegex("level99.lua: the chunk is cut short.*offset 0x"));
    EXPECT_EQ(play.mode(), "gameplay");
    EXPECT_LT(glm::distance(play.player().position, {46, 34.2F, 0.3F}), 0.5F);
}

TEST_F(SampleGame, ADamagedFontAndFrontEndLevelAreLoggedAndTheMenuStillComes) {
    TestDisc disc = sampleDisc();
    disc.resourceEntry("big_font").resize(64);
    disc.entry("level100.lev") = "?";
    Scenario play({.disc = disc.writeFolder(folder.path()), .skipMovies = true});
    stepsUntil(play, "profile-manager");
    EXPECT_NE(play.step(60).textOf("menu"), "");
    EXPECT_THAT(play.takeLog(),
                testing::AllOf(HasSubstr("(3080765871), offset 0x20"), HasSubstr("(level100.lev), offset 0x0")));
}

TEST_F(SampleGame, AnArchiveOfScriptsAloneBootsToItsMenu) {
    TestDisc disc;
    addSampleGame(disc);
    Scenario play({.disc = disc.writeFolder(folder.path()), .skipMovies = true});
    stepsUntil(play, "profile-manager");
    EXPECT_EQ(play.game().level.name, "level100");
}

TEST_F(SampleGame, AReplayPlaysFromAnyCopyOfItsDiscAndAMismatchNamesAnother) {
    TestDisc other = sampleDisc();
    other.writeFolder(folder.path() / "same");
    other.entry("level99_chapter1.lua") = chunkBytes("function StartChapter() end");
    other.writeFolder(folder.path() / "other");
    const auto run = [&](std::string_view arguments) {
        return runShell(folder, fmt::format("stillwell --headless {}", arguments));
    };
    ASSERT_EQ(run(fmt::format("--disc '{}' --play-level level99 --skip-movies --frames 40 --record a.replay",
                              sampleImage().string()))
                  .status,
              0);
    EXPECT_EQ(run("--disc same --replay a.replay").status, 0);
    const ShellResult refused = run("--disc other --replay a.replay");
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, testing::ContainsRegex("mismatch.*'disc'"));
}

} // namespace
} // namespace stillwell::test
