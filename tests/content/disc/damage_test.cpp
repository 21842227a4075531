#include "assets/collision_mesh.h"
#include "assets/level_scenery.h"
#include "content/builtin/clips/builtin_animations.h"
#include "content/builtin/figures/builtin_figures.h"
#include "content/disc/tools/entry_names.h"
#include "content/disc/verify/survey.h"
#include "content/library.h"
#include "support/disc/characters.h"
#include "support/disc/levels.h"
#include "support/disc/sample_game.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace stillwell::content::disc {
namespace {

/// Cuts the bytes short, or overwrites some with the values that break readers.
void damageBytes(std::string& bytes) {
    const auto below = [](std::size_t limit) { return *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, limit)); };
    if (below(4) == 0) {
        bytes.resize(below(bytes.size()));
        return;
    }
    for (std::size_t left = 1 + below(4); left > 0; --left) {
        // Headers are where a wrong number does most.
        const std::size_t at = below(below(2) == 0 ? std::min<std::size_t>(bytes.size(), 256) : bytes.size());
        const std::size_t length = std::min(1 + below(4), bytes.size() - at);
        bytes.replace(at, length, length, *rc::gen::element('\0', '\x01', '\x7F', '\x80', '\xFF'));
    }
}

/// Everything of the flat formats that a game or a tool would ask for. Gives the errors.
std::vector<std::string> errorsOnUsing(const test::TestDisc& written) {
    std::vector<std::string> errors;
    const auto disc = attempt([&] { return written.open(&errors); });
    if (!disc) {
        return {disc.error().message};
    }
    Library library;
    library.useDisc(*disc);
    for (const char* name : {"interface/move", "interface/accept", "interface/wanted"}) {
        EXPECT_TRUE(library.sound(name) != nullptr);
    }
    std::ignore = library.sound("music/sample");
    std::ignore = library.script("level99");
    EXPECT_TRUE(library.artwork().sprite(69) != nullptr);
    EXPECT_TRUE(library.artwork().glyph(Typeface::Small, 'A').advance > 0);
    EXPECT_TRUE(library.artwork().glyph(Typeface::Big, 'A').advance > 0);
    const FormatChecks checks = makeFormatChecks();
    std::ranges::copy(surveyDisc(**disc, checks), std::back_inserter(errors));
    return errors;
}

test::TestDisc flatFormatsDisc() {
    test::TestDisc disc;
    test::addSampleGame(disc);
    disc.entry("warriors.glr") = std::string(disc.open()->archive().read("warriors.glr").rest());
    return disc;
}

bool namesItsPlace(const std::string& error) {
    return error.find(", offset 0x") != std::string::npos || error.starts_with("warriors.glr");
}

TEST(DiscDamage, TheWholeDiscGivesNoError) {
    EXPECT_THAT(errorsOnUsing(flatFormatsDisc()), testing::IsEmpty());
}

TEST(DiscDamage, ADamagedEntryGivesErrorsWithTheirPlacesAndTheRestWorks) {
    test::TestDisc whole = flatFormatsDisc();
    std::erase_if(whole.entries, [](const auto& entry) { return entry.first.ends_with(".lua"); });
    EXPECT_TRUE(rc::check([&] {
        test::TestDisc disc = whole;
        damageBytes(disc.entries[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, disc.entries.size()))].second);
        for (const std::string& error : errorsOnUsing(disc)) {
            RC_LOG() << error;
            RC_ASSERT(namesItsPlace(error));
        }
    }));
}

TEST(DiscDamage, SoDoesADamagedFile) {
    const test::TestDisc whole = flatFormatsDisc();
    const auto files = whole.allFiles();
    EXPECT_TRUE(rc::check([&] {
        test::TestDisc disc = whole;
        const char* name =
            *rc::gen::element<const char*>("WARRIORS.DIR", "WARRIORS.WAD", "IOP/BFW.SND", "IOP/MUSIC.SND");
        damageBytes(disc.files[name] = files.at(name));
        for (const std::string& error : errorsOnUsing(disc)) {
            RC_LOG() << error;
            RC_ASSERT(namesItsPlace(error));
        }
        if (const auto opened = attempt([&] { return disc.open(); })) {
            RC_ASSERT(probeEntryNames(**opened).size() == (*opened)->archive().entries().size());
        }
    }));
}

bool isFinite(Vec3 point) {
    return std::isfinite(point.x + point.y + point.z);
}

void useLevel(const Library& library) {
    const auto level = library.level("level99").value();
    RC_ASSERT(isFinite(level->placements.spawns.at(0).position));
    RC_ASSERT(isFinite(CollisionMesh(level->triangles).bounds().high));
    const Scenery scenery = level->makeScenery();
    for (const Mesh* mesh : {&scenery.world, &scenery.skyline, &scenery.backdrop}) {
        RC_ASSERT(std::ranges::all_of(
            mesh->indices, [&](std::uint32_t index) { return isFinite(mesh->vertices.at(index).position); }));
        for (const MeshPart& part : mesh->parts) {
            RC_ASSERT(part.material.texture < std::ssize(scenery.textures));
        }
    }
}

void useCharacter(const Library& library) {
    const auto figure = library.figure("extra");
    const auto clips = library.animations();
    for (const ClipId id : {ClipId::Walk, ClipId::Idle, ClipId{700}}) {
        const Pose pose = figurePose(*figure, *clips, {.clip = id, .time = 3});
        const auto matrices = skinMatrices(*figure, jointFrames(figure->skeleton, pose));
        for (const FigureVertex& vertex : figure->nearMesh.vertices) {
            RC_ASSERT(isFinite(matrices.at(std::ranges::max(vertex.joints))[0]));
        }
        RC_ASSERT(isFinite(rootAfter((*clips)[id], 3).position));
    }
}

void expectDamageToBeBorne(const test::TestDisc& whole, void (*use)(const Library&)) {
    EXPECT_TRUE(rc::check([&] {
        test::TestDisc disc = whole;
        damageBytes(disc.entries[*rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, disc.entries.size()))].second);
        std::vector<std::string> errors;
        Library library;
        library.useDisc(disc.open(&errors));
        use(library);
        std::ranges::copy(surveyDisc(*disc.open(), makeFormatChecks()), std::back_inserter(errors));
        for (const std::string& error : errors) {
            RC_LOG() << error;
            RC_ASSERT(namesItsPlace(error) || error.ends_with("names a texture that its world lacks"));
        }
    }));
}

TEST(DiscDamage, ADamagedLevelStillOpensAndCanBeDrawn) {
    test::TestDisc disc;
    test::addSampleLevels(disc);
    std::erase_if(disc.entries, [](const auto& entry) {
        return entry.first.starts_with("level70") || entry.first.ends_with(".mem");
    });
    expectDamageToBeBorne(disc, useLevel);
}

TEST(DiscDamage, ADamagedCharacterCanStillBePosed) {
    Figure extra = *builtinFigure("civilian");
    extra.nearMesh.indices.resize(60);
    const test::TestClip walk = test::recordedClip((*builtinAnimations())[ClipId::Walk], 6);
    test::TestDisc disc;
    test::addCharacter(disc, "extra", "generic_header", extra, 1);
    disc.addResource("generic_header", test::characterDataChunks({{408, walk}, {700, walk}}));
    expectDamageToBeBorne(disc, useCharacter);
}

} // namespace
} // namespace stillwell::content::disc
