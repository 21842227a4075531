// Each of the disc's formats: the input stands in for one entry or file of a small disc, which is then used and
// verified.
#include "targets.h"

#include "assets/collision_mesh.h"
#include "assets/level_scenery.h"
#include "base/text.h"
#include "content/builtin/figures/builtin_figures.h"
#include "content/disc/archive/volume_kinds.h"
#include "content/disc/movies/captions.h"
#include "content/disc/verify/survey.h"
#include "content/library.h"
#include "support/disc/characters.h"
#include "support/disc/levels.h"
#include "support/disc/movies.h"
#include "support/disc/sample_game.h"
#include "support/program.h"

namespace stillwell::fuzz {
namespace {

using content::Library;
using test::TestDisc;

/// A small disc, and what a game asks of it.
struct Kind {
    TestDisc (*make)();
    void (*use)(const Library&);
};

TestDisc flatDisc() {
    TestDisc disc;
    test::addSampleGame(disc);
    std::erase_if(disc.entries, [](const auto& entry) { return entry.first.ends_with(".lua"); });
    disc.entry("warriors.glr") = std::string(disc.open()->archive().read("warriors.glr").rest());
    return disc;
}

void useFlat(const Library& library) {
    for (const char* name : {"interface/move", "interface/wanted", "music/sample"}) {
        std::ignore = library.sound(name);
    }
    std::ignore = library.artwork().sprite(69);
    std::ignore = library.artwork().glyph(Typeface::Small, 'A');
}

TestDisc levelDisc() {
    TestDisc disc;
    test::addSampleLevels(disc);
    std::erase_if(disc.entries, [](const auto& entry) { return entry.first.starts_with("level70"); });
    return disc;
}

void useLevel(const Library& library) {
    if (const auto level = library.level("level99")) {
        std::ignore = CollisionMesh((*level)->triangles).bounds();
        std::ignore = (*level)->makeScenery();
    }
}

TestDisc characterDisc() {
    Figure extra = *content::builtinFigure("civilian");
    extra.nearMesh.indices.resize(60);
    TestDisc disc;
    test::addCharacter(disc, "extra", "generic_header", extra, 1);
    const test::TestClip walk = test::recordedClip((*Library().animations())[ClipId::Walk], 6);
    disc.addResource("generic_header", test::characterDataChunks({{408, walk}, {700, walk}}));
    return disc;
}

void useCharacter(const Library& library) {
    const auto figure = library.figure("extra");
    for (const ClipId id : {ClipId::Walk, ClipId{700}}) {
        const Pose pose = figurePose(*figure, *library.animations(), {.clip = id, .time = 3});
        std::ignore = skinMatrices(*figure, jointFrames(figure->skeleton, pose));
    }
}

TestDisc movieDisc() {
    return {.files = {{"PSS/TRAILER.BIK", test::binkBytes({})}}};
}

constexpr Kind flat{flatDisc, useFlat};
constexpr Kind level{levelDisc, useLevel};
constexpr Kind character{characterDisc, useCharacter};
/// Playing it is FFmpeg's work, and verifying it ours.
constexpr Kind movie{movieDisc, [](const Library& /*unused*/) {}};

/// `part` is a file, if it is in capitals; an entry, if it has a dot; or else a resource.
Target discTarget(std::string_view name, Kind kind, const std::string& part) {
    const auto bytesIn = [part](TestDisc& disc) -> std::string& {
        if (lowerCase(part) != part) {
            return disc.files.try_emplace(part, disc.allFiles().at(part)).first->second;
        }
        return part.find('.') != std::string::npos ? disc.entry(part) : disc.resourceEntry(part);
    };
    const auto run = [=, disc = std::optional<TestDisc>()](std::string_view input) mutable {
        bytesIn(disc ? *disc : disc.emplace(kind.make())) = input;
        if (const auto opened = content::disc::attempt([&] { return disc->open(); })) {
            Library library;
            library.useDisc(*opened);
            kind.use(library);
            std::ignore = surveyDisc(**opened, content::disc::makeFormatChecks());
        }
    };
    const auto examples = [=] {
        TestDisc disc = kind.make();
        return std::vector{bytesIn(disc)};
    };
    return {name, run, examples};
}

void readCaptions(std::string_view bytes) {
    using namespace content::disc;
    const ByteReader reader("fuzz", std::string(bytes));
    std::ignore = attempt([&] { return readCaptionGroups(reader); });
    std::ignore = attempt([&] { return timeCaptions({.lines = {"a", "b"}}, readCaptionEvents(reader)); });
}

std::vector<std::string> captionExamples() {
    return {test::captionTextBytes({{0, "ENGLISH"}, {1, "l99_in_sub"}, {2, "A card"}, {3, "A line"}}),
            test::captionSceneBytes({{8, 0x29, 0}, {12, 26, 0}, {31, 0x29, 4}})};
}

void readCueSheet(std::string_view text) {
    static const test::ScratchFolder folder;
    std::ignore = content::disc::imageOfCueSheet(folder.write("disc.cue", text));
}

} // namespace

std::vector<Target> discTargets() {
    return {
        {"disc-cue-sheet", readCueSheet,
         [] {
             return std::vector<std::string>{"FILE \"disc.bin\" BINARY\n TRACK 01 MODE2/2352\n INDEX 01 00:00:00\n"};
         }},
        discTarget("disc-directory", flat, "WARRIORS.DIR"),
        discTarget("disc-lists", flat, "warriors.glr"),
        discTarget("disc-sheet", flat, "part_page0"),
        discTarget("disc-sound-index", flat, "menu.msd"),
        discTarget("disc-sound-bank", flat, "menu.msb"),
        discTarget("disc-level", level, "level99.lev"),
        discTarget("disc-world", level, "level99s_sec.wld"),
        discTarget("disc-world-part", level, "level99s_ms1.sec"),
        discTarget("disc-objects", level, "level99_objs.txt"),
        discTarget("disc-model", character, "extra_geo"),
        discTarget("disc-clips", character, "generic_header"),
        discTarget("disc-bink", movie, "PSS/TRAILER.BIK"),
        {"disc-captions", readCaptions, captionExamples},
    };
}

} // namespace stillwell::fuzz
