#include "playthroughs/bot.h"
#include "support/menus.h"

#include <gmock/gmock.h>

#include <set>

namespace stillwell::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr int arcadeMinute = 1800; // steps

/// A level of the built-in game, with a bot for each pad. No script may warn or fail.
struct Arcade : Scenario {
    Bot one{*this};
    Bot two{*this, 1};

    explicit Arcade(std::string level, int checkpoint = 1)
        : Scenario(app::Options{.level = std::move(level), .checkpoint = checkpoint}) {}
    Arcade(const Arcade&) = delete;
    Arcade& operator=(const Arcade&) = delete;
    ~Arcade() { EXPECT_EQ(takeLog(), ""); }

    void startOnSecondPad() { pad("p2 connect").step(2).pad("p2 tap start").step(5); }
    bool says(std::string_view part, std::string_view words) { return textOf(part).find(words) != std::string::npos; }
};

/// A match, chosen through the set-up's screens and played up to the end of its count.
struct RumbleBout : Arcade {
    /// Each argument is the buttons that move to a choice on that screen.
    explicit RumbleBout(std::string_view toMode, std::string_view toSeating = "", std::string_view toGangs = "",
                        std::string_view toArena = "")
        : Arcade("level95") {
        lua("PauseGoToRMIHangout()").step(30);
        press(*this, fmt::format("{} cross {} cross", toMode, toSeating));
        if (!toSeating.empty()) {
            startOnSecondPad();
        }
        press(*this, fmt::format("{} cross cross {} cross", toGangs, toArena));
        nextLevel(*this);
        introduction = step(100).textOf("rumble-intro");
        press(*this, "cross").step(125);
    }

    /// Does `act` until the result is up, and gives its words.
    std::string result(const std::function<void()>& act, int minutes = 4) {
        one.until([&] { return mode() == "rumble-result"; }, minutes * arcadeMinute, act);
        return step(30).textOf("menu");
    }

    std::string introduction;
};

TEST(Rumble, OneOnOneIsFoughtInRoundsAndCanBeReplayed) {
    RumbleBout play("", "", "", "right");
    EXPECT_EQ(play.game().level.name, "level102");
    EXPECT_THAT(play.introduction, HasSubstr("Wick | Talon"));
    EXPECT_THAT(play.textOf("bar"), AllOf(HasSubstr("Wick"), HasSubstr("Talon")));

    ASSERT_TRUE(play.one.until([&] { return play.says("announcement", "Round 2"); }, 2 * arcadeMinute,
                               [&] { play.one.fight(); }));
    EXPECT_THAT(play.textOf("scoreboard"), AllOf(HasSubstr(": 1"), HasSubstr(": 0")));
    EXPECT_EQ(play.player().health, play.player().maxHealth);

    EXPECT_THAT(play.result([&] { play.one.fight(); }), HasSubstr("Wick wins | 2 rounds to"));
    EXPECT_EQ(nextLevel(play.step(240).pad("tap cross")), "level102");
    EXPECT_THAT(play.step(100).textOf("rumble-intro"), HasSubstr("Wick | Talon"));
}

TEST(Rumble, APlayerWhoDoesNotFightLosesOneOnOne) {
    EXPECT_THAT(RumbleBout("").result([] {}), HasSubstr("Talon wins | 2 rounds to 0"));
}

TEST(Rumble, InVersusEachPadHasASideAndARoundCanBeDrawnOrGoToTheBell) {
    RumbleBout play("", "down");
    ASSERT_TRUE(play.one.until([&] { return play.says("announcement", "A draw"); }, arcadeMinute + 60));
    const auto secondPlayerWoundsTheFirst = [&] {
        play.player().health == play.player().maxHealth ? play.two.fight() : play.two.stick({});
    };
    EXPECT_THAT(play.result(secondPlayerWoundsTheFirst), HasSubstr("Talon wins | 2 rounds to 0, on points"));
}

TEST(Rumble, ABrawlGoesToTheLastGangStanding) {
    RumbleBout play("down");
    EXPECT_THAT(play.introduction, HasSubstr("Breakers | Kestrels"));
    EXPECT_EQ(play.game().world.humans.size(), 18U);
    EXPECT_FALSE(play.items("tally").empty());
    EXPECT_THAT(play.textOf("scoreboard"), AllOf(HasSubstr("Breakers: 9"), HasSubstr("Kestrels: 9")));

    EXPECT_THAT(play.result([&] { play.one.fight(); }), HasSubstr("Breakers win | Last gang standing"));
    EXPECT_EQ(play.one.nearestEnemy(), nullptr);
    EXPECT_GT(play.player().health, 0);
}

TEST(Rumble, APlayerWhoDoesNotFightLosesTheBrawlAndTheHill) {
    EXPECT_THAT(RumbleBout("down").result([] {}), HasSubstr("Kestrels win | Last gang standing"));
    EXPECT_THAT(RumbleBout("down down").result([] {}), HasSubstr("Kestrels win | Kings of the hill"));
}

TEST(Rumble, TwoPlayersBrawlOnOneSideAndAFallenOneTakesOverATeamMate) {
    RumbleBout play("down", "down");
    ASSERT_NE(play.two.self(), nullptr);
    const sim::Handle first = play.two.self()->handle;
    play.lua("HuKill(HuGetPlayer(1))").step(60);
    EXPECT_NE(play.two.self()->handle, first);
    EXPECT_GT(play.two.self()->health, 0);
    EXPECT_EQ(play.two.self()->gang, play.player().gang);
    const auto bothFight = [&] {
        play.one.fight();
        play.two.fight();
    };
    EXPECT_THAT(play.result(bothFight), HasSubstr("Breakers win | Last gang standing"));
}

TEST(Rumble, KingOfTheHillGoesToWhoeverHoldsItAndTheFallenComeBack) {
    RumbleBout play("down down");
    EXPECT_EQ(play.game().level.name, "level101");
    play.lua("HuKill(HuGetPlayer(0))").step(170);
    EXPECT_EQ(play.player().health, 0);
    EXPECT_EQ(play.step(20).player().health, play.player().maxHealth);
    EXPECT_LT(play.one.distanceTo(play.one.placeOf("corner1")), 1);

    std::string board;
    const Vec2 hill = play.one.placeOf("middle");
    const std::string result = play.result([&] {
        play.one.distanceTo(hill) > 3 ? play.one.headFor(hill) : play.one.fight();
        board = play.textOf("scoreboard");
    });
    EXPECT_THAT(result, HasSubstr("Breakers win | Kings of the hill, 40 to"));
    EXPECT_THAT(board, testing::StartsWith("Breakers")) << "The scoreboard sorts itself.";
}

TEST(Rumble, AHillThatIsLevelAtTheBellGoesToTheNextPoint) {
    RumbleBout play("down down");
    play.lua("Each(Rumble.sides, function(side) GangSuspend(side.gang, true) end)");
    ASSERT_TRUE(play.one.until([&] { return play.says("announcement", "Next point wins"); }, 4 * arcadeMinute));
    play.one.walkTo(play.one.placeOf("middle"), 2);
    EXPECT_THAT(play.result([] {}), HasSubstr("Breakers win | Kings of the hill, 1 to 0"));
}

TEST(Rumble, AnArenaStartedByItselfPlaysTheModeOfItsCheckpoint) {
    EXPECT_EQ(Arcade("level102").value("Rumble.match.mode.title"), R"("One on One")");
    EXPECT_EQ(Arcade("level101", 3).value("Rumble.match.mode.title"), R"("King of the Hill")");
}

struct ArmiesRun : Arcade {
    explicit ArmiesRun(int checkpoint = 1) : Arcade("level60", checkpoint) { step(); }

    [[nodiscard]] const ui::ArmiesHud& hud() const { return game().hud.armies; }
    [[nodiscard]] bool gameOver() const { return mode() == "armies-game-over"; }

    /// Fights whoever is there, or else follows the GO sign. When he is down he pays to go on.
    void advance(Bot& bot) const {
        if (gameOver() || bot.self()->health <= 0) {
            bot.drum({"start"});
        } else if (bot.nearestEnemy() != nullptr) {
            bot.fight();
        } else {
            bot.headFor({bot.self()->position.x + 5, 0});
        }
    }
};

TEST(ArmiesStage, IsPlayedPastItsBossToTheEndScreenAndTheHub) {
    ArmiesRun play;
    EXPECT_THAT(play.textOf("armies"), AllOf(HasSubstr("GO"), HasSubstr("07")));
    std::set<int> checkpoints;
    bool sawTheBoss = false;
    ASSERT_TRUE(play.one.until([&] { return play.hud().endScreenShown; }, 8 * arcadeMinute,
                               [&] {
                                   play.advance(play.one);
                                   checkpoints.insert(play.game().level.checkpoint);
                                   sawTheBoss |= !play.hud().bossPortraits.empty() && play.says("armies", "Graves");
                               }));
    EXPECT_THAT(checkpoints, testing::ElementsAre(1, 2, 3));
    EXPECT_TRUE(sawTheBoss);
    stepsUntil(play, "mission-complete");
    EXPECT_EQ(nextLevel(play.step(150).pad("tap cross")), "level95");
    EXPECT_EQ(play.value("UM_IsLevelComplete(60)"), "1");
}

TEST(ArmiesStage, TheScreenStopsForAFightAndHoldsThePlayerIn) {
    ArmiesRun play;
    play.lua("GangSuspend(Armies.foes, true)").pad("stick left 100 0").step(300);
    EXPECT_THAT(play.textOf("armies"), Not(HasSubstr("GO")));
    EXPECT_NEAR(play.one.seat().view().eye.x, 14, 0.1);
    EXPECT_LT(play.player().position.x, 21);
}

TEST(ArmiesStage, ASecondPlayerJoinsForACreditAndSharesTheScreenToTheEnd) {
    ArmiesRun play(3);
    EXPECT_TRUE(play.hud().panels[1].joinMessage);
    play.startOnSecondPad();
    ASSERT_NE(play.two.self(), nullptr);
    EXPECT_EQ(play.hud().credits, 6U);
    ASSERT_TRUE(play.two.walkTo(Vec2(play.player().position) + Vec2(7, 0)));
    EXPECT_TRUE(play.game().level.run.viewsMerged);

    // One who falls buys his way back in while the other plays on.
    play.lua("HuKill(HuGetPlayer(1))").step(120);
    EXPECT_FALSE(play.gameOver());
    play.startOnSecondPad();
    EXPECT_EQ(play.two.self()->health, play.player().maxHealth);
    EXPECT_EQ(play.hud().credits, 5U);

    EXPECT_TRUE(play.one.until([&] { return play.hud().endScreenShown; }, 4 * arcadeMinute,
                               [&] {
                                   play.advance(play.one);
                                   play.advance(play.two);
                               }));
}

TEST(ArmiesStage, ABeatenPlayerContinuesForOneCreditHoweverEarlyHePresses) {
    ArmiesRun play;
    ASSERT_TRUE(play.one.walkTo({15, 0}));
    for (const std::uint32_t left : {6U, 5U}) {
        ASSERT_TRUE(play.one.until([&] { return play.player().health <= 0; }, 2 * arcadeMinute));
        press(play.step(), "start");
        stepsUntil(play, "armies-game-over");
        press(play.step(10), "start");
        EXPECT_EQ(play.mode(), "gameplay");
        EXPECT_EQ(play.hud().credits, left);
        EXPECT_EQ(play.step(60).player().health, play.player().maxHealth);
    }
}

TEST(ArmiesStage, TheClockEndsTheGameAndACreditWindsItUpAgain) {
    ArmiesRun play;
    EXPECT_EQ(play.textOf("stopwatch"), "99");
    ASSERT_TRUE(play.one.until([&] { return play.gameOver(); }, 2 * arcadeMinute));
    press(play.step(10), "start");
    EXPECT_EQ(play.textOf("stopwatch"), "99");
    EXPECT_EQ(play.hud().credits, 6U);
}

TEST(ArmiesStage, WithNoCreditLeftReplayStartsFromTheBeginning) {
    ArmiesRun play(2);
    play.lua("HUDANSetCredit(0) HuKill(HuGetPlayer(0))");
    stepsUntil(play, "armies-game-over");
    EXPECT_TRUE(shows(press(play.step(10), "start").step(90), "Replay"));
    EXPECT_EQ(nextLevel(play.pad("tap cross")), "level60");
    EXPECT_EQ(play.hud().credits, 7U);
    EXPECT_LT(play.player().position.x, 0);
}

TEST(ArmiesStage, FlashHealsAsItIsPickedUp) {
    ArmiesRun play(2);
    const Vec2 flash = play.one.placeOf("first_flash");
    play.lua("HuSetHealth(HuGetPlayer(0), 50)");
    play.one.walkTo(flash, 0.3F);
    EXPECT_EQ(play.step(10).player().health, play.player().maxHealth);
    EXPECT_EQ(play.one.seat().flash, 0);
}

} // namespace
} // namespace stillwell::test
