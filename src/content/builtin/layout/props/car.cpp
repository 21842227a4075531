#include "content/builtin/layout/props/furniture.h"
#include "content/builtin/layout/props/paints.h"

namespace stillwell::content {
namespace {

constexpr Paint chrome{.tint = {0.8F, 0.82F, 0.86F}, .lightSpacing = 8};
constexpr Paint carGlass{.tint = {0.11F, 0.16F, 0.24F}, .lightSpacing = 8};
constexpr float beltLine = 0.88F;

void drawCarCabin(const Sketch& car, const Paint& paint) {
    constexpr Vec3 base{0, -0.3F, beltLine};
    constexpr Vec3 size{1.68F, 2.5F, 0.42F};
    constexpr Vec2 roof{1.42F, 1.6F};
    constexpr Vec2 lean{0, -0.08F};
    car.taper(base, size, roof, carGlass, lean);
    car.taper(base + Vec3{lean, size.z}, {roof + 0.06F, 0.05F}, roof - 0.12F, paint);
    for (const float side : {-0.5F, 0.5F}) {
        for (const float along : {-0.5F, -0.02F, 0.5F}) {
            const Vec2 place{side, along};
            car.beam(base + Vec3{place * (Vec2(size) - 0.04F), 0}, base + Vec3{lean + place * (roof - 0.04F), size.z},
                     along < -0.1F ? 0.13F : 0.07F, paint);
        }
    }
}

void drawCarEnd(const Sketch& end, Vec3 lampColor) {
    end.box({0, 0.02F, 0.3F}, {1.88F, 0.14F, 0.14F}, chrome);
    end.panel({0, decalGap, 0.5F}, {1.7F, 0.2F}, blackIron);
    end.panel({0, 2 * decalGap, 0.52F}, {0.32F, 0.15F}, {{0.95F, 0.6F, 0.15F}});
    for (const float x : {-0.64F, 0.64F}) {
        end.panel({x, 2 * decalGap, 0.53F}, {0.36F, 0.14F}, glowing(lampColor));
    }
}

} // namespace

void drawCar(const Sketch& sketch, Vec3 color) {
    const Paint paint{.tint = color, .lightSpacing = 2};
    sketch.taper({0, 0, 0.24F}, {1.74F, 4.4F, 0.22F}, {1.84F, 4.62F}, {.tint = color * 0.7F, .lightSpacing = 2});
    sketch.box({0, 0, 0.46F}, {1.84F, 4.62F, 0.28F}, paint);
    sketch.taper({0, 0, 0.74F}, {1.84F, 4.62F, beltLine - 0.74F}, {1.68F, 4.35F}, paint);
    drawCarCabin(sketch, paint);
    drawCarEnd(sketch.moved({0, 2.31F, 0}), {0.55F, 0.53F, 0.45F});
    drawCarEnd(sketch.moved({0, -2.31F, 0}, 180), {0.6F, 0.06F, 0.05F});
    for (const float side : {-1.0F, 1.0F}) {
        const Sketch flank = sketch.moved({side * 0.92F, 0, 0}, -90 * side);
        flank.panel({0, decalGap, 0.68F}, {4.5F, 0.035F}, chrome);
        for (const float x : {-1.42F, 1.42F}) {
            flank.cylinder({x, -0.22F, 0.33F}, 0.33F, 0.24F, 10, {.tint = Vec3{0.07F}, .lightSpacing = 8}, {0, 1, 0});
            flank.lathe({x, 0.02F, 0.33F}, std::array<Vec2, 2>{{{0.19F, 0}, {0, 0.03F}}}, 10, chrome, {0, 1, 0});
        }
    }
}

} // namespace stillwell::content
