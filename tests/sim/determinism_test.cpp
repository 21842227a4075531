#include "arena.h"
#include "base/hasher.h"
#include "random_pad.h"

namespace stillwell::sim {
namespace {

/// Its own level, so that a change to a built-in layout does not move the pinned hashes.
constexpr std::string_view pinnedYard = R"(
box at=-12,0,0 size=1,25,4 repeat=2 step=24,0,0
box at=0,-12,0 size=25,1,4 repeat=2 step=0,24,0
box at=0,5,0 size=8,0.1,2 material=30
box at=-6,-5,0 size=3,3,1.2 flags=0x80
stairs at=7,-6,0 width=2 steps=6 rise=0.2 run=0.4
door gate at=6,3,0 heading=30
pane window at=-5,2,0 heading=70
car parked at=8,8,0 heading=15
item bat kind=bat at=1,0,0
item bottle kind=bottle at=-1,-2,0
target dummy at=2,-3,0
fighter rival at=0,8,0 type=nightshift_bruiser
ally friend at=-2,0,0
volume middle at=0,0,0 size=6,6,2
)";

void fidgetAndStep(Arena& play, Random& random) {
    for (PadSample& sample : play.samples) {
        fidget(sample, random);
    }
    play.step();
}

/// Every bit of what play has led to. Unlike the world's own hash, it does not move when a struct gains a field.
std::string outcomeHash(const World& world) {
    Hasher hasher;
    hasher.add(world.random);
    for (const Human& human : world.humans) {
        hasher.add(std::tie(human.position, human.velocity, human.heading, human.lean, human.health, human.power,
                            human.stamina, human.animation.clip, human.animation.time));
    }
    for (const Player& player : world.players) {
        hasher.add(std::tie(player.camera.eye, player.camera.lookAt, player.rage.meter));
    }
    for (const Item& item : world.items) {
        hasher.add(item.position);
    }
    return fmt::format("{:016x}", hasher.value());
}

// When a rule, a clip or a character type changes on purpose, pin the new values, and check them with both compilers.
TEST(Determinism, AScenarioHashesTheSameInEveryBuild) {
    Arena play(pinnedYard, {.brawl = 20, .seed = 7});
    Random random{1979};
    std::vector<std::string> hashes;
    for (const int steps : {1, 299, 1500}) {
        for (int count = 0; count < steps; ++count) {
            fidgetAndStep(play, random);
        }
        hashes.push_back(outcomeHash(play.world));
    }
    RecordProperty("world", fmt::format("{:016x}", hashOf(play.world)));
    EXPECT_THAT(hashes, testing::ElementsAre("b3dee917caaca7c7", "d30d4be0135d2442", "8417625ef2e83c09"));
}

TEST(Determinism, ACopyMadeAtAnyStepGoesOnTheSame) {
    Arena play(pinnedYard, {.brawl = 10});
    Random random;
    for (int count = 0; count < 600; ++count) {
        Arena copy = play;
        Random sameRandom = random;
        fidgetAndStep(play, random);
        fidgetAndStep(copy, sameRandom);
        ASSERT_EQ(hashOf(copy.world), hashOf(play.world)) << "step " << count;
    }
}

TEST(Determinism, ARewindToAnEarlierCopyRepeatsItself) {
    Arena play(pinnedYard, {.brawl = 10});
    const World earlier = play.step(30).world;
    const std::uint64_t later = hashOf(play.step(300).world);
    play.world = earlier;
    EXPECT_EQ(hashOf(play.step(300).world), later);
}

TEST(Determinism, TheSeedChangesWhatTheAiDoes) {
    const auto positionWith = [](std::uint64_t seed) {
        return Arena("fighter rival at=0,3,0", {.seed = seed}).step(300).the("rival").position;
    };
    EXPECT_EQ(positionWith(1), positionWith(1));
    EXPECT_NE(positionWith(1), positionWith(2));
}

} // namespace
} // namespace stillwell::sim
