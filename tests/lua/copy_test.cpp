#include "base/hasher.h"
#include "lua/sandbox.h"

#include <set>

namespace stillwell::lua {
namespace {

/// Shows everything that could tell a copy from its original: random numbers, addresses, order and the collector.
constexpr std::string_view busyWorld = R"(
    things, log = {}, ""
    function step()
        for i = 1, random(300) do
            local thing = {random(), gsub("a" .. random(1000), "%d", "<>"); next = function() return %i end}
            things[thing] = random(3) > 1 and thing or nil
        end
        local seen = 0
        for key, thing in things do
            seen = seen + 1
            if random(4) == 1 then things[key] = nil end
            if seen < 3 then log = strsub(log, -200) .. tostring(key) .. gcinfo() end
        end
        return log
    end)";

std::uint64_t hashAfter(std::string_view script) {
    Sandbox lua;
    EXPECT_EQ(lua.run(script), "");
    return hashOf(lua.state);
}

TEST(Copy, GoesOnExactlyAsTheOriginal) {
    Sandbox lua;
    lua.run(busyWorld);
    State reused;
    for (int step = 0; step < 60; ++step) {
        State fresh = lua.state;
        reused = lua.state;
        const std::string expected = lua.run("return step()");
        for (State* copy : {&fresh, &reused}) {
            ASSERT_EQ(lua.runIn(*copy, "return step()"), expected);
            ASSERT_EQ(hashOf(*copy), hashOf(lua.state));
        }
        lua.runIn(reused, "step() step()");
    }
}

TEST(Copy, RunsOutOfBudgetAtTheSamePlace) {
    Sandbox lua({.instructionBudget = 2'000'000});
    lua.run(busyWorld);
    lua.run("step()");
    State copy = lua.state;
    EXPECT_EQ(lua.runIn(copy, "while 1 do step() end"), lua.run("while 1 do step() end"));
    EXPECT_EQ(hashOf(copy), hashOf(lua.state));
}

TEST(Copy, IsIndependentAndKeepsHandles) {
    Sandbox lua;
    lua.run("t = {1}");
    const Value table = lua.state.global("t");
    const State saved = lua.state;
    lua.run("t[1] = 2");
    EXPECT_EQ(saved.get(table, 1), 1);
    EXPECT_EQ(lua.state.get(table, 1), 2);

    State other({.heapLimit = 1 << 20});
    other = saved;
    lua.state = std::move(other);
    other = lua.state;
    EXPECT_EQ(lua.runIn(other, "return t[1], strlen(strrep('x', 2e6))"), "1 2000000");
}

TEST(Copy, ThousandsFitAtOnce) {
    const State original;
    const std::vector<State> copies(2000, original);
    EXPECT_EQ(hashOf(copies.back()), hashOf(original));
}

TEST(Hash, IgnoresGarbageAndCollections) {
    const std::uint64_t plain = hashAfter("t = {1, {x = 'y'}}");
    EXPECT_EQ(hashAfter("for i = 1, 50000 do local junk = {i .. ''} end t = {1, {x = 'y'}}"), plain);
    EXPECT_EQ(hashAfter("t = {1, {x = 'y'}} collectgarbage()"), plain);
}

TEST(Hash, SeesEveryKindOfDifference) {
    std::set<std::uint64_t> hashes;
    for (const char* script : {"",
                               "x = 1",
                               "x = '1'",
                               "y = 1",
                               "x = {}",
                               "x = {1}",
                               "x = {{}, {}}",
                               "local t = {} x = {t, t}",
                               "x = {} x[1] = x",
                               "x = print",
                               "x = write",
                               "function x() return 1 end",
                               "function x() return 2 end",
                               "local a = 1 function x() return %a end",
                               "local a = 2 function x() return %a end",
                               "random()",
                               "newtag()",
                               "x = {} newtag()",
                               "x = settag({}, newtag())",
                               "settagmethod(1, 'add', print)"}) {
        EXPECT_TRUE(hashes.insert(hashAfter(script)).second) << script;
    }
}

TEST(Hash, IsTheSameWithEveryCompiler) {
    EXPECT_EQ(hashAfter(std::string(busyWorld) + " x = {sin(33), 1.1 ^ 7.7, 0/0, -(0/0), random(), format('%g', PI)}"),
              8919127422033871276U);
}

} // namespace
} // namespace stillwell::lua
