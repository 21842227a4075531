#include "sim/objects/props.h"

#include "sim/entities.h"
#include "sim/planar.h"

namespace stillwell::sim {
namespace {

Result<> checkPoints(std::span<const Vec3> points) {
    for (const Vec3 point : points) {
        if (auto valid = checkPoint(point); !valid) {
            return valid;
        }
    }
    return {};
}

} // namespace

Result<Handle> addCar(World& world, const Place& place) {
    return checkRoomFor(world, place).map([&] {
        const Car& car =
            world.insert(Car{.name = place.name, .position = place.position, .heading = toRadians(place.heading)});
        std::vector<CollisionTriangle> body;
        appendBox(body, car.position, Car::size, directionOf(car.heading),
                  {.flags = surface::playersClimb, .material = material::carHood});
        world.collision.add(body, car.handle);
        return car.handle;
    });
}

Result<Handle> addTagWall(World& world, const PanelPlacement& placement) {
    const Place& place = placement.place;
    return checkRoomFor(world, place).map([&] {
        return world.insert(TagWall{{}, place.name, place.position, toRadians(place.heading), placement.size}).handle;
    });
}

Result<Handle> addFlag(World& world, const Place& place) {
    return checkRoomFor(world, place).map([&] {
        return world.insert(Flag{{}, place.name, place.position, toRadians(place.heading)}).handle;
    });
}

Result<Handle> addPath(World& world, const PathPlacement& placement) {
    if (placement.points.empty()) {
        return fail("the path {} needs at least one point", placement.name);
    }
    return checkRoomFor(world, {}).and_then([&] { return checkPoints(placement.points); }).map([&] {
        return world.insert(Path{{}, placement.name, placement.points}).handle;
    });
}

Result<Handle> addObstacle(World& world, const Place& place, std::span<const CollisionTriangle> triangles) {
    for (const CollisionTriangle& triangle : triangles) {
        if (const auto valid = checkPoints(triangle.corners); !valid) {
            return fail(valid.error());
        }
    }
    return checkRoomFor(world, place).map([&] {
        const Handle handle = world.insert(Obstacle{{}, place.name, place.position}).handle;
        world.collision.add(triangles, handle);
        world.collision.index();
        return handle;
    });
}

} // namespace stillwell::sim
