#include "sim/entities.h"

#include "sim/objects/items.h"

namespace stillwell::sim {
namespace {

/// Calls `visit(list)` for the world's list of each kind.
template <typename Visit>
void forEachList(const World& world, Visit visit) {
    std::apply([&](const auto&... lists) { (visit(lists), ...); }, World::listsOf(world));
}

/// Calls `visit(thing)` if the handle names one.
template <typename Visit>
void withEntity(const World& world, Handle handle, Visit visit) {
    forEachList(world, [&]<typename T>(const std::vector<T>&) {
        if (const T* thing = world.find<T>(handle)) {
            visit(*thing);
        }
    });
}

} // namespace

Result<> checkPoint(Vec3 point) {
    for (const float coordinate : {point.x, point.y, point.z}) {
        if (std::isnan(coordinate) || std::abs(coordinate) > worldLimit) {
            return fail("{},{},{} is outside the world; keep within {} m of the origin", point.x, point.y, point.z,
                        worldLimit);
        }
    }
    return {};
}

Result<> checkRoomFor(const World& world, const Place& place) {
    if (!std::isfinite(place.heading)) {
        return fail("a heading must be a number of degrees, not {}", place.heading);
    }
    if (world.handles.full()) {
        return fail("the world holds all the things that it can; delete some first");
    }
    return checkPoint(place.position);
}

std::optional<Vec3> positionOf(const World& world, Handle handle) {
    std::optional<Vec3> position;
    withEntity(world, handle,
               Overloaded{[&](const Path& path) { position = path.points.front(); },
                          [&](const VolumeBox& volume) { position = (volume.box.low + volume.box.high) / 2.0F; },
                          [&](const auto& thing) { position = thing.position; }});
    return position;
}

std::string_view nameOf(const World& world, Handle handle) {
    std::string_view name;
    withEntity(world, handle, [&](const auto& thing) { name = thing.name; });
    return name;
}

float headingOf(const World& world, Handle handle) {
    float heading = 0;
    withEntity(world, handle, [&](const auto& thing) {
        if constexpr (requires { thing.heading; }) {
            heading = thing.heading;
        }
    });
    return heading;
}

Handle findNamed(const World& world, std::string_view name) {
    Handle found = Handle::None;
    forEachList(world, [&]<typename T>(const std::vector<T>& list) {
        const auto match = std::ranges::find(list, name, &T::name);
        if (found == Handle::None && match != list.end()) {
            found = match->handle;
        }
    });
    return found;
}

void destroy(World& world, Handle handle) {
    if (auto* human = world.find<Human>(handle)) {
        dropItem(world, *human);
        destroy(world, human->hat);
        if (human->isPlayer()) {
            world.players[human->port].human = Handle::None;
            world.players[human->port].game.reset();
        }
    } else if (const auto* item = world.find<Item>(handle)) {
        if (auto* holder = world.find<Human>(item->owner); holder != nullptr) {
            holder->item = holder->item == handle ? Handle::None : holder->item;
            holder->hat = holder->hat == handle ? Handle::None : holder->hat;
        }
    } else if (handle != Handle::None) {
        world.collision.remove(handle);
    }
    std::erase(world.usables, handle);
    std::erase_if(world.triggerSpheres, [&](const TriggerSphere& sphere) { return sphere.object == handle; });
    withEntity(world, handle, [&]<typename T>(const T&) { world.erase<T>(handle); });
}

void setUsable(World& world, Handle handle, bool usable) {
    std::erase(world.usables, handle);
    if (usable && positionOf(world, handle)) {
        world.usables.push_back(handle);
    }
}

void addSpark(World& world, SparkKind kind, Vec3 position) {
    if (world.sparks.push({kind, position})) {
        return;
    }
    // In a crowd, the sparks that are kept are those that player 1 is most likely to see.
    const auto remoteness = [&](const Spark& spark) {
        return glm::distance(spark.position, world.players[0].camera.lookAt);
    };
    Spark& replaced = *(world.sparks.begin() + world.comingEvents.size() % world.sparks.size());
    if (remoteness({kind, position}) < remoteness(replaced)) {
        replaced = {kind, position};
    }
}

} // namespace stillwell::sim
