#include "app/launch.h"
#include "app/script_api.h"
#include "support/scenario.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace stillwell::test {
namespace {

using bindings::BindingTable;
using game::Game;

constexpr std::string_view probeSignatures = R"([probe]
Numbers(u:u32=7, i:i32=-7, f:f32=0.5) -> str
Wrapping(u:u32) -> num
Switch(on:bool=true) -> bool
Text(text:str) -> str
Double(values:num[3], names:str[2])
Either(object:handle) -> str
| Either(x:f32, y:f32) -> str
Absent() -> num
)";

BindingTable probeTable() {
    BindingTable table(probeSignatures);
    table.bind(
        "Numbers",
        +[](const Game&, std::uint32_t u, std::int32_t i, float f) { return fmt::format("{} {} {}", u, i, f); });
    table.bind("Wrapping", +[](const Game&, bindings::WrappingUnsigned u) { return u.value; });
    table.bind("Switch", +[](const Game&, bool on) { return on; });
    table.bind("Text", +[](const Game&, bindings::OptionalText text) { return text; });
    table.bind(
        "Double",
        +[](const Game&, std::array<std::int32_t, 3>& values, const bindings::TextTable<2>&) { values[0] *= 2; });
    table.bind("Either", +[](const Game&, sim::Handle) { return std::string_view("handle"); });
    table.bind("Either", +[](const Game&, float, float) { return std::string_view("point"); });
    return table;
}

/// The results of `code` in a game whose only bindings are the probes, as Lua source.
std::string probe(const std::string& code) {
    static const BindingTable table = probeTable();
    static const app::Launch launch = app::prepareLaunch(Scenario::yard()).value();
    Game game = Game::begin(launch.start, launch.content, table).value();
    const auto results = game.apply(game::LuaEdit{code});
    return results ? game::callSource(game.script.lua, "", *results) : results.error().message;
}

TEST(ArgumentRules, EachCallReadsAsTheGameWould) {
    const std::vector<std::pair<std::string, std::string>> calls{
        {"Numbers()", R"(("7 -7 0.5"))"},
        {"Numbers(nil)", R"(("0 -7 0.5"))"},
        {"Numbers(nil, nil, nil)", R"(("0 0 0"))"},
        {"Numbers('12', ' -3 ', '1e1')", R"(("12 -3 10"))"},
        {"Numbers('word', {}, print)", R"(("0 0 0"))"},
        {"Numbers(-1, -2.9, 0.1)", R"(("0 -2 0.1"))"},
        {"Numbers(0.9, 2.9, 1e300)", R"(("0 2 inf"))"},
        {"Numbers(2^32, 2^31, 16777217)", R"(("4294967295 2147483647 16777216"))"},
        {"Numbers(0/0, 0/0, 0)", R"(("0 0 0"))"},
        {"Numbers(1/0, -1/0, 0, 'extra')", R"(("4294967295 -2147483648 0"))"},
        {"Wrapping(-1), Wrapping(2^33)", "(4294967295, 4294967295)"},
        {"Switch(), Switch(nil), Switch(0), Switch(-0.5), Switch('1'), Switch('yes'), Switch({})",
         "(1, nil, nil, 1, 1, nil, nil)"},
        {"Text(), Text(nil), Text(''), Text(1.5), Text({})", R"((nil, nil, "", "1.5", nil))"},
        {"Either(5), Either(0.5, 0.5), Either('5'), Either()", R"(("handle", "point", "point", "point"))"},
        {"Double(5)", "()"},
        {"Absent()", "()"},
    };
    for (const auto& [call, expected] : calls) {
        EXPECT_EQ(probe("return " + call), expected) << call;
    }
}

TEST(ArgumentRules, EveryElementOfATableIsWrittenBackChangedOrNot) {
    EXPECT_EQ(probe("local v, n = {2.5, '7', nil, 9.5; x = 1}, {4, 'b'} Double(v, n) return v, v.x, n"),
              R"(({4, 7, 0, 9.5}, 1, {"4", "b"}))");
}

TEST(ArgumentRules, AFunctionThatDoesNotFitItsSignatureIsRefused) {
    BindingTable table(probeSignatures);
    EXPECT_THROW(table.bind("Switch", +[](const Game&, float) { return true; }), std::logic_error);
    EXPECT_THROW(table.bind("Switch", +[](const Game&, bool) {}), std::logic_error);
    EXPECT_THROW(table.bind("Unheard", +[](const Game&) {}), std::logic_error);
}

TEST(Bindings, AllOfTheGamesAreGlobalsAndTenHaveTwoForms) {
    Scenario play;
    int count = 0;
    int overloaded = 0;
    for (const bindings::Binding& binding : app::scriptApi().bindings()) {
        if (!binding.ours) {
            ++count;
            overloaded += binding.signature.forms.size() == 2 ? 1 : 0;
            EXPECT_TRUE(play.game().script.lua.global(binding.signature.name).isFunction());
        }
    }
    EXPECT_EQ(count, 956);
    EXPECT_EQ(overloaded, 10);
}

TEST(Bindings, OneThatWeLackWarnsOnceAndAnyOtherUnsetGlobalIsAnError) {
    Scenario play;
    EXPECT_EQ(play.command("lua CreateDongle('a')\nreturn CreateDongle('b')"), "[]");
    EXPECT_THAT(play.takeLog(), testing::MatchesRegex("warning: console:1: CreateDongle is not implemented[^\n]*\n"));
    EXPECT_THAT(play.command("lua NoSuchThing()"), testing::ContainsRegex("error: console:1: .*NoSuchThing"));
}

RC_GTEST_PROP(Bindings, AnyCallsWithAnyArgumentsLeaveAGameThatStepsDrawsAndCopies, ()) {
    static const std::vector<std::string> arguments{
        "nil",       "0",          "1",
        "1",         "2",          "3",
        "5",         "-1",         "0.5",
        "60",        "1e9",        "-1e30",
        "0/0",       "1/0",        "Player1",
        "Player1",   "NilHandle",  "flag",
        "''",        "'callback'", "'<SIZE 9><PULSE 0><FREEZE 1>a <CR3 9><X>'",
        "{}",        "{1, 2, 3}",  "{0/0, 1e30, -1}",
        "{'a', 'b'}"};
    std::vector<std::string> names;
    for (const bindings::Binding& binding : app::scriptApi().bindings()) {
        if (binding.status != bindings::Status::Missing) {
            names.emplace_back(binding.signature.name);
        }
    }
    static const Game start = Scenario().lua("flag = AddFlag('f', {1, 1, 0}) function callback() end").game();
    Game game = start;
    ui::Canvas canvas;
    for (int i = 0; i < 40; ++i) {
        const auto name = *rc::gen::elementOf(names);
        const auto chosen = *rc::gen::container<std::vector<std::string>>(*rc::gen::resize(100, rc::gen::inRange(0, 9)),
                                                                          rc::gen::elementOf(arguments));
        const auto ran = game.apply(game::LuaEdit{fmt::format("{}({})", name, fmt::join(chosen, ", "))});
        RC_ASSERT(ran.has_value() || name.starts_with("Dev."));
        game.step({PadSample{}, unplugged});
        game.draw(canvas);
        for (const DrawItem& item : canvas.list.items()) {
            RC_ASSERT(std::isfinite(item.rect.right() + item.rect.bottom()));
        }
    }
    RC_ASSERT(Game(game).hash() == game.hash());
}

} // namespace
} // namespace stillwell::test
