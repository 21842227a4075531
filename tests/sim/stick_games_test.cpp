#include "arena.h"
#include "stick_play.h"

namespace stillwell::sim {
namespace {

constexpr std::string_view wallToTag = "box at=0,1.5,0 size=8,1,4\ntag piece at=0,0.98,0.5 heading=180";

TEST(ButtonMash, AlternatingFreesTheAlly) {
    Arena play(cuffedAlly);
    EXPECT_EQ(play.step().seat().prompt.kind, PromptKind::Uncuff);
    // Each press gains 188 and the three steps after it lose 45: the seventh reaches 1046.
    EXPECT_EQ(mash(play.tap(Triangle), 4), 6 * 4 + 1);
    EXPECT_FALSE(play.the("friend").is<Cuffed>());
    EXPECT_EQ(play.heard(EventKind::Freed).at(0).other, play.player().handle);
}

TEST(ButtonMash, TooSlowOrAnotherButtonLoses) {
    Arena slow(cuffedAlly);
    EXPECT_EQ(mash(slow.tap(Triangle), 20), 14);
    EXPECT_TRUE(slow.the("friend").is<Cuffed>());
    EXPECT_EQ(Arena(cuffedAlly).tap(Triangle).step().tap(Cross).heard(EventKind::StickGameLost).size(), 1);
}

TEST(Mugging, FiveSecondsOnTheMarkTakeHisMoney) {
    Arena play = Arena::withDummy();
    EXPECT_EQ(play.grab().step().seat().prompt.kind, PromptKind::Mug);
    const Vec2 firstMark = stickGameMeter(play.tap(Triangle).world, 0)->mark;
    play.stick(firstMark).step(75);
    EXPECT_FLOAT_EQ(stickGameMeter(play.world, 0)->progress, 0.5F);
    EXPECT_LT(glm::dot(stickGameMeter(play.world, 0)->mark, firstMark), std::cos(toRadians(79.9F)));
    EXPECT_EQ(followMark(play), 75);
    EXPECT_EQ(play.player().money, 12);
    EXPECT_EQ(play.the("dummy").money, 0);
    EXPECT_EQ(play.step().seat().prompt.kind, PromptKind::None);
}

TEST(StereoTheft, TwelveTurnsWinFifteenDollars) {
    Arena play(parkedCar);
    EXPECT_EQ(play.step().seat().prompt.kind, PromptKind::StealStereo);
    EXPECT_NEAR(twirl(play.tap(Triangle), 1, 30), 12 * 12 + 4 * 8, 5);
    EXPECT_EQ(play.player().money, 15);
    EXPECT_FALSE(play.the<Car>("ride").hasStereo);
}

TEST(StereoTheft, ClockwiseGetsNowhere) {
    Arena play(parkedCar);
    EXPECT_EQ(twirl(play.tap(Triangle), 1, -30), givenUp);
    EXPECT_EQ(stickGameMeter(play.world, 0)->progress, 0);
}

TEST(Tagging, NeedsPaintAndUsesACan) {
    Arena play(wallToTag);
    EXPECT_EQ(play.step().seat().prompt.kind, PromptKind::None);
    play.seat().spray = 2;
    EXPECT_EQ(followMark(play.tap(Triangle)), 7 * 20);
    EXPECT_EQ(play.seat().spray, 1);
    EXPECT_EQ(play.heard(EventKind::Tagged).at(0).subject, play.the<TagWall>("piece").handle);
    EXPECT_EQ(play.step().seat().prompt.kind, PromptKind::None);
}

TEST(Tagging, StrayingWastesTheCan) {
    Arena play(wallToTag);
    play.seat().spray = 1;
    followMark(play.tap(Triangle), 1, 90);
    EXPECT_EQ(play.the<TagWall>("piece").painted, 0);
    EXPECT_EQ(play.heard(EventKind::StickGameLost).size(), 1);
}

TEST(StickGames, AHitEndsEach) {
    Arena tagger(wallToTag);
    tagger.seat().spray = 1;
    for (Arena play : {Arena(cuffedAlly), Arena(parkedCar), Arena::withDummy().grab(), tagger}) {
        ASSERT_TRUE(play.tap(Triangle).seat().game);
        play.player().pendingBlow = Blow{.damage = 5, .code = {0x0a}};
        EXPECT_FALSE(play.step(2).seat().game);
        EXPECT_TRUE(play.player().is<Reeling>());
    }
}

} // namespace
} // namespace stillwell::sim
