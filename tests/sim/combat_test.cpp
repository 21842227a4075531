#include "arena.h"
#include "sim/combat/attacks.h"
#include "sim/combat/moves.h"
#include "sim/inspect.h"

namespace stillwell::sim {
namespace {

/// A fighter who does only what a test makes him do.
Arena sparring(double distance = 1.5, std::string_view statements = "") {
    return Arena(fmt::format("fighter rival at=0,{},0 heading=180\n{}", distance, statements)).becalm();
}

Arena& rivalUses(Arena& play, Move move) {
    beginAttack(play.world, play.the("rival"), move, play.player().handle);
    return play;
}

TEST(Commands, TapsHoldsAndChords) {
    const auto commandsOf = [](const std::vector<std::uint16_t>& words, bool running = false) {
        CommandReader reader;
        Pad pad;
        std::vector<std::pair<int, Command>> commands;
        for (int sample = 0; std::cmp_less(sample, words.size()); ++sample) {
            pad.update({.buttons = words[sample]});
            if (const Command command = reader.read(pad, 7, running); command != Command::None) {
                commands.emplace_back(sample, command);
            }
        }
        return commands;
    };
    const auto only = [](int sample, Command command) { return std::vector{std::pair{sample, command}}; };
    EXPECT_EQ(commandsOf({Square, Square, 0}), only(0, Command::Light));
    EXPECT_EQ(commandsOf({Cross, Cross, Cross, 0}), only(3, Command::Heavy));
    EXPECT_EQ(commandsOf({Cross, Cross, Cross, Cross, Cross, 0}), only(3, Command::Heavy));
    EXPECT_EQ(commandsOf({Circle, Circle, Circle, Circle, Circle, Circle, 0}), only(6, Command::Grab));
    EXPECT_EQ(commandsOf({Circle, Circle, Circle, Circle, Circle, Circle, Circle, 0}), only(6, Command::Tackle));
    EXPECT_EQ(commandsOf({Cross, Cross | Square}), only(1, Command::Special));
    EXPECT_EQ(commandsOf({Circle, Circle | Cross}), only(1, Command::StrongGrapple));
    EXPECT_EQ(commandsOf({L2, L2 | Cross}, true), only(1, Command::Charge));
    EXPECT_EQ(commandsOf({L2, L2 | Square}, true), only(1, Command::Dive));
    EXPECT_EQ(commandsOf({L1, L1 | R1}), only(1, Command::Rage));
}

TEST(Strikes, EveryStandingMoveLandsOnEveryBuildFromAnywhereInItsRange) {
    using enum Move;
    for (const Move move : {S1, SS2, SSS3, SSX3, SX2, X1, XX2, XS2, SnapRight, SnapBack, SnapLeft, Special, DuckCounter,
                            WeaponSwing, WeaponBackswing, WeaponOverhead}) {
        for (const std::string_view type : {"rembrandt", "furnace_boss"}) {
            for (const float distance : {0.8F, rulesOf(move).far - 0.01F}) {
                Arena play = sparring();
                Human& rival = play.the("rival");
                changeType(play.world, rival, *findType(play.world, type));
                ASSERT_TRUE(teleport(play.world, rival, {0, distance, 0}, 180));
                beginAttack(play.world, play.player(), move, rival.handle);
                EXPECT_EQ(play.stepUntil([&] { return play.damageTo("rival") > 0; }, 30),
                          timingOf(play.world, move).hit)
                    << rulesOf(move).name << " on " << type << " from " << distance;
            }
        }
    }
}

TEST(Strikes, MissFromBeyondTheirRangeAndThroughWalls) {
    EXPECT_EQ(sparring(2.1).combo("S").damageTo("rival"), 0);
    EXPECT_EQ(sparring(0.9, "box at=0,0.5,0 size=4,0.02,3").combo("SSX").damageTo("rival"), 0);
}

TEST(Strikes, TheShapeIsOnOnlyFromTheHit) {
    Arena play = sparring();
    EXPECT_FALSE(strikeShape(play.world, play.tap(Square).step().player()));
    const auto shape = strikeShape(play.world, play.step().player());
    ASSERT_TRUE(shape);
    EXPECT_EQ(shape->radius, 0.09F);
}

TEST(MovingAttacks, EachDealsItsDamageToABodyAndToADummy) {
    struct Row {
        float travel;
        std::uint16_t held;
        Button button;
        float from;
        Move move;
        int damage;
    };
    for (const std::string_view role : {"fighter", "target"}) {
        for (const Row& row : std::to_array<Row>({{0.5F, L2, Square, 1.5F, Move::WalkAttack, 20},
                                                  {1, 0, Square, 2.4F, Move::RunAttack, 20},
                                                  {1, L2, Cross, 3.5F, Move::Charge, 31},
                                                  {1, L2, Square, 2.8F, Move::Dive, 26}})) {
            Arena play(fmt::format("{} rival at=0,10,0 heading=180", role));
            play.becalm().press(row.held).aim(north, row.travel);
            play.stepUntil([&] { return play.player().position.y >= 10 - row.from; });
            EXPECT_EQ(play.tap(row.button).stick({}).player().as<Attacking>()->move, row.move);
            play.settle();
            EXPECT_EQ(play.damageTo("rival"), row.damage) << role << ' ' << rulesOf(row.move).name;
        }
    }
}

TEST(GroundAttacks, SquareKicksAndCrossStompsSomeoneWhoIsDown) {
    Arena play = sparring();
    const Human& rival = play.combo("X").tap(Cross | Square).the("rival");
    ASSERT_GT(play.stepUntil([&] { return rival.is<Down>(); }), 0);
    play.aim(flat(rival.position - play.player().position), 0.5F).stepUntil([&] {
        return flatDistance(rival.position, play.player().position) < 1.5F;
    });
    const int before = play.stick({}).step().damageTo("rival");
    EXPECT_EQ(before, 26 + 6);
    EXPECT_EQ(play.combo("S").damageTo("rival"), before + 34);
    EXPECT_EQ(play.combo("X").damageTo("rival"), before + 68);
    EXPECT_TRUE(rival.is<Down>());
}

TEST(Lock, StartsAtTwoMetresAndEndsAtThreeOrWithL2) {
    EXPECT_FALSE(sparring(2.1).step().player().inStance());
    Arena play = sparring(1.9);
    EXPECT_TRUE(play.step().player().inStance());
    EXPECT_FALSE(Arena(play).press(L2).step().player().inStance());
    play.aim(south, 0.5F).stepUntil([&] { return !play.player().inStance(); });
    EXPECT_NEAR(play.player().position.y, 1.9 - 2.5, 0.2);
    play.stepUntil([&] { return play.player().target == Handle::None; });
    EXPECT_NEAR(play.player().position.y, 1.9 - 3, 0.15);
}

TEST(Lock, EndsWhenTheEnemyChangesSides) {
    Arena play = sparring();
    EXPECT_TRUE(play.step().player().inStance());
    play.the("rival").gang = play.player().gang;
    EXPECT_EQ(play.step().player().target, Handle::None);
}

TEST(Block, CancelsDamageUnlessTheBlowIsTooStrong) {
    Arena play = sparring();
    EXPECT_EQ(rivalUses(play.press(R1).step(), Move::S1).step(20).damageTo("Player1"), 0);
    EXPECT_EQ(play.heard(EventKind::Blocked).size(), 1);
    EXPECT_EQ(rivalUses(play, Move::Charge).step(12).damageTo("Player1"), 27);
    EXPECT_TRUE(play.player().is<Reeling>());
}

TEST(Block, DucksAHeavyPunchAndCountersInTime) {
    const auto counterAt = [](int update) {
        Arena play = sparring();
        rivalUses(play.press(R1).step(), Move::X1).stepUntil([&] { return play.player().is<Ducking>(); });
        play.release(R1).step(update - 1).tap(Square).settle();
        EXPECT_EQ(play.damageTo("Player1"), 0);
        return play.damageTo("rival");
    };
    EXPECT_EQ(counterAt(6), 0);
    EXPECT_EQ(counterAt(7), 50);
    EXPECT_EQ(counterAt(17), 50);
    EXPECT_EQ(counterAt(18), 0);
}

TEST(Reactions, TheClipFollowsStrengthHeightAndSide) {
    const auto clipFor = [](std::uint8_t code, Vec2 toAttacker) {
        Arena play;
        play.player().pendingBlow = Blow{.damage = 1, .toAttacker = toAttacker, .code = {code}};
        return static_cast<int>(play.step().player().animation.clip);
    };
    EXPECT_EQ(clipFor(0x0a, north), 272);
    EXPECT_EQ(clipFor(0x0a, east), 273);
    EXPECT_EQ(clipFor(0x0b, north), 273);
    EXPECT_EQ(clipFor(0x16, south), 278);
    EXPECT_EQ(clipFor(0x26, west), 291);
    EXPECT_EQ(clipFor(0x3a, north), 300);
    EXPECT_EQ(clipFor(0x02, north), 284);
}

TEST(Reactions, AChainFloorsOnlySomeoneWhoIsHurt) {
    EXPECT_FALSE(sparring().combo("SSS").step(20).the("rival").is<Down>());
    Arena play = sparring();
    setHealth(play.world, play.the("rival"), 270);
    EXPECT_TRUE(play.combo("SSS").step(20).the("rival").is<Down>());
}

TEST(Reactions, AWindUpArmoursThePlayer) {
    Arena play = sparring();
    rivalUses(play.click(Cross), Move::S1).step(4);
    EXPECT_EQ(play.damageTo("Player1"), 16);
    EXPECT_TRUE(play.player().is<Attacking>());
}

TEST(Reactions, AnAllyFlinchesButIsNotHurt) {
    Arena play("ally friend at=0,0.9,0 heading=180");
    EXPECT_TRUE(play.becalm().tap(Square).step(3).the("friend").is<Reeling>());
    EXPECT_EQ(play.damageTo("friend"), 0);
}

TEST(Reactions, PressingButtonsGetsHimUpSooner) {
    Arena play;
    play.player().pendingBlow = Blow{.damage = 1, .code = {0x26}};
    play.stepUntil([&] { return play.player().is<Down>(); });
    EXPECT_TRUE(Arena(play).step(80).player().is<Down>());
    EXPECT_FALSE(play.click(Square).click(Square).click(Square).click(Square).player().is<Down>());
}

TEST(Reactions, NoHealthLeavesHimDown) {
    Arena play = sparring();
    setHealth(play.world, play.the("rival"), 10);
    EXPECT_TRUE(play.combo("S").step(400).the("rival").is<KnockedOut>());
    EXPECT_EQ(play.heard(EventKind::KnockedOut).at(0).other, play.player().handle);
    EXPECT_FALSE(play.player().inStance());
    EXPECT_EQ(play.world.items.at(0).value, 10) << "half of his money";
}

TEST(Reactions, AFrozenHumanReactsOnlyWhenLetGo) {
    Arena play = sparring();
    play.the("rival").traits.frozen = true;
    EXPECT_TRUE(play.combo("S").the("rival").is<OnFoot>());
    play.the("rival").traits.frozen = false;
    EXPECT_TRUE(play.step().the("rival").is<Reeling>());
}

TEST(Rage, NeedsAFullMeterAndThenSpendsNoPower) {
    Arena play = Arena::withDummy();
    EXPECT_FALSE(play.tap(L1 | R1).step().seat().rage.raging);
    play.seat().rage = {.meter = {78}, .holdSteps = 10};
    EXPECT_EQ(play.tap(L1 | R1).settle(), 60);
    EXPECT_EQ(play.grab().click(Square).player().power.value, 400);
    EXPECT_EQ(play.damageTo("dummy"), 57);
}

} // namespace
} // namespace stillwell::sim
