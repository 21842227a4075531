#include "support/disc/movies.h"
#include "support/scenario.h"
#include "support/videos.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::HasSubstr;

/// A game with a counting video called COUNT, whose sound is mixed as a device would.
class MovieOutput : public testing::Test {
protected:
    app::Options options() {
        writeCountingVideo(mod.path() / "movies/count.nut", 91); // NUT's length leaves out the last frame.
        std::string damaged = binkBytes({.frames = 60});
        mod.write("movies/damaged.bik", damaged.replace(damaged.size() / 2, 2000, 2000, '\x7F'));
        app::Options chosen = Scenario::yard();
        chosen.contentFolders = {mod.path()};
        chosen.size = {160, 120};
        return chosen;
    }
    void SetUp() override { play.runner().sound().mixOffline(); }

    Image screenshot() {
        EXPECT_TRUE(play.runner().saveScreenshot(mod.path() / "shot.png"));
        return decodeImage(mod.read("shot.png")).value();
    }
    /// The left channel, while the game runs for some frames and the device plays for some steps' time.
    std::vector<float> hear(int frames, int stepsOfTime = 1) {
        play.step(frames);
        std::vector<float> stereo(2 * stepsOfTime * audio::framesPerStep);
        mixer().render(stereo);
        std::vector<float> left;
        for (std::size_t index = 0; index < stereo.size(); index += 2) {
            left.push_back(stereo[index]);
        }
        return left;
    }
    /// From the middle of a step, which is clear of the fades at the edges.
    void expectSoundOfStep(const std::vector<float>& heard, int step) {
        for (int index = 400; index < 1200; index += 50) {
            ASSERT_NEAR(heard[index], 0.8 * countingSound(step * audio::framesPerStep + index), 0.001) << step;
        }
    }
    audio::Mixer& mixer() { return play.runner().sound().mixer(); }

    ScratchFolder mod;
    Scenario play{options()};
};

TEST_F(MovieOutput, ThePictureIsThatOfTheStepBetweenBlackBars) {
    play.lua("PlayMovie('count')").step(77);
    const Image shot = screenshot();
    EXPECT_EQ(countIn(shot), 77);
    EXPECT_EQ(shot.at(8, 13), black);
    EXPECT_EQ(shot.at(8, 16), white);
}

TEST_F(MovieOutput, TheSoundIsThatOfTheStepAtEightyPercentAndAlone) {
    hear(5);
    ASSERT_EQ(mixer().voiceCount(audio::Bus::Music), 1);
    play.lua("PlayMovie('count')");
    for (int step = 1; step < 90; ++step) {
        expectSoundOfStep(hear(1), step);
        ASSERT_EQ(mixer().voiceCount(), 0);
    }
    hear(1);
    EXPECT_EQ(mixer().voiceCount(audio::Bus::Music), 1);
}

TEST_F(MovieOutput, TheSoundFindsItsPlaceAfterAPauseOrAHurry) {
    play.lua("PlayMovie('count')");
    expectSoundOfStep(hear(1), 1);
    EXPECT_EQ(hear(0, 30).back(), 0);
    for (int step = 2; step < 5; ++step) {
        EXPECT_THAT(hear(1), testing::Each(0)) << "this was heard as the pause began";
    }
    expectSoundOfStep(hear(1), 5);
    expectSoundOfStep(hear(1 + 5 * 8), 46);
}

TEST_F(MovieOutput, ARewindTakesThePictureAndTheSoundBack) {
    play.step(10).lua("PlayMovie('count')");
    hear(80, 8);
    EXPECT_EQ(countIn(screenshot()), 80);
    EXPECT_EQ(play.command("rewind 50"), "40");
    EXPECT_EQ(countIn(screenshot()), 30);
    expectSoundOfStep(hear(1), 31);
    hear(70);
    ASSERT_EQ(play.mode(), "gameplay");
    EXPECT_EQ(play.command("rewind 20"), "91");
    EXPECT_EQ(countIn(screenshot()), 81);
    expectSoundOfStep(hear(1), 82);
}

TEST_F(MovieOutput, APreviewHoldsTheGamesSoundAndGivesItBack) {
    Scenario undisturbed;
    undisturbed.runner().sound().mixOffline();
    undisturbed.step();
    std::vector<float> music(2 * 3 * audio::framesPerStep);
    undisturbed.runner().sound().mixer().render(music);

    hear(1);
    play.lua("Dev.PlayMovie('count')");
    for (int step = 1; step < 90; ++step) {
        expectSoundOfStep(hear(1), step);
    }
    // It has moved on only by the few milliseconds of its fade.
    const std::vector<float> resumed = hear(1);
    std::vector<float> left;
    for (std::size_t index = 0; index < music.size(); index += 2) {
        left.push_back(music[index]);
    }
    const auto found = std::search(left.begin(), left.end(), resumed.begin() + 500, resumed.end(),
                                   [](float a, float b) { return std::abs(a - b) < 1e-4F; });
    EXPECT_NEAR(static_cast<double>(found - left.begin()), audio::framesPerStep + 500, 250);
}

TEST_F(MovieOutput, DamagePartWayIsOneErrorAndTheMovieRunsItsLength) {
    play.lua("PlayMovie('damaged')");
    for (int step = 0; step < 60; step += 10) {
        EXPECT_EQ(play.mode(), "movie");
        screenshot();
        hear(10);
    }
    EXPECT_EQ(play.mode(), "gameplay");
    const std::string log = play.takeLog();
    EXPECT_THAT(log, HasSubstr("damaged.bik: the video is damaged near"));
    EXPECT_EQ(std::ranges::count(log, '\n'), 1);
}

TEST_F(MovieOutput, TheBuiltInIntroHasPicturesAndSoundThatDoesNotClip) {
    const auto intro = play.game().content->movie("intro").value();
    std::vector<float> samples(std::size_t{2} * intro->steps * audio::framesPerStep);
    ASSERT_TRUE(intro->openSound().value()->read(0, samples));
    EXPECT_THAT(std::ranges::max(samples), testing::AllOf(testing::Gt(0.4F), testing::Lt(1.0F)));
    play.lua("Dev.PlayMovie('intro')").step(440);
    const Image title = screenshot();
    EXPECT_GT(std::ranges::count_if(title.pixels, [](Color pixel) { return pixel.g > 200; }), 200);
}

TEST(MovieLibraries, AreNotLoadedByARunThatDecodesNothing) {
    const ScratchFolder folder;
    folder.write("mod/movies/a.bik", binkBytes({}));
    const auto loads = [&](const std::string& line) {
        folder.write("commands", line + "\nstep 5\n");
        return runShell(folder, "LD_DEBUG=files stillwell --headless --mod mod --commands commands")
                   .err.find("libavcodec") != std::string::npos;
    };
    EXPECT_FALSE(loads("lua PlayMovie('intro')"));
    EXPECT_TRUE(loads("lua PlayMovie('a')"));
}

} // namespace
} // namespace stillwell::test
