#include "lua/bytecode/disassembler.h"
#include "lua/compiler/compiler.h"
#include "lua/sandbox.h"

namespace stillwell::lua {
namespace {

TEST(Compiler, MakesStockCode) {
    const Program program =
        compile("local hp = 2.5\nfunction hurt(n) return %hp - n end\nwhile hp > 0 do hp = hp - 1 end", "a.lua")
            .value();
    EXPECT_EQ(disassemble(program), R"(main <a.lua:0> parameters: 0, slots: 3
     1  [1]    PUSHNUM     0        ; 2.5
     2  [2]    GETLOCAL    0        ; hp
     3  [2]    CLOSURE     0 1      ; main.0
     4  [2]    SETGLOBAL   0        ; "hurt"
     5  [3]    GETLOCAL    0        ; hp
     6  [3]    PUSHINT     0
     7  [3]    JMPLE       4        ; to 12
     8  [3]    GETLOCAL    0        ; hp
     9  [3]    ADDI        -1
    10  [3]    SETLOCAL    0        ; hp
    11  [3]    JMP         -7       ; to 5
    12  [3]    END

main.0 <a.lua:2> parameters: 1, slots: 3
     1  [2]    PUSHUPVALUE 0
     2  [2]    GETLOCAL    0        ; n
     3  [2]    SUB
     4  [2]    RETURN      1
     5  [2]    END
)");
}

TEST(Compiler, SaysWhereAndWhat) {
    expectCases({
        {"if x then\n\ny = 1",
         "test.lua:3: expected 'end' to close the 'if' of line 1, but found the end of the script"},
        {"x = 1\nx = 'open\n", "test.lua:2: this string lacks its closing '"},
        {"x = [[\n\n", "test.lua:1: this string lacks its closing ]]"},
        {"x = #t", "test.lua:1: Lua 4.0 has no '#'; use getn(t) or strlen(s)"},
        {"x = 5 % 2", "test.lua:1: expected a name, but found '2'; for a remainder, Lua 4.0 has mod(a, b)"},
        {"x = a % b\ny = 1",
         "test.lua:2: expected '=' or the arguments of a call, but found 'y'; for a remainder, Lua 4.0 has mod(a, b)"},
        {"local function f() end", "test.lua:1: Lua 4.0 has no 'local function'; write 'local name = function'"},
        {"x = {1, a = 2}",
         "test.lua:1: expected ';' between a constructor's list items and its named fields, but found 'a'"},
        {"x = 1\n\nbreak", "test.lua:3: 'break' is outside any loop"},
        {"a, f() = 1", "test.lua:1: a call cannot be assigned to"},
        {"\xFF\xFEx", "test.lua:1: this file is saved as UTF-16; save it as UTF-8"},
    });
}

TEST(Compiler, TakesEveryStyleOfLineEnding) {
    for (const char* end : {"\n", "\r\n", "\r"}) {
        EXPECT_EQ(Sandbox().run(fmt::format("-- note{0}return [[a{0}b]] == 'a\\{0}b', strlen([[{0}]])", end)), "1 1");
        EXPECT_THAT(Sandbox().run(repeated(end, 2) + "x()"), testing::StartsWith("test.lua:3:"));
    }
}

TEST(Compiler, RefusesWhatIsNestedTooDeep) {
    constexpr int many = 20'000;
    for (const std::string& script :
         {"x = " + repeated("(", many), "x = " + repeated("{", many), "x = " + repeated("not ", many) + "1",
          repeated("do ", many), "x = " + repeated("function() return ", many), "x = a" + repeated(" + a", many),
          "x = a" + repeated(" or a", many), "if a" + repeated(" and a", many) + " then end",
          "x = a" + repeated(".a", many), "a" + repeated("()", many), "x = a" + repeated(" .. a", many)}) {
        EXPECT_EQ(Sandbox().run(script), "test.lua:1: this is nested more than 1000 deep; split it up")
            << script.substr(0, 30);
    }
}

TEST(Compiler, KeepsToTheLimitsOfTheGamesLua) {
    const auto tooMany = [](const char* what) {
        return fmt::format("test.lua:1: a function may have at most {}; split it up", what);
    };
    expectCases({
        {repeated("local a = 1 ", 200) + "return a", "1"},
        {repeated("local a ", 201), tooMany("200 locals in scope")},
        {"print(" + repeated("1, ", 250) + "1)", tooMany("250 values in use at once")},
        {"a" + repeated(", a", 5000) + " = f()", tooMany("250 values in use at once")},
        {"function f(a" + repeated(", a", 100) + ") end", tooMany("100 parameters")},
        {"if nil then " + repeated("elseif nil then ", 5000) + "else return getn({" + repeated("1, ", 70'000) +
             "}) end",
         "70000"},
    });
}

} // namespace
} // namespace stillwell::lua
