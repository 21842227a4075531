#include "viewer/scene.h"

#include <glm/ext/quaternion_trigonometric.hpp>
#include <gtest/gtest.h>

namespace stillwell::viewer {
namespace {

SceneFigure figureAt(Track track, float x, float degrees = 0) {
    return {.track = track, .placement = {glm::angleAxis(toRadians(degrees), Vec3{0, 0, 1}), {x, 0, 0}}};
}

Scene blended(const Scene& before, const Scene& after, float share) {
    Scene scene;
    blendScenes(before, after, share, scene);
    return scene;
}

TEST(SceneBlend, MovesEachThingPartOfItsWay) {
    const Scene before{.views = {{1, {0, 0, 0}, {0, 5, 0}}}, .figures = {figureAt(1, 9), figureAt(2, 0)}};
    const Scene after{.seconds = 1, .views = {{1, {1, 0, 0}, {1, 5, 0}}}, .figures = {figureAt(2, 1), figureAt(3, 2)}};
    const Scene scene = blended(before, after, 0.25F);
    ASSERT_EQ(scene.figures.size(), 2U);
    EXPECT_EQ(scene.figures[0].placement.position.x, 0.25F);
    EXPECT_EQ(scene.figures[1].placement.position.x, 2) << "a newcomer has nowhere to come from";
    EXPECT_EQ(scene.views[0].eye.x, 0.25F);
    EXPECT_EQ(scene.stepsAhead, -0.75F);
    EXPECT_NEAR(scene.seconds, 0.975, 1e-6);
}

TEST(SceneBlend, TurnsTheShortWayRound) {
    const Scene scene = blended({.figures = {figureAt(1, 0, 170)}}, {.figures = {figureAt(1, 0, -170)}}, 0.5F);
    EXPECT_NEAR(scene.figures[0].placement.apply({0, 1, 0}).y, -1, 1e-5F);
}

TEST(SceneBlend, LeavesTeleportsAndNewLevelsAlone) {
    const Scene before{.figures = {figureAt(1, 0)}};
    const auto drawnAt = [&](const Scene& after) {
        return blended(before, after, 0.5F).figures[0].placement.position.x;
    };
    EXPECT_EQ(drawnAt({.figures = {figureAt(2, 1)}}), 1);
    EXPECT_EQ(drawnAt({.figures = {figureAt(1, 30)}}), 30);
    EXPECT_EQ(drawnAt({.level = std::make_shared<Level>(), .figures = {figureAt(1, 1)}}), 1);
}

} // namespace
} // namespace stillwell::viewer
