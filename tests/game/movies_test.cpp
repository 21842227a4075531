#include "support/disc/movies.h"

#include "support/menus.h"
#include "support/program.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::HasSubstr;

/// A mod whose movies each last 30 steps.
class Movies : public testing::Test {
protected:
    app::Options with(app::Options options, std::initializer_list<std::string> names) {
        for (const std::string& name : names) {
            mod.write("Movies/" + name + ".bik", binkBytes({.frames = 30}));
        }
        options.contentFolders.push_back(mod.path());
        return options;
    }
    static std::string showing(const Scenario& play) {
        return play.game().movies.playing() != nullptr ? play.game().movies.playing()->name : "";
    }

    ScratchFolder mod;
};

TEST_F(Movies, PlayInTheOrderAskedWhileGameTimeStandsStill) {
    Scenario play(with(Scenario::yard(), {"a", "b"}));
    play.lua("PlayMovie('A') PlayMovie('b') ScheduleFunc('print', 100) after = 1");
    EXPECT_EQ(play.value("after"), "1");
    EXPECT_THAT(play.command("screen"), HasSubstr(R"("mode":"movie")"));
    EXPECT_EQ(showing(play.step(29)), "A");
    EXPECT_EQ(showing(play.step()), "B");
    EXPECT_EQ(play.step(30).mode(), "gameplay");
    EXPECT_EQ(play.game().now(), 0);
    EXPECT_EQ(play.takeLog(), "");
}

TEST_F(Movies, AnyButtonOnAnyPadSkipsAndTheGameNeverSeesIt) {
    Scenario play(with(Scenario::yard(), {"a"}));
    play.pad("p2 connect").step();
    for (const std::string press : {"start", "square", "left"}) {
        for (const std::string port : {"p1", "p2"}) {
            play.lua("PlayMovie('A')").step(3).pad(fmt::format("{} press {}", port, press)).step();
            EXPECT_EQ(play.step(3).mode(), "gameplay");
            EXPECT_FALSE(play.game().pads[0].held(0xFFFF) || play.game().pads[1].held(0xFFFF));
            play.pad(fmt::format("{} release {}", port, press)).step();
        }
    }
    EXPECT_EQ(play.pad("tap start").step(2).mode(), "pause");
}

TEST_F(Movies, SticksDoNotSkipAndNorDoesAnythingSkipAnUnskippableOne) {
    Scenario play(with(Scenario::yard(), {"a"}));
    EXPECT_EQ(play.lua("PlayMovie('A')").pad("stick left 0 100").step(29).mode(), "movie");
    EXPECT_EQ(play.step().lua("PlayMovie('A', nil)").pad("press cross").step(29).mode(), "movie");
}

TEST_F(Movies, AButtonThatWasAlreadyDownHasHalfASecondToComeUp) {
    Scenario play(with(Scenario::yard(), {"a"}));
    play.pad("press l1").step().lua("PlayMovie('A')");
    EXPECT_EQ(play.step(15).mode(), "movie");
    EXPECT_EQ(play.step().mode(), "gameplay");
}

TEST_F(Movies, TheScreenStaysBlackForTheScriptToFadeIn) {
    Scenario play(with(Scenario::yard(), {"a"}));
    const ui::Fade& fade = play.game().hud.screen.fade;
    play.lua("PlayMovie('A') ScreenQueueEffect(0, 1)").step(30 + 15);
    EXPECT_NEAR(fade.level(), 0.5, 0.05) << "the fade waits for the movie's end";
    play.step(30).lua("PlayMovie('A')").step(30 + 20);
    EXPECT_TRUE(fade.isBlack());
    play.step(30);
    EXPECT_TRUE(fade.isClear()) << "nobody is left in the dark";
    play.lua("ScreenQueueEffect(1, 0) PlayMovie('A')").step(200);
    EXPECT_TRUE(fade.isBlack()) << "unless the script had faded out itself";
}

TEST_F(Movies, CaptionsNeedTheSubtitleOptionAndFollowTheLanguage) {
    mod.write("Movies/A.srt", "1\n00:00:00,200 --> 00:00:00,500\nHello\nthere\n");
    mod.write("Movies/a.FR.srt", "1\n00:00:00,200 --> 00:00:00,500\nSalut\n");
    const auto captionIn = [&](game::Language language) {
        app::Options options = with(Scenario::yard(), {"a"});
        options.language = language;
        Scenario play(options);
        EXPECT_EQ(play.lua("PlayMovie('A')").step(5).textOf("caption"), "");
        const std::vector<ScreenItem> items = play.step().items("caption");
        for (const ScreenItem& item : items) {
            EXPECT_EQ(item.color, (Color{178, 178, 178}));
            EXPECT_NEAR(item.rect.centre().x, 320, 1);
            EXPECT_NEAR(item.rect.centre().y, 326, 1);
        }
        EXPECT_EQ(play.step(9).textOf("caption"), "");
        return items.empty() ? "" : items.front().text;
    };
    EXPECT_EQ(captionIn(game::Language::English), "");
    EXPECT_EQ(captionIn(game::Language::German), "Hello\nthere");
    EXPECT_EQ(captionIn(game::Language::French), "Salut");
}

TEST_F(Movies, ThreePlayBeforeTheLegalScreenAndOnlyTheFirstIsUnskippable) {
    Scenario play(with(smallGame(), {"LOGO", "PLOGO", "L1_IN"}));
    EXPECT_EQ(showing(play.pad("tap cross").step(29)), "LOGO");
    EXPECT_EQ(showing(play.step()), "PLOGO");
    EXPECT_EQ(showing(play.pad("tap cross").step(2)), "L1_IN");
    EXPECT_EQ(play.step(30).mode(), "legal");
}

TEST_F(Movies, ALevelsIntroComesBeforeItsStartCallbackAtCheckpointOneOnly) {
    app::Options options = with(smallGame("level2"), {"L2_IN"});
    options.scripts = {mod.write("start.lua", "function Go() started = 1 end SetStartGameCallback('Go')")};
    Scenario play(options);
    EXPECT_EQ(play.mode(), "gameplay") << "a scripted run counts its frames from play";
    EXPECT_EQ(showing(play.lua("Dev.LoadLevel('level2', 1)").step(3)), "L2_IN");
    EXPECT_EQ(play.step(29).value("started"), "null");
    EXPECT_EQ(play.step().value("started"), "1");
    EXPECT_EQ(play.lua("Dev.LoadLevel('level2', 2)").step(3).mode(), "gameplay");
    EXPECT_EQ(play.value("started"), "1");
}

TEST_F(Movies, AnOutroFollowsCompletionAndALevelJumpClosesIt) {
    Scenario play(with(smallGame("level2"), {"L2_OUT"}));
    play.lua("UnlockAndLoad = function() MenuLoadLevel('level3') HUDLaunchMissionComplete(4) end");
    EXPECT_EQ(showing(play.lua("HUDLaunchMissionComplete(0)").step(2)), "L2_OUT");
    EXPECT_EQ(play.lua("Dev.LoadLevel('level95')").step(3).mode(), "gameplay");
    EXPECT_EQ(play.game().level.name, "level95");
}

TEST_F(Movies, SkipMoviesLeavesOutAllOfTheGamesOwn) {
    app::Options options = with(smallGame(), {"LOGO", "a"});
    options.skipMovies = true;
    Scenario play(options);
    EXPECT_EQ(play.lua("PlayMovie('A')").mode(), "legal");
    EXPECT_TRUE(play.game().hud.screen.fade.isClear());
    EXPECT_EQ(play.lua("Dev.PlayMovie('A')").mode(), "movie");
}

TEST_F(Movies, AMissingOrDamagedOneIsOneLineAndTheGameGoesOn) {
    mod.write("Movies/bad.mp4", "no video");
    Scenario play(with(Scenario::yard(), {}));
    EXPECT_EQ(play.lua("PlayMovie('bad')").step(5).mode(), "gameplay");
    const std::string log = play.takeLog();
    EXPECT_THAT(log, HasSubstr("bad.mp4: this is damaged"));
    EXPECT_EQ(std::ranges::count(log, '\n'), 1);
    EXPECT_THAT(play.lua("PlayMovie('../Movies/bad')").takeLog(), HasSubstr("there is no movie called"));
    EXPECT_TRUE(play.game().hud.screen.fade.isClear());
}

TEST_F(Movies, ACopyMadeAtAnyStepGoesOnTheSame) {
    Scenario play(with(Scenario::yard(), {"a"}));
    play.lua("PlayMovie('A')");
    for (int step = 0; step < 70; ++step) {
        game::Game copy = play.game();
        copy.step({PadSample{}, unplugged});
        ASSERT_EQ(copy.hash(), play.step().game().hash());
    }
}

TEST_F(Movies, TheBuiltInTrailerPlaysFromExtrasAndGivesTheMenuBack) {
    Scenario play({.level = "menu", .headless = true});
    play.step(60);
    for (const char* button : {"start", "right", "cross"}) {
        play.pad(fmt::format("tap {}", button)).step(30);
    }
    play.pad("press cross").step(5).pad("release cross");
    EXPECT_EQ(showing(play.step(100)), "INTRO");
    EXPECT_EQ(play.step(500).mode(), "profile-manager");
    EXPECT_THAT(play.textOf("menu"), HasSubstr("Trailer"));
    EXPECT_TRUE(play.game().hud.screen.fade.isClear());
}

} // namespace
} // namespace stillwell::test
