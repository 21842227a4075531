#include "content/builtin/layout/props/backdrop.h"

#include "base/random.h"
#include "content/builtin/layout/pictures/fronts.h"
#include "content/builtin/layout/pictures/noise.h"
#include "content/builtin/layout/props/paints.h"

namespace stillwell::content {
namespace {

constexpr float skyDistance = 1000; // metres; only the proportions matter

Vec3 skyColorAt(const Blueprint& blueprint, float bearing, float elevation) {
    const Vec3 horizon = blueprint.atmosphere.sky;
    const float thinning = 1 - elevation / 90;
    const Vec3 clear = glm::mix(*blueprint.sky.zenith, horizon, std::pow(thinning, 6.0F));
    const float cloud = tilingNoise({bearing / 360, elevation / 90}, {8, 16}, 3, 31);
    return glm::mix(clear, horizon * 1.15F, 0.7F * glm::smoothstep(0.48F, 0.75F, cloud) * thinning);
}

void addSkyDome(const Blueprint& blueprint, std::vector<DrawnFace>& faces) {
    constexpr std::array elevations{0.0F, 2.0F, 4.0F, 6.5F, 9.0F, 12.0F, 15.0F, 19.0F, 24.0F, 32.0F, 50.0F, 90.0F};
    constexpr int sectors = 48;
    for (std::size_t ring = 0; ring + 1 < elevations.size(); ++ring) {
        for (int sector = 0; sector < sectors; ++sector) {
            DrawnFace& face = faces.emplace_back(DrawnFace{.paint = glowing(Vec3{1})});
            constexpr std::array<glm::ivec2, 4> steps{{{1, 0}, {0, 0}, {0, 1}, {1, 1}}};
            for (std::size_t i = 0; i < 4; ++i) {
                const float bearing = 360.0F * static_cast<float>((sector + steps[i].x) % sectors) / sectors;
                const float elevation = elevations[ring + steps[i].y];
                const Vec2 tilt = unitCircle(elevation);
                face.corners[i] = Vec3{unitCircle(bearing) * tilt.x, tilt.y} * skyDistance;
                face.shades[i] = elevation == 0 ? blueprint.atmosphere.sky : skyColorAt(blueprint, bearing, elevation);
            }
        }
    }
}

/// A ring of flat towers with setbacks. Their feet take the horizon's colour, as if in haze.
void addTowers(const Sketch& sky, Random& random, float tallest, float darkness) {
    constexpr int towers = 110;
    constexpr float windowGround = 0.3F; // the grey between the lit windows of their picture
    const Paint paint = pictured(sky, "towers", {paintTowerWindows, 130}, glowing(Vec3{1}));
    Blueprint& blueprint = sky.blueprint();
    const std::size_t first = blueprint.faces.size();
    for (int tower = 0; tower < towers; ++tower) {
        const float bearing = 360 * (static_cast<float>(tower) + random.unit()) / towers;
        const Sketch foot = sky.moved({}, bearing).moved({0, -skyDistance, 0});
        const float rank = random.unit();
        Vec2 size{random.uniform(26, 52), tallest * (0.3F + 0.55F * rank * rank)};
        float base = 0;
        for (int tier = random.between(1, 3); tier > 0; --tier) {
            foot.panel({0, 0, base}, size, paint);
            base += size.y;
            size = Vec2{0.62F * size.x, 0.07F * tallest};
        }
        if (rank > 0.85F) {
            foot.panel({0, 0, base}, {2, 0.16F * tallest}, paint);
        }
    }
    for (DrawnFace& face : std::span(blueprint.faces).subspan(first)) {
        for (std::size_t i = 0; i < 4; ++i) {
            const float clear = glm::smoothstep(0.0F, 0.35F * tallest, face.corners[i].z);
            face.shades[i] = blueprint.atmosphere.sky * ((1 - darkness * clear) / windowGround);
        }
    }
}

} // namespace

std::vector<DrawnFace> backdropFaces(Blueprint& blueprint) {
    // The sketch draws into the blueprint, so the level's own faces stand aside meanwhile.
    std::vector<DrawnFace> level = std::exchange(blueprint.faces, {});
    blueprint.facesAskedFor = 0;
    if (blueprint.sky.zenith) {
        addSkyDome(blueprint, blueprint.faces);
    }
    if (blueprint.sky.skyline) {
        std::vector<CollisionTriangle> unused;
        const Sketch sky(blueprint, unused);
        Random random{1979};
        addTowers(sky, random, 210, 0.5F);
        addTowers(sky, random, 130, 0.62F);
    }
    return std::exchange(blueprint.faces, std::move(level));
}

} // namespace stillwell::content
