#include "arena.h"
#include "sim/combat/moves.h"

// Figures that were measured on the original, with Rembrandt against a civilian.
namespace stillwell::sim {
namespace {

using testing::ElementsAre;

std::vector<int> damagesHeard(const Arena& play) {
    std::vector<int> damages;
    for (const Event& event : play.heard(EventKind::Damaged)) {
        damages.push_back(event.value);
    }
    return damages;
}

/// The same fight against a dummy, who is struck by distance, and against a body, which is struck by shapes.
class MeasuredOn : public testing::TestWithParam<const char*> {
protected:
    static Arena facingOpponent(std::string_view statements = "") {
        return Arena(
                   fmt::format("{} dummy at=0,1.5,0 heading=180 type=civilian health=5000\n{}", GetParam(), statements))
            .becalm();
    }
};

INSTANTIATE_TEST_SUITE_P(Opponents, MeasuredOn, testing::Values("target", "fighter"),
                         [](const auto& opponent) { return opponent.param; });

TEST_P(MeasuredOn, S1Timing) {
    Arena play = facingOpponent();
    play.tap(Square);
    EXPECT_EQ(play.stepUntil([&] { return play.damageTo("dummy") > 0; }), 2);
    EXPECT_EQ(play.step(2).tap(Square).player().as<Attacking>()->move, Move::S1) << "pressed at 5";
    EXPECT_EQ(play.step().player().as<Attacking>()->move, Move::SS2) << "chains at 6";

    Arena late = facingOpponent();
    EXPECT_TRUE(late.tap(Square).step(18).tap(Square).player().is<Attacking>());
    EXPECT_TRUE(late.step().player().is<OnFoot>()) << "a press at 19 is lost";
    EXPECT_TRUE(facingOpponent().tap(Square).step(19).tap(Square).player().is<Attacking>()) << "free at 20";
}

TEST_P(MeasuredOn, ChainDamage) {
    EXPECT_THAT(damagesHeard(facingOpponent().combo("SSS")), ElementsAre(17, 36, 53));
    EXPECT_THAT(damagesHeard(facingOpponent().combo("SSX")), ElementsAre(17, 36, 61));
    EXPECT_THAT(damagesHeard(facingOpponent().combo("XX")), ElementsAre(26, 53));
    EXPECT_THAT(damagesHeard(facingOpponent().combo("SX")), ElementsAre(17, 44));
    EXPECT_THAT(damagesHeard(facingOpponent().combo("XS")), ElementsAre(26, 44));
}

TEST_P(MeasuredOn, SnapDamage) {
    for (const auto& [side, move] :
         {std::pair{east, Move::SnapRight}, {south, Move::SnapBack}, {west, Move::SnapLeft}}) {
        Arena play = facingOpponent(fmt::format("{} other at=9,9,0 type=civilian", GetParam()));
        ASSERT_TRUE(teleport(play.step().world, play.the("other"), raised(side * 1.2F), 0));
        play.aim(side).tap(Square).stick({});
        EXPECT_EQ(play.player().as<Attacking>()->move, move);
        play.settle();
        EXPECT_EQ(play.damageTo("other"), 31);
        EXPECT_EQ(play.damageTo("dummy"), 0);
    }
}

TEST_P(MeasuredOn, GrabStrikeAndThrows) {
    const auto damageAndPower = [](Arena play, Button button, float travel) {
        const int before = play.grab().player().power.value;
        play.aim(north, travel).click(button);
        const int drain = 1; // In the click's two steps.
        return std::pair{play.damageTo("dummy"), before - drain - play.player().power.value};
    };
    EXPECT_EQ(damageAndPower(facingOpponent(), Square, 0), std::pair(57, 40));
    EXPECT_EQ(damageAndPower(facingOpponent(), Circle, 1), std::pair(66, 100));
    EXPECT_EQ(damageAndPower(facingOpponent("box at=0,3,0 size=8,1,3"), Circle, 1), std::pair(264, 100));
}

TEST_P(MeasuredOn, RageAwards) {
    const auto rageFrom = [](std::string_view presses) {
        return facingOpponent().combo(presses).seat().rage.meter.value;
    };
    EXPECT_EQ(rageFrom("S"), 1);
    EXPECT_EQ(rageFrom("X"), 5);
    EXPECT_EQ(rageFrom("XS") - rageFrom("X"), 10);
    EXPECT_EQ(rageFrom("SX") - rageFrom("S"), 13);
    EXPECT_EQ(rageFrom("SSX") - rageFrom("SS"), 15);

    Arena play = facingOpponent();
    for (int count = 0; count < 6; ++count) {
        play.combo("X");
    }
    EXPECT_EQ(play.seat().rage.meter.value, 30);
    EXPECT_EQ(play.combo("X").seat().rage.meter.value, 32);
}

TEST_P(MeasuredOn, StunTime) {
    Arena play = facingOpponent();
    const Human& victim = play.click(Square).click(Cross).the("dummy");
    ASSERT_GT(play.stepUntil([&] { return victim.is<Stunned>(); }), 0);
    EXPECT_NEAR(play.stepUntil([&] { return !victim.is<Stunned>(); }) / 30.0, 0.75, 0.05);
}

TEST_P(MeasuredOn, DownTime) {
    Arena play = facingOpponent();
    const Human& victim = play.press(Cross).step().tap(Square).release(Cross).the("dummy");
    ASSERT_GT(play.stepUntil([&] { return victim.is<Down>(); }), 0);
    EXPECT_NEAR(play.stepUntil([&] { return !victim.is<Down>(); }) / 30.0, 2.0, 0.05);
    EXPECT_EQ(play.stepUntil([&] { return victim.is<OnFoot>(); }), 28);
}

TEST(Measured, RageDrainAndDecay) {
    Arena play;
    Rage& rage = play.seat().rage;
    rage = {.meter = {78}, .holdSteps = 100};
    play.tap(L1 | R1);
    ASSERT_TRUE(rage.raging);
    EXPECT_NEAR(play.stepUntil([&] { return !rage.raging; }) / 30.0, 8.34, 0.1);
    rage = {.meter = {40}};
    EXPECT_NEAR(play.stepUntil([&] { return rage.meter.value == 25; }) / 30.0, 2.0, 0.1);
}

TEST(Measured, AttackTimings) {
    struct Row {
        Move move;
        int hit;
        int lastContact;
        int end;
    };
    using enum Move;
    const Arena play;
    for (const Row& row : std::to_array<Row>({{S1, 2, 10, 20},
                                              {SS2, 4, 7, 25},
                                              {SSS3, 7, 15, 27},
                                              {SSX3, 7, 12, 34},
                                              {SX2, 7, 11, 20},
                                              {X1, 8, 11, 30},
                                              {XX2, 10, 14, 30},
                                              {XS2, 9, 12, 30},
                                              {SnapBack, 4, 7, 16},
                                              {WalkAttack, 5, 11, 24},
                                              {RunAttack, 2, 8, 22},
                                              {Charge, 4, 17, 27},
                                              {Dive, 2, 24, 62},
                                              {Special, 7, 9, 27},
                                              {Kick, 12, 13, 27},
                                              {Stomp, 15, 17, 32},
                                              {DuckCounter, 7, 11, 27}})) {
        const MoveTiming timing = timingOf(play.world, row.move);
        EXPECT_EQ(std::tie(timing.hit, timing.lastContact, timing.end), std::tie(row.hit, row.lastContact, row.end))
            << rulesOf(row.move).name;
    }
}

} // namespace
} // namespace stillwell::sim
