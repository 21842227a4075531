#include "content/builtin/figures/modeller.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace stillwell::content::modelling {

namespace {

/// The normal at each point, from its neighbours along the ring and along the loft.
Vec3 loftNormal(std::span<const LoftRing> rings, std::size_t row, std::size_t column) {
    const LoftRing& ring = rings[row];
    const Vec3 here = ring[column].position;
    const auto toward = [here](Vec3 point) { return (point - here) / (glm::distance(point, here) + 0.01F); };
    const Vec3 around = toward(ring[(column + 1) % ring.size()].position) -
                        toward(ring[(column + ring.size() - 1) % ring.size()].position);
    const Vec3 along = toward(rings[std::min(row + 1, rings.size() - 1)][column].position) -
                       toward(rings[row > 0 ? row - 1 : 0][column].position);
    return glm::normalize(glm::cross(around, along));
}

void skin(FigureVertex& vertex, const Skinning& skinning) {
    const std::uint8_t share = Color::channel(skinning.secondShare * 255);
    vertex.joints = {static_cast<std::uint8_t>(skinning.first), static_cast<std::uint8_t>(skinning.second)};
    vertex.weights = {static_cast<std::uint8_t>(255 - share), share};
}

float signedArea(Vec2 a, Vec2 b, Vec2 c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

Vec2 seenFromBehind(const FigureVertex& vertex) {
    return {vertex.position.x, vertex.position.z};
}

/// Gives a point inside a triangle the two joints that most move it, so that a decal bends with the cloth.
void skinAmong(const std::array<const FigureVertex*, 3>& corners, Vec3 share, FigureVertex& vertex) {
    PerJoint<float> pull{};
    for (int corner = 0; corner < 3; ++corner) {
        for (const int slot : {0, 1}) {
            pull[corners[corner]->joints[slot]] += corners[corner]->weights[slot] * share[corner];
        }
    }
    const auto first = std::ranges::max_element(pull);
    const float firstPull = std::exchange(*first, 0);
    const auto second = std::ranges::max_element(pull);
    skin(vertex, {static_cast<Joint>(first - pull.begin()), static_cast<Joint>(second - pull.begin()),
                  *second / (firstPull + *second)});
}

} // namespace

LoftRing makeRing(const RingShape& shape, int sides, Skinning skinning, Color color) {
    LoftRing ring;
    for (int index = 0; index < sides; ++index) {
        const float angle = 2 * pi * static_cast<float>(index) / static_cast<float>(sides);
        Vec2 unit{std::cos(angle), std::sin(angle)};
        unit /= glm::mix(1.0F, std::max(std::abs(unit.x), std::abs(unit.y)), shape.squareness);
        ring.push_back({shape.centre + shape.front * unit.x + shape.side * unit.y, skinning, color});
    }
    return ring;
}

RingShape levelRing(float z, float halfWidth, float front, float back, float squareness) {
    return {{0, (front + back) / 2, z}, {0, (front - back) / 2, 0}, {-halfWidth, 0, 0}, squareness};
}

Modeller::Modeller(bool detailed)
    : detailed_(detailed), bones_(jointFrames(standardSkeleton(), restPose(standardSkeleton()))) {}

std::uint16_t Modeller::addVertex(const LoftPoint& point, Vec3 normal, Color color) {
    skin(mesh_.vertices.emplace_back(FigureVertex{point.position, normal, color}), point.skinning);
    return static_cast<std::uint16_t>(mesh_.vertices.size() - 1);
}

void Modeller::loft(std::span<const LoftRing> rings) {
    const std::size_t columns = rings.front().size();
    // Faces share a point's vertex unless their colours differ.
    std::vector<std::vector<std::uint16_t>> verticesAt(rings.size() * columns);
    const auto vertex = [&](std::size_t row, std::size_t column, Color color) {
        std::vector<std::uint16_t>& made = verticesAt[row * columns + column];
        const auto same =
            std::ranges::find_if(made, [&](std::uint16_t index) { return mesh_.vertices[index].color == color; });
        return same != made.end()
                   ? *same
                   : made.emplace_back(addVertex(rings[row][column], loftNormal(rings, row, column), color));
    };
    for (std::size_t row = 0; row + 1 < rings.size(); ++row) {
        for (std::size_t column = 0; column < columns; ++column) {
            const Color color = rings[row][column].color;
            const std::size_t next = (column + 1) % columns;
            std::array quad{vertex(row, column, color), vertex(row, next, color), vertex(row + 1, next, color),
                            vertex(row + 1, column, color)};
            // The diagonals mirror about the ring's first point, or a face would be lopsided.
            if (2 * column >= columns) {
                std::ranges::rotate(quad, quad.begin() + 1);
            }
            mesh_.indices.insert(mesh_.indices.end(), {quad[0], quad[1], quad[2], quad[0], quad[2], quad[3]});
        }
    }
    const auto closeEnd = [&](std::size_t row, Color color, bool reversed) {
        for (std::size_t column = 1; column + 1 < columns; ++column) {
            mesh_.indices.insert(mesh_.indices.end(),
                                 {vertex(row, 0, color), vertex(row, column + (reversed ? 1 : 0), color),
                                  vertex(row, column + (reversed ? 0 : 1), color)});
        }
    };
    closeEnd(0, rings.front().front().color, true);
    closeEnd(rings.size() - 1, rings.back().front().color, false);
}

std::optional<FigureVertex> Modeller::surfaceAt(Vec2 place, float toward) const {
    std::optional<FigureVertex> outermost;
    for (std::size_t first = 0; first < mesh_.indices.size(); first += 3) {
        const FigureVertex& a = mesh_.vertices[mesh_.indices[first]];
        const FigureVertex& b = mesh_.vertices[mesh_.indices[first + 1]];
        const FigureVertex& c = mesh_.vertices[mesh_.indices[first + 2]];
        if (place.y < std::min({a.position.z, b.position.z, c.position.z}) ||
            place.y > std::max({a.position.z, b.position.z, c.position.z})) {
            continue;
        }
        const float area = signedArea(seenFromBehind(a), seenFromBehind(b), seenFromBehind(c));
        if (area * toward >= 0) {
            continue;
        }
        const Vec3 share = Vec3{signedArea(place, seenFromBehind(b), seenFromBehind(c)),
                                signedArea(seenFromBehind(a), place, seenFromBehind(c)),
                                signedArea(seenFromBehind(a), seenFromBehind(b), place)} /
                           area;
        const Vec3 position = a.position * share.x + b.position * share.y + c.position * share.z;
        if (std::min({share.x, share.y, share.z}) < -1e-4F ||
            (outermost && (position.y - outermost->position.y) * toward <= 0)) {
            continue;
        }
        outermost =
            FigureVertex{position, glm::normalize(a.normal * share.x + b.normal * share.y + c.normal * share.z)};
        skinAmong({&a, &b, &c}, share, *outermost);
    }
    return outermost;
}

/// Raises a straight edge until the curved surface beneath it no longer shows through.
void Modeller::liftClear(FigureVertex& a, FigureVertex& b, float toward) const {
    constexpr float clearance = 0.0015F;
    for (const float share : {0.25F, 0.5F, 0.75F}) {
        const Vec3 point = glm::mix(a.position, b.position, share);
        if (const std::optional<FigureVertex> surface = surfaceAt({point.x, point.z}, toward)) {
            const float lift = toward * std::max((surface->position.y - point.y) * toward + clearance, 0.0F);
            a.position.y += lift;
            b.position.y += lift;
        }
    }
}

void Modeller::decal(std::span<const Vec2> outline, Facing facing, Color color) {
    // A back patch is large, and lies on cloth that twists.
    const float thickness = facing == Facing::Back ? 0.005F : 0.002F;
    const float toward = facing == Facing::Front ? 1 : -1;
    const auto first = static_cast<std::uint16_t>(mesh_.vertices.size());
    for (const Vec2 place : outline) {
        if (std::optional<FigureVertex> vertex = surfaceAt(place, toward)) {
            vertex->position.y += toward * thickness;
            vertex->color = color;
            mesh_.vertices.push_back(*vertex);
        }
    }
    for (std::size_t corner = first + 1U; corner < mesh_.vertices.size(); ++corner) {
        liftClear(mesh_.vertices[first], mesh_.vertices[corner], toward);
        liftClear(mesh_.vertices[corner - 1], mesh_.vertices[corner], toward);
    }
    for (std::size_t corner = first + 2U; corner < mesh_.vertices.size(); ++corner) {
        std::array triangle{first, static_cast<std::uint16_t>(corner - 1), static_cast<std::uint16_t>(corner)};
        if (toward * signedArea(seenFromBehind(mesh_.vertices[first]), seenFromBehind(mesh_.vertices[corner - 1]),
                                seenFromBehind(mesh_.vertices[corner])) >
            0) {
            std::swap(triangle[1], triangle[2]);
        }
        mesh_.indices.insert(mesh_.indices.end(), triangle.begin(), triangle.end());
    }
}

} // namespace stillwell::content::modelling
