#include "support/disc/characters.h"
#include "support/disc/levels.h"
#include "support/disc/movies.h"
#include "support/disc/sample_game.h"
#include "support/disc/test_disc.h"
#include "support/program.h"

namespace stillwell::test {
namespace {

TestDisc makeSampleDisc() {
    TestDisc disc;
    // Scripts, sheets and sounds.
    addSampleGame(disc);

    // The level and the figure.
    addSampleLevels(disc);
    addSampleCharacters(disc);
    addLevelFile(disc, "level100", {.triangles = {{{Vec3{-9, -9, 0}, Vec3{9, -9, 0}, Vec3{0, 9, 0}}, 0, 5}}});

    // The movie. Under this name nothing plays it unasked.
    disc.files["PSS/TRAILER.BIK"] = binkBytes({});

    return disc;
}

} // namespace

const TestDisc& sampleDisc() {
    static const TestDisc disc = makeSampleDisc();
    return disc;
}

const std::filesystem::path& sampleImage() {
    static const ScratchFolder folder;
    static const std::filesystem::path image = sampleDisc().writeImage(folder.path() / "sample.iso");
    return image;
}

} // namespace stillwell::test
