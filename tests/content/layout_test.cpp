#include "content/builtin/layout/layout.h"

#include "assets/mesh.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace stillwell::content {
namespace {

using testing::HasSubstr;

Level levelFrom(std::string_view text) {
    const auto level = parseLayout(text);
    EXPECT_TRUE(level) << level.error().message;
    return level ? **level : Level{};
}

Bounds collisionBounds(const Level& level) {
    Bounds bounds = emptyBounds;
    for (const CollisionTriangle& triangle : level.triangles) {
        bounds = merged(bounds, boundsOf(triangle.corners));
    }
    return bounds;
}

/// Positive, and right, only if the surface is closed and every triangle faces out.
float enclosedVolume(const Level& level) {
    float volume = 0;
    for (const CollisionTriangle& triangle : level.triangles) {
        volume += glm::dot(triangle.corners[0], glm::cross(triangle.corners[1], triangle.corners[2])) / 6;
    }
    return volume;
}

TEST(Layout, EachShapeIsClosedFacesOutAndStandsOnItsPlace) {
    struct Case {
        std::string shape;
        Vec3 size;
        float volume;
    };
    for (const auto& [shape, size, volume] : std::vector<Case>{
             {"box size=2,4,1", {2, 4, 1}, 8},
             {"box size=2,4,1 yaw=90", {4, 2, 1}, 8},
             {"ramp width=2 height=1 length=4", {2, 4, 1}, 4},
             {"ramp width=2 height=3 angle=45", {2, 3, 3}, 9},
             {"stairs width=2 steps=4 rise=0.25 run=0.5", {2, 2, 1}, 2.5F},
             {"cylinder radius=1 height=2 segments=64", {2, 2, 2}, 2 * pi},
             {"sphere radius=1 segments=64", {2, 2, 2}, 4 * pi / 3},
             {"capsule radius=1 height=3 segments=64", {2, 2, 3}, 7 * pi / 3},
         }) {
        const Level level = levelFrom(shape + " at=3,-2,1");
        const Bounds bounds = collisionBounds(level);
        EXPECT_LT(glm::distance(bounds.high - bounds.low, size), 1e-4F) << shape;
        EXPECT_LT(glm::distance(centreOf(bounds), Vec3(3, -2, 1 + size.z / 2)), 1e-4F) << shape;
        EXPECT_NEAR(enclosedVolume(level), volume, volume * 0.006F) << shape;
    }
}

TEST(Layout, EveryBuiltInLayoutLoadsWithoutWarnings) {
    ASSERT_THAT(layoutNames(), testing::IsSupersetOf({"default", "parkour", "street"}));
    for (const std::string& name : layoutNames()) {
        const auto level = loadLayout(name);
        ASSERT_TRUE(level) << level.error().message;
        EXPECT_EQ((*level)->name, name);
        EXPECT_THAT((*level)->warnings, testing::IsEmpty());
    }
}

TEST(Layout, AWrongNameListsTheValidOnes) {
    EXPECT_THAT(loadLayout("stret").error().message, HasSubstr("default, parkour, street"));
}

} // namespace
} // namespace stillwell::content
