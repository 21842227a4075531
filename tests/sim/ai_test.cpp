#include "arena.h"
#include "assets/navigation.h"
#include "sim/ai/orders.h"
#include "sim/objects/props.h"

#include <set>

namespace stillwell::sim {
namespace {

/// Steps that an ally takes to run from 0,10 to a flag at 0,20, or -1.
int stepsToCross(Arena play) {
    clearGoals(play.the("runner"));
    pushGoal(play.the("runner"), MoveTo{play.the<Flag>("goal").handle});
    return play.stepUntil([&] { return !play.heard(EventKind::Arrived).empty(); }, 900);
}

Arena course(std::string_view statements, double goalHeight = 0) {
    return Arena(fmt::format("ally runner at=0,10,0\nflag goal at=0,20,{}\n{}", goalHeight, statements));
}

testing::Matcher<int> within(int seconds) {
    return testing::AllOf(testing::Gt(0), testing::Le(seconds * 30));
}

TEST(Navigation, FindsAWayRoundWallsAndOutOfDeadEnds) {
    EXPECT_THAT(stepsToCross(course("")), within(3));
    EXPECT_THAT(stepsToCross(course("box at=0,15,0 size=12,1,3")), within(6));
    EXPECT_THAT(stepsToCross(course("box at=0,15,0 size=50,0.1,2 material=30")), within(13));
    EXPECT_THAT(stepsToCross(course("box at=0,13,0 size=8,1,3\nbox at=-4,9,0 size=1,9,3 repeat=2 step=8,0,0")),
                within(10));
    EXPECT_THAT(stepsToCross(course("box at=-15,15,0 size=34,1,3\nbox at=18.2,15,0 size=30,1,3")), within(5));
}

TEST(Navigation, TakesTheStairs) {
    EXPECT_THAT(stepsToCross(course("box at=0,20,0 size=6,4,1.8\nbox at=0,20,1.8 size=6,4,0.2\n"
                                    "stairs at=5,20,0 width=2 steps=10 rise=0.2 run=0.4 yaw=90",
                                    2)),
                within(10));
}

TEST(Navigation, GoesRoundAPit) {
    Arena play("box at=0,7,0 size=20,10,3 repeat=2 step=0,14,0\nbox at=8,14,0 size=4,4,3\nally runner at=0,10,3\nflag "
               "goal at=0,20,3");
    EXPECT_THAT(stepsToCross(play), within(7));
}

TEST(Navigation, PassesCarsAndSpawnedObstacles) {
    EXPECT_THAT(stepsToCross(course("car parked at=0,15,0 heading=90")), within(6));
    Arena play = course("");
    std::vector<CollisionTriangle> wall;
    appendBox(wall, {0.5F, 15, 0}, {6, 0.4F, 2}, directionOf(0.3F));
    ASSERT_TRUE(addObstacle(play.world, {}, wall));
    EXPECT_THAT(stepsToCross(play), within(6));
}

TEST(Navigation, OpensDoorsAndBreaksBarriers) {
    const std::string walls = "box at=-40.7,15,0 size=80,0.3,3 repeat=2 step=81.4,0,0\n";
    EXPECT_THAT(stepsToCross(course(walls + "door way at=0,15,0 size=1.4,2")), within(5));
    EXPECT_THAT(stepsToCross(course(walls + "barrier way at=0,15,0 size=1.4,2")), within(9));
    EXPECT_EQ(stepsToCross(course(walls + "door way at=0,15,0 size=1.4,2 locked=yes")), -1);
}

TEST(Navigation, NobodyWalksOffARoofAfterAPlayerBelow) {
    Arena play("box at=0,6,0 size=4,4,4\nfighter rival at=0,6,4");
    attackHuman(play.the("rival"), play.player().handle);
    EXPECT_EQ(play.step(300).the("rival").position.z, 4);
}

TEST(Navigation, AnAnswerDoesNotDependOnEarlierQuestions) {
    const auto level = Arena::in("default").world.collision.level();
    Random random;
    std::vector<std::pair<Vec3, Vec3>> trips(12);
    for (auto& [from, to] : trips) {
        for (Vec3* point : {&from, &to}) {
            point->x = random.uniform(-25, 25);
            point->y = random.uniform(5, 45);
        }
    }
    const auto wayOf = [](const Navigation& navigation, const std::pair<Vec3, Vec3>& trip) {
        std::vector<Vec3> corners(8);
        corners.resize(navigation.findPath(trip.first, trip.second, corners));
        return corners;
    };
    const Navigation forward(level);
    const Navigation backward(level);
    std::for_each(trips.rbegin(), trips.rend(), [&](const auto& trip) { wayOf(backward, trip); });
    int bent = 0;
    for (const auto& trip : trips) {
        EXPECT_EQ(wayOf(forward, trip), wayOf(backward, trip));
        bent += wayOf(forward, trip).size() > 1 ? 1 : 0;
    }
    EXPECT_GT(bent, 3);
}

TEST(Fighter, TakesThePlayerOnAtFiveMetresWhileEngagingIsOn) {
    EXPECT_TRUE(Arena("fighter rival at=0,5.2,0").step(30).the("rival").brain.goals.empty());
    EXPECT_TRUE(Arena("fighter rival at=0,4,0\nbox at=0,2,0 size=9,1,3").step(30).the("rival").brain.goals.empty());
    Arena play("fighter rival at=0,4.8,0");
    Arena calm = play;
    calm.world.engaging = false;
    EXPECT_EQ(calm.step(300).damageTo("Player1"), 0);

    std::vector<std::string_view> stack;
    for (const Goal& goal : play.step(10).the("rival").brain.goals) {
        stack.push_back(goalNames[goal.index()]);
    }
    EXPECT_THAT(stack, testing::ElementsAre("FindEnemy", "Melee", "Fight"));
    EXPECT_EQ(play.heard(EventKind::Spotted).at(0).other, play.player().handle);
    EXPECT_GT(play.step(300).damageTo("Player1"), 0);
}

TEST(Fighter, BeatsAPlayerWhoDoesNothingAndThenStandsDown) {
    Arena play("fighter rival at=0,3,0");
    EXPECT_THAT(play.stepUntil([&] { return play.player().health == 0; }, 3000), within(100));
    EXPECT_TRUE(play.step(150).the("rival").brain.goals.empty());
}

TEST(Fighter, BringsHisGangAlongAndGivesUpOutOfSight) {
    Arena play("fighter near at=0,4,0\nfighter mate at=0,9,0\nfighter stranger at=4,8,0 type=furnace_grunt");
    EXPECT_FALSE(play.step(15).the("mate").brain.goals.empty());
    EXPECT_TRUE(play.the("stranger").brain.goals.empty());
    ASSERT_TRUE(teleport(play.world, play.player(), {0, -120, 0}, 0));
    EXPECT_TRUE(play.step(240).the("near").brain.goals.empty());
}

TEST(Fighter, WaitsItsDelayBetweenAttacks) {
    Arena play("fighter rival at=0,1.8,0");
    const Human& rival = play.the("rival");
    play.stepUntil([&] { return !rival.is<OnFoot>(); });
    EXPECT_EQ(rival.brain.nextAttack - play.world.stepCount, 60) << "2 s, since the player targets him";
}

TEST(Fighter, ChasesAndChargesFromAfar) {
    Arena play("fighter rival at=0,20,0 heading=180");
    attackHuman(play.the("rival"), play.player().handle);
    const Human& rival = play.the("rival");
    ASSERT_THAT(play.stepUntil([&] { return rival.is<Attacking>(); }), within(4));
    EXPECT_THAT(rival.as<Attacking>()->move, testing::AnyOf(Move::RunAttack, Move::Charge, Move::Dive));
    EXPECT_GT(play.step(15).damageTo("Player1"), 0);
}

TEST(AttackSlots, ACrowdTakesTurnsAndKeepsItsDistance) {
    Arena play;
    play.player().traits = {.invulnerable = true, .ungrabbable = true, .ungroundable = true};
    for (int number = 0; number < 8; ++number) {
        const Vec3 position = raised(directionOf(static_cast<float>(number) * pi / 4) * 4.0F);
        ASSERT_TRUE(spawnFighter(play.world, {"", position}, *findType(play.world, "fighter")));
    }
    std::set<Handle> attackers;
    double waitingFarOff = 0;
    for (int count = 0; count < 900; ++count) {
        int swinging = 0;
        for (const Human& human : play.step().world.humans) {
            if (human.is<Attacking>()) {
                ++swinging;
                attackers.insert(human.handle);
            }
            waitingFarOff += flatDistance(human.position, play.player().position) > 3 ? 1 : 0;
        }
        ASSERT_LE(swinging, 2);
    }
    EXPECT_GE(attackers.size(), 4);
    EXPECT_GT(waitingFarOff / 900, 4);
}

TEST(Allies, FollowAndFightForThePlayer) {
    Arena play("ally friend at=1,-2,0\nfighter rival at=0,30,0 type=kestrel_grunt");
    play.player().traits.invulnerable = true;
    play.aim(north).step(105).stick({}).step(40);
    EXPECT_LT(flatDistance(play.the("friend").position, play.player().position), 7);
    EXPECT_THAT(play.stepUntil([&] { return play.the("rival").health == 0; }, 1500), within(40));
}

TEST(Orders, EachIsObeyed) {
    const auto after = [](Order order) {
        Arena play("ally friend at=0,-6,0\nfighter rival at=20,0,0\npane window at=-10,0,0 heading=90");
        giveOrder(play.world, play.player(), order);
        return play.step(240);
    };
    const auto distanceAfter = [&](Order order) { return glm::length(after(order).the("friend").position); };
    EXPECT_NEAR(distanceAfter(Order::Follow), 2.5, 0.3);
    EXPECT_NEAR(distanceAfter(Order::Defend), 1.5, 0.3);
    EXPECT_EQ(distanceAfter(Order::Hold), 6);
    EXPECT_GE(distanceAfter(Order::Scatter), 15);
    EXPECT_GT(after(Order::Attack).damageTo("rival"), 0);
    EXPECT_TRUE(after(Order::Wreck).the<Panel>("window").broken);
}

TEST(TravelPath, VisitsEachPointOnceOrForEver) {
    const auto travelled = [](PathMode mode, bool reverse) {
        Arena play("ally walker at=5,0,0\npath round at=5,5,0\npath round at=10,5,0\npath round at=10,10,0");
        clearGoals(play.the("walker"));
        pushGoal(play.the("walker"),
                 TravelPath{.path = play.the<Path>("round").handle, .mode = mode, .reverse = reverse});
        return play.step(600);
    };
    EXPECT_LT(glm::distance(travelled(PathMode::Once, false).the("walker").position, Vec3{10, 10, 0}), 0.8F);
    EXPECT_LT(glm::distance(travelled(PathMode::Once, true).the("walker").position, Vec3{5, 5, 0}), 0.8F);
    EXPECT_EQ(travelled(PathMode::Once, false).heard(EventKind::GoalDone).size(), 1);
    EXPECT_GT(travelled(PathMode::Loop, false).the("walker").speed(), 0);
    EXPECT_GT(travelled(PathMode::BackAndForth, false).the("walker").speed(), 0);
}

TEST(Brawl, EveryoneFightsWithoutEndAndLeavesThePlayerAlone) {
    Arena play("", {.brawl = 60});
    ASSERT_EQ(play.world.humans.size(), 61);
    play.step(1800);
    Arena later(play.world);
    std::set<Handle> attackers;
    for (const Event& event : later.step(600).heard(EventKind::Attacked)) {
        attackers.insert(event.other);
    }
    EXPECT_GE(attackers.size(), 58);
    EXPECT_EQ(later.damageTo("Player1"), 0);
    EXPECT_TRUE(std::ranges::all_of(later.world.humans, &Human::inAction));
}

TEST(Brawl, IsPlacedWhereThePlayerCouldWalk) {
    const Arena play("box at=-5,0,0 size=1,11,3 repeat=2 step=10,0,0\nbox at=0,-5,0 size=11,1,3 repeat=2 step=0,10,0",
                     {.brawl = 80});
    for (const Human& human : play.world.humans) {
        EXPECT_LT(std::max(std::abs(human.position.x), std::abs(human.position.y)), 4.2F);
    }
}

} // namespace
} // namespace stillwell::sim
