#include "app/disc/script_check.h"

#include "lua/bytecode/chunk.h"
#include "lua/bytecode/verifier.h"

#include <algorithm>

namespace stillwell::app {
namespace {

using content::disc::ByteReader;
using content::disc::Tally;

/// In the order of lua::Opcode.
constexpr std::array<int, lua::opcodeCount> publishedOpcodeCounts{
    11448, 1986, 99967, 14,    14669, 660,  332946, 116605, 100925, 40796, 0,   34460, 295681, 12760, 81981, 9900, 44,
    70285, 2296, 27519, 57849, 62099, 2133, 1095,   1630,   132,    663,   219, 24,    7175,   26,    410,   8609, 2277,
    241,   875,  155,   358,   1987,  6337, 1,      2,      6990,   2,     826, 826,   2504,   2504,  10981};

std::string labelOfOpcode(std::size_t opcode) {
    return fmt::format("instructions {}", lua::opcodeInfo(static_cast<lua::Opcode>(opcode)).name);
}

std::vector<Tally> scriptTallies() {
    std::vector<Tally> tallies{{"chunks", 467},
                               {"bytes in chunks", 10'379'282},
                               {"bytes in global.lua", 169'601},
                               {"stripped chunks, read to their last byte", 467},
                               {"chunks that pass our verifier", 467},
                               {"functions", 11'448},
                               {"functions with locals, lines or varargs", 0}};
    for (std::size_t opcode = 0; opcode < publishedOpcodeCounts.size(); ++opcode) {
        tallies.push_back({labelOfOpcode(opcode), publishedOpcodeCounts[opcode]});
    }
    return tallies;
}

/// It uses the reader and the verifier that the game does, so a chunk that passes here loads there.
class ScriptCheck final : public content::disc::FormatCheck {
public:
    ScriptCheck() : FormatCheck("Scripts", scriptTallies()) {}

    void seeEntry(const content::disc::Disc& /*disc*/, const content::disc::Entry& entry, content::disc::EntryKind kind,
                  const ByteReader& bytes) override {
        if (kind != content::disc::EntryKind::Script) {
            return;
        }
        count("chunks");
        count("bytes in chunks", entry.size);
        count("bytes in global.lua", entry.hash == content::disc::entryHash("global.lua") ? entry.size : 0);
        auto program = lua::readChunk(bytes.rest(), bytes.place());
        if (!program) {
            throw content::disc::Damage(program.error().message);
        }
        // A chunk that was not stripped would put its own name in the report.
        program->file = bytes.place();
        // The header's test number may differ in its fraction.
        constexpr std::size_t headerBytes = 0x15;
        count("stripped chunks, read to their last byte",
              bytes.rest().substr(headerBytes) == lua::writeChunk(*program, true).substr(headerBytes));
        seeFunction(program->main);
        if (const auto flow = lua::verify(*program); !flow) {
            throw content::disc::Damage(flow.error().message);
        }
        count("chunks that pass our verifier");
    }

    void finish(const content::disc::Disc& /*disc*/) override {
        for (std::size_t opcode = 0; opcode < publishedOpcodeCounts.size(); ++opcode) {
            count(labelOfOpcode(opcode), instructions_[opcode]);
        }
    }

private:
    void seeFunction(const lua::Prototype& function) {
        count("functions");
        count("functions with locals, lines or varargs",
              !function.locals.empty() || !function.lines.empty() || function.isVararg);
        for (const lua::StackInstruction instruction : function.code) {
            ++instructions_[static_cast<std::size_t>(instruction.opcode())];
        }
        for (const lua::Prototype& inner : function.functions) {
            seeFunction(inner);
        }
    }

    std::array<std::int64_t, 1 << lua::StackInstruction::opcodeBits> instructions_{};
};

} // namespace

content::disc::FormatChecks makeAllChecks() {
    content::disc::FormatChecks checks = content::disc::makeFormatChecks();
    const auto textures = std::ranges::find_if(checks, [](const auto& check) { return check->name() == "Textures"; });
    checks.insert(textures, std::make_unique<ScriptCheck>());
    return checks;
}

} // namespace stillwell::app
