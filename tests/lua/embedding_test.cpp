#include "base/hasher.h"
#include "lua/sandbox.h"

#include <stdexcept>

namespace stillwell::lua {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

TEST(Embedding, CallsAFunctionFoundByName) {
    Sandbox lua;
    lua.run("Menu = {} function Menu.area(w, h) return w * h, 'm2' end");
    const Value area = lua.state.field(lua.state.global("Menu"), "area");
    const Values results = lua.state.call(lua, area, {3, 4}).value();
    ASSERT_EQ(results.size(), 2U);
    EXPECT_EQ(results[0], 12);
    EXPECT_EQ(lua.state.text(results[1]), "m2");
    EXPECT_EQ(lua.state.definition(area)->text(), "test.lua:1");
    EXPECT_EQ(lua.state.call(lua, Value()).error().message, "attempt to call a nil value");
}

TEST(Embedding, AHostFunctionReadsArgumentsAndWritesTables) {
    Sandbox lua({.collectEagerly = true});
    lua.define("scale", [](Call& call) {
        State& state = call.state();
        const Value list = call.check(0, Type::Table);
        state.set(list, 1, state.get(list, 1).number() * call.checkNumber(1));
        call.push(call.count());
        call.pushString(call.string(2).value_or("none"));
        call.pushString(call.caller().text());
    });
    EXPECT_EQ(lua.run("t = {21}\nreturn scale(t, '2', 1.5)"), "3 1.5 test.lua:2");
    EXPECT_EQ(lua.run("return t[1], scale(t, 1)"), "42 2 none test.lua:1");
    EXPECT_THAT(lua.run("scale({1}, {})"),
                StartsWith("test.lua:1: bad argument #2 to 'scale' (number expected, got table)"));
}

TEST(Embedding, AHostFunctionCanRunMoreLuaAndOutliveItsErrors) {
    Sandbox lua({.collectEagerly = true});
    lua.define("include", [&](Call& call) {
        call.pushString("before");
        call.pushString(lua.run(call.checkString(0)));
        call.state().collectGarbage(lua);
    });
    EXPECT_EQ(lua.run("return include('return include([[return 1 + 1]])')"), "before before 2");
    EXPECT_THAT(lua.run("local kept = {7} local a, b = include('error(\"no\")') return kept[1], a, b"),
                StartsWith("7 before test.lua:1: no"));
}

TEST(Embedding, AHostsOwnExceptionPassesAndLeavesTheStateUsable) {
    Sandbox lua;
    lua.define("fail", [](Call&) { throw std::runtime_error("host"); });
    EXPECT_THROW(lua.run("call(fail, {}, 'x', print)"), std::runtime_error);
    EXPECT_EQ(lua.run("return _ERRORMESSAGE ~= print"), "1");
}

TEST(Embedding, UserdataHasFieldsThroughTagMethods) {
    using Vector = std::array<float, 2>;
    Sandbox lua;
    State& state = lua.state;
    const int tag = state.newTag();
    const auto axis = [](Call& call) { return call.checkString(1) == "x" ? 0 : 1; };
    state.setTagMethod(tag, Event::GetTable, lua.define("get", [&](Call& call) {
        call.push(state.payloadOf<Vector>(call[0], tag).value()[axis(call)]);
    }));
    state.setTagMethod(tag, Event::SetTable, lua.define("set", [&](Call& call) {
        Vector vector = state.payloadOf<Vector>(call[0], tag).value();
        vector[axis(call)] = static_cast<float>(call.checkNumber(2));
        state.setPayloadOf(call[0], vector);
    }));
    state.setGlobal("v", state.newUserdataOf(tag, Vector{1, 2}));
    const std::uint64_t before = hashOf(state);
    EXPECT_EQ(lua.run("v.y = v.x + v.y return type(v), v.x, v.y"), "userdata 1 3");
    EXPECT_NE(hashOf(state), before);
    EXPECT_FALSE(state.payloadOf<Vector>(state.global("v"), state.newTag()));
}

TEST(Embedding, TheHostAnswersDofile) {
    Sandbox lua;
    lua.files = {{"good.lua", "return 1, 2"}, {"bad.lua", "\nx = nil + 1"}};
    EXPECT_EQ(lua.run("return dofile('good.lua')"), "1 2");
    EXPECT_EQ(lua.run("return dofile('bad.lua')"), "nil run-time error");
    EXPECT_EQ(lua.run("return dofile('/etc/hostname')"), "nil file error");
    EXPECT_THAT(lua.reports,
                ElementsAre(StartsWith("bad.lua:2: attempt to do arithmetic"), HasSubstr("offers no files")));
}

TEST(Embedding, AStateHasOnlyTheChosenLibrariesAndNeverIo) {
    EXPECT_EQ(Sandbox().run("return openfile, readfrom, writeto, execute, remove, getenv, clock, exit"),
              "nil nil nil nil nil nil nil nil");
    EXPECT_EQ(Sandbox({.libraries = {.string = false, .math = false}}).run("return type(print), strlen, sin"),
              "function nil nil");
    const State bare({.libraries = {.base = false, .string = false, .math = false}});
    EXPECT_TRUE(bare.entries(bare.globals()).empty());
}

TEST(Embedding, LookingChangesNothing) {
    Sandbox lua;
    lua.run("t = settag({10; name = 'x'}, newtag()) t.self = t "
            "settagmethod(tag(t), 'gettable', error) settagmethod(tag(nil), 'getglobal', error)");
    const State& view = lua.state;
    const std::size_t memory = view.memoryUsed();
    const Value table = view.global("t");
    EXPECT_EQ(view.entries(table).size(), 3U);
    EXPECT_EQ(view.get(table, 1), 10);
    EXPECT_EQ(view.field(table, "self").identity(), table.identity());
    EXPECT_TRUE(view.field(view.global("never seen before"), "nor this").isNil());
    EXPECT_EQ(view.memoryUsed(), memory);
}

TEST(Embedding, NoNaNCanPassForAnObject) {
    Sandbox lua;
    lua.state.setGlobal("forged", std::bit_cast<double>(lua.state.globals().identity()));
    EXPECT_EQ(lua.run("return type(forged), -forged, type(tonumber('-nan(0xffffd00001000)')), 0/0, forged == forged"),
              "number nan number nan nil");
}

} // namespace
} // namespace stillwell::lua
