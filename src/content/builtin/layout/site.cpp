#include "content/builtin/layout/site.h"

#include "base/text.h"
#include "content/builtin/layout/pictures/surfaces.h"

#include <fmt/format.h>

namespace stillwell::content {
namespace {

int pictureNamed(const std::string& name, Blueprint& blueprint) {
    if (name == "none") {
        return Paint::plain;
    }
    if (const auto declared = blueprint.pictureNumbers.find(declaredTextureKey(name));
        declared != blueprint.pictureNumbers.end()) {
        return declared->second;
    }
    if (const auto surface = surfaceNamed(name)) {
        return surfacePaint(blueprint, *surface).picture;
    }
    refuse("there is no texture called '{0}'; add the line `texture {0} FILE.png`, or use one of: none, {1}",
           excerpt(name), fmt::join(surfaceNames, ", "));
}

} // namespace

std::vector<Sketch> readSites(Statement& statement, Draft& draft) {
    const Vec3 at = statement.vector("at", positions);
    const float yaw = statement.number("yaw", angles, 0);
    const int copies = statement.integer("repeat", {"COPIES", "3", 1, 10'000}, 1);
    const Vec3 step = statement.vector("step", positions, copies > 1 ? std::nullopt : std::optional(Vec3{0}));

    const Vec3 farthest = glm::abs(at + step * static_cast<float>(copies - 1));
    if (std::max({farthest.x, farthest.y, farthest.z}) > maxCoordinate) {
        refuse("the last copy is over {} m from the origin; lower repeat= or step=", maxCoordinate);
    }
    const Sketch world(draft.blueprint, draft.level.triangles);
    std::vector<Sketch> sites;
    sites.reserve(copies);
    for (int copy = 0; copy < copies; ++copy) {
        sites.push_back(world.moved(at + step * static_cast<float>(copy), yaw));
    }
    return sites;
}

Paint readPaint(Statement& statement, Draft& draft, Paint paint) {
    if (statement.has("texture")) {
        paint.picture = pictureNamed(lowerCase(statement.text("texture")), draft.blueprint);
    }
    paint.density = statement.number("uv", {"TILES", "2", 0.0001, 1000}, paint.density);
    paint.tint = statement.vector("tint", colours, paint.tint);
    return paint;
}

std::optional<Collider> readCollider(Statement& statement, Collider collider) {
    constexpr Quantity bytes{"NUMBER", "30", 0, 255};
    const bool solid = statement.yesOrNo("solid", true);
    collider.flags = statement.integer("flags", {"BITS", "0x80", 0, 0xFFFF}, collider.flags);
    collider.material = statement.integer("material", bytes, collider.material);
    collider.area = statement.integer("area", bytes, collider.area);
    return solid ? std::optional(collider) : std::nullopt;
}

} // namespace stillwell::content
