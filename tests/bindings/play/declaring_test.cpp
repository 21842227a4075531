#include "bindings/play/stage.h"

namespace stillwell::test {
namespace {

using testing::HasSubstr;

/// `Type(id, {...})` declares a plain type from the named parts that it is given.
constexpr std::string_view typeHelper =
    "function Type(id, t) CfgChar(id, 0, t.category or 0, 0, t.class or 0, t.health or 5000, t.damage or {}, "
    "t.attacks or {}, 1, t.model or 'fighter', t.hat, t.warrior or 0, 0, t.ranges or {}) end "
    "function Class(id, t) CfgPowerClass(id, 200, 30, 90, 20, 2000, 500, 0, 0, 0.3, 0, 0, 1, 1, 1, t.delay or 7, "
    "t.groundDelay or 0, 0, 0, 0, 0, 0, t.ungroundable or 0, 0, 0, 0, t.reaction or 0, t.force or 0) end "
    "function Become(id) P = HuCreate('me', id, {0, 0, 0}, 0, nil, 1, 0) HuDelete(Old) end Old = P ";

struct Declaring : Stage {
    explicit Declaring(std::string_view code) : Stage(std::string(typeHelper).append(code)) {}

    /// How many attacks begin on the player in 20 s.
    int attacksTaken() {
        run("Notes = 0 HuSetGodMode(P, 1) HuSetNoReact(P, 1) HuSetPushable(P, nil) SetMsgHandler(P, 16, 'Note')", 600);
        return static_cast<int>(number("Notes"));
    }
};

TEST(Declaring, ASandboxHasItsTypesFromTheCfgCallsAndNoGlobalsOfThem) {
    Stage play("Cop = Foe(0, 9, 12) Thug = Foe(3, 9, 22)");
    EXPECT_EQ(play.player().maxHealth, 900);
    EXPECT_EQ(play.game().world.typeOf(play.player()).mashFactor, 1.5F);
    EXPECT_EQ(play.game().catalogue.definitions.characters.size(), play.game().world.types.size());
    EXPECT_TRUE(
        play.holds("HuGetMoney(Thug) == 60 and HuGetMoney(Cop) == 0 and HuWhatAmIHolding(Cop) == 3 and not Char"));
}

TEST(Declaring, AModsOwnClassesLeaveTheBuiltInTypesAlone) {
    Declaring play("for id = 0, 66 do Class(id, {}) CfgWarriorClass(id, 1, 1, 1) end");
    EXPECT_EQ(play.game().world.typeOf(play.player()).power, 400);
}

TEST(Declaring, ATypeWithALowNumberStillBorrowsFromItsModelInTheNextLevel) {
    Declaring play("Type(5, {model = 'police', class = 99}) Dev.LoadLevel('sandbox')");
    play.run("", 3).run("Cop = HuCreate('cop', 5, {0, 5, 0}, 0, nil, 0, 0)");
    EXPECT_EQ(play.human("Cop").power.value, 300);
}

TEST(Declaring, TheDamageTableGivesAStrikesHitPoints) {
    Declaring play("Type(50, {damage = {0, 77}}) Become(50) D = Dummy(0, 1.2)");
    EXPECT_EQ(play.input("tap square", 20).lost("D"), 77);
}

TEST(Declaring, TheRangeTableSetsFromHowFarHeClosesIn) {
    for (const auto& [range, hits] : {std::pair("0", true), {"20", false}}) {
        Declaring play(fmt::format("Type(50, {{ranges = {{0, {}}}}}) Become(50) D = Dummy(0, 1.75)", range));
        EXPECT_EQ(play.input("tap square", 20).lost("D") > 0, hits) << range;
    }
}

TEST(Declaring, TheAttackTableChoosesAnAisMoves) {
    Declaring play("Type(50, {attacks = {0, 1}}) F = Foe(0, 2, 50) GoalFight(F, P) HuSetGodMode(P, 1)");
    std::set<sim::Move> moves;
    for (int step = 0; step < 600; ++step) {
        if (const auto* attack = play.wait(1).human("F").as<sim::Attacking>()) {
            moves.insert(attack->move);
        }
    }
    EXPECT_THAT(moves, testing::ElementsAre(sim::Move::S1));
}

TEST(Declaring, ALongerAttackDelayMeansFewerAttacksAndOutlivesTheLevel) {
    const std::string fight = "Type(50, {attacks = {0, 1}}) GoalFight(Foe(0, 2, 50), P)";
    Declaring slow("CfgAttackDelay(1, 600) " + fight);
    const int few = slow.attacksTaken();
    EXPECT_GT(few, 0);
    EXPECT_GT(Declaring(fight).attacksTaken(), 2 * few);
    EXPECT_EQ(slow.run("Dev.LoadLevel('sandbox')", 3).game().world.rules.attackDelays.at(AttackKind::S1), 600);
}

TEST(Declaring, AGangsTypeLimitsHowManySwingAtOnce) {
    const auto attacksWith = [](int most) {
        return Declaring(fmt::format("CfgGang(9, 2, {}) Foes = GangCreate(9, 'mob') GangMakeEnemies(0, Foes) "
                                     "Class(1, {{delay = 1}}) Type(50, {{class = 1, attacks = {{0, 1}}}}) "
                                     "for i = 1, 4 do Foe(2 * sin(90 * i), 2 * cos(90 * i), 50) end",
                                     most))
            .attacksTaken();
    };
    EXPECT_GT(attacksWith(4), attacksWith(1) * 3 / 2);
}

TEST(Declaring, APowerClassCanKeepItsPeopleOnTheirFeet) {
    for (const int ungroundable : {0, 1}) {
        Declaring play(fmt::format("Class(1, {{force = 1}}) Class(2, {{ungroundable = {}}}) Type(50, {{class = 1}}) "
                                   "Type(51, {{class = 2}}) Become(50) D = Foe(0, 1.2, 51) BrSuspend(D)",
                                   ungroundable));
        play.input("tap square", 8).input("tap square", 12).input("tap cross", 1);
        EXPECT_EQ(play.enters<sim::Down>("D", 90), ungroundable == 0);
    }
}

TEST(Declaring, ARetailWarriorTakesTheClassesOfHisNumber) {
    Declaring play("CfgWarriorClass(6, 50, 115, 78, 144, 200, 240, 3, 1, 1, 1, 2) CfgWarriorClass(7, 60, 135, 120) "
                   "CfgPowerClass(64, 400) Type(32, {model = 'warr_re_cv', category = 14, health = 1800, warrior = 7}) "
                   "Become(32)");
    EXPECT_EQ(play.player().maxHealth, 900);
    EXPECT_EQ(play.player().power.value, 400);
}

TEST(Declaring, AsManyTypesAsTheOriginalHasFitOneScriptsBudget) {
    Declaring play("for id = 1, 1000 do Type(id, {model = 'm' .. id, class = mod(id, 67)}) end "
                   "for id = 0, 66 do Class(id, {}) end");
    EXPECT_EQ(play.game().world.types.size(), 1000U);
}

TEST(Declaring, ACategorySaysWhatItsPeopleCarry) {
    EXPECT_TRUE(
        Declaring("Type(50, {category = 4}) CfgCharClassAttribs(4, 10, 20)").holds("HuGetMoney(Foe(0, 9, 50)) == 15"));
}

TEST(Declaring, AWeaponsHitpointsAddToItsSwing) {
    const auto damageOf = [](std::string_view type) {
        Stage play(fmt::format("CfgObj('club', '', 25, 0, 0, 0, {{}}, {{}}, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3) "
                               "HuPlaceItemInHand(P, '{}') D = Dummy(0, 1.4)",
                               type));
        return play.input("tap square", 30).lost("D");
    };
    EXPECT_EQ(damageOf("club"), damageOf("bat") + 25);
}

TEST(Declaring, ABoxWhoseMiddleIsOverheadCanBeWalkedUnder) {
    for (const auto& [height, passes] : {std::pair(0, false), {5, true}}) {
        Stage play(fmt::format(
            "CfgObj('beam', '', 0, 0, 0, 0, {{0, 0, {}}}, {{9, 1, 3}}, 1) ObjSpawn('beam', {{0, 3, 0}}, Flat)",
            height));
        EXPECT_EQ(play.input("stick left 0 100", 45).player().position.y > 4, passes);
    }
}

TEST(Declaring, ATypeWithNoBodyStillHasAPlaceAndAHandler) {
    Stage play("CfgObj('sign', 'simple_object') S = ObjSpawn('sign', {0, 1, 0}, Flat) SetMsgHandlerEx(S, 0, 'Note')");
    EXPECT_TRUE(play.wait(1).input("tap triangle", 2).holds("Noted[1] == S and GetRTTI(S) == 8"));
}

TEST(Declaring, AnInventoryItemMakesItsTypeAPickUp) {
    EXPECT_TRUE(
        Stage("CfgInventoryItem('pills', 1) ObjSpawn('pills', {0, 0, 0}, Flat)").comes("InvNumberRevives() == 1"));
}

TEST(Rules, TheTurnRatesSlowATurn) {
    const auto headingAfter = [](std::string_view code) {
        return std::abs(Stage(code).input("stick left 0 100", 20).input("stick left 100 0", 4).player().heading);
    };
    EXPECT_LT(headingAfter("CfgSetTurnRates(0, 2, 2, 2, 2, 2)"),
              headingAfter("CfgSetTurnRates(0, 90, 90, 90, 90, 90)") / 2);
    EXPECT_LT(headingAfter("CfgTurnRate(1, nil, 3.2, 0)"), headingAfter(""));
}

TEST(Rules, TheBurnRateDrainsAHold) {
    const auto powerAfter = [](std::string_view code) {
        return Stage("Dummy(0, 1.2)").run(code).input("tap circle", 60).player().power.value;
    };
    EXPECT_EQ(powerAfter("CfgBurnRates(0, 0)"), 400);
    EXPECT_LT(powerAfter("CfgBurnRates(0, 100)"), 320);
}

TEST(Rules, AMuggingCanBeMadeToFailSooner) {
    Stage play("Dummy(0, 1.2) HuSetMugCallback(P, 'Note') SetInterrogateParam(0, 0, 0, 5000, 2500, 300, 40)");
    EXPECT_TRUE(play.input("tap circle", 45).input("tap triangle", 20).holds("Notes == 1 and not Noted[2]"));
    EXPECT_EQ(play.run("SetInterrogateParam()").game().world.tunables.mugFailTime, sim::Tunables{}.mugFailTime);
}

TEST(Rules, TheActionDistanceWidensAPrompt) {
    Stage play("SetMsgHandlerEx(Spot(0, 3), 0, 'Note', 'Ring')");
    EXPECT_EQ(play.wait(3).textOf("prompt"), "");
    EXPECT_THAT(play.run("CfgActionDistance(1, 4)", 3).textOf("prompt"), HasSubstr("Ring"));
}

TEST(Rules, OnePlayerCanBeKeptFromMuggingTheOther) {
    Stage play("HuSetMoney(HuCreate('two', 3, {0, 1.2, 0}, 180, nil, 2, Foes), 50)");
    EXPECT_EQ(play.input("tap circle", 45).pockets().prompt.kind, sim::PromptKind::Mug);
    EXPECT_EQ(play.run("CfgPlayerMugging(nil)", 1).pockets().prompt.kind, sim::PromptKind::None);
}

TEST(Rules, SubtitlesCanBeSwitchedOn) {
    Stage play("Dev.Subtitle('Hello', 9000)");
    const auto shown = [&] { return play.command("screen").find("Hello") != std::string::npos; };
    EXPECT_FALSE(shown());
    play.run("CfgSubtitles(1)");
    EXPECT_TRUE(shown());
}

} // namespace
} // namespace stillwell::test
