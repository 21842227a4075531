#include "content/builtin/layout/props/railway.h"

#include "content/builtin/layout/pictures/fronts.h"
#include "content/builtin/layout/props/paints.h"

namespace stillwell::content {
namespace {

constexpr float trackWidth = 4.6F;
constexpr float girderDepth = 1.25F;

void drawColumn(const Sketch& foot, float height, const Paint& steel) {
    foot.solid().taper({}, {0.8F, 0.8F, 0.7F}, {0.6F, 0.6F}, surfaced(foot, Surface::Concrete));
    foot.solid().box({0, 0, 0.7F}, {0.42F, 0.42F, height - 0.7F}, steel);
    for (const float side : {-1.0F, 1.0F}) {
        foot.beam({0, 0, height - 1.7F}, {side * 0.6F, 0, height - 0.65F}, 0.2F, steel);
        foot.beam({side * 0.55F, 0, height - 0.7F}, {side * 1.9F, 0, height}, 0.2F, steel);
    }
}

/// A lattice girder, standing on the x axis.
void drawGirder(const Sketch& line, float length, const Paint& steel) {
    line.box({}, {length, 0.36F, 0.22F}, steel);
    line.box({0, 0, girderDepth - 0.22F}, {length, 0.36F, 0.22F}, steel);
    Paint web = steel;
    web.tint *= 0.45F;
    line.box({0, 0, 0.2F}, {length, 0.05F, girderDepth - 0.4F}, web);
    const int panels = std::max(1, static_cast<int>(length / 1.3F));
    const float pitch = length / static_cast<float>(panels);
    Paint bar = steel;
    bar.lightSpacing = 8;
    for (int panel = 0; panel < panels; ++panel) {
        const float x = pitch * static_cast<float>(panel) - length / 2;
        const float start = panel % 2 == 0 ? 0.15F : girderDepth - 0.15F;
        line.beam({x, 0, start}, {x + pitch, 0, girderDepth - start}, 0.17F, bar);
    }
}

void drawSubwayCarSide(const Sketch& side, const Paint& steel) {
    const Paint window = pictured(side, "train window", {paintTrainWindow}, glowing({1.5F, 1.45F, 1.1F}));
    side.panel({0, decalGap, 1.62F}, {subwayCarLength, 0.16F}, {.tint = {0.15F, 0.3F, 0.7F}, .lightSpacing = 6});
    Paint doors = steel;
    doors.tint *= 0.7F;
    for (const float x : {-4.9F, 0.0F, 4.9F}) {
        side.panel({x, 2 * decalGap, 0.75F}, {1.35F, 2.05F}, doors);
        for (const float leaf : {-0.33F, 0.33F}) {
            side.panel({x + leaf, 3 * decalGap, 1.85F}, {0.42F, 0.75F}, window);
        }
    }
    for (const float x : {-6.6F, -3.2F, -1.7F, 1.7F, 3.2F, 6.6F}) {
        side.panel({x, decalGap, 1.85F}, {1.25F, 0.78F}, window);
    }
}

} // namespace

void drawTrack(const Sketch& sketch, float length, float height, float span, Vec3 color) {
    const Paint steel{.tint = color, .lightSpacing = 2.5F};
    const float underside = height - 0.25F - girderDepth;
    const int spansEachWay = static_cast<int>((length / span + 1) / 2);
    for (const float side : {-1.0F, 1.0F}) {
        const float y = side * (trackWidth / 2 - 0.3F);
        drawGirder(sketch.moved({0, y, underside}), length, steel);
        sketch.beam({-length / 2, side * 0.72F, height - 0.05F}, {length / 2, side * 0.72F, height - 0.05F}, 0.1F,
                    dullSteel);
        for (int bent = -spansEachWay; bent < spansEachWay; ++bent) {
            drawColumn(sketch.moved({span * (static_cast<float>(bent) + 0.5F), y, 0}), underside, steel);
        }
    }
    for (int bent = -spansEachWay; bent < spansEachWay; ++bent) {
        sketch.box({span * (static_cast<float>(bent) + 0.5F), 0, underside}, {0.4F, trackWidth - 0.7F, 0.9F}, steel);
    }
    const int ties = static_cast<int>(length / 0.8F);
    for (int tie = 0; tie < ties; ++tie) {
        sketch.box({0.8F * (static_cast<float>(tie) + 0.5F) - length / 2, 0, height - 0.25F},
                   {0.36F, trackWidth, 0.15F}, {.tint = {0.3F, 0.23F, 0.18F}, .lightSpacing = 16});
    }
}

void drawSubwayCar(const Sketch& sketch) {
    constexpr float width = 2.9F;
    const Paint steel{.tint = {0.5F, 0.53F, 0.6F}, .lightSpacing = 2.5F};
    sketch.box({0, 0, 0.65F}, {subwayCarLength, width, 2.3F}, steel);
    sketch.taper({0, 0, 2.95F}, {subwayCarLength, width, 0.4F}, {subwayCarLength - 0.6F, 1.7F}, dullSteel);
    for (const float end : {-1.0F, 1.0F}) {
        sketch.box({end * 5, 0, 0}, {2.9F, 2, 0.65F}, blackIron);
        drawSubwayCarSide(sketch.moved({0, end * width / 2, 0}, 90 - 90 * end), steel);
    }
}

void drawFairgroundWheel(const Sketch& sketch, float radius) {
    constexpr int spokes = 16;
    const float tube = radius / 70;
    const Vec3 hub{0, 0, 1.12F * radius};
    const auto onRim = [&](float spoke, float share) {
        const Vec2 turn = unitCircle(360 * spoke / spokes) * (radius * share);
        return hub + Vec3{turn.x, 0, turn.y};
    };
    const auto addTube = [&](Vec3 from, Vec3 to, float width, Vec3 color) {
        const Vec3 half = glm::normalize(glm::cross(to - from, {0, 1, 0})) * (width / 2);
        sketch.sheet({from - half, to - half, to + half, from + half}, {color, Paint::plain, Blend::Additive, true});
    };
    for (int i = 0; i < spokes; ++i) {
        const auto spoke = static_cast<float>(i);
        addTube(onRim(spoke, 0.06F), onRim(spoke, 1), 0.8F * tube, {0.75F, 0.55F, 0.3F});
        addTube(onRim(spoke, 1), onRim(spoke + 1, 1), 1.5F * tube, {1.3F, 0.25F, 0.5F});
        addTube(onRim(spoke, 0.86F), onRim(spoke + 1, 0.86F), tube, {0.9F, 0.2F, 0.4F});
        addTube(onRim(spoke, 0.5F), onRim(spoke + 1, 0.5F), tube, {0.15F, 0.7F, 0.9F});
        addTube(onRim(spoke, 0.5F), onRim(spoke + 0.5F, 0.86F), 0.5F * tube, {0.1F, 0.3F, 0.45F});
        addTube(onRim(spoke + 1, 0.5F), onRim(spoke + 0.5F, 0.86F), 0.5F * tube, {0.1F, 0.3F, 0.45F});
        addTube(onRim(spoke, 1), onRim(spoke, 1) - Vec3{0, 0, 4 * tube}, 5 * tube, {1, 0.8F, 0.45F});
    }
    for (const float side : {-1.0F, 1.0F}) {
        addTube(hub, {side * 0.45F * radius, 0, 0}, 1.5F * tube, {0.2F, 0.4F, 0.6F});
    }
    sketch.light({.position = hub, .color = {1, 0.3F, 0.55F}, .range = 1, .halo = 0.45F * radius});
}

} // namespace stillwell::content
