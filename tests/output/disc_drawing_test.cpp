#include "content/library.h"
#include "output/render/renderer.h"
#include "support/disc/characters.h"
#include "support/disc/levels.h"

#include <gmock/gmock.h>

namespace stillwell::render {
namespace {

MATCHER_P(isAbout, expected, "") {
    *result_listener << fmt::format("{}, {}, {}", arg.r, arg.g, arg.b);
    return std::abs(arg.r - expected.r) + std::abs(arg.g - expected.g) + std::abs(arg.b - expected.b) <= 9;
}

class DiscDrawing : public testing::Test {
protected:
    /// A square that faces -y, fully lit.
    static test::TestMesh wall(const std::string& texture, Vec3 middle, float side, const std::string& second = {}) {
        const Vec3 corner = middle - Vec3{side / 2, 0, side / 2};
        return {texture, test::storedStrip(test::quadStrip(corner, {side, 0, 0}, {0, 0, side}, {1, 1}, white)), second};
    }
    static test::TestTexture plain(const std::string& name, Color color) { return {name, Image(16, 16, color)}; }

    void addWorld(const std::string& name, const std::vector<test::TestTexture>& textures,
                  const std::vector<test::TestMesh>& meshes) {
        test::addWorld(disc, name,
                       {textures, {{{}, {{{}, {.meshes = meshes, .positionScale = 1.0F / 128, .twoUvSets = true}}}}}});
    }

    viewer::Scene sceneOnDisc() {
        library.useDisc(disc.open());
        return {.level = library.level("level7").value(),
                .animations = library.animations(),
                .views = {{.eye = {0, -10, 0}}}};
    }

    Image draw(const viewer::Scene& scene) {
        EXPECT_TRUE(renderer.beginFrame({320, 240}));
        renderer.drawScene(scene);
        return renderer.readFrame();
    }

    static constexpr Color red{255, 0, 0};
    static constexpr Color green{0, 255, 0};
    static constexpr Color blue{0, 0, 255};

    test::TestDisc disc;
    content::Library library;
    std::unique_ptr<Surface> surface = Surface::openOffscreen().value();
    Renderer renderer{*surface, Quality::Fast};
};

TEST_F(DiscDrawing, FiveHundredTexturesTakeAFewCallsAndEachWallHasItsOwn) {
    const auto colorOf = [](int index) {
        const int row = index / 25;
        return Color{Color::channel(index % 25 * 10), Color::channel(row * 12), 90};
    };
    const auto placeOf = [](int index) { return Vec2(glm::ivec2(index % 25 - 12, index / 25 - 10)) * 0.4F; };
    std::vector<test::TestTexture> textures;
    std::vector<test::TestMesh> walls;
    for (int index = 0; index < 500; ++index) {
        textures.push_back(plain(std::to_string(index), colorOf(index)));
        walls.push_back(wall(std::to_string(index), {placeOf(index).x, 0, placeOf(index).y}, 0.4F));
    }
    addWorld("level7s", textures, walls);
    const Image frame = draw(sceneOnDisc());
    EXPECT_EQ(renderer.drawCalls(), 2);
    constexpr float pixelsPerMetre = 25.1F;
    for (int index = 0; index < 500; ++index) {
        const glm::ivec2 pixel = Vec2{160, 120} + placeOf(index) * Vec2{pixelsPerMetre, -pixelsPerMetre};
        ASSERT_THAT(frame.at(pixel.x, pixel.y), isAbout(colorOf(index))) << index;
    }
}

TEST_F(DiscDrawing, AStainIsBlendedOverItsWallAndDetailShowsInTheWallsOwnPlane) {
    test::TestTexture mark = plain("mark", green);
    std::fill_n(mark.image.pixels.begin(), 128, green.withAlpha(0));
    addWorld("level7s", {plain("wall", red), plain("stain", blue.withAlpha(128))}, {wall("wall", {}, 8, "stain")});
    addWorld("level7d", {mark}, {wall("mark", {}, 3)});
    viewer::Scene scene = sceneOnDisc();
    scene.views[0].eye = {6, -8, 0};
    const Image frame = draw(scene);
    for (int x = 145; x < 175; ++x) {
        ASSERT_THAT(frame.at(x, 105), isAbout(Color{127, 0, 128})) << "the top half of the mark is clear";
        ASSERT_THAT(frame.at(x, 135), isAbout(green));
    }
}

TEST_F(DiscDrawing, TheSkylineIsBeforeTheSkyAndBehindEvenFartherScenery) {
    const auto model = [](Color color, Vec3 middle, float side) {
        return test::TestModel{plain("any", color), {{wall("", middle, side)}, 1.0F / 128}};
    };
    test::addLevelFile(disc, "level7", {.horizon = {model(green, {0, 40, 0}, 20), model(blue, {0, 1, 0}, 4)}});
    addWorld("level7s", {plain("wall", red)}, {wall("wall", {0, 50, 0}, 10)});
    const Image frame = draw(sceneOnDisc());
    EXPECT_THAT(frame.at(160, 120), isAbout(red));
    EXPECT_THAT(frame.at(195, 120), isAbout(green));
    EXPECT_THAT(frame.at(260, 120), isAbout(blue));
}

TEST_F(DiscDrawing, AFigureAndAPropWearTheirTextures) {
    test::addSampleCharacters(disc);
    disc.addResource("riff_lt_tex", {{0x2A, test::dictionaryBytes({plain("any", red)})}});
    test::addObjectType(disc, "dyn_sign", {plain("any", green), {{{"", test::quadStrip({}, {1, 0, 0}, {0, 0, 1})}}}});
    addWorld("level7s", {}, {});
    viewer::Scene scene = sceneOnDisc();
    scene.figures = {{.figure = library.figure("riff_lt"), .placement = {.position = {0, -5, -1.3F}}}};
    scene.props = {{library.prop("dyn_sign"), {.position = {2, 0, 0}}}};
    const Image frame = draw(scene);
    EXPECT_GT(frame.at(160, 120).r, frame.at(160, 120).g + 120);
    EXPECT_GT(frame.at(222, 108).g, frame.at(222, 108).r + 120);
}

} // namespace
} // namespace stillwell::render
