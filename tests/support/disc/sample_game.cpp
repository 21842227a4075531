#include "support/disc/sample_game.h"

#include "base/files.h"
#include "lua/bytecode/chunk.h"
#include "lua/compiler/compiler.h"
#include "support/disc/sheets.h"
#include "support/disc/sounds.h"

namespace stillwell::test {
namespace {

void addSampleScripts(TestDisc& disc) {
    // Benchmarks use it too, from any folder.
    const auto root = std::filesystem::canonical("/proc/self/exe").parent_path() / STILLWELL_ROOT_FROM_BUILD;
    const std::filesystem::directory_iterator folder(root / "tests/support/disc/scripts");
    for (const std::filesystem::path& file : std::set<std::filesystem::path>(begin(folder), end(folder))) {
        disc.entry(file.filename().string()) = chunkBytes(readFile(file).value());
    }
}

void addSampleSheets(TestDisc& disc) {
    disc.sheets.assign(14, "menu_system");
    disc.sheets[0] = "part_page0";
    disc.sheets[13] = "big_font";
    disc.addResource("part_page0", fontChunks("part_page0", 94, sampleInk));
    disc.addResource("big_font", fontChunks("big_font", 0, white));
    const Image flag = checkerImage(32, 16, 4, {200, 30, 30}, white);
    disc.addResource("menu_system", sheetChunks({"menu_system", flag}, {{0, 0, 24, 12}}));
}

} // namespace

std::string chunkBytes(std::string_view source) {
    const auto program = lua::compile(source, "sample");
    return program ? lua::writeChunk(*program, true) : throw std::invalid_argument(program.error().message);
}

void addSampleGame(TestDisc& disc) {
    addSampleScripts(disc);
    addSampleSheets(disc);
    setSounds(disc, {{"vags/interface/menu/synthy_12", steadyAdpcm(10, 1), "menu"},
                     {"vags/interface/menu/synthy_45", steadyAdpcm(20, 2), "menu"},
                     {"vags/misc/hudalarm", steadyAdpcm(30, 3), "", 36},
                     {"vags/speeches/welcome", steadyAdpcm(394, -1)}});
    setMusic(disc, "music/sample", steadyAdpcm(50, 1), steadyAdpcm(50, -1), 320);
}

} // namespace stillwell::test
