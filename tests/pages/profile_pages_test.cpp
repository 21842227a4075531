// What the Scripts and HUD pages find out by watching scripts.
#include "pages/page_test.h"
#include "support/menus.h"

namespace stillwell::test {
namespace {

using testing::ContainsRegex;
using testing::EndsWith;

constexpr std::string_view nestedScript = R"(function Spin() for i = 1, 300000 do end end
function Fib(n) if n < 2 then return n end return Fib(n - 1) + Fib(n - 2) end
Boss = {} function Boss:think() Spin() Fib(5) end
function Tick() Boss:think() sort({2, 1}, function(a, b) return a < b end) ScheduleFunc('Tick', 1) end
ScheduleFunc('Tick', 1))";

const pages::FunctionTimes::Function& timeOf(Pages& play, std::string_view name) {
    const auto all = play.bench().profiler.functions.ranking();
    return *all.at(std::ranges::find(all, name, &pages::FunctionTimes::Function::name) - all.begin());
}

TEST(TimeByFunction, NamesEachLuaFunctionWithItsPlaceAndItsOwnTime) {
    Pages play;
    play.lua(nestedScript).step(2);
    EXPECT_EQ(play.get("Scripts/Time by function"), "");
    const std::string lines = play.step(3).get("Scripts/Time by function");
    for (const char* line :
         {R"(Tick \(console:4\)[^(]* 3 calls)", R"(think \(console:3\)[^(]* 3 calls)", R"(Spin \(console:1\))",
          R"(Fib \(console:2\)[^(]* 45 calls)", R"(function \(console:4\))"}) {
        EXPECT_THAT(lines, ContainsRegex(line));
    }
    const auto& think = timeOf(play, "think");
    EXPECT_EQ(think.total, think.own + timeOf(play, "Spin").total + timeOf(play, "Fib").total);
    EXPECT_EQ(timeOf(play, "Fib").total, timeOf(play, "Fib").own);
    EXPECT_EQ(play.run("Scripts/Clear").get("Scripts/Time by function"), "");
}

TEST(TimeByFunction, ChangesNoHashAndStopsTenSecondsAfterALook) {
    Pages plain;
    Pages timed;
    timed.get("Scripts/Time by function");
    for (Pages* play : {&plain, &timed}) {
        play->lua("function Inner(n) t = {n, random(1, 9) .. 'x'} return t[2] end "
                  "function Tick() last = Inner(3) ScheduleFunc('Tick', 1) end Tick()")
            .step(310);
    }
    EXPECT_EQ(timed.game().hash(), plain.game().hash());
    EXPECT_EQ(timeOf(timed, "Inner").calls, 301);
}

TEST(TimeByFunction, OutlivesErrorsAndStopsCountingInALongRun) {
    Pages play;
    play.get("Scripts/Time by function");
    EXPECT_THAT(play.command("lua function Bad() error('no') end function Outer() Bad() end Outer()"), HasSubstr("no"));
    EXPECT_EQ(timeOf(play, "Outer").running, 0);
    play.lua("function Empty() end for i = 1, 1100000 do Empty() end").lua("Empty()");
    EXPECT_EQ(timeOf(play, "Empty").calls, pages::FunctionTimes::mostTimedCalls);
    play.takeLog();
}

TEST(HudSetters, NameTheCallThatChangedAPartAndNotOneThatDidNothing) {
    Pages play;
    play.lua("HUDEnableGenBar(1, 'Boss', 0)\npanel = HUDGetNewPH(1, 'Cans')\nHUDSetPHValue(panel, 1, 4, 1, 9000)\n"
             "HUDSetPHValue(4, 1, 1)\nHUDSetBarPercentage(0, 1, 1, 3)\nHUDCheckTutorialText('x')")
        .step(2);
    EXPECT_EQ(play.get("HUD/Visible parts/bar"), R"(console:1: HUDEnableGenBar(1, "Boss", 0))");
    EXPECT_THAT(play.get("HUD/Visible parts/counter"), StartsWith("console:3: HUDSetPHValue("));
    play.lua("ScreenQueueEffect(2, 0)").lua("ScreenQueueEffect(1, 9)").step(9);
    EXPECT_THAT(play.get("HUD/Visible parts/letterbox"), EndsWith("(2, 0)"));
    EXPECT_THAT(play.get("HUD/Visible parts/fade"), EndsWith("(1, 9)"));
    play.takeLog();
}

TEST(HudSetters, FollowABindingThatIsCalledAtEveryStep) {
    Pages play;
    play.lua("HUDEnableGenBar(1, 'Boss', 0) n = 0\n"
             "function Tick() n = n + 1 HUDSetBarPercentage(1, min(n, 96) / 128) ScheduleFunc('Tick', 1) end Tick()");
    EXPECT_EQ(play.step(120).get("HUD/Visible parts/bar"), "console:2: HUDSetBarPercentage(1, 0.75)");
    play.lua("HUDSetBarPercentage(1, 0.25)").step(2);
    EXPECT_EQ(play.get("HUD/Visible parts/bar"), "console:2: HUDSetBarPercentage(1, 0.75)");
}

TEST(HudSetters, NeverNameACallThatARewindHasUndone) {
    Pages play;
    play.lua("HUDRadarSetRange(20, 30) HUDEnableInstArrow(1, 0.5, 0.5)").step(10).lua("HUDRadarSetRange(9, 9)").step(5);
    play.must("rewind 10").step(20);
    EXPECT_EQ(play.get("HUD/Visible parts/radar"), "not known since the jump in time");
    EXPECT_THAT(play.get("HUD/Visible parts/arrow"), HasSubstr("HUDEnableInstArrow"));
}

TEST(HudSetters, ForgetAMessageThatHasGoneAndAllOfAnEarlierLevel) {
    Pages play(Pages::in("sandbox"));
    play.lua("HUDSetTutorialText('<DISPLAYTIME 300>Now') HUDRadarSetRange(20, 30)").step(2);
    EXPECT_THAT(play.get("HUD/Visible parts/hint"), HasSubstr("Now"));
    EXPECT_EQ(play.step(60).textOf("hint"), "");
    EXPECT_EQ(play.bench().profiler.hudSetters.lastCall(play.game(), "hint"), "");
    EXPECT_EQ(play.get("HUD/Visible parts/radar"), "console:1: HUDRadarSetRange(20, 30)");
    nextLevel(play.run("Levels/Restart"));
    EXPECT_THAT(play.step(60).get("HUD/Visible parts/radar"), HasSubstr("the engine"));
    EXPECT_THAT(play.get("HUD/Visible parts/panel"), HasSubstr("the engine"));
}

TEST(HudPage, LeavesAnyPartOutOfThePictureAndTheGameAlone) {
    app::Options options = Pages::in("sandbox");
    options.scripts = {"examples/hud_tour.lua"};
    Pages play(options);
    std::set<std::string> seen;
    for (int look = 0; look < 250; ++look) {
        for (const ScreenItem& item : play.step(15).items("")) {
            const std::string path = "HUD/Draw parts/" + item.part;
            if (play.menu().find(path) && seen.insert(item.part).second) {
                const std::uint64_t hash = play.game().hash();
                EXPECT_TRUE(play.set(path, "off").items(item.part).empty()) << path;
                EXPECT_EQ(play.game().hash(), hash);
                EXPECT_FALSE(play.set(path, "on").items(item.part).empty()) << path;
            }
        }
    }
    EXPECT_GE(seen.size(), 15) << testing::PrintToString(seen);
    for (const std::string& part : play.list("HUD/Draw parts")) {
        EXPECT_EQ(play.set("HUD/Draw parts/" + part, "off").runner().viewer().hiddenHudParts.back(), part);
    }
}

} // namespace
} // namespace stillwell::test
