#include "assets/level_scenery.h"
#include "assets/navigation.h"
#include "assets/radar_map.h"
#include "content/disc/world/level_notes.h"
#include "content/disc/world/object_list.h"
#include "content/library.h"
#include "support/disc/levels.h"
#include "support/disc/tallies.h"
#include "support/program.h"

#include <gmock/gmock.h>

namespace stillwell::content::disc {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

MATCHER_P(isAt, expected, "") {
    return glm::distance(arg, expected) < 0.01F;
}

class DiscLevel : public testing::Test {
protected:
    static const test::TestDisc& sampleLevels() {
        static const test::TestDisc disc = [] {
            test::TestDisc made;
            test::addSampleLevels(made);
            return made;
        }();
        return disc;
    }

    std::shared_ptr<const Level> open(std::string_view name = "level99") {
        library.useDisc(disc.open(&complaints));
        return library.level(name).value();
    }

    /// The vertices of the world's triangles that lie at a point.
    static std::vector<std::pair<Material, MeshVertex>> drawnAt(const Mesh& mesh, Vec3 point) {
        std::vector<std::pair<Material, MeshVertex>> found;
        for (const MeshPart& part : mesh.parts) {
            for (const std::uint32_t index : std::span(mesh.indices).subspan(part.firstIndex, part.indexCount)) {
                if (glm::distance(mesh.vertices[index].position, point) < 0.01F) {
                    found.emplace_back(part.material, mesh.vertices[index]);
                }
            }
        }
        return found;
    }

    test::TestDisc disc = sampleLevels();
    std::vector<std::string> complaints;
    Library library;
};

TEST_F(DiscLevel, IsListedAndFoundInAnyLetterCase) {
    EXPECT_EQ(open("LEVEL99")->name, "level99");
    EXPECT_THAT(library.levelNames(), testing::IsSupersetOf({"level70", "level99", "sandbox:default"}));
    EXPECT_THAT(library.level("level5").error().message, HasSubstr("the disc has level70, level99"));
    EXPECT_EQ(library.level("level99").value(), library.level("Level99").value());
}

TEST_F(DiscLevel, AModsLayoutTakesItsPlace) {
    open();
    const test::ScratchFolder mod;
    mod.write("levels/level99.layout", "box at=0,0,-1 size=9,9,1");
    ASSERT_TRUE(library.addFolder(mod.path()));
    EXPECT_EQ(library.level("level99").value()->triangles.size(), 12);
}

TEST_F(DiscLevel, CollisionKeepsItsCornersFlagsMaterialAndArea) {
    const CollisionTriangle fence{{{{1, 2, 3}, {4, 2, 3}, {1, 2, 6}}}, 0xF282, 107, 124};
    test::addLevelFile(disc, "level7", {.triangles = {fence, {{{{4, 2, 3}, {1, 2, 3}, {0, -6, 3}}}}}});
    const auto level = open("level7");
    ASSERT_EQ(level->triangles.size(), 2);
    EXPECT_THAT(level->triangles[0], testing::FieldsAre(fence.corners, 0xF282, 107, 124));
    EXPECT_THAT(level->placements.spawns.at(0).position, isAt(Vec3{5, -2, 9} / 3.0F)) << "on its largest floor";
}

TEST_F(DiscLevel, StartsAndFogAreThePublishedOnes) {
    const auto level = open();
    ASSERT_EQ(level->placements.spawns.size(), 3);
    EXPECT_THAT(level->placements.spawns[0].position, isAt(Vec3{-284.4F, 120.4F, 0.3F}));
    EXPECT_EQ(level->placements.spawns[1].name, "checkpoint2");
    EXPECT_THAT(level->placements.spawns[1].position, isAt(Vec3{46, 34.2F, 0.3F}));
    EXPECT_EQ(level->placements.spawns[1].heading, 154);
    EXPECT_THAT(level->makeScenery().atmosphere.sky * 255.0F, isAt(Vec3{12, 12, 5}));
}

TEST(DiscLevelNotes, EveryStoryMissionHasAStartForEachOfItsCheckpoints) {
    const std::map<int, std::size_t> checkpoints{{99, 3}, {80, 4}, {87, 5}, {34, 5}, {2, 4},  {3, 5},  {5, 4},  {81, 5},
                                                 {86, 4}, {93, 6}, {31, 6}, {14, 3}, {9, 3},  {51, 7}, {52, 4}, {54, 5},
                                                 {55, 3}, {84, 4}, {82, 4}, {92, 3}, {83, 6}, {20, 6}, {11, 6}};
    std::size_t levelsWithStarts = 0;
    for (int number = 1; number < 200; ++number) {
        const LevelNotes notes = notesOnLevel(fmt::format("level{}", number));
        levelsWithStarts += notes.starts.empty() ? 0 : 1;
        if (checkpoints.contains(number)) {
            EXPECT_EQ(notes.starts.size(), checkpoints.at(number)) << number;
            EXPECT_TRUE(notes.radar) << number;
        }
    }
    EXPECT_EQ(levelsWithStarts, 23 + 5 + 33);
}

TEST_F(DiscLevel, WithNoKnownStartItBeginsAtItsBusiestCrossing) {
    disc.entry("level95.lev") = std::string(disc.entry("level99.lev"));
    EXPECT_THAT(open("level95")->placements.spawns.at(0).position, isAt(Vec3{44, 22, 0.3F}));
}

TEST_F(DiscLevel, TheRadarMapLiesWhereTheGameReadsIt) {
    const RadarMap* map = radarMapOf(*open());
    EXPECT_EQ(map->texture.image.width, 256);
    const Vec2 uv = map->uvOf({75.155F, 41.135F});
    EXPECT_NEAR(uv.x, 0.78, 0.005);
    EXPECT_NEAR(uv.y, 0.21, 0.005);
}

TEST_F(DiscLevel, PathDataGivesAreasNodesAndLinks) {
    const RouteMap routes = open()->routes;
    ASSERT_EQ(routes.areas.size(), 1);
    ASSERT_EQ(routes.areas[0].outlines.size(), 2);
    EXPECT_EQ(routes.areas[0].outlines[1].at(1), Vec2(47.7F, 27.6F));
    EXPECT_EQ(routes.areas[0].highest, 0.3F);
    EXPECT_THAT(routes.nodes.at(2), isAt(Vec3{44, 17, 0.3F}));
    ASSERT_EQ(routes.links.size(), 6);
    EXPECT_THAT(routes.links[2], testing::FieldsAre(1, 2, RouteLink::Kind::Climb));
    EXPECT_THAT(routes.links[5], testing::FieldsAre(3, 1, RouteLink::Kind::Walk));
}

TEST_F(DiscLevel, AWayIsFoundRoundItsFence) {
    const Navigation navigation(std::make_shared<CollisionMesh>(open()->triangles));
    std::array<Vec3, 8> corners{};
    const std::size_t count = navigation.findPath({42, 24, 0.3F}, {42, 16, 0.3F}, corners);
    ASSERT_GE(count, 2);
    EXPECT_GT(corners[0].x, 49);
    EXPECT_NEAR(corners[count - 1].y, 16, 0.1);
}

TEST_F(DiscLevel, APieceIsMovedToItsSectorAndLitByItsPrelightAndAFloor) {
    const test::TestTexture paint{"Paint_000", Image(16, 16, {200, 100, 50})};
    std::vector<test::TestVertex> strip = test::quadStrip({1, 2, 3}, {1, 0, 0}, {0, 1, 0}, {4, 2});
    strip[1].prelight = {64, 0, 255};
    test::addWorld(disc, "level7s", {{paint}, {{{}, {{{100, 5, -40}, {{{"paint_000", strip}}}}}}}});
    const Scenery scenery = open("level7")->makeScenery();

    const auto dark = drawnAt(scenery.world, {101, 37, 7});
    const auto lit = drawnAt(scenery.world, {102, 37, 7});
    ASSERT_FALSE(dark.empty() || lit.empty());
    EXPECT_EQ(lit[0].second.uv, Vec2(4, 2));
    const Vec3 floor = decodeLight(dark[0].second.prelight);
    EXPECT_GE(floor.x, 0.3F);
    EXPECT_THAT(decodeLight(lit[0].second.prelight), isAt(Vec3{floor.x + 0.5F, floor.y, 1}));
    EXPECT_EQ(scenery.textures.at(dark[0].first.texture).image.at(3, 3), (Color{200, 100, 50}));
    EXPECT_THAT(complaints, IsEmpty());
}

TEST_F(DiscLevel, StainsAndDetailAreLaidOverTheSolidWorld) {
    const Scenery scenery = open()->makeScenery();
    const auto has = [&](Vec3 point, Blend blend, int coat) {
        return std::ranges::any_of(drawnAt(scenery.world, point), [&](const auto& drawn) {
            return drawn.first.blend == blend && drawn.first.coat == coat;
        });
    };
    EXPECT_TRUE(has({37, 21, 3.3F}, Blend::Opaque, 0));
    EXPECT_TRUE(has({37, 21, 3.3F}, Blend::Alpha, 1));
    EXPECT_TRUE(has({37, 21, 0.5F}, Blend::Cutout, 2));
    EXPECT_FALSE(scenery.skyline.parts.empty());
    EXPECT_EQ(scenery.backdrop.parts.at(0).material.blend, Blend::Opaque);
    EXPECT_EQ(scenery.backdrop.parts.at(1).material.blend, Blend::Alpha);
    EXPECT_TRUE(scenery.models.contains("bat"));
}

TEST_F(DiscLevel, ListedObjectsStandTurnedAndTintedWhereTheListSays) {
    const auto level = open();
    ASSERT_EQ(level->props.size(), 2);
    EXPECT_NEAR(level->props[1].heading, 45, 0.01);
    const Scenery scenery = level->makeScenery();
    EXPECT_FALSE(drawnAt(scenery.world, {49.1F, 27.4F, 1.2F}).empty());
    const auto turned = drawnAt(scenery.world, {40.141F, 24.707F, 1.2F});
    ASSERT_FALSE(turned.empty());
    EXPECT_NEAR(turned[0].second.prelight.g * 2, turned[0].second.prelight.r, 2);
}

TEST(DiscObjectList, ItsPunctuationLineEndsAndRadixMakeNoDifference) {
    for (const char* text :
         {"1\n{dyn_box {1,-2,3.5}, {0,0,1,0}, -1, 26, 2, 4286586111, nil )\n",
          "1\r\n\r\n{ \"DYN_box\", { 1.000000, -2.000000, 3.5e0 }, { 0, 0, 1, 0 }, -1, 0, 0, 0xFF801CFF, f )",
          "1\n{dyn_box {1,-2,3.5}, {0,0,2,0}, -1, 0, 0, ff801cff, nil )\n",
          "1\n{dyn_box {1,-2,3.5}, {0,0,1,0}, -1, 0, 0, -8381185, nil )\n"}) {
        const ListedObject object = readObjectList({"list", text}).at(0);
        EXPECT_EQ(object.type, "dyn_box");
        EXPECT_THAT(object.placement.apply({1, 0, 0}), isAt(Vec3{0, -2, 3.5F}));
        EXPECT_EQ(object.tint, (Color{0xFF, 0x80, 0x1C})) << text;
    }
    EXPECT_THAT(readObjectList({"list", "0\r\n"}), IsEmpty());
    EXPECT_EQ(attempt([] { readObjectList({"list", "2\n{a {1,2}\n"}); }).error().message,
              "list, offset 0x2: an object needs a name, a position and a rotation");
}

TEST_F(DiscLevel, WhatIsOnlyDrawnIsNotReadUntilThenAndADamagedPartIsLeftOut) {
    const std::size_t whole = open()->makeScenery().world.indices.size();
    disc.entry("level99d_ms1.sec").resize(300);
    library = {};
    const auto level = open();
    EXPECT_THAT(complaints, IsEmpty());
    EXPECT_EQ(level->makeScenery().world.indices.size(), whole - 12) << "one quad, in two passes";
    EXPECT_THAT(complaints, ElementsAre(testing::ContainsRegex("level99d_ms1.sec.*offset 0x.*cut short")));
}

TEST_F(DiscLevel, ASkyOrPathsThatAreAbsentOrBlankAreNoDamage) {
    const Resource whole = disc.open()->resource("level99.lev");
    for (const std::optional<std::size_t> blank : {std::optional<std::size_t>(), {0}, {16}}) {
        std::vector<test::TestChunk> chunks;
        for (const Chunk& chunk : whole.chunks) {
            const auto type = static_cast<std::uint32_t>(chunk.type);
            if (chunk.type <= ChunkType::CollisionVertices) {
                chunks.push_back({type, std::string(chunk.payload.rest())});
            } else if (blank) {
                chunks.push_back({type, std::string(*blank, '\0')});
            }
        }
        disc.entry("level99.lev") = test::resourceBytes("level99", chunks);
        library = {};
        const auto level = open();
        EXPECT_FALSE(level->triangles.empty());
        EXPECT_THAT(level->makeScenery().backdrop.parts, IsEmpty());
        EXPECT_THAT(complaints, IsEmpty());
    }
}

TEST_F(DiscLevel, AWorldIsDrawnThoughItsSectorsHaveNoBoxes) {
    const std::size_t whole = open()->makeScenery().world.indices.size();
    const std::string sector = test::ByteWriter().u32(0x09).str();
    const std::string stamp = test::ByteWriter().u32(0x1C02000A, 0x01).str();
    std::string& stream = disc.entry("level99s_sec.wld");
    int spoilt = 0;
    for (std::size_t at = stream.find(stamp); at != std::string::npos; at = stream.find(stamp, at + 1)) {
        if (at >= 8 && stream.substr(at - 8, 4) == sector) {
            stream.replace(at + 4 + 12 + 12, 4, 4, '\xFF');
            ++spoilt;
        }
    }
    ASSERT_GT(spoilt, 0);
    library = {};
    EXPECT_EQ(open()->makeScenery().world.indices.size(), whole);
    EXPECT_THAT(complaints, IsEmpty());
}

TEST_F(DiscLevel, ACutLevelFileLeavesAWorldWithNoCollision) {
    disc.entry("level99.lev").resize(5000);
    const auto level = open();
    EXPECT_THAT(level->triangles, IsEmpty());
    EXPECT_EQ(level->placements.spawns.size(), 3);
    EXPECT_FALSE(level->makeScenery().world.parts.empty());
    EXPECT_THAT(complaints, ElementsAre(testing::ContainsRegex("level99.lev.*offset 0x")));
}

TEST_F(DiscLevel, VerifyCountsLevelsAndWorlds) {
    using Counts = std::map<std::string, std::int64_t>;
    disc.entry("level99s_ms2.sec") = std::string(disc.entry("level99s_ms1.sec")); // A leftover, which no world lists.
    EXPECT_EQ(test::countsOf(*disc.open(), makeFormatChecks(), "Levels and collision"),
              (Counts{{"levels", 1},
                      {"bytes", disc.entry("level99.lev").size()},
                      {"collision triangles", 30},
                      {"collision vertices", 28},
                      {"triangles that face up", 4},
                      {"walls", 26},
                      {"triangles of material 116", 24},
                      {"triangles with flag bit 0", 30},
                      {"triangles with flag bit 1", 2},
                      {"occluders", 2},
                      {"path outlines", 2},
                      {"path corners", 8},
                      {"path nodes", 4},
                      {"path links", 6},
                      {"object lists", 1},
                      {"listed objects", 3}}));
    // Each world is there twice. The yard has 64 + 32 + 16 tiles, the street 72 + 36 + 48, and the detail 4.
    Counts worlds = test::countsOf(*disc.open(), makeFormatChecks(), "Streamed worlds");
    EXPECT_GT(worlds.extract("batches").mapped(), 2 * 18);
    EXPECT_EQ(worlds, (Counts{{"worlds", 4},
                              {"sectors", 12},
                              {"parts", 6},
                              {"pieces", 8},
                              {"triangles declared", 4 * 272},
                              {"triangles decoded", 4 * 272},
                              {"meshes with a second texture", 16},
                              {"level99's parts", 3},
                              {"level99's pieces", 4},
                              {"level99's meshes", 18},
                              {"level99's textures", 6}}));
}

TEST_F(DiscLevel, VerifySeesEachRuleBroken) {
    const auto overwrite = [&](const std::string& entry, const std::string& from, const std::string& to) {
        disc.entry(entry).replace(disc.entry(entry).rfind(from), to.size(), to);
    };
    overwrite("level99.lev", test::ByteWriter().u16(0, 30, 0, 1).str(), test::ByteWriter().u16(0, 27).str());
    overwrite("level99s_sec.wld", test::ByteWriter().f32(46, 0.3, -30).str(), test::ByteWriter().f32(47).str());
    overwrite("level99d_ms1.sec", "arrow", "error");
    EXPECT_EQ(test::countsOf(*disc.open(), makeFormatChecks(), "Levels and collision")["triangles in no cell"], 3);
    auto worlds = test::countsOf(*disc.open(), makeFormatChecks(), "Streamed worlds");
    EXPECT_EQ(worlds["pieces outside their sector"], 1);
    EXPECT_EQ(worlds["meshes whose texture is missing"], 1);
}

} // namespace
} // namespace stillwell::content::disc
