// An image of the retail disc's size and number of entries. It is sparse, and its entries share their bytes.
#include "app/disc/script_check.h"
#include "content/disc/verify/survey.h"
#include "content/library.h"
#include "support/disc/sample_game.h"
#include "support/disc/sheets.h"
#include "support/program.h"

#include <benchmark/benchmark.h>

#include <sys/resource.h>

namespace stillwell {
namespace {

namespace fs = std::filesystem;
using content::disc::Disc;

std::string packOfTextures(int count) {
    std::vector<std::string> resources(count);
    for (int i = 0; i < count; ++i) {
        const std::string name = fmt::format("wall{}", i);
        resources[i] = test::resourceBytes(name, {{0x2A, test::dictionaryBytes({{name, Image(128, 128, white)}})}});
    }
    return test::packBytes(resources);
}

fs::path writeRetailSizeImage(const test::ScratchFolder& folder) {
    constexpr std::size_t retailEntries = 10'701;
    test::TestDisc disc = test::sampleDisc();
    disc.entry("largest.pak") = packOfTextures(317);
    disc.entry("usual.pak") = packOfTextures(8);
    disc.characters.resize(543, disc.characters.empty() ? std::array<std::string, 4>{} : disc.characters.back());
    disc.dependencies.resize(9'223);
    const auto small = disc.open();
    const content::disc::Entry usual = *small->archive().find("usual.pak");
    test::ByteWriter directory = test::ByteWriter().u32(retailEntries).padTo(16);
    for (std::size_t i = 0; i < retailEntries; ++i) {
        const bool own = i < small->archive().entries().size();
        const content::disc::Entry& entry = own ? small->archive().entries()[i] : usual;
        directory.u32(entry.offset, entry.size, own ? entry.hash : test::crcOf(std::to_string(i)));
    }
    disc.files["WARRIORS.DIR"] = directory.str();
    const fs::path files = disc.writeFolder(folder.path() / "files");
    fs::resize_file(files / "WARRIORS.WAD", 1'495'371'776);
    fs::resize_file(files / "IOP/BFW.SND", 1'402'861'568);
    fs::resize_file(files / "IOP/MUSIC.SND", 960'063'488 + 437'000'000); // With room for the movies.
    test::runShell(folder, "genisoimage -quiet files | dd of=retail.iso bs=1M iflag=fullblock conv=sparse");
    return folder.path() / "retail.iso";
}

const fs::path& retailSizeImage() {
    static const test::ScratchFolder folder;
    static const fs::path image = writeRetailSizeImage(folder);
    return image;
}

/// Target: 50 ms.
void openRetailSizeImage(benchmark::State& state) {
    const fs::path& image = retailSizeImage();
    for ([[maybe_unused]] auto iteration : state) {
        const auto disc = Disc::open(image).value();
        content::Library library;
        library.useDisc(disc);
        state.counters["entries"] = static_cast<double>(disc->archive().entries().size());
    }
    state.counters["imageGB"] = static_cast<double>(fs::file_size(image)) / 1e9;
}
BENCHMARK(openRetailSizeImage)->Unit(benchmark::kMillisecond);

/// Target: 300 MB. The peak is this whole program's, so it includes the writing of the image.
void verifyRetailSizeImage(benchmark::State& state) {
    const auto disc = Disc::open(retailSizeImage()).value();
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(content::disc::surveyDisc(*disc, app::makeAllChecks()));
    }
    for (const content::disc::Entry& entry : disc->archive().entries()) {
        state.counters["readGB"] += entry.size / 1e9;
    }
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["peakMB"] = static_cast<double>(usage.ru_maxrss) / 1024;
}
BENCHMARK(verifyRetailSizeImage)->Unit(benchmark::kMillisecond)->Iterations(1);

} // namespace
} // namespace stillwell
