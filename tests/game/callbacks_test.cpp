#include "support/program.h"
#include "support/scenario.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::HasSubstr;

TEST(Schedule, CallsRunOnceAtTheirTimeEarliestFirstAndTiesInOrder) {
    Scenario play;
    play.lua("seen = '' function Note(n) seen = seen .. n end "
             "ScheduleFuncArg1('Note', 3, 1000) ScheduleFuncArg1('Note', 1, 990) ScheduleFuncArg1('Note', 4, 1000) "
             "ScheduleFuncArg1('Note', 2.7, 990)");
    EXPECT_EQ(play.step(29).value("seen"), R"("")");
    EXPECT_EQ(play.step().value("seen"), R"("1234")");
    EXPECT_EQ(play.step(60).value("seen"), R"("1234")");
}

TEST(Schedule, ACallScheduledByACallbackWaitsForTheNextUpdate) {
    Scenario play;
    play.lua("n = 0 function Again() n = n + 1 ScheduleFunc('Again', 0) end Again()");
    EXPECT_EQ(play.step(3).value("n"), "4");
}

TEST(Schedule, FlushingCancelsByNameOrAll) {
    Scenario play;
    play.lua("function A() a = 1 end function B() b = 1 end ScheduleFunc('A') ScheduleFunc('B') ScheduleFunc('A') "
             "FlushScheduledFuncs('A')");
    EXPECT_EQ(play.step().value("a, b"), "null,1");
    EXPECT_EQ(play.lua("ScheduleFunc('A') FlushScheduledFuncs()").step().value("a"), "null");
}

TEST(Schedule, IsCapped) {
    Scenario play;
    play.lua("for i = 1, 10005 do ScheduleFunc('Later', 5000) end");
    EXPECT_EQ(play.game().script.schedule.calls.size(), 10000U);
    EXPECT_THAT(play.takeLog(), HasSubstr("10000 calls are scheduled already"));
}

TEST(Callbacks, ANameIsLookedUpWhenItFiresAndAColonPassesSelf) {
    Scenario play;
    play.lua("ScheduleFuncArg1('A.b:c', 5, 0) ScheduleFunc('Nothing.here') A = {b = {base = 10}} A.b.c = "
             "function(self, n) got = self.base + n end");
    EXPECT_EQ(play.step().value("got"), "15");
    EXPECT_EQ(play.takeLog(), "");
}

TEST(Callbacks, TheUpdateFunctionGetsTheFrameTimeUntilItIsCleared) {
    Scenario play;
    play.lua("total = 0 function Tick(ms) total = total + ms end RegisterUpdate('Tick')").step(3);
    EXPECT_EQ(play.lua("RegisterUpdate(nil)").step(3).value("total"), "99");
}

TEST(Callbacks, APadHandlerFiresOnAPressOfTheMasksHighestBit) {
    Scenario play;
    play.lua("n = 0 function Hit() n = n + 1 end PadSetHandler(0, 256 + 4, 'Hit')");
    EXPECT_EQ(play.pad("tap l1").step(2).pad("press select").step(5).value("n"), "1");
    EXPECT_EQ(play.lua("PadSetHandler(0, 256)").pad("release select").step().pad("tap select").step().value("n"), "1");
}

TEST(Callbacks, OneThatFailsOnTenStepsIsSwitchedOffUntilRedefined) {
    Scenario play;
    play.lua("n = 0 function Bad() n = n + 1 return missing.field end RegisterUpdate('Bad')").step(100);
    EXPECT_EQ(play.value("n"), "10");
    EXPECT_THAT(
        play.takeLog(),
        testing::MatchesRegex("error: console:1: [^\n]*missing.*warning: Bad failed on 10 steps running[^\n]*\n"));
    EXPECT_EQ(play.lua("function Bad() n = n + 1 end").step(5).value("n"), "15");
}

TEST(Callbacks, OneThatFailsNowAndThenStaysOn) {
    Scenario play;
    play.lua("n = 0 function Flaky() n = n + 1 if mod(n, 9) ~= 0 then error('oops') end end RegisterUpdate('Flaky')")
        .step(50);
    EXPECT_EQ(play.value("n"), "50");
    EXPECT_THAT(play.takeLog(), HasSubstr("oops"));
}

TEST(Messages, AVolumeBoxReportsEnteringStayingAndLeaving) {
    Scenario play;
    play.lua("box = AddVolumeBox('b', 0, {-2, 8, -1}, {4, 4, 3}) seen = '' "
             "for id, letter in {[3] = 'e', [4] = 'l', [5] = 's'} do "
             "  local letter = letter "
             "  setglobal('On' .. id, function(self, who) if self == box and who == Player1 then seen = seen .. "
             "%letter end end) "
             "  SetMsgHandler(box, id, 'On' .. id) end");
    EXPECT_EQ(play.step(10).value("seen"), R"("")");
    EXPECT_EQ(play.lua("Dev.Teleport(0, 10, 0)").step(45).value("seen"), R"("es")");
    EXPECT_EQ(play.lua("Dev.Teleport(0, 0, 0)").step(5).value("seen"), R"("esl")");
    play.lua("SetMsgHandler(box, 3, nil) Dev.Teleport(0, 10, 0)")
        .step(5)
        .lua("EnableVolumeBox(box, nil) Dev.Teleport(0, 0, 0)");
    EXPECT_EQ(play.step(10).value("seen"), R"("esl")");
}

TEST(Handles, NameTheirThingAndAStaleOneIsHarmless) {
    Scenario play;
    play.lua("flag = AddFlag('gate', {3, 4, 0}, 90) at = GetPosition(flag)");
    EXPECT_EQ(play.value("at.x, at.y, at.z, GetName(flag)"), R"(3,4,0,"gate")");
    EXPECT_EQ(play.value("TestDistance(flag, Player1, 5), TestDistance(flag, Player1, 5.01)"), "null,1");
    EXPECT_EQ(play.lua("at.x = 8").value("at.x, GetPosition(flag).x, GetPosition(flag + 1).x"), "8,3,0");
    EXPECT_THAT(play.takeLog(), HasSubstr("names no object"));
}

TEST(Scripts, RandomGivesWholeNumbersWithBothEnds) {
    Scenario play;
    play.lua("seen = {} for i = 1, 200 do seen[random(-1, 1) + 2] = 1 end");
    EXPECT_EQ(play.value("seen"), "[1,1,1]");
}

TEST(Scripts, ReachContentByNameAndNoOtherFile) {
    const ScratchFolder folder;
    folder.write("mod/scripts/Helper.lua", "loads = (loads or 0) + 1");
    const auto secret = folder.write("secret.lua", "leaked = 1");
    app::Options options = Scenario::yard();
    options.contentFolders = {folder.path() / "mod"};
    Scenario play(options);
    play.lua("doFile('helper') dofile('helper.lua') function Done() order = loads end preLoadFile('helper', 'Done')");
    EXPECT_EQ(play.value("loads, order"), "2,null");
    EXPECT_EQ(play.step().value("loads, order"), "3,3");
    EXPECT_EQ(Scenario(options).lua("doInclude('helper')").value("loads"), "1");

    play.lua(fmt::format(
                 "doFile('../../secret') dofile('{}') dofile() MenuLoadLevel('sandbox:data/layouts/street.layout')",
                 secret.string()))
        .step(5);
    EXPECT_EQ(play.value("leaked, openfile, execute, getenv, readfrom, clock, loads"),
              "null,null,null,null,null,null,3");
    EXPECT_THAT(play.takeLog(), HasSubstr("there is no script called '../../secret'"));
}

TEST(Scripts, ARunawayEndsInAnErrorThatItCannotCatchAndTheNextLineWorks) {
    Scenario play;
    for (const char* runaway : {"call(function() while 1 do HUDSetTutorialText(nil) end end, {}, 'x') escaped = 1",
                                "function f() return 1 + f() end f()"}) {
        EXPECT_THAT(play.command(fmt::format("lua {}", runaway)),
                    testing::ContainsRegex("^error: console:1: .*traceback"));
        EXPECT_EQ(play.value("1 + 1, escaped"), "2,null");
    }
}

TEST(Callbacks, ARunawayGetsOneBudgetAStepButAnOrdinaryFailureIsCalledEachTime) {
    Scenario play;
    play.lua("spins, slips = 0, 0 function Spin() spins = spins + 1 while 1 do HideHud() end end "
             "function Slip() slips = slips + 1 error('oops') end "
             "for i = 1, 20 do ScheduleFunc('Spin') ScheduleFunc('Slip') end");
    EXPECT_EQ(play.step().value("spins, slips"), "1,20");
    EXPECT_THAT(play.takeLog(), HasSubstr("endless loop"));
}

} // namespace
} // namespace stillwell::test
