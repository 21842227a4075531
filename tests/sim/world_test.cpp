#include "app/declared_characters.h"
#include "arena.h"
#include "content/builtin/clips/builtin_animations.h"
#include "content/builtin/layout/layout.h"
#include "sim/objects/props.h"

#include <set>

namespace stillwell::sim {
namespace {

std::string startError(std::string_view layout, const StartOptions& options = {}) {
    const auto world = makeWorld(*content::parseLayout(layout).value(), content::builtinAnimations(),
                                 app::declaredCharacters(), options);
    return world ? "" : world.error().message;
}

TEST(Handles, AStaleOneNeverComesBackToLife) {
    Arena play;
    std::set<Handle> seen;
    for (int count = 0; count < 70'000; ++count) {
        const Handle flag = addFlag(play.world, {}).value();
        ASSERT_TRUE(seen.insert(flag).second);
        destroy(play.world, flag);
    }
    ASSERT_TRUE(addFlag(play.world, {}));
    EXPECT_TRUE(std::ranges::none_of(seen, [&](Handle flag) { return positionOf(play.world, flag).has_value(); }));
}

TEST(Handles, SurviveTheRemovalOfOthersAndNameOneKind) {
    Arena play("flag a at=1,0,0\nflag b at=2,0,0\nflag c at=3,0,0");
    const Handle last = play.the<Flag>("c").handle;
    destroy(play.world, play.the<Flag>("a").handle);
    EXPECT_EQ(positionOf(play.world, last), Vec3(3, 0, 0));
    EXPECT_EQ(nameOf(play.world, last), "c");
    EXPECT_EQ(play.world.find<Human>(last), nullptr);
    for (const Handle madeUp : {Handle::None, Handle{0}, Handle{12345678}}) {
        destroy(play.world, madeUp);
        EXPECT_FALSE(positionOf(play.world, madeUp));
    }
}

TEST(Humans, AreRefusedPastTheLimitAndOutsideTheWorld) {
    Arena play;
    EXPECT_FALSE(createHuman(play.world, {.place = {"", {0, std::nanf(""), 0}}}));
    EXPECT_FALSE(createHuman(play.world, {.gang = 9}));
    EXPECT_FALSE(teleport(play.world, play.player(), {1e9F, 0, 0}, 0));
    EXPECT_FALSE(teleport(play.world, play.player(), {}, std::numeric_limits<float>::infinity()));
    play.world.humans.reserve(mostHumans);
    while (createHuman(play.world, {})) {
    }
    EXPECT_EQ(play.world.humans.size(), mostHumans);
}

TEST(Gangs, DeletingOneRemovesItsMembersAndItsFeuds) {
    Arena play("fighter rival at=0,9,0");
    const GangId gang = play.the("rival").gang;
    EXPECT_EQ(headCount(play.world, gang, true), 1);
    deleteGang(play.world, gang);
    EXPECT_EQ(play.world.humans.size(), 1);
    EXPECT_EQ(createGang(play.world, "newcomers").value(), gang);
    EXPECT_FALSE(hostileTo(play.world, playersGang, gang));
}

TEST(Gangs, AFighterOfThePlayersOwnTypeIsStillAnEnemy) {
    Arena play("fighter double at=0,3,0 type=rembrandt");
    EXPECT_GT(play.step(300).damageTo("Player1"), 0);
}

TEST(Events, OfAnEditAreReportedByTheNextStep) {
    Arena play;
    setHealth(play.world, play.player(), 0);
    EXPECT_TRUE(play.world.events.empty());
    EXPECT_EQ(play.step().world.events.at(0).kind, EventKind::KnockedOut);
}

TEST(Start, TakesASpawnOrAPose) {
    EXPECT_EQ(Arena("spawn a at=1,1,0\nspawn b at=2,3,0.5", {.spawn = "B"}).player().position, Vec3(2, 3, 0));
    Arena play("", {.pose = StartPose{{4, 5, 9}, 90, 3, 180}});
    EXPECT_EQ(play.player().position, Vec3(4, 5, 0));
    EXPECT_FLOAT_EQ(play.player().heading, pi / 2);
    EXPECT_NEAR(play.step(10).seat().camera.eye.y, 5 + 3 * std::cos(toRadians(13)), 0.01);
}

TEST(Start, SaysWhatIsWrong) {
    EXPECT_EQ(startError("spawn a at=0,0,0\nspawn b at=1,0,0", {.spawn = "c"}),
              "test has no spawn called 'c'; it has a, b");
    EXPECT_THAT(startError("fighter bob at=0,0,0 type=pirate"),
                testing::HasSubstr("bob is of type 'pirate', but the types are rembrandt, cleon"));
    EXPECT_THAT(startError("", {.brawl = 1'000'000}), testing::HasSubstr("from 0 to 32767 fighters"));
}

TEST(Start, ALevelWithNoGroundStillRuns) {
    Arena play(makeWorld({}, content::builtinAnimations(), app::declaredCharacters(), {.brawl = 4}).value());
    EXPECT_GE(play.step(200).heard(EventKind::FellOut).size(), 5);
    EXPECT_EQ(play.world.humans.size(), 5);
}

TEST(FightYard, EachSpawnHasItsOpponentsAndNobodyElseStirs) {
    const auto distanceAt = [](const char* spawn) {
        Arena play = Arena::in("combat", {.spawn = spawn});
        const Human* target = play.step().world.find<Human>(play.player().target);
        const float distance = target != nullptr ? flatDistance(target->position, play.player().position) : 0;
        EXPECT_TRUE(play.step(60).heard(EventKind::Spotted).empty()) << spawn;
        return distance;
    };
    EXPECT_NEAR(distanceAt("start"), 1.5, 1e-3);
    EXPECT_NEAR(distanceAt("pair"), 1.5, 1e-3);
    EXPECT_NEAR(distanceAt("cross"), 1.05, 1e-3);
    EXPECT_EQ(Arena::in("combat", {.spawn = "wall"}).grab().stick(north).click(Circle).the("wall_dummy").health,
              1200 - 264);
    EXPECT_EQ(Arena::in("combat", {.spawn = "brawl"}).step(30).heard(EventKind::Spotted).size(), 1);
}

} // namespace
} // namespace stillwell::sim
