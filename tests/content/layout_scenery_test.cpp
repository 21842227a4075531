#include "assets/level_scenery.h"
#include "base/files.h"
#include "content/builtin/layout/bake/atlas.h"
#include "content/builtin/layout/layout.h"
#include "content/builtin/layout/pictures/lettering.h"
#include "content/builtin/layout/props/furniture.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <unistd.h>

namespace stillwell::content {
namespace {

/// A floor of 20 x 20 m in the dark, and then the given lines.
Scenery yardWith(const std::string& lines) {
    const std::string yard = "sun colour=0,0,0\nambient sky=0,0,0 ground=0,0,0\nbox at=0,0,-1 size=20,20,1\n";
    return parseLayout(yard + lines).value()->makeScenery();
}

/// The baked light at a point of the yard's floor.
Vec3 floorLight(const Scenery& scenery, Vec2 point) {
    const auto& vertices = scenery.world.vertices;
    std::size_t first = 0;
    while (vertices.at(first).position != Vec3{-10, -10, 0} || vertices.at(first + 2).position != Vec3{10, 10, 0}) {
        first += 4;
    }
    const Vec2 uv = glm::mix(vertices[first].lightmapUv, vertices[first + 2].lightmapUv, point / 20.0F + 0.5F);
    const glm::ivec2 texel(uv * Vec2(scenery.lightmap.width, scenery.lightmap.height));
    return decodeLight(scenery.lightmap.at(texel.x, texel.y));
}

TEST(BakedLight, ALampMakesAPoolOfItsColourThatEndsAtItsRange) {
    const Scenery scenery = yardWith("light at=2,0,2 colour=1,0.5,0 range=6");
    const Vec3 beneath = floorLight(scenery, {2, 0});
    EXPECT_NEAR(beneath.x, 0.7F, 0.02F); // (1 - 2^2 / 6^2)^3
    EXPECT_NEAR(beneath.y, 0.35F, 0.02F);
    EXPECT_EQ(beneath.z, 0);
    EXPECT_LT(floorLight(scenery, {5, 0}).x, beneath.x / 2);
    EXPECT_EQ(floorLight(scenery, {-4.5F, 0}), Vec3{0});
}

TEST(BakedLight, AWallShadesALampAndASpotKeepsToItsSpread) {
    const Scenery walled = yardWith("light at=0,0,2 range=9\nbox at=2,0,0 size=0.5,6,3");
    EXPECT_LT(floorLight(walled, {3.5F, 0}).x, floorLight(walled, {-3.5F, 0}).x / 4);
    const Scenery spot = yardWith("light at=0,0,2 range=9 direction=0,0,-1 spread=45");
    EXPECT_GT(floorLight(spot, {0.5F, 0}).x, 0.8F);
    EXPECT_EQ(floorLight(spot, {2.5F, 0}).x, 0);
}

TEST(BakedLight, TheSunCastsShadowsUnlessTheyAreOff) {
    const std::string sunny = "sun direction=1,0,-1 colour=1,1,1\nocclusion off\nbox at=0,0,0 size=2,2,3\n";
    const Scenery scenery = yardWith(sunny);
    EXPECT_EQ(floorLight(scenery, {3, 0}).x, 0);
    EXPECT_NEAR(floorLight(scenery, {5, 0}).x, 0.707F, 0.01F);
    EXPECT_NEAR(floorLight(yardWith(sunny + "shadows off"), {3, 0}).x, 0.707F, 0.01F);
}

TEST(BakedLight, OcclusionDarkensACornerWithinItsRadius) {
    const std::string corner = "ambient sky=1,1,1\nbox at=1,0,0 size=2,8,3\n";
    const Scenery scenery = yardWith(corner + "occlusion radius=1 strength=0.8");
    EXPECT_LT(floorLight(scenery, {-0.25F, 0}).x, 0.75F);
    EXPECT_NEAR(floorLight(scenery, {-1.5F, 0}).x, 1, 0.01F);
    EXPECT_NEAR(floorLight(yardWith(corner + "occlusion off"), {-0.25F, 0}).x, 1, 0.01F);
}

TEST(BakedLight, TessellateSetsTheSpacingWithinABudget) {
    const auto texels = [](const std::string& lines) { return yardWith(lines).lightmap.pixels.size(); };
    EXPECT_GT(texels("tessellate edge=0.2"), 8 * texels("tessellate edge=2"));
    EXPECT_LE(texels("tessellate edge=0.001\nbox at=0,0,-9 size=9000,9000,1"), 2048U * 1024U);
}

TEST(LayoutScenery, FacesBuriedInAnotherShapeAreNotDrawn) {
    const std::size_t floorAlone = yardWith("").world.indices.size();
    EXPECT_EQ(yardWith("box at=0,0,-0.8 size=1,1,0.5").world.indices.size(), floorAlone);
    EXPECT_EQ(yardWith("box at=0,0,0 size=1,1,1").world.indices.size(), floorAlone + 5 * 6);
}

TEST(LayoutScenery, EveryPropAndStatementGivesASoundMesh) {
    std::string lines =
        "sky zenith=0,0,0 skyline=yes\ntessellate edge=1\n"
        "sign at=0,0,1 size=2,1 text=\"CAF\xC3\x89 \xFF\"\nneon at=0,1,1 size=0.1,50 text=\"\"\n"
        "graffiti at=0,2,1 size=50,0.1 text=A\ngraffiti at=0,2,1 size=0.1,50\nposter at=0,3,1 text=\" \"\n"
        "building at=0,0,0 size=1,1,1 escape=yes\nshop at=0,5,0 width=2.5 kind=diner awning=yes\n";
    for (const Furniture& kind : furnitureKinds()) {
        lines += fmt::format("prop {} at=4,4,0\n", kind.name);
    }
    const Scenery scenery = yardWith(lines);
    for (const Mesh* mesh : {&scenery.world, &scenery.backdrop}) {
        std::size_t indices = 0;
        for (const MeshPart& part : mesh->parts) {
            EXPECT_LT(part.material.texture, std::ssize(scenery.textures));
            for (const std::uint32_t index : std::span(mesh->indices).subspan(part.firstIndex, part.indexCount)) {
                ASSERT_TRUE(part.bounds.contains(mesh->vertices.at(index).position));
                ++indices;
            }
        }
        EXPECT_GT(indices, 1000U);
        EXPECT_EQ(indices, mesh->indices.size());
    }
    for (const std::string_view item : itemNames) {
        EXPECT_TRUE(scenery.models.contains(item)) << item;
    }
}

class LayoutFolder : public testing::Test {
protected:
    void SetUp() override { std::filesystem::create_directories(folder); }
    void TearDown() override { std::filesystem::remove_all(folder); }

    Result<std::shared_ptr<const Level>> load(std::string_view text) {
        EXPECT_TRUE(writeFile(folder / "yard.layout", text));
        return loadLayout((folder / "yard.layout").string());
    }

    std::filesystem::path folder = testing::TempDir() + fmt::format("caf\xC3\xA9 layouts {}", getpid());
};

TEST_F(LayoutFolder, TheFirstTextureIsReadFromBesideTheLayoutAndIsTheDefault) {
    EXPECT_TRUE(writeFile(folder / "old wall.png", encodePng(Image(3, 5, {10, 20, 30}))));
    const Scenery scenery = load("texture wall \"old wall.png\"\nbox at=0,0,0 size=1,1,1").value()->makeScenery();
    const Image& image = scenery.textures.at(scenery.world.parts.at(0).material.texture).image;
    EXPECT_EQ(image.height, 5);
    EXPECT_EQ(image.at(0, 0), (Color{10, 20, 30}));
}

TEST_F(LayoutFolder, AMissingTextureIsAWarningAndADamagedOneAnError) {
    EXPECT_THAT(load("texture a dark_grid.png\ntexture b lost.png\nbox at=0,0,0 size=1,1,1").value()->warnings,
                testing::ElementsAre(testing::HasSubstr("yard.layout:2: lost.png is not beside the layout")));
    EXPECT_TRUE(writeFile(folder / "bad.png", "not a picture"));
    EXPECT_THAT(load("texture a bad.png").error().message, testing::HasSubstr("save it as a PNG"));
}

TEST(PictureAtlas, EveryImageIsFoundWholeAtItsPlace) {
    EXPECT_TRUE(rc::check([] {
        std::vector<Image> images(*rc::gen::inRange(0, 20));
        for (std::size_t i = 0; i < images.size(); ++i) {
            const int width = *rc::gen::inRange(1, 40);
            images[i] = Image(width, *rc::gen::inRange(1, 40), {static_cast<std::uint8_t>(i + 1)});
        }
        const Atlas atlas(images, *rc::gen::inRange(0, 4));
        for (std::size_t i = 0; i < images.size(); ++i) {
            for (const Vec2 corner : {Vec2{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
                const glm::ivec2 pixel(atlas.uv(i, corner, 0.5F) * Vec2(atlas.image.width, atlas.image.height));
                RC_ASSERT(atlas.image.at(pixel.x, pixel.y).r == i + 1);
            }
        }
    }));
}

TEST(SignLettering, MeasuresDistanceFromTheStrokesAndFitsItsRoom) {
    const Lettering bar("I", SignFont::Heavy, {100, 40}, 10);
    EXPECT_LT(bar.distanceAt({0, 0}), 0);
    EXPECT_NEAR(bar.distanceAt({0, 25}), 5, 1);
    EXPECT_GT(Lettering(" ", SignFont::Heavy, {100, 40}, 10).distanceAt({0, 20}), 100);
    EXPECT_LE(Lettering("A VERY LONG NAME", SignFont::Heavy, {100, 40}, 0).extent().x, 105);
    EXPECT_THAT(charactersOf("A\xC3\x89!"), testing::ElementsAre("A", "\xC3\x89", "!"));
}

} // namespace
} // namespace stillwell::content
