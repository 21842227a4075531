#include "timeline/input_script.h"

#include "support/scenario.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

/// The pads on each of the script's first frames.
std::vector<PadSamples> samplesOf(std::string_view text, int frames) {
    const auto script = timeline::parseInputScript(text, "test.input").value();
    timeline::ScriptedPads pads;
    const sim::World world;
    std::vector<PadSamples> samples;
    for (int frame = 0; frame < frames; ++frame) {
        for (const auto& event : script.events) {
            if (event.frame == frame) {
                pads.apply(event.action);
            }
        }
        samples.push_back(pads.sample(world));
    }
    return samples;
}

TEST(InputScript, ButtonsArePressedTappedAndReleasedOnTheirFrames) {
    std::vector<int> words;
    for (const PadSamples& pads : samplesOf("1 press r1 square\n2 tap cross\n3 tap square\n5 release r1", 7)) {
        words.push_back(pads[0].buttons);
    }
    EXPECT_THAT(words, testing::ElementsAre(0, R1 | Square, R1 | Square | Cross, R1 | Square, R1, 0, 0));
}

TEST(InputScript, SticksPressureAndPortsFollowTheirLines) {
    const auto samples =
        samplesOf("0 stick left 40 90\n0 rawstick right 3 250\n0 pressure l2 77\n1 p2 connect\n1 p2 press up\n"
                  "2 pressure l2 auto\n2 disconnect",
                  3);
    EXPECT_EQ(samples[0][0].left, (Stick{198, 9}));
    EXPECT_EQ(samples[0][0].right, (Stick{3, 250}));
    EXPECT_EQ(samples[0][0].pressure[0], 77);
    EXPECT_FALSE(samples[0][1].connected);
    EXPECT_TRUE(samples[1][1].connected);
    EXPECT_EQ(samples[1][1].buttons, DpadUp);
    EXPECT_EQ(samples[2][0].pressure[0], 0);
    EXPECT_FALSE(samples[2][0].connected);
}

TEST(InputScript, AFileAsUsersSaveItReadsAsACleanOne) {
    EXPECT_EQ(samplesOf("\xEF\xBB\xBF# note\r\n\r\n 0\tP1  Stick LEFT +40 90 \r\n1 TAP Cross# why", 3),
              samplesOf("0 stick left 40 90\n1 tap cross\n", 3));
}

TEST(InputScript, ALeadingCommentGivesTheAisSeed) {
    EXPECT_EQ(timeline::parseInputScript("# walk\r\n# ai-seed 7\r\n0 tap up", "a")->aiSeed, 7U);
    EXPECT_EQ(timeline::parseInputScript("0 tap up\n# ai-seed 7", "a")->aiSeed, std::nullopt);
}

TEST(InputScript, ABadLineIsRefusedWithItsPlaceAndCause) {
    const std::vector<std::pair<std::string, std::string>> lines{
        {"tap cross", "'tap' is not a frame"},
        {"4 tap cross", "frame 4 comes after frame 5"},
        {"5 hop", "'hop' is not an action"},
        {"5 tap x", "'x' is not a button"},
        {"5 press", "a button is missing"},
        {"5 stick left 101 0", "a stick needs"},
        {"5 stick left 0.5 0", "a stick needs"},
        {"5 pressure start 9", "start has no pressure"},
        {"5 steer 0 1,2", "'0' is not a point"},
        {"5 steer nan,2", "'nan,2' is not a point"},
        {"5 connect p2", "connect takes no arguments"},
    };
    for (const auto& [line, cause] : lines) {
        const auto script = timeline::parseInputScript("5 tap up\n\n" + line, "run.input");
        ASSERT_FALSE(script) << line;
        EXPECT_THAT(script.error().message, testing::StartsWith("run.input:3: " + cause));
    }
}

TEST(InputScript, SteeringVisitsEachPointAndThenLetsGo) {
    Scenario play;
    play.pad("steer 80 4,0 4,-4").step(300);
    EXPECT_LT(glm::distance(Vec2(play.player().position), Vec2(4, -4)), 1.1F);
    EXPECT_EQ(play.game().pads[0].now.left, Stick{});
}

TEST(InputScript, AConsoleLineRunsLuaWithOrWithoutQuotes) {
    Scenario play;
    play.pad(R"(console lua "a = \"x\"")").pad("console lua b = 2");
    EXPECT_EQ(play.value("a, b"), R"("x",2)");
}

} // namespace
} // namespace stillwell::test
