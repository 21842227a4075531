#include "pages/lua_text.h"
#include "pages/page_test.h"
#include "support/program.h"

namespace stillwell::test {
namespace {

using testing::ElementsAre;

TEST(NativesPage, ListsAll956WithTheirStatusAndCallsEachWithItsDefaults) {
    Pages play;
    int count = 0;
    for (const std::string& category : play.list("Natives")) {
        for (const std::string& name : play.list("Natives/" + category)) {
            const std::string path = fmt::format("Natives/{}/{}", category, name);
            const auto& binding = play.bench().bindings.bindings()[*play.bench().bindings.idOf(name)];
            const double before = play.number(path + "/Recorded calls");
            EXPECT_EQ(play.get(path + "/Status"), bindings::statusName(binding.status));
            EXPECT_THAT(play.command("do " + path + "/Call it"), StartsWith('"' + name + '('));
            EXPECT_EQ(play.number(path + "/Recorded calls"), before + 1) << name;
            ++count;
        }
    }
    EXPECT_EQ(count, 956);
    play.takeLog();
}

TEST(NativesPage, EditsEachKindOfArgument) {
    Pages play;
    const auto page = [](const char* binding) {
        return [binding](const char* item) { return fmt::format("Natives/{}/{}", binding, item); };
    };
    const auto hint = page("hud/HUDSetTutorialText");
    play.set(hint("text"), "say \"hi\"").set(hint("Arguments passed"), "1");
    EXPECT_EQ(play.get(hint("Call")), R"(HUDSetTutorialText("say \"hi\""))");
    EXPECT_EQ(play.run(hint("Call it")).step().textOf("hint"), "say \"hi\"");

    const auto board = page("hud/HUDEnableTextProgress");
    play.set(board("on"), "on")
        .set(board("labels"), "Reds, Blues")
        .set(board("count"), "2")
        .run(board("Call it"))
        .step();
    EXPECT_THAT(play.textOf("scoreboard"), HasSubstr("Blues"));

    const auto centre = page("hud/HUDCenterComponents");
    play.set(centre("count"), "2").set(centre("widths"), "2, 2").set(centre("centre"), "5").run(centre("Call it"));
    EXPECT_THAT(play.get(centre("Log")), HasSubstr("centres is {4, 6, 0"));
    EXPECT_THAT(play.command("set " + centre("widths") + " = 1, x"), HasSubstr("'x' is not one"));

    const auto found = play.menu().search("TestDistance", 1).at(0)->path;
    play.set(found + "/Pick a", "Player 1").set(found + "/Pick b", "Player 1").set(found + "/distance", "1");
    EXPECT_EQ(play.get(found + "/a"), play.value("Player1"));
    EXPECT_THAT(play.command("do " + found + "/Call it"), HasSubstr("gave 1"));
    play.takeLog();
}

TEST(ConsolePage, RunsTheWholeLanguageOverSeveralLines) {
    Pages play;
    const auto enter = [&](std::string_view line) {
        return play.command(fmt::format("set Lua console/Run line = {}", line));
    };
    enter("function Sum(n) -- of the first n");
    enter("local total = 0 for i = 1, n do total = total + i end");
    enter("return total end");
    EXPECT_EQ(enter("Sum(4), 'a;b'"), R"("10  \"a;b\"")");
    EXPECT_EQ(enter("=Sum(2)"), R"("3")");
    EXPECT_EQ(enter("x = 2; x * 4"), R"("8")");
    EXPECT_EQ(enter("t = {1, 2; b = {}, a = Sum} t.b.up = t; t"),
              R"("{1, 2, a = function (console:1), b = {up = (a cycle)}}")");
    EXPECT_THAT(enter("x = = 1"), StartsWith("error: console:1:"));
    enter("Sum(");
    enter("y = 5");
    EXPECT_EQ(play.value("y"), "5");
    enter("print('said')");
    EXPECT_THAT(play.get("Lua console/Output"), testing::EndsWith("> print('said')\nsaid"));
    EXPECT_EQ(play.run("Lua console/Clear").get("Lua console/Output"), "");
    play.takeLog();
}

TEST(ConsolePage, RunsFilesAndRecallsLines) {
    const ScratchFolder folder;
    Pages play;
    play.set("Lua console/Run file", folder.write("a.lua", "n = 1").string());
    EXPECT_THAT(play.command("set Lua console/Run file = nowhere.lua"), HasSubstr("nowhere.lua: cannot read it"));
    play.set("Lua console/Run line", "n = n + 1").must("menu Lua console/Run line").tap({"cross", "l1", "cross"});
    EXPECT_EQ(play.value("n"), "3");
}

TEST(ConsolePage, CompletesGlobalsBindingsAndFields) {
    Pages play;
    play.lua("Boss = {health = 1, heal = print}");
    const auto completed = [&](std::string_view line) {
        return pages::completeLua(play.game().script.lua, line).appliedTo(line);
    };
    EXPECT_EQ(completed("x = hudsettutorialt"), "x = HUDSetTutorialText(");
    EXPECT_EQ(completed("'a'..Boss.healt"), "'a'..Boss.health");
    EXPECT_EQ(completed("Boss.h"), "Boss.heal");
    EXPECT_EQ(completed("Dev.Telep"), "Dev.Teleport(");
}

TEST(CheatsPage, EveryCodeReachesTheCallbackFromThePageAndFromThePad) {
    Pages play;
    EXPECT_THAT(play.command("do Cheats/God mode"), HasSubstr("the cheat callback is not set"));
    play.set("Player/Frozen", "on").lua("function Cheat(index) got = index end SetCheatCallback('Cheat')");
    const devmenu::Lines labels = play.list("Cheats");
    ASSERT_EQ(labels.size(), 27);
    for (std::size_t index = 0; index < labels.size(); ++index) {
        EXPECT_EQ(play.run("Cheats/" + labels[index]).value("got"), std::to_string(index));
        play.lua("got = nil");
        for (const std::uint16_t button : game::cheatCodes()[index].buttons) {
            play.tap({buttonNames[std::countr_zero(button)]});
        }
        EXPECT_EQ(play.value("got"), std::to_string(index));
    }
}

TEST(CheatsPage, AChordSpoilsACodeAndASwitchShowsItsState) {
    Pages play;
    play.lua("function Cheat() Dev.SetTrait(Player1, 'invulnerable') end SetCheatCallback('Cheat')");
    play.tap({"up", "triangle", "l3", "select", "cross r1", "l2"});
    EXPECT_EQ(play.list("Cheats", "tag")[1], "off");
    play.tap({"up", "triangle", "l3", "select", "cross", "l2"});
    EXPECT_EQ(play.list("Cheats", "tag")[1], "on");
}

TEST(CheatsPage, UnlocksShowWhetherTheyAreInForce) {
    Pages play;
    play.lua("UM_SetUnlockable(0, 95, 1, 6, 9, 0, 0) UM_SetUnlockable(1, 95, 1, 30, 9, 0, 0) UM_Unlock(95, 1, 6)");
    const devmenu::Lines tags = play.list("Cheats", "tag");
    EXPECT_THAT((std::array{tags[13], tags[14], tags[15], tags[25]}), ElementsAre("off", "", "on", "off"));
    play.lua("UM_Unlock(95, 1, 30)").step();
    EXPECT_EQ(play.list("Cheats", "tag")[13], "on");
}

TEST(ScriptsPage, ShowsTheScheduleHandlersTimesAndATrace) {
    Pages play;
    const double heap = play.number("Scripts/Heap size");
    play.lua("big = strrep('x', 500000)\nfunction Tick()\nGetPosition(Player1)\nScheduleFunc('Tick', 100) end Tick() "
             "SetMsgHandler(Player1, 1, 'Ouch')");
    EXPECT_GT(play.number("Scripts/Heap size"), heap + 300);
    EXPECT_EQ(play.get("Scripts/Schedule"), "in 100 ms: Tick()");
    EXPECT_EQ(play.get("Scripts/Handlers"), "Player 1, message 1: Ouch");
    play.set("Scripts/Trace calls", "on").set("Scripts/Trace filter", "schedule").step(4);
    EXPECT_EQ(play.get("Scripts/Trace"), R"(console:4: ScheduleFunc("Tick", 100))");
    EXPECT_EQ(play.run("Scripts/Clear").get("Scripts/Trace"), "");
}

TEST(PerformancePage, TimesZonesOnlyForAWhileAfterALook) {
    Pages play;
    play.lua("function Tick() ScheduleFunc('Tick', 1) end Tick()").step(5);
    EXPECT_EQ(play.number("Performance/Step"), 0);
    play.step(70);
    EXPECT_GT(play.number("Performance/Step"), play.number("Performance/Simulation"));
    for (const char* zone : {"Simulation", "Scripts", "Lua collector"}) {
        EXPECT_GT(play.number(fmt::format("Performance/{}", zone)), 0) << zone;
    }
    EXPECT_FALSE(play.step(301).game().probe->timing);
}

TEST(ModPages, AScriptAddsAPageWhoseItemsAreEdits) {
    Pages play(Pages::in("sandbox"));
    const char* script = R"(
        Boss = {health = 50}
        function Boss:heal() self.health = 100 end
        function Mood() looks = 1 return Boss.angry and "angry" or "calm" end
        Dev.AddNumber("Boss/Health", "Boss.health", 0, 100, 5, "Hit points")
        Dev.AddAction("Boss/Heal", "Boss:heal")
        Dev.AddToggle("Boss/Mind/Angry", "Boss.angry")
        Dev.AddWatch("Boss/Mind/Mood", "Mood"))";
    play.lua(script).lua(script);
    EXPECT_THAT(play.list("Boss"), ElementsAre("Health", "Heal", "Mind"));
    EXPECT_EQ(play.set("Boss/Health", "20").value("Boss.health"), "20");
    EXPECT_EQ(play.run("Boss/Heal").get("Boss/Health"), "100");
    EXPECT_EQ(play.set("Boss/Mind/Angry", "on").get("Boss/Mind/Mood"), "angry");
    EXPECT_EQ(play.value("looks"), "null");
    play.run("Levels/Restart").step(3);
    EXPECT_THAT(play.get("Boss/Health"), StartsWith("error: there is no page"));
}

} // namespace
} // namespace stillwell::test
