#include "viewer/scene_reader.h"

#include "base/hasher.h"
#include "content/builtin/characters.h"
#include "content/builtin/clips/builtin_animations.h"
#include "content/builtin/figures/builtin_figures.h"
#include "content/builtin/layout/layout.h"
#include "sim/humans.h"
#include "sim/objects/items.h"
#include "sim/objects/panels.h"
#include "sim/objects/props.h"
#include "sim/start.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace stillwell::viewer {
namespace {

using testing::UnorderedElementsAre;

struct Yard {
    std::shared_ptr<const Level> level;
    sim::World world;
    Pads pads;
    Scene scene;

    explicit Yard(const std::string& lines = "")
        : level(content::parseLayout("box at=0,0,-1 size=30,30,1\n" + lines).value()),
          world(sim::makeWorld(*level, content::builtinAnimations(), content::builtinCharacters()).value()) {}

    void step(int count, std::uint16_t buttons = 0) {
        for (int i = 0; i < count; ++i) {
            PadSample sample;
            sample.set(buttons, true);
            pads[0].update(sample);
            sim::step(world, pads);
        }
    }

    const Scene& read() {
        readScene(world, level, content::builtinFigure, scene);
        return scene;
    }

    std::vector<std::string_view> models() {
        std::vector<std::string_view> names;
        std::ranges::transform(read().objects, std::back_inserter(names), &SceneObject::model);
        return names;
    }
};

TEST(SceneReader, ShowsEachPersonAndChangesNothing) {
    Yard yard("spawn here at=1,2,0 heading=90\ntarget dummy at=5,5,0");
    const auto hash = hashOf(yard.world);
    yard.read();
    const Scene& scene = yard.read();
    EXPECT_EQ(hashOf(yard.world), hash);
    ASSERT_EQ(scene.figures.size(), 2U);
    EXPECT_EQ(scene.figures[0].figure->name, "rembrandt");
    EXPECT_LT(glm::distance(scene.figures[0].placement.apply({0, 1, 0}), Vec3(0, 2, 0)), 1e-5F);
    EXPECT_EQ(scene.figures[0].scale, 0.97F);
}

TEST(SceneReader, ALeanTipsTheHeadToTheLeft) {
    Yard yard;
    yard.world.playerHuman(0)->lean = 0.1F;
    EXPECT_NEAR(yard.read().figures[0].placement.apply({0, 0, 1}).x, -0.1F, 0.001F);
}

TEST(SceneReader, ASecondPlayerGetsAViewOfHisOwn) {
    Yard yard;
    EXPECT_EQ(yard.read().views.size(), 1U);
    yard.pads[1].update({});
    yard.step(2);
    ASSERT_EQ(yard.read().views.size(), 2U);
    EXPECT_EQ(yard.scene.views[1].target, yard.world.players[1].view().target);
}

TEST(SceneReader, EvenAShortTeleportIsNotBlended) {
    Yard yard;
    const Scene before = yard.read();
    ASSERT_TRUE(sim::teleport(yard.world, *yard.world.playerHuman(0), {1, 0, 0}, 0));
    Scene blended;
    blendScenes(before, yard.read(), 0.5F, blended);
    EXPECT_EQ(blended.figures[0].placement.position.x, 1);
    EXPECT_EQ(blended.views[0].eye, yard.scene.views[0].eye);
}

TEST(SceneReader, AShadowStaysOnTheGroundUnderAFlyer) {
    Yard yard;
    sim::Human& player = *yard.world.playerHuman(0);
    sim::setNoclip(yard.world, player, true);
    player.position.z = 4;
    EXPECT_NEAR(yard.read().figures[0].groundHeight, 0, 1e-5F);
}

TEST(SceneReader, AWeaponLiesOnTheGroundUntilItIsInAHand) {
    Yard yard("item club kind=bat at=0,5,0\nitem cash kind=money at=5,5,0");
    EXPECT_THAT(yard.models(), UnorderedElementsAre("bat", "money"));
    sim::putInHand(yard.world, *yard.world.playerHuman(0), yard.world.items[0]);
    EXPECT_THAT(yard.models(), UnorderedElementsAre("money"));
    EXPECT_EQ(yard.scene.figures[0].held, "bat");
}

TEST(SceneReader, ADoorSwingsAwayAboutItsHinge) {
    Yard yard("door front at=0,5,0 size=2,2");
    sim::openDoor(yard.world, yard.world.panels[0], {0, 0, 0});
    yard.step(6);
    const RigidTransform& leaf = yard.read().objects.at(0).placement;
    EXPECT_LT(glm::distance(leaf.apply({-1, 0, 0}), Vec3(-1, 5, 0)), 1e-5F);
    EXPECT_GT(leaf.apply({1, 0, 0}).y, 5.3F);
}

TEST(SceneReader, BreakablesShowTheirDamageAndThenBurst) {
    Yard yard("barrier boards at=0,5,0\npane window at=5,5,0\ncar saloon at=-8,0,0");
    EXPECT_THAT(yard.models(), UnorderedElementsAre("barrier", "car", "stereo"));
    EXPECT_EQ(yard.scene.panes.size(), 1U);
    for (sim::Panel& panel : yard.world.panels) {
        sim::strikePanel(yard.world, panel, sim::PanelBlow::Plain, sim::Handle::None);
    }
    yard.world.cars[0].hasStereo = false;
    EXPECT_THAT(yard.models(), UnorderedElementsAre("barrier_damaged", "car"));
    EXPECT_TRUE(yard.scene.panes.empty());
    EXPECT_THAT(yard.scene.bursts, testing::Contains(testing::Field(&SceneBurst::kind, SceneBurst::Kind::Glass)));
}

TEST(SceneReader, APunchMakesSparksThatAge) {
    Yard yard("target dummy at=0,1.5,0 heading=180");
    yard.step(1, Square);
    yard.step(4);
    const SceneBurst burst = yard.read().bursts.at(0);
    EXPECT_EQ(burst.kind, SceneBurst::Kind::Sparks);
    yard.step(3);
    EXPECT_NEAR(yard.read().bursts.at(0).age, burst.age + 0.1F, 1e-5F);
    EXPECT_EQ(yard.scene.bursts.at(0).seed, burst.seed);
}

TEST(SceneReader, OnlyMarkedFlagsGlowAndOnlyObstaclesAreDrawnFromTheirCollision) {
    Yard yard("flag near at=0,3,0\nflag far at=0,9,0.5\ndoor front at=5,5,0");
    yard.world.flags[1].marked = true;
    std::vector<CollisionTriangle> crate;
    appendBox(crate, {4, 0, 0}, Vec3{1}, {0, 1});
    ASSERT_TRUE(sim::addObstacle(yard.world, {"crate"}, crate));
    ASSERT_EQ(yard.read().markers.size(), 1U);
    EXPECT_LT(glm::distance(yard.scene.markers[0].position, Vec3(0, 9, 0)), 1e-5F);
    EXPECT_EQ(yard.scene.solids.size(), 12U);
}

} // namespace
} // namespace stillwell::viewer
