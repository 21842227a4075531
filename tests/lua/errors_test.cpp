#include "lua/bytecode/chunk.h"
#include "lua/compiler/compiler.h"
#include "lua/sandbox.h"

namespace stillwell::lua {
namespace {

TEST(Errors, NameTheVariable) {
    expectCases({
        {"Missing(a < 1, b)", "test.lua:1: attempt to compare global 'a' (a nil value) with a number value"},
        {"Missing(1 < 2, b or 1)", "test.lua:1: attempt to call global 'Missing' (a nil value)"},
        {"local hero = {}\nhero.stats.health = 1", "test.lua:2: attempt to index field 'stats' (a nil value)"},
        {"local hero = {}\n\nhero:jump(\n1)", "test.lua:3: attempt to call field 'jump' (a nil value)"},
        {"function f(speed) return 2 * speed end f()",
         "test.lua:1: attempt to do arithmetic on local 'speed' (a nil value)"},
        {"x = 2 ^ power", "test.lua:1: attempt to do arithmetic on global 'power' (a nil value)"},
        {"t = {} x = -t", "test.lua:1: attempt to do arithmetic on global 't' (a table value)"},
        {"x = 'a' .. name .. 'b' .. 1", "test.lua:1: attempt to concatenate global 'name' (a nil value)"},
        {"t = {} t[KEY] = 1", "test.lua:1: attempt to index a table with global 'KEY' (a nil value)"},
        {"for i = 1, count do end", "test.lua:1: attempt to end a 'for' at global 'count' (a nil value)"},
        {"for k, v in list do end", "test.lua:1: attempt to go through global 'list' (a nil value)"},
        {"x = (a or b) + 1", "test.lua:1: attempt to do arithmetic on a nil value"},
        {"do local gone end local t = 5 t()", "test.lua:1: attempt to call local 't' (a number value)"},
        {"strsub('x')", "test.lua:1: bad argument #2 to 'strsub' (number expected, got no value)"},
    });
}

constexpr std::string_view failingMission = R"(function hit(who)
    error("no " .. who)
end
function fight() foreachi({"boss"}, function(i, who)
    hit(who)
end) end
fight())";

TEST(Errors, HaveATracebackFromSourceAndFromChunks) {
    const std::string expected = "test.lua:2: no boss\n"
                                 "stack traceback:\n"
                                 "    test.lua:2: in function 'hit'\n"
                                 "    test.lua:5: in the function of line 4\n"
                                 "    test.lua:4: in function 'fight'\n"
                                 "    test.lua:7: in main chunk";
    EXPECT_EQ(Sandbox().run(failingMission), expected);
    EXPECT_THAT(Sandbox().run(writeChunk(*compile(failingMission, "made.lua"), false)),
                testing::StartsWith("made.lua:2: no boss\nstack traceback:\n    made.lua:2: in function 'hit'"));
    EXPECT_THAT(Sandbox().run(writeChunk(*compile(failingMission, "made.lua"), true)),
                testing::StartsWith("test.lua: no boss\nstack traceback:\n    test.lua: in function 'hit'"));
}

TEST(Errors, AreReportedOnceWhenTheScriptOutlivesThem) {
    using testing::StartsWith;
    Sandbox lua;
    lua.run(
        "dostring('x = = 1') dostring('y()', 'console') call(error, {'caught'}, 'x') _ALERT('look\\n') error('last')");
    EXPECT_THAT(lua.reports, testing::ElementsAre(StartsWith("[string \"x = = 1\"]:1: expected a value, but found '='"),
                                                  StartsWith("console:1: attempt to call global 'y'"),
                                                  StartsWith("test.lua:1: caught"), "look"));
}

TEST(Errors, GoToTheScriptsOwnHandlerButStillFailTheRun) {
    Sandbox lua;
    EXPECT_THAT(lua.run("_ERRORMESSAGE = print dostring('error(1)') error(2)"), testing::StartsWith("test.lua:1: 2"));
    EXPECT_EQ(lua.output, "1\n2\n");
    EXPECT_THAT(lua.reports, testing::IsEmpty());
}

TEST(Errors, InAHandlerEndToo) {
    EXPECT_EQ(Sandbox().run("return call(dostring, {'x()'}, 'x', error)"), "nil error in error handling");
}

} // namespace
} // namespace stillwell::lua
