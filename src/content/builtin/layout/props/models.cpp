#include "content/builtin/layout/props/models.h"

#include "content/builtin/layout/props/furniture.h"
#include "content/builtin/layout/props/paints.h"

namespace stillwell::content {
namespace {

void drawBat(const Sketch& sketch) {
    sketch.lathe({}, std::to_array<Vec2>({{0, -0.12F}, {0.03F, -0.11F}, {0.018F, -0.09F}, {0.02F, 0.16F}}), 6,
                 {Vec3{0.15F}});
    sketch.lathe({}, std::to_array<Vec2>({{0.02F, 0.16F}, {0.042F, 0.5F}, {0.042F, 0.73F}, {0, 0.76F}}), 6,
                 {{0.85F, 0.64F, 0.38F}});
}

void drawPipe(const Sketch& sketch) {
    sketch.cylinder({0, 0, -0.12F}, 0.024F, 0.8F, 6, {{0.55F, 0.58F, 0.62F}});
    sketch.cylinder({-0.04F, 0, 0.68F}, 0.036F, 0.13F, 6, {{0.5F, 0.36F, 0.28F}}, {1, 0, 0});
}

void drawBottle(const Sketch& sketch) {
    sketch.lathe({},
                 std::to_array<Vec2>(
                     {{0, -0.06F}, {0.016F, -0.06F}, {0.018F, 0.04F}, {0.045F, 0.1F}, {0.045F, 0.26F}, {0, 0.26F}}),
                 6, {{0.2F, 0.62F, 0.28F}});
    sketch.lathe({}, std::to_array<Vec2>({{0.047F, 0.14F}, {0.047F, 0.21F}}), 6, {{0.95F, 0.9F, 0.7F}});
}

void drawCinderBlock(const Sketch& sketch) {
    sketch.box({0, 0, -0.1F}, {0.19F, 0.19F, 0.4F}, {{0.62F, 0.61F, 0.58F}});
    for (const float turn : {0.0F, 180.0F}) {
        for (const float z : {-0.06F, 0.12F}) {
            sketch.moved({}, turn).panel({0, 0.097F, z}, {0.11F, 0.14F}, {Vec3{0.14F}});
        }
    }
}

void drawMoney(const Sketch& sketch) {
    sketch.box({0, 0, -0.13F}, {0.13F, 0.05F, 0.26F}, {{0.42F, 0.8F, 0.42F}});
    sketch.box({0, 0, -0.03F}, {0.136F, 0.056F, 0.06F}, {{1, 0.97F, 0.85F}});
}

void drawFlash(const Sketch& sketch) {
    sketch.lathe({}, std::to_array<Vec2>({{0, -0.1F}, {0.055F, -0.1F}, {0.055F, 0.04F}, {0.03F, 0.08F}}), 8,
                 {{1, 0.45F, 0.1F}});
    sketch.cylinder({0, 0, 0.08F}, 0.036F, 0.045F, 8, {Vec3{1}});
}

void drawSprayCan(const Sketch& sketch) {
    sketch.cylinder({0, 0, -0.12F}, 0.046F, 0.2F, 8, {{0.92F, 0.14F, 0.14F}});
    sketch.lathe({}, std::to_array<Vec2>({{0.046F, 0.08F}, {0.014F, 0.115F}, {0.014F, 0.145F}, {0, 0.145F}}), 8,
                 {Vec3{0.9F}});
}

/// A top hat, wide enough to go over any hair. It rests on its brim.
void drawHat(const Sketch& sketch) {
    constexpr Vec3 felt{0.2F, 0.18F, 0.22F};
    sketch.cylinder({}, 0.185F, 0.012F, 12, {felt});
    sketch.cylinder({0, 0, 0.012F}, 0.122F, 0.04F, 12, {{0.8F, 0.15F, 0.12F}});
    sketch.cylinder({0, 0, 0.052F}, 0.12F, 0.13F, 12, {felt});
}

void drawSwingDoor(const Sketch& sketch) {
    constexpr Vec3 color{0.5F, 0.17F, 0.13F};
    sketch.box({}, {1, 0.06F, 1}, {color});
    for (const float turn : {0.0F, 180.0F}) {
        for (const Vec2 corner : {Vec2{-0.2F, 0.1F}, {0.2F, 0.1F}, {-0.2F, 0.56F}, {0.2F, 0.56F}}) {
            sketch.moved({}, turn).panel({corner.x, 0.034F, corner.y}, {0.28F, 0.34F}, {color * 0.68F});
        }
    }
    sketch.box({0.41F, 0, 0.48F}, {0.06F, 0.17F, 0.03F}, {{0.95F, 0.8F, 0.35F}});
}

void drawPlankBarrier(const Sketch& sketch, bool damaged) {
    constexpr int planks = 9;
    constexpr Vec3 wood{0.66F, 0.5F, 0.32F};
    for (int i = 0; i < planks; ++i) {
        const float variety = glm::fract(0.618F * static_cast<float>(i));
        const float height = damaged && i % 3 != 0 ? 0.3F + 0.45F * variety : 1 - 0.05F * variety;
        sketch.box({(static_cast<float>(i) + 0.5F) / planks - 0.5F, 0, 0}, {0.9F / planks, 0.04F, height},
                   {wood * (0.75F + 0.35F * variety)});
    }
    for (const float z : {0.2F, 0.76F}) {
        sketch.box({0, 0, z}, {1, 0.09F, 0.05F}, {wood * 0.6F});
    }
}

/// It shows in both front side windows.
void drawStereo(const Sketch& sketch) {
    sketch.box({0, 0.3F, 0.92F}, {1.68F, 0.3F, 0.11F}, {Vec3{0.6F}});
    sketch.box({0, 0.3F, 0.955F}, {1.69F, 0.2F, 0.04F}, glowing({0.3F, 1, 0.6F}));
}

Model modelOf(const std::function<void(const Sketch&)>& draw) {
    Blueprint blueprint;
    std::vector<CollisionTriangle> unused;
    draw(Sketch(blueprint, unused));
    Model model;
    for (const DrawnFace& face : blueprint.faces) {
        const auto& [a, b, c, d] = face.corners;
        model.push_back({face.corners, glm::normalize(glm::cross(c - a, d - b)), face.paint.tint, face.paint.glows});
    }
    return model;
}

} // namespace

std::map<std::string, Model, std::less<>> builtinModels() {
    return {
        {"money", modelOf(drawMoney)},
        {"flash", modelOf(drawFlash)},
        {"spray", modelOf(drawSprayCan)},
        {"bat", modelOf(drawBat)},
        {"pipe", modelOf(drawPipe)},
        {"bottle", modelOf(drawBottle)},
        {"cinder_block", modelOf(drawCinderBlock)},
        {"hat", modelOf(drawHat)},
        {"door", modelOf(drawSwingDoor)},
        {"barrier", modelOf([](const Sketch& sketch) { drawPlankBarrier(sketch, false); })},
        {"barrier_damaged", modelOf([](const Sketch& sketch) { drawPlankBarrier(sketch, true); })},
        {"car", modelOf([](const Sketch& sketch) { drawCar(sketch, {0.2F, 0.42F, 0.48F}); })},
        {"stereo", modelOf(drawStereo)},
    };
}

} // namespace stillwell::content
