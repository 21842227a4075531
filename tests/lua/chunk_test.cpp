#include "base/random.h"
#include "lua/bytecode/chunk.h"
#include "lua/bytecode/disassembler.h"
#include "lua/bytecode/verifier.h"
#include "lua/compiler/compiler.h"
#include "lua/sandbox.h"

namespace stillwell::lua {
namespace {

/// A chunk as some other build of Lua 4.0 would write it.
struct ForeignChunk {
    bool bigEndian = false;
    int intBytes = 4;
    int sizeBytes = 4;
    int instructionBytes = 4;
    int instructionBits = 32;
    int bBits = 9;
    int numberBytes = 8;

    [[nodiscard]] std::string word(std::uint64_t value, int width) const {
        std::string bytes;
        for (int i = 0; i < width; ++i) {
            bytes += static_cast<char>(value >> (8 * (bigEndian ? width - 1 - i : i)));
        }
        return bytes;
    }
    [[nodiscard]] std::string number(double value) const {
        return word(numberBytes == 4 ? std::bit_cast<std::uint32_t>(static_cast<float>(value))
                                     : std::bit_cast<std::uint64_t>(value),
                    numberBytes);
    }
    [[nodiscard]] std::string integers(std::initializer_list<int> values) const {
        std::string bytes;
        for (const int value : values) {
            bytes += word(value, intBytes);
        }
        return bytes;
    }
    [[nodiscard]] std::string instruction(Opcode opcode, std::uint64_t u) const {
        return word(u << 6 | static_cast<std::uint64_t>(opcode), instructionBytes);
    }

    /// `return -3, abs(-1.5)`
    [[nodiscard]] std::string bytes() const {
        std::string out(chunkSignature);
        for (const int field :
             {0x40, bigEndian ? 0 : 1, intBytes, sizeBytes, instructionBytes, instructionBits, 6, bBits, numberBytes}) {
            out += static_cast<char>(field);
        }
        out += number(chunkTestNumber) + word(0, sizeBytes) + integers({0, 0}) + '\0' + integers({3, 0, 0, 1});
        out += word(4, sizeBytes) + "abs" + '\0' + integers({1}) + number(1.5) + integers({0, 6});
        const std::uint64_t zero = (std::uint64_t{1} << (instructionBits - 7)) - 1;
        return out + instruction(Opcode::PushInt, zero - 3) + instruction(Opcode::GetGlobal, 0) +
               instruction(Opcode::PushNegNum, 0) +
               instruction(Opcode::Call, 1U << bBits | std::min((1U << bBits) - 1, 255U)) +
               instruction(Opcode::Return, 0) + instruction(Opcode::End, 0);
    }
};

TEST(Chunk, LoadsAsItsHeaderSays) {
    for (const ForeignChunk& chunk : std::initializer_list<ForeignChunk>{
             {},
             {.bigEndian = true},
             {.numberBytes = 4},
             {.sizeBytes = 8, .instructionBytes = 8},
             {.bigEndian = true,
              .intBytes = 8,
              .sizeBytes = 8,
              .instructionBytes = 8,
              .instructionBits = 64,
              .numberBytes = 4},
             {.intBytes = 2, .sizeBytes = 2, .instructionBytes = 2, .instructionBits = 16, .bBits = 5}}) {
        EXPECT_EQ(Sandbox().run(chunk.bytes()), "-3 1.5");
    }
}

TEST(Chunk, FromAnotherLuaIsRefusedByName) {
    EXPECT_THAT(Sandbox().run("\x1bLua\x54"), testing::StartsWith("test.lua: this chunk is for Lua 5.4, not 4.0"));
    EXPECT_THAT(Sandbox().run("\x1bLJ\x02"), testing::StartsWith("test.lua: this chunk is for LuaJIT"));
}

TEST(Chunk, IsWrittenAsStockLuaWritesIt) {
    for (const std::string& name : conformanceNames()) {
        const std::string stock = conformanceFile(name + ".luac");
        EXPECT_EQ(writeChunk(readChunk(stock, name).value(), true), stock) << name;
    }
}

TEST(Chunk, CutShortAnywhereIsRefused) {
    const std::string whole = conformanceFile("upvalues.64.luac");
    for (std::size_t length = 1; length < whole.size(); length += 7) {
        ASSERT_FALSE(readChunk(whole.substr(0, length), "cut")) << length;
    }
    EXPECT_TRUE(readChunk(whole + std::string(100, '\0'), "padded"));
}

std::string verdictOn(std::vector<StackInstruction> code) {
    const Result<Flow> flow = verify({.file = "x", .main = {.code = std::move(code)}});
    return flow ? "accepted" : flow.error().message;
}

TEST(Verifier, SaysWhatIsWrong) {
    using enum Opcode;
    using testing::HasSubstr;
    const auto u = StackInstruction::withU;
    const auto s = StackInstruction::withS;
    EXPECT_EQ(verdictOn({u(PushNil, 1), u(Return, 0), u(Pop, 99)}), "accepted");
    EXPECT_EQ(verdictOn({u(PushNil, 1), u(Add, 0)}),
              "x: the chunk is damaged: the stack runs empty, at instruction 2 of the function of line 0");
    EXPECT_THAT(verdictOn({}), HasSubstr("control leaves the code"));
    EXPECT_THAT(verdictOn({s(Jmp, 5)}), HasSubstr("control leaves the code"));
    EXPECT_THAT(verdictOn({u(PushNil, 1), s(Jmp, -2)}), HasSubstr("paths meet with different stacks"));
    EXPECT_THAT(verdictOn({u(PushNil, 5000), u(End, 0)}), HasSubstr("too deep"));
    EXPECT_THAT(verdictOn({u(GetLocal, 0), u(End, 0)}), HasSubstr("no such local"));
    EXPECT_THAT(verdictOn({u(GetGlobal, 0), u(End, 0)}), HasSubstr("no such string"));
    EXPECT_THAT(verdictOn({u(PushUpvalue, 0), u(End, 0)}), HasSubstr("uses an upvalue"));
    EXPECT_THAT(verdictOn({u(PushNil, 1), StackInstruction::withAB(Call, 0, allResults), u(End, 0)}),
                HasSubstr("left unused"));
}

/// Runs damaged scripts. To try other ones, pass --gtest_random_seed.
class Mutation : public testing::Test {
protected:
    void run(const std::string& script) {
        lua_.state = pristine_;
        lua_.output.clear();
        const std::string outcome = lua_.run(script);
        ran_ += lua_.output.empty() ? 0 : 1;
        lua_.state.collectGarbage(lua_);
        ASSERT_EQ(lua_.run("return 1 + 1"), "2") << outcome;
    }

    template <typename Items>
    auto& pick(Items& items) {
        return items[random_.next() % items.size()];
    }

    void mutate(Prototype& function) {
        if (!function.functions.empty() && random_.between(0, 1) == 0) {
            return mutate(pick(function.functions));
        }
        StackInstruction& victim = pick(function.code);
        switch (random_.between(0, 3)) {
        case 0:
            victim = StackInstruction::withU(static_cast<Opcode>(random_.between(0, opcodeCount - 1)), victim.u());
            break;
        case 1: victim = StackInstruction::withU(victim.opcode(), victim.u() + random_.between(-3, 3)); break;
        case 2:
            victim = StackInstruction::withAB(victim.opcode(), victim.a() + random_.between(-2, 2), victim.b());
            break;
        default: std::swap(victim, pick(function.code));
        }
    }

    Sandbox lua_{{.instructionBudget = 100'000, .heapLimit = 4 << 20}};
    State pristine_ = lua_.state;
    Random random_{static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed))};
    int ran_ = 0;
};

TEST_F(Mutation, OfInstructionsNeverCrashes) {
    for (const std::string& name : conformanceNames()) {
        const Program original = readProgram(conformanceFile(name + ".lua"), name).value();
        Program sound;
        for (int round = 0; round < 100; ++round) {
            // Changes that get past the verifier pile up, to make code that no compiler would.
            sound = round % 20 == 0 ? original : sound;
            Program mutant = sound;
            mutate(mutant.main);
            run(writeChunk(mutant, false));
            sound = verify(mutant) ? mutant : sound;
        }
    }
    EXPECT_GT(ran_, 700) << "too few mutants get past the verifier to test the VM";
}

TEST_F(Mutation, OfBytesNeverCrashes) {
    for (const char* name :
         {"calls.64.luac", "errors.luac", "constructors.luac", "lexer.lua", "patterns.lua", "format.lua"}) {
        const std::string original = conformanceFile(name);
        for (int round = 0; round < 150; ++round) {
            std::string script = original;
            const char replacement = round % 2 == 0 ? pick(original) : static_cast<char>(random_.next());
            pick(script) = replacement;
            run(script);
            if (const Result<Program> program = readProgram(script, name); program && round % 4 == 0) {
                EXPECT_THAT(disassemble(*program), testing::StartsWith("main <"));
            }
        }
    }
    EXPECT_GT(ran_, 200);
}

} // namespace
} // namespace stillwell::lua
