#include "content/builtin/layout/props/furniture.h"

#include "base/random.h"
#include "content/builtin/layout/pictures/fronts.h"
#include "content/builtin/layout/props/paints.h"

namespace stillwell::content {
namespace {

constexpr Paint smallPart(Vec3 color) {
    return {.tint = color, .lightSpacing = 4};
}

void drawStreetLamp(const Sketch& sketch, Vec3 color) {
    constexpr Vec3 head{0, 2.1F, 5.7F};
    sketch.lathe({}, std::to_array<Vec2>({{0.17F, 0}, {0.15F, 0.6F}, {0.09F, 0.7F}, {0.06F, 5.1F}}), 6, dullSteel);
    sketch.beam({0, 0, 5}, {0, 0.5F, 5.62F}, 0.08F, dullSteel);
    sketch.beam({0, 0.48F, 5.6F}, head + Vec3{0, -0.3F, 0.1F}, 0.08F, dullSteel);
    sketch.taper(head, {0.34F, 0.8F, 0.16F}, {0.2F, 0.6F}, dullSteel);
    sketch.taper(head - Vec3{0, 0, 0.13F}, {0.16F, 0.34F, 0.13F}, {0.3F, 0.55F}, glowing(color * 1.2F + 0.5F));
    const Vec3 bulb = head - Vec3{0, 0, 0.2F};
    sketch.light({.position = bulb,
                  .color = color * 2.4F,
                  .range = 11,
                  .aim = {0, 0, -1},
                  .cone = 0.66F,
                  .halo = 1.25F,
                  .glint = 0.9F});
    sketch.light({.position = bulb, .color = color * 0.7F, .range = 10});
}

void drawWallLamp(const Sketch& sketch, Vec3 color) {
    sketch.beam({0, 0, 0.2F}, {0, 0.45F, 0.14F}, 0.04F, blackIron);
    sketch.lathe({0, 0.45F, 0}, std::to_array<Vec2>({{0.2F, 0}, {0, 0.14F}}), 6, blackIron);
    sketch.box({0, 0.45F, -0.1F}, Vec3{0.1F}, glowing(color + 0.6F));
    sketch.light({.position = {0, 0.5F, -0.15F}, .color = color * 1.5F, .range = 7, .halo = 0.7F});
}

void drawTrafficLight(const Sketch& sketch, Vec3 color) {
    constexpr Vec3 head{-2.6F, 0, 3.9F};
    sketch.cylinder({}, 0.08F, 5.1F, 6, dullSteel);
    sketch.beam({0, 0, 4.6F}, head + Vec3{0, 0, 1.1F}, 0.07F, dullSteel);
    sketch.box(head, {0.38F, 0.3F, 1.05F}, smallPart({0.7F, 0.52F, 0.1F}));
    for (const int lens : {0, 1, 2}) {
        const Vec3 centre = head + Vec3{0, 0.15F, 0.2F + 0.32F * static_cast<float>(lens)};
        sketch.cylinder(centre, 0.12F, 0.03F, 8, lens == 2 ? glowing(color * 1.5F + 0.25F) : blackIron, {0, 1, 0});
    }
    sketch.light(
        {.position = head + Vec3{0, 0.35F, 0.84F}, .color = color * 0.6F, .range = 5, .halo = 0.8F, .glint = 0.55F});
}

void drawHydrant(const Sketch& sketch, Vec3 color) {
    sketch.lathe({}, std::to_array<Vec2>({{0.17F, 0}, {0.115F, 0.08F}, {0.115F, 0.56F}}), 8, smallPart(color));
    sketch.lathe({0, 0, 0.56F}, std::to_array<Vec2>({{0.16F, 0}, {0.12F, 0.12F}, {0, 0.22F}}), 8, dullSteel);
    sketch.cylinder({-0.2F, 0, 0.42F}, 0.06F, 0.4F, 6, fineDetail(dullSteel.tint), {1, 0, 0});
}

void drawBin(const Sketch& sketch, Vec3 color) {
    sketch.lathe({}, std::to_array<Vec2>({{0.25F, 0}, {0.3F, 0.8F}}), 8, smallPart(color));
    sketch.lathe({0, 0, 0.78F}, std::to_array<Vec2>({{0.33F, 0}, {0.33F, 0.05F}, {0, 0.14F}}), 8,
                 smallPart(color * 1.2F));
}

void drawBags(const Sketch& sketch, Vec3 color) {
    Random random{seedAt(sketch)};
    for (const Vec2 place : {Vec2{-0.42F, -0.05F}, {0.12F, 0.2F}, {0.5F, -0.15F}}) {
        const float size = random.uniform(0.5F, 0.72F);
        auto profile = std::to_array<Vec2>({{0.42F, 0}, {0.58F, 0.3F}, {0.42F, 0.72F}, {0.06F, 0.98F}, {0.16F, 1.16F}});
        for (Vec2& point : profile) {
            point *= size;
        }
        const Vec3 slump = glm::normalize(Vec3{random.uniform(-0.3F, 0.3F), random.uniform(-0.3F, 0.3F), 1});
        sketch.lathe({place, -0.05F}, profile, 6, smallPart(color * random.uniform(0.7F, 1.4F)), slump);
    }
}

void drawDumpster(const Sketch& sketch, Vec3 color) {
    sketch.taper({0, 0, 0.15F}, {1.9F, 1, 1}, {1.9F, 1.15F}, surfaced(sketch, Surface::Concrete, color * 1.6F));
    sketch.box({0, 0, 1.08F}, {2, 1.2F, 0.09F}, smallPart(color));
    for (const float side : {-1.0F, 1.0F}) {
        sketch.taper({side * 0.48F, 0, 1.17F}, {0.92F, 1.15F, 0.1F}, {0.85F, 0.5F}, blackIron, {0, -0.3F});
        sketch.box({side * 0.75F, 0, 0}, {0.1F, 0.9F, 0.15F}, blackIron);
    }
}

void drawCrate(const Sketch& sketch, Vec3 color) {
    sketch.box({}, {0.96F, 0.96F, 0.98F}, surfaced(sketch, Surface::Planks, color));
    for (const float height : {0.0F, 0.87F}) {
        sketch.box({0, 0, height}, {1, 1, 0.1F}, smallPart(color * Vec3{0.45F, 0.35F, 0.25F}));
    }
}

void drawFireBarrel(const Sketch& sketch, Vec3 color) {
    sketch.lathe({}, std::to_array<Vec2>({{0.3F, 0}, {0.32F, 0.3F}, {0.32F, 0.6F}, {0.3F, 0.9F}}), 10,
                 smallPart(color));
    sketch.lathe({}, std::to_array<Vec2>({{0.3F, 0.9F}, {0, 0.8F}}), 10, glowing({1, 0.45F, 0.1F}));
    sketch.light({.position = {0, 0, 1.3F}, .color = {1.9F, 0.8F, 0.25F}, .range = 6.5F, .halo = 0.9F, .glint = 0.5F});
    sketch.plume({{0, 0, 0.9F}, 0.8F, true});
}

void drawMailbox(const Sketch& sketch, Vec3 color) {
    sketch.box({0, 0, 0.2F}, {0.55F, 0.55F, 0.75F}, smallPart(color));
    sketch.cylinder({-0.27F, 0, 0.95F}, 0.275F, 0.54F, 10, smallPart(color), {1, 0, 0});
    sketch.panel({0, 0.275F + decalGap, 0.55F}, {0.3F, 0.22F}, fineDetail(Vec3{0.8F}));
    for (const float x : {-0.25F, 0.25F}) {
        sketch.box({x, 0, 0}, {0.04F, 0.5F, 0.2F}, fineDetail(color * 0.6F));
    }
}

void drawPayPhone(const Sketch& sketch, Vec3 color) {
    sketch.box({}, {0.14F, 0.14F, 1}, dullSteel);
    sketch.box({0, 0, 1}, {0.62F, 0.4F, 0.95F}, dullSteel);
    sketch.box({0, 0, 1.95F}, {0.64F, 0.44F, 0.18F}, glowing(color));
    sketch.panel({0, 0.2F + decalGap, 1.06F}, {0.52F, 0.84F}, glowing(color * 0.45F + 0.15F));
    sketch.box({0, 0.24F, 1.2F}, {0.22F, 0.08F, 0.5F}, blackIron);
    sketch.light({.position = {0, 0.5F, 1.9F}, .color = color * 0.7F, .range = 3.5F});
}

void drawDoorway(const Sketch& sketch, Vec3 color) {
    const Paint stone = surfaced(sketch, Surface::Concrete, {0.95F, 0.85F, 0.75F});
    sketch.box({0, 0.2F, 0}, {1.9F, 0.4F, 0.16F}, stone);
    sketch.panel({0, 0.02F, 0.16F}, {1.15F, 2.25F}, pictured(sketch, "door", {paintDoor}, {color}));
    sketch.panel({0, 0.02F, 2.46F}, {1.05F, 0.35F}, glowing({0.85F, 0.62F, 0.3F}));
    sketch.box({0, 0.14F, 2.85F}, {1.9F, 0.28F, 0.3F}, stone);
    for (const float x : {-0.7F, 0.7F}) {
        sketch.box({x, 0.08F, 0.16F}, {0.26F, 0.16F, 2.69F}, stone);
    }
}

void drawManhole(const Sketch& sketch, Vec3 color) {
    sketch.mat({0, 0, decalGap / 2}, Vec2{1},
               pictured(sketch, "manhole", {paintManhole}, {color, Paint::plain, Blend::Alpha}));
}

void drawSteam(const Sketch& sketch, Vec3 color) {
    drawManhole(sketch, color);
    sketch.plume({{}, 3.2F});
}

void drawLitter(const Sketch& sketch, Vec3 color) {
    Random random{seedAt(sketch)};
    for (int scrap = 0; scrap < 7; ++scrap) {
        const Vec3 place{random.uniform(-0.9F, 0.9F), random.uniform(-2.5F, 2.5F), decalGap};
        const Sketch spot = sketch.moved(place, random.uniform(0, 360));
        const float size = random.uniform(0.05F, 0.17F);
        const Paint paper = fineDetail(color * random.uniform(0.45F, 1));
        const Vec3 crease{0, size * 0.75F, size * 0.25F};
        const Vec3 foot{0.1F * size, -size * 0.7F, size * 0.2F};
        spot.quad({foot, {size, -size * 0.6F, 0}, {size * 1.1F, size * 0.8F, 0}, crease}, paper);
        spot.quad({foot, crease, {-size * 0.8F, size * 0.6F, 0}, {-size, -size * 0.8F, 0}}, paper);
    }
}

void drawWaterTank(const Sketch& sketch, Vec3 color) {
    for (const Vec2 leg : {Vec2{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}) {
        sketch.beam({leg * 1.2F, 0}, {leg, 2}, 0.15F, blackIron);
    }
    sketch.cylinder({0, 0, 2}, 1.55F, 2.7F, 10, {.tint = color, .lightSpacing = 16});
    sketch.lathe({0, 0, 4.7F}, std::to_array<Vec2>({{1.75F, 0}, {0, 1}}), 10, blackIron);
}

} // namespace

std::span<const Furniture> furnitureKinds() {
    constexpr std::uint16_t climbed = surface::anyoneClimbs;
    static constexpr std::array kinds = std::to_array<Furniture>({
        {"lamp", drawStreetLamp, sodiumLight, {0.3F, 0.3F, 5}},
        {"wall-lamp", drawWallLamp, {1, 0.85F, 0.6F}, {}},
        {"traffic-light", drawTrafficLight, {1, 0.12F, 0.08F}, {0.3F, 0.3F, 5}},
        {"hydrant", drawHydrant, {0.7F, 0.14F, 0.1F}, {0.34F, 0.34F, 0.75F}},
        {"bin", drawBin, {0.45F, 0.48F, 0.5F}, {0.55F, 0.55F, 0.9F}},
        {"bags", drawBags, {0.16F, 0.18F, 0.2F}, {1.4F, 0.7F, 0.6F}},
        {"dumpster", drawDumpster, {0.16F, 0.4F, 0.3F}, {2, 1.2F, 1.22F}, climbed},
        {"crate", drawCrate, Vec3{1}, {1, 1, 0.98F}, climbed},
        {"fire", drawFireBarrel, {0.42F, 0.22F, 0.14F}, {0.6F, 0.6F, 0.9F}},
        {"mailbox", drawMailbox, {0.12F, 0.25F, 0.6F}, {0.55F, 0.55F, 1.2F}},
        {"phone", drawPayPhone, {0.4F, 0.75F, 1}, {0.62F, 0.44F, 2.1F}},
        {"car", drawCar, {0.5F, 0.16F, 0.12F}, {1.9F, 4.8F, 1.35F}},
        {"doorway", drawDoorway, {0.2F, 0.42F, 0.32F}, {}},
        {"manhole", drawManhole, Vec3{1}, {}},
        {"steam", drawSteam, Vec3{1}, {}},
        {"litter", drawLitter, {0.85F, 0.82F, 0.75F}, {}},
        {"water-tank", drawWaterTank, {0.36F, 0.27F, 0.2F}, {}},
    });
    return kinds;
}

void drawChainLinkFence(const Sketch& sketch, Vec2 size) {
    const float half = size.x / 2;
    const Paint mesh =
        pictured(sketch, "chain-link", {paintChainLink, 0.14F}, {.blend = Blend::Alpha, .lightSpacing = 3});
    sketch.sheet({{{half, 0, 0}, {-half, 0, 0}, {-half, 0, size.y}, {half, 0, size.y}}}, mesh);
    sketch.beam({-half, 0, size.y}, {half, 0, size.y}, 0.05F, dullSteel);
    const int bays = 1 + static_cast<int>(size.x / 2.8F);
    for (int post = 0; post <= bays; ++post) {
        const float x = size.x * static_cast<float>(post) / static_cast<float>(bays) - half;
        sketch.beam({x, 0, 0}, {x, 0, size.y + 0.05F}, 0.07F, dullSteel);
    }
}

} // namespace stillwell::content
