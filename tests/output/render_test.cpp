#include "assets/level_scenery.h"
#include "content/builtin/clips/builtin_animations.h"
#include "content/builtin/figures/builtin_figures.h"
#include "content/builtin/layout/layout.h"
#include "output/render/renderer.h"
#include "output/render/view_plan.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <numeric>

namespace stillwell::render {
namespace {

constexpr Color pureRed{255, 0, 0};
constexpr Color pureBlue{0, 0, 255};

/// The box round the pixels that pass a test; all zero if none does.
template <typename Test>
Rect extentOf(const Image& image, const Test& passes) {
    Bounds bounds = emptyBounds;
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            if (passes(image.at(x, y))) {
                bounds = bounds.including(Vec3(x, y, 0));
            }
        }
    }
    const Vec3 size = bounds.high - bounds.low + 1.0F;
    return size.x > 0 ? Rect{bounds.low.x, bounds.low.y, size.x, size.y} : Rect{};
}

Rect redExtent(const Image& image) {
    return extentOf(image, [](Color pixel) { return pixel.r > 200 && pixel.g < 60 && pixel.b < 60; });
}

int pixelsThatDiffer(const Image& a, const Image& b) {
    return std::transform_reduce(a.pixels.begin(), a.pixels.end(), b.pixels.begin(), 0, std::plus{},
                                 std::not_equal_to{});
}

/// Seen from 10 m along +y, at a height of 1 m, against a blue sky.
viewer::Scene sceneOf(const std::string& layout) {
    return {.level = content::parseLayout("sky colour=0,0,1\n" + layout).value(),
            .animations = content::builtinAnimations(),
            .views = {{.eye = {0, -10, 1}, .target = {0, 0, 1}}}};
}

const std::string redSquare = "box at=0,0.005,0 size=2,0.01,2 tint=1,0,0 glow=yes\n";

viewer::SceneFigure personAt(Vec3 position, std::string_view name = "rembrandt") {
    return {.figure = content::builtinFigure(name), .placement = {.position = position}};
}

class Drawing : public testing::Test {
protected:
    static void SetUpTestSuite() {
        auto opened = Surface::openOffscreen();
        ASSERT_TRUE(opened) << opened.error().message;
        surface = std::move(*opened);
    }
    static void TearDownTestSuite() { surface.reset(); }

    Image draw(const viewer::Scene& scene, PixelSize size = {320, 240}, const DrawList& list = {}) {
        EXPECT_TRUE(renderer.beginFrame(size));
        renderer.drawScene(scene);
        renderer.drawList(list);
        return renderer.readFrame();
    }

    static inline std::unique_ptr<Surface> surface;
    Renderer renderer{*surface, Quality::Fast};
};

TEST_F(Drawing, TheLensIs65DegreesAcrossAt4By3AndNoShapeOfWindowStretches) {
    const viewer::Scene scene = sceneOf(redSquare);
    // 2 m at 10 m covers 320 * 0.1 / tan(32.5 degrees) = 50.2 pixels.
    for (const PixelSize size : {PixelSize{320, 240}, {426, 240}, {854, 240}, {320, 600}}) {
        const Rect square = redExtent(draw(scene, size));
        EXPECT_EQ(Vec2(square.width, square.height), Vec2(50, 50)) << size.x << " x " << size.y;
        EXPECT_EQ(square.centre(), Vec2(size) / 2.0F);
    }
}

TEST_F(Drawing, RightIsPlusXAndUpIsPlusZ) {
    const Vec2 centre = redExtent(draw(sceneOf("box at=3,0,3 size=1,1,1 tint=1,0,0 glow=yes"))).centre();
    EXPECT_GT(centre.x, 200);
    EXPECT_LT(centre.y, 80);
}

TEST_F(Drawing, TwoViewsShareThePicture) {
    viewer::Scene scene = sceneOf(redSquare);
    scene.views.insert(scene.views.begin(), {.eye = {0, -10, 1}, .target = {0, -20, 1}});
    EXPECT_EQ(redExtent(draw(scene, {640, 240})).centre(), Vec2(480, 120));
    EXPECT_EQ(redExtent(draw(scene, {320, 480})).centre(), Vec2(160, 360));
}

TEST_F(Drawing, FogIsLinearAndEndsAtTheFarClip) {
    const Color halfway = draw(sceneOf(redSquare + "fog start=5 end=15")).at(160, 120);
    EXPECT_NEAR(halfway.r, 128, 2);
    EXPECT_NEAR(halfway.b, 128, 2);
    EXPECT_EQ(draw(sceneOf(redSquare + "fog start=5 end=9")).at(160, 120), pureBlue);
}

TEST_F(Drawing, AFigureStandsAtItsPlaceAsTallAsAPersonAndTakesItsPose) {
    viewer::Scene scene = sceneOf("");
    scene.figures = {personAt({2, 0, 0})};
    scene.figures[0].groundHeight = -100;
    const auto body = [&] { return extentOf(draw(scene), [](Color pixel) { return pixel != pureBlue; }); };
    constexpr float pixelsPerMetre = 25.1F;
    EXPECT_NEAR(body().centre().x, 160 + 2 * pixelsPerMetre, 3);
    EXPECT_NEAR(body().bottom(), 120 + pixelsPerMetre, 2);
    EXPECT_NEAR(body().height, 1.83F * pixelsPerMetre, 3);
    scene.figures[0].animation.play(ClipId::Down, 0);
    EXPECT_LT(body().height, 0.7F * pixelsPerMetre);
}

TEST_F(Drawing, APersonCanBeMadeOutWhereThereIsNoLight) {
    viewer::Scene scene = sceneOf("sky colour=0,0,0\nsun colour=0,0,0\nambient sky=0,0,0 ground=0,0,0");
    scene.figures = {personAt({0, -6, 0})};
    EXPECT_GT(extentOf(draw(scene), [](Color pixel) { return std::max(pixel.r, pixel.b) > 70; }).height, 80);
}

TEST_F(Drawing, MorePeopleThanOneCallHoldsAreAllDrawn) {
    viewer::Scene scene = sceneOf("");
    scene.figures.assign(700, personAt({-5, 20, 0}));
    scene.figures.push_back(personAt({5, 20, 0}));
    EXPECT_GT(extentOf(draw(scene), [](Color pixel) { return pixel != pureBlue; }).right(), 200);
}

TEST_F(Drawing, EachKindOfThingInASceneShows) {
    using viewer::Scene;
    static constexpr std::array<Vec2, 2> stroke{{{0, 0}, {1, 1}}};
    Scene bare = sceneOf("box at=0,0,-1 size=9,9,1");
    bare.views[0].eye = {0, -4, 2};
    bare.figures = {personAt({-1, 0, 0})};
    const std::vector<std::pair<const char*, std::function<void(Scene&)>>> additions{
        {"held item", [](Scene& scene) { scene.figures[0].held = "cinder_block"; }},
        {"aura", [](Scene& scene) { scene.figures[0].aura = {1, 0, 0}; }},
        {"no shadow", [](Scene& scene) { scene.figures[0].groundHeight = -9; }},
        {"object", [](Scene& scene) { scene.objects.push_back({.model = "door"}); }},
        {"solid", [](Scene& scene) { appendBox(scene.solids, {}, Vec3{1}, {0, 1}); }},
        {"pane", [](Scene& scene) { scene.panes.emplace_back(); }},
        {"tag", [](Scene& scene) { scene.tags.push_back({.pattern = stroke, .progress = 1}); }},
        {"sparks", [](Scene& scene) { scene.bursts.push_back({.position = {0, 0, 1}}); }},
        {"shards", [](Scene& scene) { scene.bursts.push_back({viewer::SceneBurst::Kind::Glass, {0, 0, 1}}); }},
        {"marker", [](Scene& scene) { scene.markers.emplace_back(); }},
        {"line on the ground", [](Scene& scene) { scene.lines.push_back({{0, 0, 0}, {1, 0, 0}, pureRed}); }},
    };
    const Image without = draw(bare);
    for (const auto& [name, add] : additions) {
        Scene scene = bare;
        add(scene);
        EXPECT_GT(pixelsThatDiffer(draw(scene), without), 30) << name;
    }
}

TEST_F(Drawing, ALineIsHiddenByWhatIsInFrontOfIt) {
    viewer::Scene scene = sceneOf("box at=0,0,0 size=2,1,2");
    scene.lines = {{{-0.5F, 2, 1}, {0.5F, 2, 1.2F}, pureRed}};
    EXPECT_EQ(redExtent(draw(scene)).width, 0);
}

TEST_F(Drawing, SceneryAsADiscHasItIsTextureTimesPrelightWithCutOuts) {
    Scenery scenery;
    scenery.atmosphere.sky = {0, 0, 1};
    scenery.textures = {{Image(2, 1, {200, 100, 0})}};
    scenery.textures[0].image.at(1, 0).a = 0;
    for (const Vec2 corner : {Vec2{0, 0}, {1, 0}, {1, 1}, {0, 1}}) {
        scenery.world.vertices.push_back({{4 * corner.x - 2, 0, 2 * corner.y}, corner, {}, {64, 128, 128}});
    }
    scenery.world.indices = {0, 1, 2, 0, 2, 3};
    scenery.world.parts = {{{0, Blend::Cutout}, 0, 6, {{-2, 0, 0}, {2, 0, 2}}}};
    viewer::Scene scene = sceneOf("");
    scene.level = std::make_shared<Level>(Level{.makeScenery = [&] { return scenery; }});
    const Image image = draw(scene);
    EXPECT_EQ(image.at(135, 120), (Color{100, 100, 0}));
    EXPECT_EQ(image.at(185, 120), pureBlue);
}

TEST_F(Drawing, ACrowdedStreetFitsItsDrawCallsAndOwesNothingToEarlierFrames) {
    viewer::Scene scene = sceneOf("");
    scene.level = content::loadLayout("street").value();
    const auto names = content::builtinFigureNames();
    for (int i = 0; i < 100; ++i) {
        const int row = i / 10;
        scene.figures.push_back(personAt(Vec3(i % 10 - 5, 2 * row - 6, 0), names[i % 7]));
    }
    draw(sceneOf(redSquare), {100, 300});
    const Image first = draw(scene);
    EXPECT_LE(renderer.drawCalls(), 40);

    Renderer fresh(*surface, Quality::Fast);
    EXPECT_TRUE(fresh.beginFrame({320, 240}));
    fresh.drawScene(scene);
    EXPECT_EQ(pixelsThatDiffer(fresh.readFrame(), first), 0);
}

TEST_F(Drawing, FineQualitySmoothsEdges) {
    const viewer::Scene scene = sceneOf("sphere at=0,0,0 radius=1 tint=1,0,0 glow=yes");
    const auto mixed = [](Color pixel) { return pixel.r > 40 && pixel.b > 40; };
    EXPECT_EQ(extentOf(draw(scene), mixed).width, 0);
    Renderer fine(*surface, Quality::Fine);
    EXPECT_TRUE(fine.beginFrame({320, 240}));
    fine.drawScene(scene);
    EXPECT_GT(extentOf(fine.readFrame(), mixed).width, 40);
}

TEST_F(Drawing, AListIsBlendedInOrderOnACentredLogicalScreen) {
    DrawList list;
    list.addRect(logicalScreen, pureRed);
    list.addRect({320, 224, 20, 20}, pureBlue.withAlpha(128));
    const Image image = draw({}, {640, 240}, list);
    EXPECT_EQ(redExtent(image).x, 160);
    EXPECT_EQ(redExtent(image).width, 320);
    EXPECT_EQ(image.at(322, 122), (Color{127, 0, 128}));
    EXPECT_EQ(image.at(0, 0), black);
    EXPECT_EQ(renderer.drawCalls(), 1);
}

TEST_F(Drawing, ATextureIsUploadedAgainWhenItsRevisionChanges) {
    DrawTexture texture{Image(1, 1, pureRed)};
    DrawList list;
    list.addRect(logicalScreen, white, &texture);
    EXPECT_EQ(draw({}, {32, 24}, list).at(9, 9), pureRed);
    texture.image.at(0, 0) = pureBlue;
    ++texture.revision;
    EXPECT_EQ(draw({}, {32, 24}, list).at(9, 9), pureBlue);
}

TEST_F(Drawing, ADistanceFieldKeepsASharpEdgeWhenEnlarged) {
    DrawTexture ramp{Image(2, 1, white), true};
    ramp.image.at(1, 0).a = 0;
    DrawList list;
    list.addRect(logicalScreen, pureRed, &ramp);
    const Image image = draw({}, {320, 240}, list);
    EXPECT_EQ(image.at(157, 9), pureRed);
    EXPECT_EQ(image.at(162, 9), black);
}

TEST_F(Drawing, AnImpossibleSizeIsRefused) {
    EXPECT_THAT(renderer.beginFrame({0, 10}).error().message, testing::HasSubstr("0 x 10"));
    EXPECT_THAT(renderer.beginFrame({100'000, 10}).error().message, testing::HasSubstr("from 1 to"));
}

TEST(ViewPlanning, AFrugalPlanThinsACrowdButNeverThePlayer) {
    viewer::Scene scene = sceneOf("box at=0,0,-1 size=9,9,1\nwet\nlight at=0,20,3 glint=1");
    const Scenery scenery = scene.level->makeScenery();
    const auto plan = [&](bool frugal) {
        ViewPlan made{frugal};
        made.make(scene, scenery, scene.views[0], {0, 0, 320, 240});
        return made;
    };
    EXPECT_FALSE(plan(true).effects.reflections.empty());

    for (int i = 0; i < 60; ++i) {
        scene.figures.push_back(personAt({0, 0.05F * static_cast<float>(i) - 5, 0}));
    }
    scene.figures.back().starring = true;
    EXPECT_EQ(plan(true).figures.at(0).instances.size(), 7U);
    EXPECT_TRUE(plan(true).effects.reflections.empty());
    EXPECT_EQ(plan(false).figures.at(0).instances.size(), 60U);
    EXPECT_FALSE(plan(false).effects.reflections.empty());
}

TEST(LensCulling, NeverDropsWhatIsOnScreen) {
    EXPECT_TRUE(rc::check([] {
        const auto number = [](int most) {
            return static_cast<float>(*rc::gen::resize(100, rc::gen::inRange(-most, most)));
        };
        const auto point = [&] { return Vec3{number(40), number(40), number(40)}; };
        const Lens lens({.eye = point(), .target = point()}, {0, 0, 1000 + number(900), 1000}, 60);
        for (int i = 0; i < 50; ++i) {
            const Vec3 centre = point();
            const Vec4 clip = lens.worldToClip() * Vec4{centre, 1};
            const bool onScreen = std::max({std::abs(clip.x), std::abs(clip.y), std::abs(clip.z)}) < clip.w;
            RC_ASSERT(!onScreen || (lens.sees(centre, 0.01F) && lens.sees(Bounds{centre, centre}.grown(0.01F))));
            RC_ASSERT(lens.depthOf(centre) > -1 || !lens.sees(centre, 0.01F));
        }
    }));
}

} // namespace
} // namespace stillwell::render
