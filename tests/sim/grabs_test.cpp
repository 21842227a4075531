#include "arena.h"
#include "sim/combat/grabs.h"

namespace stillwell::sim {
namespace {

Arena heldByARival() {
    Arena play("fighter rival at=0,1.5,0 heading=180");
    beginGrab(play.becalm().step().world, play.the("rival"), GrabKind::Grab);
    return play.step(25);
}

TEST(Grab, TakesFiveUpdatesThenNineteenIntoTheHold) {
    Arena play("target dummy at=0,3,0");
    play.click(Circle);
    EXPECT_EQ(play.stepUntil([&] { return play.player().is<Holding>(); }), 5);
    EXPECT_EQ(play.stepUntil([&] { return play.player().animation.clip == ClipId::Hold; }), 19);
    const Vec2 ride = flat(play.step(10).the("dummy").position - play.player().position);
    EXPECT_LT(glm::distance(ride, fromFrame(Vec2{0.38F, 1.01F} * 0.97F, play.player().facing)), 0.02F);
}

TEST(Grab, MissesFromTooFar) {
    EXPECT_EQ(Arena("target dummy at=0,3.2,0").click(Circle).settle(), 5 + 16);
}

TEST(Grab, TheStrongGrappleHurts) {
    EXPECT_EQ(Arena("target dummy at=0,3.5,0").tap(Circle | Cross).step(10).damageTo("dummy"), 60);
}

TEST(Tackle, EndsInTheMountWhereStrikesHitHard) {
    Arena play("target dummy at=0,3.5,0");
    play.press(Circle).step(7).release(Circle);
    EXPECT_EQ(play.stepUntil([&] { return play.player().animation.clip == ClipId::Mount; }), 53);
    EXPECT_EQ(play.tap(Square).damageTo("dummy"), 61);
    EXPECT_TRUE(play.step(25).tap(L2).the("dummy").is<Down>());
}

TEST(Hold, EndsWhenPowerRunsOut) {
    Arena play = Arena::withDummy();
    play.grab().player().power = {30};
    EXPECT_NEAR(play.stepUntil([&] { return !play.player().is<Holding>(); }), 60, 1);
    EXPECT_TRUE(play.step(20).the("dummy").is<OnFoot>());
}

TEST(Hold, R1SwapsTheGripAndCircleMounts) {
    Arena play = Arena::withDummy();
    EXPECT_EQ(play.grab().tap(R1).step(20).player().animation.clip, ClipId::RearHold);
    EXPECT_GT(glm::dot(play.player().facing, play.the("dummy").facing), 0.99F);
    EXPECT_EQ(play.tap(R1).step(20).click(Circle).step(30).player().animation.clip, ClipId::Mount);
}

TEST(Hold, ThePowerStrikeFloorsHimOrLetsHimGo) {
    Arena play = Arena::withDummy().grab();
    Arena weak = play;
    EXPECT_EQ(play.tap(Cross | Square).settle(), 44);
    EXPECT_EQ(play.damageTo("dummy"), 57);
    EXPECT_TRUE(play.the("dummy").is<Down>());
    weak.player().power = {100};
    EXPECT_FALSE(weak.tap(Cross | Square).player().is<Holding>());
    EXPECT_EQ(weak.damageTo("dummy"), 0);
}

TEST(Throw, SendsHimAlongTheStick) {
    for (const Vec2 direction : {north, east, south, west}) {
        Arena play = Arena::withDummy();
        EXPECT_EQ(play.grab().aim(direction).click(Circle).stick({}).settle(), 31);
        EXPECT_TRUE(play.the("dummy").is<Down>());
        EXPECT_GT(glm::dot(flat(play.the("dummy").position - play.player().position), direction), 2);
    }
}

TEST(Throw, BowlsOverAnotherEnemyAndBreaksGlass) {
    Arena play = Arena::withDummy("target other at=0,2.8,0");
    EXPECT_EQ(play.grab().aim(north).click(Circle).stick({}).step(40).damageTo("other"), 25);
    Arena shop = Arena::withDummy("pane window at=0,2.6,0");
    EXPECT_TRUE(shop.grab().aim(north).click(Circle).stick({}).step(40).the<Panel>("window").broken);
}

TEST(Held, StrugglingDrainsTheHolderUntilEscapeIsSure) {
    Arena play = heldByARival();
    ASSERT_TRUE(play.player().is<Held>());
    const int before = play.the("rival").power.value;
    EXPECT_NEAR(play.click(Square).the("rival").power.value, before - 60, 1) << "a third of his 180";
    EXPECT_FALSE(play.click(Square).click(Circle).player().is<Held>());
}

TEST(Held, IsFreedWhenTheHolderIsHitOrGone) {
    Arena struck = heldByARival();
    struck.the("rival").pendingBlow = Blow{.damage = 1, .code = {0x0a}};
    EXPECT_TRUE(struck.step(2).player().is<OnFoot>());
    Arena deleted = heldByARival();
    destroy(deleted.world, deleted.the("rival").handle);
    EXPECT_TRUE(deleted.step().player().is<OnFoot>());
}

} // namespace
} // namespace stillwell::sim
