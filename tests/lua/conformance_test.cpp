#include "base/hasher.h"
#include "lua/bytecode/chunk.h"
#include "lua/call_observer.h"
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

TEST_P(Conformance, UnderAnObserver) {
    struct Counter : CallObserver {
        int entered = 0;
        int left = 0;
        void enterFunction(const EnteredFunction& /*function*/) override { ++entered; }
        void leaveFunction() noexcept override { ++left; }
    } counter;
    Sandbox plain;
    Sandbox observed;
    observed.observer = &counter;
    EXPECT_EQ(observed.run(source()), plain.run(source()));
    EXPECT_EQ(observed.output, plain.output);
    EXPECT_EQ(hashOf(observed.state), hashOf(plain.state));
    EXPECT_EQ(observed.state.memoryUsed(), plain.state.memoryUsed());
    EXPECT_GT(counter.entered, 0);
    EXPECT_EQ(counter.left, counter.entered);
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
