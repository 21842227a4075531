#include "lua/bytecode/chunk.h"
#include "lua/compiler/compiler.h"
#include "lua/sandbox.h"

namespace stillwell::lua {
namespace {

class Conformance : public testing::TestWithParam<std::string> {
protected:
    static std::string source() { return conformanceFile(GetParam() + ".lua"); }

    static void expectOutput(const std::string& script, const Options& options = {}) {
        Sandbox lua(options);
        EXPECT_EQ(lua.run(script), "");
        EXPECT_EQ(lua.output, conformanceFile(GetParam() + ".out"));
        EXPECT_THAT(lua.reports, testing::IsEmpty());
    }
};

TEST_P(Conformance, AsSource) {
    expectOutput(source());
}

TEST_P(Conformance, AsStockChunks) {
    expectOutput(conformanceFile(GetParam() + ".luac"));
    if (const Result<std::string> wide = readFile("tests/lua/conformance/" + GetParam() + ".64.luac")) {
        expectOutput(*wide);
    }
}

TEST_P(Conformance, CompiledByUs) {
    const Program program = readProgram(source(), "case.lua").value();
    expectOutput(writeChunk(program, false));
    expectOutput(writeChunk(program, true));
}

TEST_P(Conformance, SavedByAWindowsEditor) {
    std::string saved = "\xEF\xBB\xBF";
    for (const char c : source()) {
        saved += c == '\n' ? std::string("\r\n") : std::string(1, c);
    }
    expectOutput(saved);
}

TEST_P(Conformance, WithACollectionAtEveryChance) {
    // `gc` builds a list of 50,000 nodes, and would walk it again for each.
    expectOutput(source(), {.instructionBudget = Options::unlimited, .collectEagerly = GetParam() != "gc"});
}

INSTANTIATE_TEST_SUITE_P(Lua, Conformance, testing::ValuesIn(conformanceNames()),
                         [](const auto& test) { return test.param; });

} // namespace
} // namespace stillwell::lua
