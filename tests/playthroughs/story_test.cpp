#include "playthroughs/bot.h"
#include "support/menus.h"

#include <gmock/gmock.h>

#include <set>

namespace stillwell::test {
namespace {

using testing::HasSubstr;

constexpr int aMinute = 1800; // steps

/// The built-in game, and a bot to play it. No script may warn or fail.
struct Story : Scenario {
    Bot bot{*this};

    explicit Story(std::string level = "", int checkpoint = 1) : Scenario(optionsFor(std::move(level), checkpoint)) {}
    Story(const Story&) = delete;
    Story& operator=(const Story&) = delete;
    ~Story() {
        EXPECT_EQ(takeLog(), "");
        if (testing::Test::HasFailure()) {
            fmt::print("It ended in {}, showing: {}\n{}\n", mode(), textOf(""), command("world"));
        }
    }

    static app::Options optionsFor(std::string level, int checkpoint) {
        app::Options options{.level = std::move(level)};
        options.checkpoint = checkpoint;
        return options;
    }

    bool holds(std::string_view condition) { return value(condition) != "null"; }
    bool at(std::string_view screen) const { return mode() == screen; }
    bool over() const { return game().level.outcome != game::LevelOutcome::Playing || !at("gameplay"); }
    /// The number of the mission's step in play.
    int stage() { return std::stoi(value("Mission.number")); }

    /// Does `act` until the mission moves on from this step.
    bool pass(const std::function<void()>& act, int steps = 2 * aMinute) {
        const int first = stage();
        bot.until([&] { return over() || stage() != first; }, steps, act);
        return stage() != first || game().level.outcome == game::LevelOutcome::Completed;
    }
    bool passByFighting() {
        return pass([&] { bot.fight(); });
    }
    bool passByWalkingTo(std::string_view name) {
        return pass([&] { bot.headFor(bot.placeOf(name)); });
    }

    /// Walks up to a spot and presses triangle there.
    void use(Vec2 spot) {
        bot.walkTo(spot, 0.4F);
        press(step(10), "triangle");
    }
    void winStickGame() {
        bot.until([&] { return !bot.seat().game; }, aMinute, [&] { bot.playStickGame(); });
    }

    /// Presses cross until another level has loaded, and gives its name.
    std::string goOn() {
        const std::uint32_t loads = game().level.loads;
        bot.until([&] { return game().level.loads != loads; }, aMinute, [&] { bot.drum({"cross"}); });
        return game().level.name;
    }

    /// Waits for the failure screen, and gives its words.
    std::string awaitFailure(int steps) {
        bot.until([&] { return at("mission-failed"); }, steps);
        return step(130).textOf("menu");
    }
};

void learnToFight(Story& play) {
    Bot& bot = play.bot;
    ASSERT_TRUE(play.passByWalkingTo("ring"));
    EXPECT_EQ(play.textOf("counter"), "Combos 0/2");
    ASSERT_TRUE(play.pass([&] { bot.attack({"square"}); }));
    ASSERT_TRUE(play.pass([&] { bot.attack({"square", "square", "cross"}); }));
    ASSERT_TRUE(play.pass([&] {
        bot.attack({"circle"});
        if (play.player().is<sim::Holding>()) {
            bot.stick({0, 1});
        }
    }));
    bot.pad("press r1");
    ASSERT_TRUE(play.pass([] {}));
    bot.pad("release r1");
    ASSERT_TRUE(play.pass([] {}));
}

void rescueGull(Story& play) {
    ASSERT_TRUE(play.passByFighting());
    play.use(play.bot.placeOf("Gull") + Vec2(-0.9F, 0));
    EXPECT_FALSE(play.items("mini-game").empty());
    play.winStickGame();
    ASSERT_TRUE(play.bot.until([&] { return play.game().level.checkpoint == 3; }, 90));
}

void playLowTide(Story& play) {
    ASSERT_NO_FATAL_FAILURE(learnToFight(play));
    EXPECT_EQ(play.game().level.checkpoint, 2);
    ASSERT_NO_FATAL_FAILURE(rescueGull(play));
    play.use(play.bot.placeOf("car") + Vec2(1.6F, 0));
    play.winStickGame();
    EXPECT_TRUE(play.holds("UM_IsUnlocked(1)"));

    ASSERT_TRUE(play.passByWalkingTo("Talon"));
    EXPECT_EQ(play.step().textOf("bar"), "Talon");
    play.bot.until([&] { return play.bot.seat().rage.raging; }, aMinute, [&] { play.bot.drum({"l1 r1"}); });
    EXPECT_TRUE(play.step().items("arrow").empty());
    ASSERT_TRUE(play.passByFighting());
}

void tailLatch(Story& play) {
    ASSERT_TRUE(play.passByWalkingTo("Latch"));
    EXPECT_FALSE(play.step().items("gauge").empty());
    for (const Vec2 corner : {Vec2(0, 56), Vec2(44, 56), Vec2(44, 24)}) {
        ASSERT_TRUE(play.bot.walkTo(corner));
    }
    ASSERT_EQ(play.step(5).game().level.checkpoint, 2);
}

void tagTheWalls(Story& play) {
    const int tagging = play.stage();
    for (int wall = 1; wall <= 3; ++wall) {
        EXPECT_THAT(play.textOf("counter"), HasSubstr(fmt::format("Tags {}/3", wall - 1)));
        while (play.holds(fmt::format("Tags.done < {}", wall)) && !play.over()) {
            play.bot.until([&] { return play.bot.nearestEnemy() == nullptr; }, aMinute, [&] { play.bot.fight(); });
            play.use(play.bot.placeOf(fmt::format("wall{}_spot", wall)));
            play.winStickGame();
        }
    }
    ASSERT_EQ(play.stage(), tagging + 1);
}

void catchTheTrain(Story& play) {
    EXPECT_EQ(play.step().textOf("chase"), "Last train");
    EXPECT_THAT(play.step().textOf("counter"), HasSubstr("Metres"));
    ASSERT_TRUE(play.bot.walkTo({44, 0}, 2));
    ASSERT_TRUE(play.pass([&] {
        play.bot.headFor(play.bot.placeOf("station"));
        if (play.bot.distanceTo({44, -20}) < 4) {
            play.bot.drum({"triangle"});
        }
    }));
}

void playWetPaint(Story& play) {
    ASSERT_NO_FATAL_FAILURE(tailLatch(play));
    ASSERT_TRUE(play.passByFighting());
    ASSERT_NO_FATAL_FAILURE(tagTheWalls(play));
    ASSERT_NO_FATAL_FAILURE(catchTheTrain(play));
}

void breakIn(Story& play) {
    ASSERT_TRUE(play.passByWalkingTo("lock"));
    EXPECT_EQ(play.step().textOf("bar"), "Lock");
    ASSERT_TRUE(play.passByFighting());
    ASSERT_TRUE(play.bot.walkTo({-0.4F, 19}));
    ASSERT_TRUE(play.passByWalkingTo("yard"));
}

void playColdFurnace(Story& play) {
    ASSERT_NO_FATAL_FAILURE(breakIn(play));
    EXPECT_THAT(play.step(30).textOf("announcement"), HasSubstr("Deacon sends me a painter"));
    EXPECT_FALSE(play.step(300).items("letterbox").empty());
    ASSERT_TRUE(play.pass([] {}));
    EXPECT_EQ(play.step(30).textOf("bar"), "Cinder | Guard");
    ASSERT_TRUE(play.bot.until([&] { return play.holds("Boss.guard == 0"); }, aMinute, [&] { play.bot.fight(); }));
    EXPECT_EQ(play.step(2).textOf("counter"), "Open");
    ASSERT_TRUE(play.passByFighting());
    EXPECT_EQ(play.value("GangGetHeadCount(Furnace, 1)"), "3");
    ASSERT_TRUE(play.passByFighting());
    ASSERT_TRUE(play.passByFighting());
    EXPECT_EQ(play.game().level.checkpoint, 3);
    ASSERT_TRUE(play.passByFighting());
}

void takeTheNextMission(Story& play, std::string_view level) {
    ASSERT_EQ(play.goOn(), "level95");
    play.use(play.bot.placeOf("briefing"));
    ASSERT_EQ(play.game().level.name, level);
}

TEST(Story, IsPlayedFromBootToTheCreditsByPad) {
    Story play;
    stepsUntil(play, "profile-manager");
    spellNameAndFinish(press(play.step(60), "start cross cross"));
    ASSERT_EQ(nextLevel(play), "level1");
    EXPECT_THAT(play.step(5).textOf("panel"), HasSubstr("Wick"));

    ASSERT_NO_FATAL_FAILURE(playLowTide(play));
    ASSERT_NO_FATAL_FAILURE(takeTheNextMission(play, "level2"));
    ASSERT_NO_FATAL_FAILURE(playWetPaint(play));
    ASSERT_NO_FATAL_FAILURE(takeTheNextMission(play, "level3"));
    ASSERT_NO_FATAL_FAILURE(playColdFurnace(play));

    ASSERT_EQ(play.goOn(), "level95");
    EXPECT_THAT(play.step(150).textOf("credits"), HasSubstr("Stillwell"));
    ASSERT_TRUE(play.bot.until([&] { return play.bot.self() != nullptr; }, aMinute));
    EXPECT_THAT(play.step(5).textOf("hint"), HasSubstr("The beach is ours"));
}

TEST(Story, EachMissionStartsInADifferentPlaceAtEachCheckpoint) {
    for (const char* level : {"level1", "level2", "level3"}) {
        std::set<std::string> starts;
        for (int checkpoint = 1; checkpoint <= 3; ++checkpoint) {
            Story play(level, checkpoint);
            starts.insert(play.value("GetPosition(Hero)"));
            EXPECT_THAT(play.step(30).textOf("objective"), HasSubstr("New Objective")) << level << checkpoint;
        }
        EXPECT_EQ(starts.size(), 3U) << level;
    }
    EXPECT_EQ(Story("level1", 9).game().level.checkpoint, 3);
}

TEST(Story, TheDebugMenusListItAndJumpToACheckpoint) {
    Story play("level95");
    EXPECT_THAT(play.command("list Levels"), HasSubstr("The Boathouse"));
    play.command("do Missions/2. Wet Paint/Checkpoint 3");
    EXPECT_EQ(nextLevel(play), "level2");
    EXPECT_EQ(play.step().textOf("chase"), "Last train");
}

TEST(Story, AKnockOutFailsLowTideAndTheRetrySkipsTheLessons) {
    Story play("level1", 2);
    play.lua("HuDelete(Moose)");
    ASSERT_TRUE(play.bot.walkTo({0, 36}));
    EXPECT_THAT(play.awaitFailure(5 * aMinute), HasSubstr("You were beaten."));
    ASSERT_EQ(play.goOn(), "level1");
    EXPECT_THAT(play.step(5).textOf("objective"), HasSubstr("The Kestrels have Gull"));
    ASSERT_NO_FATAL_FAILURE(rescueGull(play));
}

TEST(Story, LatchGetsAwayFromAPlayerWhoStandsStill) {
    Story play("level2");
    EXPECT_THAT(play.awaitFailure(aMinute), HasSubstr("Latch got away."));
    ASSERT_EQ(play.goOn(), "level2");
    ASSERT_NO_FATAL_FAILURE(tailLatch(play));
}

TEST(Story, TheTagsHaveATimeLimitAndTheRetryStartsAtTheMarket) {
    Story play("level2", 2);
    ASSERT_TRUE(play.passByFighting());
    EXPECT_THAT(play.awaitFailure(2 * aMinute), HasSubstr("The police came"));
    ASSERT_EQ(play.goOn(), "level2");
    EXPECT_LT(play.bot.distanceTo(play.bot.placeOf("market")), 1);
}

TEST(Story, SmashingTheStallIsWetPaintsBonus) {
    Story play("level2", 2);
    ASSERT_TRUE(play.passByFighting());
    for (const char* pane : {"window1", "window2", "window3", "window4"}) {
        EXPECT_FALSE(play.holds("UM_IsUnlocked(3)"));
        const Vec2 place = play.bot.placeOf(pane);
        play.bot.walkTo(place + Vec2(0, 3), 0.4F);
        play.bot.walkTo(place + Vec2(0, 0.7F), 0.3F);
        press(play.step(10), "cross").step(30);
    }
    EXPECT_THAT(play.textOf("counter"), HasSubstr("Windows 100%"));
    EXPECT_TRUE(play.holds("UM_IsUnlocked(3)"));
}

TEST(Story, AWallThatIsTaggedBeforeItIsAskedForCounts) {
    Story play("level2", 2);
    play.lua("GangSuspend(NightShift, 1) InvSetSpraycanCharges(1)");
    play.lua("GangSuspend(0, 1) TeleportToFlag(Hero, FindFlag('wall1_spot'))");
    play.use(play.bot.placeOf("wall1_spot"));
    play.winStickGame();
    ASSERT_TRUE(play.passByFighting());
    EXPECT_THAT(play.step(5).textOf("counter"), HasSubstr("Tags 1/3"));
}

TEST(Story, TheLastTrainDoesNotWait) {
    Story play("level2", 3);
    play.lua("HuSetGodMode(Hero, 1)");
    EXPECT_THAT(play.awaitFailure(aMinute), HasSubstr("left without you"));
    ASSERT_EQ(play.goOn(), "level2");
    ASSERT_NO_FATAL_FAILURE(catchTheTrain(play));
}

TEST(Story, ColdFurnaceFailsIfNobodyProtectsMoose) {
    Story play("level3");
    play.lua("HuDelete(Gull)");
    ASSERT_TRUE(play.passByWalkingTo("lock"));
    play.lua("HuSetGodMode(Hero, 1)");
    play.bot.walkTo({0, -6});
    EXPECT_THAT(play.awaitFailure(3 * aMinute), HasSubstr("Moose went down."));
}

TEST(Story, CrossSkipsTheCutscene) {
    Story play("level3");
    ASSERT_NO_FATAL_FAILURE(breakIn(play));
    EXPECT_LT(play.step(5).items("announcement").at(0).rect.height, 60);
    press(play.lua("InvGiveRevive(-9)").step(20), "cross").step(30);
    EXPECT_EQ(play.value("InvNumberRevives()"), "2");
    EXPECT_TRUE(play.items("letterbox").empty());
    EXPECT_EQ(play.textOf("announcement"), "Checkpoint");
    EXPECT_EQ(play.game().level.checkpoint, 2);
}

TEST(Story, MashingOneButtonDoesNotBeatCinder) {
    for (const std::string_view button : {"square", "cross", "circle", "triangle"}) {
        Story play("level3", 2);
        play.bot.until([&] { return play.over(); }, 5 * aMinute, [&] { play.bot.attack({button}); });
        EXPECT_EQ(play.game().level.outcome, game::LevelOutcome::Failed) << button;
        EXPECT_EQ(play.value("HuGetHealthPercent(Boss.human)"), "100") << button;
    }
}

TEST(Story, ARetryOfTheLastRoundFindsCinderAsHurtAsHeWas) {
    Story play("level3", 3);
    play.awaitFailure(5 * aMinute);
    ASSERT_EQ(play.goOn(), "level3");
    EXPECT_EQ(play.value("ToInt(HuGetHealthPercent(Boss.human) + 0.5)"), "33");
    EXPECT_TRUE(play.passByFighting());
}

TEST(Story, TheHubLeadsToEachOfItsScreens) {
    for (const auto& [flag, screen] :
         {std::pair{"map", "mission-select"}, {"book", "statistics"}, {"ring", "rumble-setup"}}) {
        Story hub("level95");
        hub.use(hub.bot.placeOf(flag));
        EXPECT_EQ(hub.mode(), screen);
    }
    Story play("level95");
    play.use(play.bot.placeOf("cabinet"));
    EXPECT_EQ(play.game().level.name, "level60");
}

TEST(Story, TheHubsMapReplaysAFinishedMission) {
    Story play("level95");
    play.lua("UM_Unlock(2, 0, 0)");
    play.use(play.bot.placeOf("map"));
    press(play.step(40), "cross cross down cross");
    EXPECT_EQ(nextLevel(play), "level2");
    EXPECT_EQ(play.game().level.checkpoint, 2);
}

TEST(Story, ItsScriptsDeclareTheSameFightersAsASandboxHas) {
    EXPECT_EQ(hashOf(Story("level95").game().world.types), hashOf(Scenario().game().world.types));
}

TEST(Cheats, ACodeOnThePadIsAnnouncedAndActs) {
    Story play("level95");
    press(play, "up triangle l3 select cross l2");
    EXPECT_EQ(play.textOf("announcement"), "Untouchable");
    EXPECT_TRUE(play.player().traits.invulnerable);
}

TEST(Cheats, EachHasItsEffect) {
    Story play("level2", 3);
    const auto enter = [&](int code) -> Story& {
        play.lua(fmt::format("DbgEnterCheat({})", code));
        return play;
    };
    EXPECT_EQ(enter(0).value("InvNumberRevives(), InvGetSpraycanCharges(), InvGetMoney()"), "4,9,200");
    EXPECT_TRUE(enter(2).player().traits.tireless);
    EXPECT_TRUE(play.holds("GangIsWanted(0)"));
    EXPECT_FALSE(enter(3).holds("GangIsWanted(0)"));
    EXPECT_EQ(enter(5).bot.seat().rage.meter.value, 78);
    EXPECT_EQ(enter(5).bot.seat().rage.meter.value, 0);
    for (const auto& [code, weapon] :
         {std::pair{6, "bottle"}, {7, "bat"}, {8, "pipe"}, {9, "cinder_block"}, {11, "dyn_bat_tuff"}}) {
        EXPECT_EQ(enter(code).value("GetObjectName(HuGetHeldObject(Hero))"), fmt::format("\"{}\"", weapon));
    }
    EXPECT_TRUE(enter(13).holds("UM_IsLevelComplete(3)"));
    stepsUntil(play, "mission-complete");

    EXPECT_EQ(Story("level3", 2).lua("DbgEnterCheat(7)").player().item, sim::Handle::None);
    EXPECT_EQ(Story("level60").lua("DbgEnterCheat(26)").value("HUDANGetCredit()"), "99");
}

TEST(Cheats, ThePerksAreEarnedByFinishingTheStoryAndTheArmiesStage) {
    Story play("level95");
    nextLevel(play.lua("for level = 1, 3 do UM_Unlock(level, 0, 0) end GoToHub()"));
    EXPECT_EQ(play.player().hat, sim::Handle::None);
    nextLevel(play.lua("UM_Unlock(Level.ARMIES, 0, 0) GoToHub()"));
    EXPECT_NE(play.player().hat, sim::Handle::None);
}

TEST(Cheats, EachPerkActsAtOnceAndAgainInTheNextMission) {
    using Check = bool (*)(const sim::Human&, const sim::Player&);
    constexpr auto perks = std::to_array<Check>({
        [](auto& hero, auto&) { return hero.damageScale > 1; },
        [](auto& hero, auto&) { return hero.traits.forceful; },
        [](auto&, auto& seat) { return seat.flash == 4; },
        [](auto& hero, auto&) { return hero.item != sim::Handle::None; },
        [](auto&, auto& seat) { return seat.keys == 9; },
        [](auto& hero, auto&) { return hero.money == 100; },
        [](auto& hero, auto&) { return hero.traits.untackleable; },
        [](auto& hero, auto&) { return hero.traits.unstunnable; },
        [](auto& hero, auto&) { return hero.traits.keepsWeapon; },
        [](auto&, auto& seat) { return seat.rage.meter.value > 0; },
        [](auto& hero, auto&) { return hero.traits.sturdy; },
        [](auto& hero, auto&) { return hero.hat != sim::Handle::None; },
    });
    Story play("level95");
    for (int code = 14; const Check has : perks) {
        EXPECT_FALSE(has(play.player(), play.bot.seat())) << code;
        play.lua(fmt::format("DbgEnterCheat({})", code));
        EXPECT_TRUE(has(play.player(), play.bot.seat())) << code;
        ++code;
    }
    ASSERT_EQ(nextLevel(play.lua("GoToLevel(2)")), "level2");
    for (const Check has : perks) {
        EXPECT_TRUE(has(play.player(), play.bot.seat()));
    }
}

TEST(Story, ABestScoreBecomesThePreviousOneWhenTheHubSavesIt) {
    Story play;
    stepsUntil(play, "profile-manager");
    spellNameAndFinish(press(play.step(60), "start cross cross"));
    ASSERT_EQ(nextLevel(play), "level1");
    EXPECT_EQ(play.lua("Mission.win()").value("StatGetPreviousHiScore(1)"), "0");
    ASSERT_EQ(play.goOn(), "level95");
    EXPECT_EQ(play.step(120).value("StatGetPreviousHiScore(1)"), "1000");
}

} // namespace
} // namespace stillwell::test
