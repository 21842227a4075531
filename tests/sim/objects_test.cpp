#include "arena.h"
#include "sim/objects/items.h"
#include "sim/objects/panels.h"
#include "sim/objects/props.h"
#include "sim/objects/triggers.h"

namespace stillwell::sim {
namespace {

Arena armedWith(std::string_view kind, std::string_view statements) {
    Arena play(fmt::format("item thing kind={} at=0,0.3,0\n{}", kind, statements));
    play.becalm().tap(Triangle).settle();
    return play;
}

TEST(Door, BlocksUntilOpenedAndSwingsAwayFromTheOpener) {
    Arena play("door front at=0,2,0");
    const Panel& door = play.the<Panel>("front");
    EXPECT_NEAR(play.aim(north, 0.5F).step(60).player().position.y, 2 - 0.48, 0.01);
    EXPECT_EQ(play.seat().prompt.kind, PromptKind::OpenDoor);
    play.tap(Triangle);
    EXPECT_NEAR(play.stepUntil([&] { return play.player().position.y > 1.53F; }), 15, 1);
    EXPECT_NEAR(toDegrees(play.step(30).the<Panel>("front").angle), 170, 0.01);
    EXPECT_EQ(door.door, DoorState::Open);
}

TEST(Door, WaitsForTheDoorwayToClearBeforeItShuts) {
    Arena play("door front at=0,0,0");
    Panel& door = play.the<Panel>("front");
    openDoor(play.world, door, {0, -1, 0});
    play.step(40);
    closeDoor(door);
    EXPECT_EQ(play.step(60).the<Panel>("front").door, DoorState::Closing);
    EXPECT_EQ(play.aim(north, 0.5F).step(40).the<Panel>("front").door, DoorState::Closed);
}

TEST(Door, LockedItRattlesAndOnlyABreakableOneGivesWay) {
    Arena play("door front at=0,1,0 locked=yes");
    EXPECT_EQ(play.tap(Triangle).heard(EventKind::DoorLocked).size(), 1);
    EXPECT_EQ(play.combo("SSS").the<Panel>("front").door, DoorState::Closed);
    EXPECT_EQ(Arena("door shop at=0,1,0 locked=yes hitpoints=1").combo("S").step(20).the<Panel>("shop").door,
              DoorState::Open);
    EXPECT_TRUE(Arena("door weak at=0,1,0 hitpoints=12").combo("SSS").the<Panel>("weak").broken);
}

TEST(Barrier, TakesThreePunchesOrOneCharge) {
    Arena play("barrier boards at=0,1.5,0");
    EXPECT_EQ(play.combo("SS").the<Panel>("boards").hitpoints, 2);
    EXPECT_TRUE(play.combo("S").the<Panel>("boards").broken);
    Arena runner("barrier boards at=0,9,0");
    EXPECT_GT(runner.press(L2).aim(north).step(30).tap(Cross).step(40).player().position.y, 10);
}

TEST(Pane, BreaksAtOneHitAndRaisesItsAlarm) {
    Arena play("pane window at=0,1.5,0 alarm=yes");
    EXPECT_EQ(play.combo("S").heard(EventKind::Alarm).at(0).other, play.player().handle);
    EXPECT_GT(play.aim(north).step(30).player().position.y, 3);
}

TEST(PickUps, AreTakenByTriangleOrUnderfootUpToALimit) {
    Arena play("item cash kind=money value=25 at=0,1.2,0\nitem doses kind=flash value=9 at=0,5,0\n"
               "item spare kind=flash at=0,7,0\nitem can kind=spray at=0,9,0");
    EXPECT_EQ(play.tap(Triangle).step(20).player().money, 25);
    play.aim(north, 0.5F).step(200);
    EXPECT_EQ(play.seat().flash, Player::mostFlash);
    EXPECT_EQ(play.seat().spray, 1);
    EXPECT_EQ(play.world.items.at(0).name, "spare");
}

TEST(PickUps, CannotBeTakenThroughAWall) {
    EXPECT_EQ(Arena("item cash kind=money at=0,1.2,0\nbox at=0,0.7,0 size=4,0.1,3").step().seat().prompt.kind,
              PromptKind::None);
}

TEST(Flash, HealsThePlayerEvenWhenHeIsOut) {
    Arena play;
    play.seat().flash = 2;
    EXPECT_EQ(play.tap(DpadRight).step(30).seat().flash, 2) << "none is wasted at full health";
    setHealth(play.world, play.player(), 100);
    EXPECT_EQ(play.tap(DpadRight).step(30).player().health, 900);
    setHealth(play.world, play.player(), 0);
    EXPECT_TRUE(play.step(60).tap(DpadRight).step(40).player().is<OnFoot>());
    EXPECT_EQ(play.seat().flash, 0);
}

TEST(Flash, RevivesAnAlly) {
    Arena play("ally friend at=0,1.5,0");
    setHealth(play.world, play.the("friend"), 0);
    EXPECT_EQ(play.step(60).seat().prompt.kind, PromptKind::None);
    play.seat().flash = 1;
    EXPECT_EQ(play.step().seat().prompt.kind, PromptKind::Revive);
    EXPECT_TRUE(play.tap(Triangle).step(70).the("friend").is<OnFoot>());
    EXPECT_EQ(play.heard(EventKind::Revived).at(0).other, play.player().handle);
}

TEST(Sandbox, ABeatenPlayerStartsOverWithTriangle) {
    Arena play;
    setHealth(play.aim(north).step(30).stick({}).world, play.player(), 0);
    EXPECT_EQ(play.step(60).seat().prompt.kind, PromptKind::Respawn);
    EXPECT_EQ(play.tap(Triangle).player().health, 900);
    EXPECT_EQ(play.player().position, Vec3(0));
}

TEST(Weapons, ABatHitsHardAndWearsOut) {
    Arena play = armedWith("bat", "target dummy at=0,1.8,0 health=5000");
    EXPECT_EQ(play.combo("S").damageTo("dummy"), 75);
    for (int swing = 1; swing < 10; ++swing) {
        EXPECT_NE(play.player().item, Handle::None);
        ASSERT_TRUE(teleport(play.world, play.the("dummy"), play.player().position + raised(north * 1.8F), 180));
        play.combo("S");
    }
    EXPECT_EQ(play.player().item, Handle::None);
    EXPECT_TRUE(play.world.items.empty());
}

TEST(Weapons, AThrownBottleShattersOnItsTargetAndAPipeDrops) {
    Arena bottle = armedWith("bottle", "fighter rival at=2,10,0");
    EXPECT_EQ(bottle.click(Circle).step(30).damageTo("rival"), 69);
    EXPECT_TRUE(bottle.world.items.empty());
    Arena pipe = armedWith("pipe", "pane window at=0,5,0");
    EXPECT_TRUE(pipe.click(Circle).step(30).the<Panel>("window").broken);
    EXPECT_EQ(pipe.the<Item>("thing").state, ItemState::Lying);
    EXPECT_NEAR(pipe.the<Item>("thing").position.z, 0, 1e-4);
}

TEST(Weapons, AHeavyLoadSlowsARunAndTriangleDropsIt) {
    Arena play = armedWith("cinder_block", "");
    EXPECT_NEAR(play.stick(north).step(40).player().speed(), 4.857, 0.005);
    EXPECT_EQ(play.tap(Triangle).player().item, Handle::None);
    EXPECT_TRUE(play.player().is<OnFoot>());
}

TEST(Weapons, AreSwappedWithAnAlly) {
    Arena play = armedWith("bat", "ally friend at=0,1.2,0 type=police");
    EXPECT_EQ(play.step().seat().prompt.kind, PromptKind::SwapWeapons);
    EXPECT_EQ(play.world.find<Item>(play.tap(Triangle).player().item)->kind, ItemKind::Pipe);
    EXPECT_EQ(play.the<Item>("thing").owner, play.the("friend").handle);
}

TEST(Usables, ReportTriangleWithinReach) {
    Arena play("flag phone at=0,1,0\nflag far at=0,-1.3,0");
    setUsable(play.world, play.the<Flag>("far").handle, true);
    EXPECT_TRUE(play.click(Triangle).heard(EventKind::Used).empty());
    setUsable(play.world, play.the<Flag>("phone").handle, true);
    EXPECT_EQ(play.click(Triangle).heard(EventKind::Used).at(0).subject, play.the<Flag>("phone").handle);
}

TEST(Obstacles, AreSolidUntilDestroyed) {
    Arena play;
    std::vector<CollisionTriangle> crate;
    appendBox(crate, {0, 3, 0}, {2, 2, 2}, north);
    const Handle obstacle = addObstacle(play.world, {}, crate).value();
    EXPECT_NEAR(play.aim(north, 0.5F).step(90).player().position.y, 2 - 0.48, 0.01);
    destroy(play.world, obstacle);
    EXPECT_GT(play.step(90).player().position.y, 4);
}

TEST(VolumeBox, ReportsEnteringStayingAndLeaving) {
    Arena play("volume yard at=0,4,0 size=4,4,2");
    play.aim(north, 0.5F).step(160);
    ASSERT_EQ(play.heard(EventKind::Entered).size(), 1);
    EXPECT_EQ(play.heard(EventKind::Entered)[0].subject, play.the<VolumeBox>("yard").handle);
    EXPECT_EQ(play.heard(EventKind::Entered)[0].other, play.player().handle);
    EXPECT_EQ(play.heard(EventKind::StillInside).size(), 2) << "once a second, for two and a half seconds";
    EXPECT_EQ(play.heard(EventKind::Left).size(), 1);
}

TEST(VolumeBox, ReportsAKnockOutAsLeavingButNotBeingSwitchedOff) {
    Arena play("volume yard at=0,0,0 size=4,4,2");
    Arena other = play.step(5);
    setHealth(play.world, play.player(), 0);
    EXPECT_EQ(play.step(5).heard(EventKind::Left).size(), 1);

    Trigger& trigger = *findTrigger(other.world, other.the<VolumeBox>("yard").handle);
    trigger.enabled = false;
    other.step(5);
    trigger.enabled = true;
    EXPECT_EQ(other.step(5).heard(EventKind::Entered).size(), 2);
    EXPECT_TRUE(other.heard(EventKind::Left).empty());
}

TEST(TriggerSphere, MovesWithItsObject) {
    Arena play("ally friend at=0,6,0");
    ASSERT_TRUE(setTriggerSphere(play.becalm().world, play.player().handle, 2));
    EXPECT_TRUE(play.step(10).heard(EventKind::Entered).empty());
    EXPECT_EQ(play.aim(north, 0.5F).step(100).heard(EventKind::Entered).at(0).other, play.the("friend").handle);
}

} // namespace
} // namespace stillwell::sim
