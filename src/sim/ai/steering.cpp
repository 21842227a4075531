#include "sim/ai/steering.h"

#include "assets/navigation.h"
#include "sim/collision/ray.h"
#include "sim/objects/panels.h"
#include "sim/planar.h"

namespace stillwell::sim {
namespace {

constexpr Vec3 shin{0, 0, 0.35F};

/// The first thing that a body would brush on a straight way.
std::optional<RayHit> firstInTheWay(const World& world, Vec3 from, Vec3 to, Stops stops) {
    const Vec3 shoulder = raised(rightOf(unitOr(flat(to - from), {0, 1})) * (0.85F * world.tunables.bodyRadius));
    for (const Vec3 offset : {shin, shin + shoulder, shin - shoulder}) {
        if (auto hit = castRay(world.collision, Ray::between(from + offset, to + offset), stops)) {
            return hit;
        }
    }
    return std::nullopt;
}

bool groundAllTheWay(const World& world, Vec3 from, Vec3 to) {
    constexpr float spacing = 0.7F;
    const int samples = static_cast<int>(flatDistance(from, to) / spacing);
    for (int sample = 1; sample <= samples; ++sample) {
        const Vec3 point = glm::mix(from, to, static_cast<float>(sample) / static_cast<float>(samples + 1));
        if (!castRay(world.collision, Ray::down(point + shin, 2 * shin.z))) {
            return false;
        }
    }
    return true;
}

/// The navigation mesh knows only the level, so a car or a spawned obstacle is passed by the corners of its bounds.
std::optional<Vec3> detour(const World& world, Vec3 from, Vec3 to) {
    constexpr float lookAhead = 8; // m
    const Vec3 end = from + raised(atMost(flat(to - from), lookAhead));
    const auto hit = firstInTheWay(world, from, end, Stops::Anything);
    if (!hit || hit->surface.owner == Handle::None || world.find<Panel>(hit->surface.owner) != nullptr) {
        return std::nullopt;
    }
    const Bounds box = world.collision.boundsOf(hit->surface.owner).grown(2 * world.tunables.bodyRadius);
    std::optional<Vec3> best;
    float shortest = std::numeric_limits<float>::max();
    for (const Vec2 corner :
         {flat(box.low), flat(box.high), Vec2{box.low.x, box.high.y}, Vec2{box.high.x, box.low.y}}) {
        const Vec3 point = raised(corner, from.z);
        const float length = flatDistance(from, point) + flatDistance(point, to);
        if (length < shortest && flatDistance(from, point) > 0.7F &&
            !castRay(world.collision, Ray::between(from + shin, point + shin))) {
            best = point;
            shortest = length;
        }
    }
    return best;
}

void planRoute(const World& world, Human& human, Vec3 destination) {
    constexpr float longestStraight = 25; // m
    Route& route = human.brain.route;
    route = {world.stepCount + stepsIn(500), destination};
    const Vec3 from = human.position;
    if (flatDistance(from, destination) > longestStraight || firstInTheWay(world, from, destination, Stops::Level) ||
        !groundAllTheWay(world, from, destination)) {
        std::array<Vec3, 5> corners{};
        for (std::size_t count = world.navigation->findPath(from, destination, corners); count > 0; --count) {
            route.corners.push(corners[count - 1]);
        }
    }
    if (const auto corner = detour(world, from, route.corners.empty() ? destination : route.corners.back())) {
        route.corners.push(*corner);
    }
}

void clearTheWay(World& world, Human& human, Panel& panel) {
    if (panel.kind == PanelKind::Door && !panel.locked) {
        openDoor(world, panel, human.position);
    } else if (panel.breakable()) {
        human.intent.direction = unitOr(flat(nearestOnPanel(panel, human.position) - human.position), human.facing);
        human.intent.command = Command::Heavy;
    }
}

} // namespace

bool walkableLine(const World& world, Vec3 from, Vec3 to) {
    return !castRay(world.collision, Ray::between(from + shin, to + shin)) && groundAllTheWay(world, from, to);
}

bool safeToStep(const World& world, const Human& human, Vec2 direction) {
    return castRay(world.collision, Ray::down(human.position + raised(direction * 0.5F) + upward, 1.5F)).has_value();
}

void steerToward(World& world, Human& human, Vec3 destination, float speed) {
    constexpr float cornerRadius = 0.35F;
    constexpr float tolerableDrift = 2; // m that the destination may move before the route is planned again
    Route& route = human.brain.route;
    if (world.stepCount >= route.expires || glm::distance(route.destination, destination) > tolerableDrift) {
        planRoute(world, human, destination);
    }
    const auto atCorner = [&] {
        return flatDistance(route.corners.back(), human.position) < cornerRadius + human.speed() * stepSeconds;
    };
    while (route.corners.size() > 1 && atCorner()) {
        route.corners.pop();
    }
    if (!route.corners.empty() && atCorner()) {
        // The last corner is as near as the mesh goes. He crosses the rest only if it is plain walking.
        if (!walkableLine(world, human.position, destination)) {
            human.intent.direction = unitOr(flat(destination - human.position), human.facing);
            human.intent.travel = 0.5F;
            route.expires = std::min(route.expires, world.stepCount + stepsIn(250));
            return;
        }
        route.corners.pop();
    }

    const Vec2 way = flat((route.corners.empty() ? destination : route.corners.back()) - human.position);
    human.intent.direction = unitOr(way, human.facing);
    human.intent.travel = 0.5F;
    // He turns slowly at speed, so he slows for a corner and for anything that is not ahead of him.
    const float alignment = glm::dot(human.intent.direction, human.facing);
    const float turning = alignment > 0.9F ? speed : (alignment > 0.5F ? 3.0F : 1.0F);
    const float braking = route.corners.empty() ? speed : 2.5F + 2.5F * glm::length(way);
    human.intent.speed = safeToStep(world, human, human.facing) ? std::min({speed, turning, braking}) : 0;
    if (auto* panel = world.find<Panel>(human.blockedBy)) {
        clearTheWay(world, human, *panel);
    }
}

} // namespace stillwell::sim
