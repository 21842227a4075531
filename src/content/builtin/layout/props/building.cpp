#include "content/builtin/layout/props/building.h"

#include "base/random.h"
#include "content/builtin/layout/props/paints.h"

namespace stillwell::content {
namespace {

constexpr float groundFloorHeight = 4.3F;
constexpr float storeyHeight = 2.9F;
constexpr float bayWidth = 2.3F;
constexpr Vec2 windowSize{1.1F, 1.75F};
constexpr Paint trimStone{.tint = {0.55F, 0.52F, 0.47F}, .lightSpacing = 3};

int upperStoreys(float height) {
    return static_cast<int>((height - groundFloorHeight - 0.6F) / storeyHeight);
}

float storeyFloor(int storey) {
    return groundFloorHeight + storeyHeight * static_cast<float>(storey);
}

/// A ledge along a wall, with only the faces that show.
void drawLedge(const Sketch& wall, Vec3 at, Vec3 size, const Paint& paint) {
    const float x = size.x / 2;
    wall.panel(at + Vec3{0, size.y, 0}, {size.x, size.z}, paint);
    wall.moved(at).quad({{{-x, size.y, 0}, {x, size.y, 0}, {x, 0, 0}, {-x, 0, 0}}}, paint);
    for (const float side : {-1.0F, 1.0F}) {
        wall.moved(at + Vec3{side * x, size.y / 2, 0}, -90 * side).panel({}, {size.y, size.z}, paint);
    }
}

void drawWindow(const Sketch& wall, Random& random, float litShare) {
    const bool lit = random.unit() < litShare;
    constexpr std::array darkKinds{WindowKind::Dark,          WindowKind::Dark,          WindowKind::Dark,
                                   WindowKind::DarkWithBlind, WindowKind::DarkWithBlind, WindowKind::Boarded};
    constexpr std::array litKinds{WindowKind::Curtains, WindowKind::Curtains, WindowKind::Blind,
                                  WindowKind::Blind,    WindowKind::Blind,    WindowKind::Television};
    const WindowKind kind = (lit ? litKinds : darkKinds)[random.between(0, litKinds.size() - 1)];
    const Paint glass{.tint = Vec3{random.uniform(0.7F, 1.1F)}, .glows = lit, .lightSpacing = 8};
    wall.panel({0, 0.02F, 0}, windowSize,
               pictured(wall, fmt::format("window {}", static_cast<int>(kind)), {[kind] { return paintWindow(kind); }},
                        glass));
    drawLedge(wall, {0, 0, -0.12F}, {windowSize.x + 0.2F, 0.12F, 0.12F}, fineDetail(trimStone.tint));
    wall.panel({0, 0.03F, windowSize.y}, {windowSize.x + 0.25F, 0.22F}, fineDetail(trimStone.tint));
}

void drawWindows(const Sketch& wall, float width, const Building& building) {
    Random random{seedAt(wall)};
    const int bays = static_cast<int>(width / bayWidth);
    for (int storey = 0; storey < upperStoreys(building.size.z); ++storey) {
        for (int bay = 0; bay < bays; ++bay) {
            const float x = width * ((static_cast<float>(bay) + 0.5F) / static_cast<float>(bays) - 0.5F);
            drawWindow(wall.moved({x, 0, storeyFloor(storey) + 0.75F}), random, building.litShare);
        }
    }
}

/// Bars are a picture, which costs less than their geometry and does not shimmer.
Paint railingPaint(const Sketch& sketch) {
    return pictured(sketch, "bars", {paintBars, 0.16F}, {.tint = Vec3{0.04F}, .blend = Blend::Alpha, .glows = true});
}

void drawBalcony(const Sketch& floor, Vec2 size) {
    constexpr float railHeight = 0.95F;
    floor.box({0, size.y / 2, -0.1F}, {size, 0.1F}, blackIron);
    const std::array<Vec3, 4> posts{
        {{size.x / 2, 0, 0}, {size.x / 2, size.y, 0}, {-size.x / 2, size.y, 0}, {-size.x / 2, 0, 0}}};
    const Vec3 up{0, 0, railHeight};
    for (std::size_t i = 0; i + 1 < posts.size(); ++i) {
        floor.beam(posts[i] + up, posts[i + 1] + up, 0.06F, blackIron);
        floor.sheet({posts[i], posts[i + 1], posts[i + 1] + up, posts[i] + up}, railingPaint(floor));
    }
    for (const float x : {-size.x / 2, size.x / 2}) {
        floor.beam({x, size.y, -0.05F}, {x, 0, -0.8F}, 0.05F, fineDetail(blackIron.tint));
    }
}

void drawLadder(const Sketch& sketch, Vec3 foot, Vec3 head) {
    const Vec3 half{0, 0.25F, 0};
    sketch.beam(foot - half, head - half, 0.06F, blackIron);
    sketch.beam(foot + half, head + half, 0.06F, blackIron);
    const int rungs = static_cast<int>((head.z - foot.z) / 0.32F);
    for (int rung = 0; rung < rungs; ++rung) {
        const Vec3 middle = glm::mix(foot, head, (static_cast<float>(rung) + 0.5F) / static_cast<float>(rungs));
        const Vec3 up{0, 0, 0.05F};
        sketch.sheet({middle - half, middle + half, middle + half + up, middle - half + up},
                     fineDetail(blackIron.tint));
    }
}

void drawFireEscape(const Sketch& wall, int storeys) {
    constexpr Vec2 balcony{4.2F, 1.15F};
    constexpr float sill = 0.55F;
    for (int storey = 0; storey < storeys; ++storey) {
        const Sketch floor = wall.moved({0, 0, storeyFloor(storey) + sill});
        drawBalcony(floor, balcony);
        if (storey == 0) {
            drawLadder(floor, {balcony.x / 2, 0.8F, -1.9F}, {balcony.x / 2, 0.8F, 1});
        } else {
            drawLadder(floor, {-1.1F, 0.8F, -storeyHeight}, {1.1F, 0.8F, 0});
        }
    }
}

/// Light is sampled finely at street level, where it is looked at, and coarsely above. Each storey is a face of its
/// own, so that those hidden by the house next door are dropped.
void drawWall(const Sketch& wall, Vec2 size, Paint paint) {
    float base = 0;
    for (int storey = 0; base < size.y; ++storey) {
        const float top = std::min(size.y, storeyFloor(storey));
        wall.panel({0, 0, base}, {size.x, top - base}, paint);
        paint.lightSpacing = 2.5F;
        base = top;
    }
}

void drawAwning(const Sketch& front, const Shop& shop, float top) {
    constexpr float reach = 1.25F;
    constexpr float drop = 0.55F;
    const float half = shop.width / 2 - 0.2F;
    const int stripes = static_cast<int>(half / 0.4F) * 2 + 1;
    for (int stripe = 0; stripe < stripes; ++stripe) {
        const float left = half * (2.0F * static_cast<float>(stripe) / static_cast<float>(stripes) - 1);
        const float right = left + 2 * half / static_cast<float>(stripes);
        const Paint cloth{.tint = stripe % 2 == 0 ? shop.color : Vec3{0.85F, 0.8F, 0.68F}, .lightSpacing = 8};
        const float hem = top - drop;
        front.sheet({{{left, 0.2F, top}, {right, 0.2F, top}, {right, reach, hem}, {left, reach, hem}}}, cloth);
        front.sheet({{{left, reach, hem}, {right, reach, hem}, {right, reach, hem - 0.2F}, {left, reach, hem - 0.2F}}},
                    cloth);
    }
}

void drawLitWindows(const Sketch& front, const Shop& shop, float width, float top) {
    constexpr float riser = 0.6F;
    const ShopKind kind = shop.kind;
    const Paint window = pictured(front, fmt::format("shop {}", static_cast<int>(kind)),
                                  {[kind] { return paintShopWindow(kind); }}, glowing(Vec3{1}));
    const int panes = std::max(1, static_cast<int>(std::lround(width / (2 * (top - riser)))));
    const float paneWidth = width / static_cast<float>(panes);
    for (int pane = 0; pane < panes; ++pane) {
        const float x = paneWidth * (static_cast<float>(pane) + 0.5F) - width / 2;
        front.panel({x, 0.04F, riser}, {paneWidth, top - riser}, window);
        front.light({.position = {x, 0.7F, 1.9F}, .color = shopLight(kind) * 1.15F, .range = 7.5F, .glint = 1.5F});
    }
    front.box({0, 0.05F, 0}, {width, 0.1F, riser}, {shop.color * 0.5F});
}

} // namespace

void drawBuilding(const Sketch& sketch, const Building& building) {
    const Vec3 size = building.size;
    sketch.shade({}, size);
    Paint unseen = building.wall;
    unseen.lightSpacing = 8;
    sketch.mat({0, 0, size.z}, size, {.tint = Vec3{0.22F}, .lightSpacing = 8});
    sketch.moved({0, -size.y / 2, 0}, 180).panel({}, {size.x, size.z}, unseen);
    for (const float side : {-1.0F, 1.0F}) {
        const Sketch flank = sketch.moved({side * size.x / 2, 0, 0}, -90 * side);
        drawWall(flank, {size.y, size.z}, building.wall);
        if (building.sideWindows) {
            drawWindows(flank, size.y, building);
        }
    }

    const Sketch front = sketch.moved({0, size.y / 2, 0});
    drawWall(front, {size.x, size.z}, building.wall);
    drawWindows(front, size.x, building);
    front.box({0, 0.1F, size.z - 0.7F}, {size.x - 0.02F, 0.2F, 0.5F}, trimStone);
    front.box({0, 0.2F, size.z - 0.2F}, {size.x - 0.02F, 0.6F, 0.3F}, trimStone);
    if (upperStoreys(size.z) > 0) {
        drawLedge(front, {0, 0, groundFloorHeight - 0.1F}, {size.x, 0.1F, 0.22F}, trimStone);
    }
    if (building.fireEscape) {
        drawFireEscape(front, upperStoreys(size.z));
    }
}

Vec2 shopSignSize(float shopWidth) {
    return {shopWidth - 0.1F, 0.9F};
}

void drawShop(const Sketch& sketch, const Shop& shop) {
    constexpr float opening = 3.05F; // metres to the underside of the sign
    constexpr float pier = 0.3F;
    constexpr Vec2 door{1.05F, 2.3F};
    const Paint woodwork{.tint = shop.color * 0.55F + 0.05F, .lightSpacing = 1.5F};
    for (const float side : {-1.0F, 1.0F}) {
        sketch.box({side * (shop.width - pier) / 2, 0.09F, 0}, {pier, 0.18F, opening}, woodwork);
    }
    sketch.box({0, 0.13F, opening}, {shop.width, 0.26F, 1}, woodwork);
    if (shop.sign) {
        Paint sign = *shop.sign;
        sign.glows = shop.kind != ShopKind::Shut;
        sketch.panel({0, 0.26F + decalGap, opening + 0.05F}, shopSignSize(shop.width), sign);
    }
    if (shop.awning) {
        drawAwning(sketch, shop, opening);
    }

    const float inner = shop.width - 2 * pier;
    if (shop.kind == ShopKind::Shut) {
        sketch.panel({0, 0.02F, 0}, {inner, opening},
                     surfaced(sketch, Surface::Shutter, glm::mix(Vec3{1}, shop.color, 0.2F)));
        sketch.box({0, 0.12F, opening - 0.3F}, {inner, 0.2F, 0.3F}, dullSteel);
        return;
    }
    drawLitWindows(sketch.moved({door.x / 2, 0, 0}), shop, inner - door.x, opening);
    const Sketch doorway = sketch.moved({(door.x - inner) / 2, 0.04F, 0});
    doorway.panel({}, door, pictured(sketch, "door", {paintDoor}, {shop.color}));
    doorway.panel({0, 0, door.y + 0.08F}, {door.x - 0.15F, opening - door.y - 0.2F},
                  glowing(shopLight(shop.kind) * 0.7F));
}

} // namespace stillwell::content
