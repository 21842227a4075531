#include "lua/sandbox.h"

namespace stillwell::lua {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

void expectStopped(const Options& options, std::string_view cause, std::initializer_list<const char*> scripts) {
    Sandbox lua(options);
    lua.define("include", [&](Call& call) { lua.run(call.checkString(0)); });
    for (const char* script : scripts) {
        EXPECT_THAT(lua.run(std::string(script) + " wentOn = 1"),
                    AllOf(HasSubstr(cause), HasSubstr("stack traceback:")))
            << script;
        EXPECT_EQ(lua.run("hoard = nil collectgarbage() return wentOn, strlen(strrep('x', 1000))"), "nil 1000")
            << script;
    }
}

TEST(Budget, EndsEveryKindOfEndlessWork) {
    expectStopped({.instructionBudget = 300'000}, "still running after 300000 instructions",
                  {
                      "while 1 do end",
                      "repeat until nil",
                      "for i = 1, 2 do i = 1 end",
                      "for i = 1, 0, 0 do end",
                      "for k, v in {1, 2} do k = nil end",
                      "function f(n) if n > 0 then f(n - 1) f(n - 1) end end f(99)",
                      "strfind(strrep('a', 60), strrep('a*', 30) .. 'b')",
                      "strfind(strrep('a', 60), strrep('a?', 60) .. 'b')",
                      "gsub(strrep('(', 1e4), '%b()', '')",
                      "strfind(strrep('a', 2e4), strrep('a', 1e4) .. 'b', 1, 1)",
                      "foreachi({n = 1e9}, function() end)",
                      "tinsert({n = 1e9}, 1, 0)",
                      "tremove({n = 1e9}, 1)",
                      "sort({n = 1e6}, function() end)",
                      "local t = {} for i = 1, 5000 do t[1 / (i + 1)] = i end",
                      "while 1 do collectgarbage() end",
                      "for i = 1, 500 do mod(1e300, 3e-300) end",
                      "local long = strrep('x', 1e5) for i = 1, 20 do call(error, {long}, 'x', nil) end",
                      "function f() gsub('x', 'x', f) end call(f, {}, 'x', nil) f()",
                  });
}

TEST(Budget, CannotBeCaught) {
    expectStopped({.instructionBudget = 300'000}, "still running",
                  {
                      "call(function() while 1 do end end, {}, 'x')",
                      "call(function() while 1 do end end, {}, 'x', function() wentOn = 1 end)",
                      "dostring('while 1 do end')",
                      "include('while 1 do end')",
                      "call(error, {'x'}, 'x', function() while 1 do end end)",
                      "while 1 do call(error, {'x'}, 'x', nil) end",
                  });
}

TEST(Budget, IsRenewedForEachOutermostCall) {
    Sandbox lua({.instructionBudget = 10'000});
    for (int i = 0; i < 20; ++i) {
        EXPECT_EQ(lua.run("for i = 1, 8000 do end return 1"), "1");
    }
}

TEST(HeapLimit, EndsEndlessAllocationAndCannotBeCaught) {
    expectStopped({.instructionBudget = Options::unlimited, .heapLimit = 2 << 20},
                  "not enough memory: scripts may use 2 MB",
                  {
                      "while 1 do hoard = {hoard} end",
                      "hoard = {} for i = 1, 1e9 do hoard[i] = i end",
                      "hoard = {} for i = 1, 1e9 do hoard['k' .. i] = i end",
                      "hoard = 'x' while 1 do hoard = hoard .. hoard end",
                      "call(strrep, {'xyz', 2e9}, 'x')",
                      "dostring('while 1 do newtag() end')",
                      "gsub(strrep('x', 1e4), 'x', strrep('y', 1e4))",
                      "sort({n = 1e9})",
                  });
}

TEST(HeapLimit, LeavesATableWholeThatCouldNotGrow) {
    Sandbox lua({.heapLimit = 1 << 20});
    lua.run("t = {}");
    for (int attempt = 0; attempt < 3; ++attempt) {
        EXPECT_THAT(lua.run("for i = 1, 1e9 do t[i * 7] = i last = i end"), HasSubstr("not enough memory"));
        EXPECT_EQ(
            lua.run("local n = 0 for k, v in t do assert(k == v * 7 and t[k] == v) n = n + 1 end return n - last"),
            "0");
    }
}

TEST(HeapLimit, DoesNotCountGarbage) {
    EXPECT_EQ(Sandbox({.heapLimit = 2 << 20})
                  .run("kept = strrep('k', 1e6) for i = 1, 3e4 do x = {strrep('x', 200) .. i} end return 1"),
              "1");
}

TEST(StackOverflow, IsAnOrdinaryErrorByEveryRoute) {
    Sandbox lua;
    for (const char* recursion : {
             "function f() return 1 + f() end",
             "function f(...) f(1, 2, 3) end",
             "function f() call(f, {}) end",
             "function f() gsub('x', 'x', f) end",
             "function f() sort({1, 2}, f) end",
             "function f() local t = {call} t[2] = t call(call, t) end",
             "function f() call(print, {n = 1e6}) end",
             "local t = settag({}, newtag()) function f() return %t.x end settagmethod(tag(t), 'index', f)",
         }) {
        lua.run(recursion);
        const std::string error = lua.run("f()");
        EXPECT_THAT(error, StartsWith("test.lua:1: stack overflow\nstack traceback:")) << recursion;
        EXPECT_LT(error.size(), 2000U);
        EXPECT_EQ(lua.run("for i = 1, 3 do seen = nil call(f, {}, 'x', function(m) seen = m end) end return seen"),
                  "stack overflow");
    }
    EXPECT_EQ(lua.run("function depth(n) return n == 0 and 0 or 1 + depth(n - 1) end return depth(10000)"), "10000");
}

} // namespace
} // namespace stillwell::lua
