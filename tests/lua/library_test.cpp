#include "lua/sandbox.h"

#include <cmath>
#include <cstdio>

namespace stillwell::lua {
namespace {

template <typename Argument>
std::string byPrintf(const std::string& form, Argument argument) {
    std::array<char, 600> text{};
    std::snprintf(text.data(), text.size(), form.c_str(), argument);
    return text.data();
}

TEST(Format, AgreesWithPrintf) {
    Sandbox lua;
    const auto formatted = [&](const std::string& form, double number) {
        const Value function = lua.state.global("format");
        return lua.state.toString(lua.state.call(lua, function, {lua.state.newString(form), number})->front());
    };
    for (const char* flags : {"", "-", "0", "+", " ", "#", "+0", "-0", "#0"}) {
        for (const char* size : {"", "9", ".0", ".3", "12.5", "2.20"}) {
            const std::string start = std::string("%") + flags + size;
            for (const double number : {0.0, 1.0, -7.0, 2.5, 255.75, -123456.0, 1e-7, 2e9}) {
                for (const char letter : std::string_view("eEfgG")) {
                    EXPECT_EQ(formatted(start + letter, number), byPrintf(start + letter, number)) << start << letter;
                }
                for (const char letter : std::string_view("diuoxX")) {
                    EXPECT_EQ(formatted(start + letter, number), byPrintf(start + letter, static_cast<int>(number)))
                        << start << letter;
                }
            }
        }
    }
}

TEST(Numbers, PrintAsPercent16g) {
    const State state;
    for (std::uint64_t i = 1; i < 5000; ++i) {
        const auto any = std::bit_cast<double>(i * 0x9e3779b97f4a7c15U);
        const double whole = std::ldexp(static_cast<double>(i), static_cast<int>(i % 60));
        for (const double number : {std::isnan(any) ? -0.0 : any, whole, -whole / 1024}) {
            ASSERT_EQ(state.toString(number), byPrintf("%.16g", number));
        }
    }
}

TEST(Numbers, ReadAsStrtodDoes) {
    expectCases({
        {"return tonumber('0x10'), tonumber(' -0X1p-1 '), tonumber('0x'), tonumber('--1'), tonumber('+-1')",
         "16 -0.5 nil nil nil"},
        {"return 1e999, tonumber('-1e999'), 1e-999, tonumber('0.' .. strrep('0', 400) .. '1'), strrep('9', 400) + 0",
         "inf -inf 0 0 inf"},
        {"return tonumber('1\\0'), tonumber('1,5'), tonumber('0xff', 16)", "nil nil 255"},
    });
}

TEST(Library, TakesExtremeArguments) {
    expectCases({
        {"return strsub('abc', -1e30, 1e30), strsub('abc', 0/0), strrep('x', -5) == '', strrep('', 1e9) == ''",
         "abc abc 1 1"},
        {"return mod(-6, 3), mod(5, 0), mod(-2^63, -1), mod(1e300, 7), mod('7', 4), max(1, '2'), floor('2.5')",
         "-0 nan -0 1 3 2 2"},
        {"return format('%d %d %x', 4294967295, 0/0, -1)", "4294967295 0 ffffffff"},
        {"return getn({n = 0/0}), getn({[1e300] = 1}), getn({n = -3})", "0 2147483646 -3"},
        {"local zero, t = 0, {} t[-zero] = 'a' return t[0], next(t)", "a 0 a"},
        {"return random(5, 5), random(-2^31, 2^31) ~= nil", "5 1"},
        {"max(1, {})", "test.lua:1: bad argument #2 to 'max' (number expected, got table)"},
        {"strfind('a', 'a[')", "test.lua:1: bad pattern: a '[' is not closed; for the character, write %["},
        {"return gsub('a', '(', '-')", "-a- 2"},
        {"strfind('a', '(a')", "test.lua:1: bad pattern: a '(' is not closed; for the character, write %("},
        {"return strfind('a', 'b['), strfind('a)', ')')", "nil 2 2"},
    });
}

TEST(Sort, IsStableAndSurvivesAnyComparison) {
    expectCases({
        {"t = {'b2', 'a1', 'b1', 'a2'} sort(t, function(x, y) return strbyte(x) < strbyte(y) end) return t[1], t[2], "
         "t[3], t[4]",
         "a1 a2 b2 b1"},
        {"t = {} for i = 1, 99 do t[i] = {i} end sort(t, function() t[random(99)] = nil return {} end) "
         "sum = 0 for i = 1, 99 do sum = sum + t[i][1] end return sum",
         "4950"},
    });
}

TEST(Traversal, GoesOnAfterItsKeyIsRemovedAndCollected) {
    expectCases({
        {"t, n = {}, 0 for i = 1, 20 do t[{}] = i t[strrep('k', 40) .. i] = i end "
         "local k = next(t) while k do t[k] = nil collectgarbage() n = n + 1 k = next(t, k) end return n",
         "40"},
        {"t, n = {}, 0 for i = 1, 20 do t[{}] = i end foreach(t, function(k) t[k] = nil k = nil collectgarbage() n = n "
         "+ 1 end) return n",
         "20"},
    });
}

TEST(Library, KeepsTheDeprecatedFunctionsThatTheGameHas) {
    expectCases({
        {"rawsetglobal('x', 5) return rawgetglobal('x'), nextvar(nil) == next(globals()), ascii('A')", "5 1 65"},
        {"x = 'it' return foreachvar(function(name, value) return value == 'it' and name end)", "x"},
    });
}

} // namespace
} // namespace stillwell::lua
