#include "check/checker.h"

#include "app/script_api.h"
#include "base/files.h"
#include "base/spelling.h"
#include "check/stubs.h"
#include "lua/bytecode/chunk.h"
#include "lua/compiler/compiler.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

namespace stillwell::check {
namespace {

using testing::HasSubstr;

const Vocabulary& vocabulary() {
    static const Vocabulary known(app::scriptApi());
    return known;
}

std::string findings(const Project& project) {
    return fmt::format("{}", fmt::join(checkScripts(project, vocabulary()), "\n"));
}

std::string findings(std::string_view source) {
    return findings(Project{.scripts = {{"a.lua", std::string(source)}}});
}

using Cases = std::initializer_list<std::pair<std::string_view, std::string_view>>;

/// Each source has exactly one finding, which holds the text beside it.
void expectFindings(Cases cases) {
    for (const auto& [source, message] : cases) {
        const std::string found = findings(source);
        EXPECT_THAT(found, HasSubstr(message)) << source;
        EXPECT_THAT(found, testing::StartsWith("a.lua:")) << source;
        EXPECT_EQ(found.find('\n'), std::string::npos) << found;
    }
}

TEST(Check, ExplainsLua5) {
    expectFindings({
        {"t = {}\nn = #t", "a.lua:2: Lua 4.0 has no '#'; use getn(t)"},
        {"x = 5 % 2", "mod(a, b)"},
        {"local function f() end", "local name = function"},
        {"for k, v in pairs({}) do end", "pairs is Lua 5; in Lua 4.0, write `for key, value in t do`"},
        {"x = math.floor(1.5)", "math.floor is Lua 5; in Lua 4.0, write floor"},
        {"x = string.len('a')", "write strlen"},
        {"table.insert({}, 1)", "write tinsert"},
        {"function f(...) return g(...) end", "in the table arg"},
        {"--[[ a\nlong comment ]]", "block comments"},
        {"local a\nfunction f() return a end", "a.lua:2:"},
    });
}

TEST(Check, NamesTheNearestGlobal) {
    expectFindings({
        {"\nHUDSetObjectve(0, 'a')", "a.lua:2: unknown global HUDSetObjectve; did you mean HUDSetObjective?"},
        {"score = 1 print(socre)", "did you mean score?"},
        {"print(player1)", "did you mean Player1?"},
        {"bossDead = 1 if bossDaed then end", "did you mean bossDead?"},
        {"do local x = 1 end print(x)", "unknown global x; no script sets it"},
        {"local count = count + 1", "unknown global count"},
        {"Dev.Teleprot(0, 0, 0)", "did you mean Dev.Teleport?"},
        {"M = {} function M.start() end M.strat()", "unknown function M.strat; did you mean M.start?"},
        {"dostring('x = 1') print(x) HideHudd()", "did you mean HideHud?"},
    });
}

TEST(Check, JudgesArguments) {
    expectFindings({
        {"HUDReleasePH(1, 2)", "too many arguments: 2 given, and HUDReleasePH(panel:i32) takes 1"},
        {"HUDReleasePH('first')", "argument 1 of HUDReleasePH (panel) must be a number, not a string"},
        {"HUDSetTutorialText({})", "must be a string, not a table"},
        {"HUDSetObjective(0, 'a', 0, 'yes')", "must be true or false"},
        {"AddFlag('f', 5)", "must be a table of 3 numbers, not a number"},
        {"AddFlag('f', {x = 1, y = 2, z = 3})", "named fields are not read"},
        {"AddFlag('f', GetPosition(Player1))", "write {p.x, p.y, p.z}"},
        {"function f() end ScheduleFunc(f, 10)", "give its name, in quotes"},
        {"M = {} function M.f() end ScheduleFunc(M.f, 10)", "give its name, in quotes"},
        {"Dev.Teleport(1, 2, 3, 4)", "too many arguments"},
    });
}

TEST(Check, FollowsCallbackNames) {
    expectFindings({
        {"function tick() end RegisterUpdate('tikc')", "the callback \"tikc\" names no function; did you mean tick?"},
        {"M = {} function M:open() end ScheduleFunc('M:opne', 1)", "did you mean M:open?"},
        {"local f = function() end ScheduleFunc('f', 1)", "must be a global"},
        {"f = 3 SetMsgHandler(Player1, 1, 'f')", "a value of another type"},
        {"function f() end ScheduleFunc('f()', 1)", "without brackets"},
    });
}

TEST(Check, ReportsEveryMissingBindingAndNoOther) {
    for (const auto& [name, binding] : vocabulary().bindings) {
        const std::string found = findings(fmt::format("{}()", name));
        EXPECT_EQ(found.find("is not implemented") != std::string::npos, binding.missing) << name;
        EXPECT_EQ(found.find("argument"), std::string::npos) << found;
    }
}

TEST(Check, ReadsMarkup) {
    expectFindings({
        {"HUDSetTutorialText('<COLOUR ff0000>Run')", "<COLOUR ff0000> is no tag; did you mean COLOR?"},
        {"HUDSetTutorialText('<COLOR red>Run')", "<COLOR red> needs a colour as RRGGBB"},
        {"HUDSetTutorialText('<SIZE big>' .. 1)", "needs a number"},
        {"HUDSetTutorialText('<SIZE=2>Run')", "with a space before any argument"},
        {"HUDSetTutorialText('<DISPLAYTIME 2000 Run')", "has no closing '>'"},
        {"HUDSetTutorialText(format('<WOBBLE>%d', 1))", "<WOBBLE> is no tag"},
        {"tips = {'<DISPLAYTIM 10>Run'}", "did you mean DISPLAYTIME?"},
    });
}

TEST(Check, KnowsWhatCrashesTheOriginal) {
    expectFindings({
        {"HUDTurnOnActionCycleAnim(0, 0.1, 2, 73, 79)", "crashes the original"},
        {"HUDTurnOnActionCycleAnim(0.5)", "crashes the original"},
        {"HUDANLaunchEndScreen(false)", "crashes the original"},
        {"HUDShowWarCommand(1, 2)", "players are 0 and 1"},
    });
}

TEST(Check, IsSilentOnGoodCode) {
    for (const std::string_view source : {
             "function f() return later end later = 1",
             "Saved = Saved or {} if Debug then print(Debug) end if Player2 ~= nil then end",
             "if type(Hook) == 'function' then Hook() end",
             "M = {} if M.hook then M.hook() end",
             "function f(a, ...) for i = 1, arg.n do print(a, i) end for k, v in arg do print(k, v) end end",
             "local n = 1 f = function() return %n, %print end T = {} function T:m() return self end",
             "local HUDReleasePH = print HUDReleasePH(1, 2, 3)",
             "function HideHud(a) end HideHud(1)",
             "math = {floor = floor} x = math.floor(1) function pairs(t) return t end pairs({})",
             "HUDSetObjective() HUDReleasePH('1') HUDSetTutorialText(5, nil) HUDReleasePH(1, print())",
             "setglobal('made', 1) print(made)",
             "setglobal('f' .. 1, print) f1() ScheduleFunc('f1', 1)",
             "doFile('elsewhere') Helper() ScheduleFunc('Other.f', 1)",
             "M = {} for i = 1, 2 do M['on' .. i] = print end ScheduleFunc('M.on1', 1) M.on2()",
             "A = {f = function() end} B = {} for k, v in A do B[k] = v end B.f() ScheduleFunc('B:f', 1)",
             "RegisterUpdate(nil) RegisterUpdate('') ScheduleFunc('HideHud', 1)",
             "HUDSetTutorialText('<COLOR ' .. 'ff0000' .. '>a < b, c > d</COLOR><CR>Press <X> <3 <name>')",
             "HUDSetTutorialText(format('<SIZE %f><%s>', 1, 'X')) s = gsub('<NAME>', '<COLOR [^>]*>', '')",
             "HUDSetObjective(0, '<ROBJ_N>Run') goal = '<NICON><AUTOINDENT 0.5>Hide'",
             "HUDANLaunchEndScreen(true) HUDANLaunchEndScreen(false) HUDTurnOnActionCycleAnim(3)",
             "\xEF\xBB\xBFx = 1\r\nprint(x, true, false, NilHandle, PI)",
             "",
         }) {
        EXPECT_EQ(findings(source), "") << source;
    }
}

TEST(Check, SharesGlobalsBetweenFiles) {
    Project project{
        .scripts = {{"a.lua", "doFile('lib') Lib() Next() Other()"}, {"b.lua", "function Other() end\nNo()"}},
        .neighbours = {{"c.lua", "function Next() NotMyBusiness() end"}}};
    project.findScript = [](std::string_view name) -> Result<ScriptFile> {
        return ScriptFile{std::string(name), name == "lib" ? "doFile('lib') function Lib() end" : ""};
    };
    EXPECT_EQ(findings(project), "b.lua:2: unknown global No; no script sets it");
}

TEST(Check, DoesNotGuessAtWhatABrokenOrCompiledFileDefines) {
    const std::string chunk = lua::writeChunk(lua::compile("function F() end", "b").value(), true);
    EXPECT_EQ(findings(Project{.scripts = {{"a.lua", "F()"}, {"b.lua", chunk}}}), "");
    EXPECT_THAT(findings(Project{.scripts = {{"a.lua", "F()"}, {"b.lua", "function F("}}}),
                testing::StartsWith("b.lua:1: "));
    EXPECT_THAT(findings(Project{.scripts = {{"b.lua", chunk.substr(0, 30)}}}), testing::StartsWith("b.lua"));
}

TEST(Check, SurvivesAScriptCutAnywhere) {
    const std::string source = readFile("examples/first_mission.lua").value();
    for (std::size_t length = 0; length < source.size(); length += 13) {
        for (const std::string& line : checkScripts({.scripts = {{"a.lua", source.substr(0, length)}}}, vocabulary())) {
            EXPECT_THAT(line, testing::ContainsRegex("^a.lua:[0-9]+: "));
        }
    }
}

TEST(Spelling, CountsEachSlipOnce) {
    EXPECT_EQ(typosBetween("Gang", "gANG"), 0);
    EXPECT_EQ(typosBetween("gnag", "gang"), 1);
    EXPECT_EQ(typosBetween("", "gang"), 4);
    EXPECT_EQ(typosBetween("kitten", "sitting"), 3);
}

TEST(Stubs, AreLuaThatDefinesEveryBinding) {
    const std::string stubs = editorStubs(vocabulary(), "ScheduleFunc: Calls it later.");
    EXPECT_THAT(stubs, testing::StartsWith("---@meta\n"));
    EXPECT_THAT(stubs, HasSubstr("---Calls it later.\n---@param callback? string # The name of a global function\n"
                                 "---@param delayMs? number\nfunction ScheduleFunc(callback, delayMs) end\n"));
    lua::State state;
    lua::Host host;
    const auto ran = state.run(host, stubs, "stubs");
    ASSERT_TRUE(ran) << ran.error().message;
    for (const auto& [name, binding] : vocabulary().bindings) {
        const bool ours = name.starts_with("Dev.");
        EXPECT_TRUE((ours ? state.field(state.global("Dev"), name.substr(4)) : state.global(name)).isFunction())
            << name;
    }
}

} // namespace
} // namespace stillwell::check
