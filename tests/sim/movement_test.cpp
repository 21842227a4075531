#include "arena.h"

namespace stillwell::sim {
namespace {

Arena climbed(std::string_view statements) {
    Arena play(statements);
    play.stick({0, 0.5F}).tap(Triangle).stick({}).settle();
    return play;
}

TEST(Climb, EachOfTheFourTakesHimOverOrUp) {
    struct Row {
        std::string_view box;
        ClimbKind kind;
        ClipId clip;
        float endHeight;
    };
    for (const Row& row : std::to_array<Row>({
             {"at=0,0.85,0 size=6,0.1,2 material=30", ClimbKind::Fence, ClipId::FenceClimb, 0},
             {"at=0,0.85,0 size=6,0.1,1 material=30", ClimbKind::ShortFence, ClipId::ShortFenceClimb, 0},
             {"at=0,1.8,0 size=6,2,2.6 flags=0x80", ClimbKind::Wall, ClipId::WallClimb, 2.6F},
             {"at=0,1.8,0 size=6,2,1.2 flags=0x4", ClimbKind::ShortWall, ClipId::ShortWallClimb, 1.2F},
         })) {
        Arena play(fmt::format("box {}", row.box));
        const Human& player = play.stick({0, 0.5F}).tap(Triangle).stick({}).player();
        ASSERT_TRUE(player.is<Climbing>()) << row.box;
        EXPECT_EQ(player.as<Climbing>()->kind, row.kind);
        EXPECT_EQ(player.animation.clip, row.clip);
        Vec3 drawn = drawnFeet(player);
        while (player.is<Climbing>()) {
            const Vec3 before = std::exchange(drawn, drawnFeet(play.step().player()));
            EXPECT_LT(glm::distance(before, drawn), 0.3F) << "what is drawn never jumps: " << row.box;
        }
        EXPECT_GT(player.position.y, 1.15F) << row.box;
        EXPECT_NEAR(player.position.z, row.endHeight, 1e-4) << row.box;
    }
}

TEST(Climb, IsRefusedWhereItCannotBeDone) {
    for (const std::string_view statements : {
             "box at=0,1.8,0 size=6,2,1.2",                                         // not climbable
             "box at=0,1.8,0 size=6,2,3.2 flags=0x80",                              // too high
             "box at=0,0.85,0 size=6,0.1,2.8 material=30",                          // too high a fence
             "box at=0,0.85,0 size=6,0.1,2 material=107",                           // chain-link
             "box at=0,0.85,0 size=6,0.1,1 material=30\nbox at=0,2.1,0 size=6,2,9", // a wall just behind
         }) {
        EXPECT_LT(climbed(statements).player().position.y, 0.4F) << statements;
    }
}

TEST(Climb, AFenceOverADropEndsInAFall) {
    const Arena play =
        climbed("spawn up at=0,0,3\nbox at=0,-1.1,0 size=6,4,3\nbox at=0,0.85,3 size=6,0.1,2 material=30");
    EXPECT_NEAR(play.world.playerHuman(0)->position.z, 0, 1e-4);
}

TEST(Ground, RampsAreWalkedUpToFortyDegrees) {
    const auto heightOn = [](int degrees) {
        return Arena(fmt::format("ramp at=0,6,0 width=4 height=6 angle={}", degrees))
            .aim(north, 0.5F)
            .step(130)
            .player()
            .position.z;
    };
    EXPECT_GT(heightOn(30), 1);
    EXPECT_GT(heightOn(40), 1);
    EXPECT_LT(heightOn(50), 0.01);
}

TEST(Ground, ASlopeSlowsAWalk) {
    Arena play("ramp at=0,0,0 width=4 height=10 angle=30\nspawn slope at=0,0,5");
    const float from = play.aim(north, 0.5F).step(20).player().position.y;
    EXPECT_NEAR(play.step(30).player().position.y - from, 1.629 * 0.71, 0.01);
}

TEST(Ground, APatientWalkAlongAWallNeverCreepsIntoIt) {
    Arena play("box at=1,0,0 size=1,280,3 yaw=0.4");
    play.aim(north, 0.5F).step(2000);
    const Vec2 outward = -rightOf(directionOf(toRadians(0.4F)));
    EXPECT_GT(glm::dot(flat(play.player().position) - Vec2{1, 0}, outward), 0.5 + 0.469);
    EXPECT_GT(play.player().position.y, 100);
}

TEST(Ground, ReversingARunSkidsFirst) {
    Arena play;
    play.aim(north).step(30).aim(south).step(10);
    EXPECT_EQ(play.player().animation.clip, ClipId::RunStop);
    EXPECT_LT(play.step(60).player().velocity.y, -7.7F);
}

TEST(Ground, AReleasedWalkStopsDeadAndWaitsFiveUpdates) {
    Arena play;
    EXPECT_EQ(play.stick({0, 0.5F}).step(30).stick({}).step().player().speed(), 0);
    play.stick({0, 0.5F});
    EXPECT_EQ(play.stepUntil([&] { return play.player().animation.clip == ClipId::WalkStart; }), 5);
}

TEST(Ground, PeopleAreShovedAndNotWalkedThrough) {
    Arena play("ally friend at=0,2,0");
    play.becalm().aim(north, 0.5F).step(90);
    EXPECT_GT(play.the("friend").position.y, 2.3F);
    EXPECT_GT(flatDistance(play.the("friend").position, play.player().position), 0.68F);
}

TEST(Ground, PeopleOnOneSpotPart) {
    Arena play("ally one at=5,5,0\nally two at=5,5,0");
    play.becalm().step(90);
    EXPECT_GT(flatDistance(play.the("one").position, play.the("two").position), 0.68F);
}

TEST(Fall, DamageRunsFromNoneAtSevenMetresToAllAtFourteen) {
    const auto healthAfter = [](double height) {
        return Arena(fmt::format("box at=0,0,0 size=2,2,{0}\nspawn top at=0,0,{0}", height))
            .aim(north, 0.5F)
            .step(150)
            .player()
            .health;
    };
    EXPECT_EQ(healthAfter(6.5), 900);
    EXPECT_EQ(healthAfter(14), 0);
}

TEST(Fall, OutOfTheLevelReturnsAPlayerAndRemovesAnAi) {
    Arena play("fighter lost at=100,0,0");
    const Handle lost = play.the("lost").handle;
    ASSERT_TRUE(teleport(play.world, play.the("lost"), {200, 0, 0}, 0));
    ASSERT_TRUE(teleport(play.world, play.player(), {-200, 0, 0}, 0));
    play.step(90);
    EXPECT_EQ(play.world.find<Human>(lost), nullptr);
    EXPECT_EQ(play.heard(EventKind::KnockedOut).at(0).subject, lost);
    EXPECT_EQ(play.player().position, Vec3(0));
}

TEST(Noclip, FliesThroughWallsAndDropsWhenSwitchedOff) {
    Arena play("box at=0,2,0 size=9,1,9");
    setNoclip(play.world, play.player(), true);
    play.stick(north).press(R2).step(30).release(R2).stick({}).step(10);
    EXPECT_LT(glm::distance(play.player().position, Vec3{0, 6, 6}), 0.01F);
    setNoclip(play.world, play.player(), false);
    EXPECT_NEAR(play.step(60).player().position.z, 0, 1e-4);
}

TEST(Posing, AClipPlaysItsLengthAndALoopUntilStopped) {
    Arena play;
    playClip(play.world, play.player(), ClipId::Charge, {.inPlace = true}, 0.5F);
    EXPECT_EQ(play.settle(), 2 * 27);
    EXPECT_EQ(play.player().position, Vec3(0));
    playClip(play.world, play.player(), ClipId::Charge, {.loop = true});
    EXPECT_GT(play.step(100).player().position.y, 10);
    stopClip(play.world, play.player());
    EXPECT_EQ(play.step().player().animation.clip, ClipId::Idle);
}

TEST(WallClasses, FollowTheSlopeAndTheStepHeight) {
    const auto classOf = [](const CollisionTriangle& triangle, bool enabled = true) {
        const CollisionMesh mesh(std::array{triangle});
        return wallClassOf({mesh.faces().data(), Handle::None, enabled}, 0.25F);
    };
    const Vec3 x{4, 0, 0};
    const Vec3 y{0, 4, 0};
    EXPECT_EQ(classOf({{Vec3(0), x, y}}), WallClass::Floor);
    EXPECT_EQ(classOf({{Vec3(0), y, x}}), WallClass::Ceiling);
    EXPECT_EQ(classOf({{Vec3(0), x, upward}}), WallClass::Wall);
    EXPECT_EQ(classOf({{Vec3(0), x, upward * 0.2F}}), WallClass::LowOrThin);
    EXPECT_EQ(classOf({{Vec3(0), x + upward * 2.0F, x * 0.5F + upward * 1.1F}}), WallClass::LowOrThin);
    EXPECT_EQ(classOf({{Vec3(0), x, x}}), WallClass::Degenerate);
    EXPECT_EQ(classOf({{Vec3(0), x, upward}}, false), WallClass::Disabled);
}

TEST(WallClasses, AWallThatIsSwitchedOffStopsNobody) {
    Arena play("box at=0,2,0 size=4,1,3");
    const Bounds round{{-3, 1, -0.1F}, {3, 3, 4}};
    play.world.collision.setEnabled(round, false);
    EXPECT_GT(play.aim(north).step(30).player().position.y, 4);
    play.world.collision.setEnabled(round, true);
    EXPECT_GT(play.aim(south).step(90).player().position.y, 2.9F);
}

} // namespace
} // namespace stillwell::sim
