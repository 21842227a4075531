// The edits that put things and people in front of player 1, and take them away again.
#include "bindings/edits.h"
#include "bindings/topics.h"
#include "sim/collision/ray.h"
#include "sim/entities.h"
#include "sim/gangs.h"
#include "sim/humans.h"
#include "sim/objects/items.h"
#include "sim/objects/props.h"
#include "sim/planar.h"

namespace stillwell::bindings {
namespace {

// What is spawned is known by its name, which the Entity inspector shows too.
constexpr std::string_view spawnedPrefix = "spawned ";
constexpr std::string_view fighterName = "fighter";

using Triangles = std::vector<CollisionTriangle>;

/// A spot on the ground in the player's frame: x to his right and y ahead. It faces his way.
Result<Place> placeAhead(Game& game, Vec2 offset, std::string name) {
    constexpr std::size_t spawningCost = 5000;
    game.charge(spawningCost);
    const sim::Human* player = game.world.playerHuman(0);
    if (player == nullptr) {
        return fail("there is no player to spawn it in front of");
    }
    const Vec3 point = player->position + sim::raised(sim::fromFrame(offset, player->facing));
    return sim::checkPoint(point).map([&] {
        return Place{std::move(name), sim::droppedToGround(game.world.collision, point), toDegrees(player->heading)};
    });
}

Place facingBack(Place place) {
    place.heading += 180;
    return place;
}

// Shapes are made in their own frame, where y runs away from the player and the nearest face is at 0.

void addBlock(Triangles& shape, float from, Vec3 size, const CollisionTriangle& look = {}) {
    appendBox(shape, {0, from + size.y / 2, 0}, size, {0, 1}, look);
}

void addQuad(Triangles& shape, Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    for (const auto& corners : {std::array{a, b, c}, std::array{a, c, d}}) {
        if (corners[0] != corners[1] && corners[1] != corners[2] && corners[2] != corners[0]) {
            shape.push_back({corners});
        }
    }
}

/// Turns an outline of radii and heights, from the bottom up, about an upright axis.
void addTurned(Triangles& shape, std::span<const Vec2> outline) {
    constexpr int sides = 12;
    const float widest = std::ranges::max(outline, {}, [](Vec2 point) { return point.x; }).x;
    const auto at = [&](Vec2 point, int side) {
        return sim::raised(
            sim::directionOf(2 * pi * static_cast<float>(side % sides) / sides) * point.x + Vec2(0, widest), point.y);
    };
    for (std::size_t ring = 1; ring < outline.size(); ++ring) {
        for (int side = 0; side < sides; ++side) {
            addQuad(shape, at(outline[ring - 1], side), at(outline[ring - 1], side + 1), at(outline[ring], side + 1),
                    at(outline[ring], side));
        }
    }
}

void addRamp(Triangles& shape, Vec3 size) {
    const float x = size.x / 2;
    const Vec3 nearLeft{-x, 0, 0};
    const Vec3 nearRight{x, 0, 0};
    const Vec3 farLeft{-x, size.y, 0};
    const Vec3 farRight{x, size.y, 0};
    const Vec3 up{0, 0, size.z};
    addQuad(shape, nearLeft, nearRight, farRight + up, farLeft + up);
    addQuad(shape, farRight, farLeft, farLeft + up, farRight + up);
    shape.push_back({{nearRight, farRight, farRight + up}});
    shape.push_back({{farLeft, nearLeft, farLeft + up}});
}

/// Empty for an unknown name.
Triangles solidShape(std::string_view name) {
    constexpr CollisionTriangle climbable{.flags = surface::anyoneClimbs};
    Triangles shape;
    if (name == "crate") {
        addBlock(shape, 0, Vec3(1.2F), climbable);
    } else if (name == "fence") {
        addBlock(shape, 0, {4, 0.08F, 1.2F}, {.material = material::lowFence});
    } else if (name == "wall") {
        addBlock(shape, 0, {4, 1.2F, 2.4F}, climbable);
    } else if (name == "ramp") {
        addRamp(shape, {2.5F, 4, 1.2F});
    } else if (name == "stairs") {
        // Slab on slab, so that no face is higher than one riser.
        constexpr Vec3 tread{2.5F, 0.35F, 0.17F};
        constexpr int steps = 8;
        for (int step = 0; step < steps; ++step) {
            const float depth = tread.y * static_cast<float>(steps - step);
            appendBox(shape, {0, tread.y * steps - depth / 2, tread.z * static_cast<float>(step)},
                      {tread.x, depth, tread.z}, {0, 1});
        }
    } else if (name == "pillar") {
        addTurned(shape, std::to_array<Vec2>({{0.4F, 0}, {0.4F, 3}, {0, 3}}));
    } else if (name == "ball") {
        addTurned(shape,
                  std::to_array<Vec2>(
                      {{0, 0}, {0.3F, 0.08F}, {0.52F, 0.3F}, {0.6F, 0.6F}, {0.52F, 0.9F}, {0.3F, 1.12F}, {0, 1.2F}}));
    }
    return shape;
}

Result<Handle> spawnObject(Game& game, std::string_view kind, float distance) {
    return placeAhead(game, {0, distance}, fmt::format("{}{}", spawnedPrefix, kind))
        .and_then([&](const Place& place) -> Result<Handle> {
            if (const auto item = itemNamed(kind)) {
                return sim::addItem(game.world, {place, *item});
            }
            Triangles shape = solidShape(kind);
            if (shape.empty()) {
                return fail("'{}' cannot be spawned; try crate, ramp or bat", kind);
            }
            const Vec2 forward = game.world.playerHuman(0)->facing;
            for (CollisionTriangle& triangle : shape) {
                for (Vec3& corner : triangle.corners) {
                    corner = place.position + sim::raised(sim::fromFrame(sim::flat(corner), forward), corner.z);
                }
            }
            return sim::addObstacle(game.world, place, shape);
        });
}

Result<std::uint16_t> typeNamed(const Game& game, std::string_view name) {
    if (const auto type = sim::findType(game.world, name)) {
        return *type;
    }
    return fail("there is no character type '{}'", name);
}

Result<Handle> spawnFighterAhead(Game& game, std::string_view typeName, float distance, float sideways) {
    return typeNamed(game, typeName).and_then([&](std::uint16_t type) {
        return placeAhead(game, {sideways, distance}, std::string(fighterName)).and_then([&](const Place& place) {
            return sim::spawnFighter(game.world, facingBack(place), type);
        });
    });
}

Result<Handle> spawnCharacter(Game& game, std::string_view typeName, std::string_view role, float distance) {
    const auto type = typeNamed(game, typeName);
    const auto place = placeAhead(game, {0, distance}, fmt::format("{}{}", spawnedPrefix, role)).map(facingBack);
    if (!type || !place) {
        return fail(!type ? type.error() : place.error());
    }
    if (role == "enemy") {
        return sim::spawnFighter(game.world, *place, *type);
    }
    if (role == "ally") {
        return sim::createHuman(game.world, {*place, *type, sim::Role::Ai, game.world.playerHuman(0)->gang});
    }
    if (role == "target") {
        return sim::createHuman(game.world, {*place, *type, sim::Role::Target, sim::targetsGang});
    }
    return fail("a character is an enemy, an ally or a target, not '{}'", role);
}

template <typename Test>
int destroyAll(Game& game, Test doomed) {
    std::vector<Handle> handles;
    const auto gather = [&](const auto& things) {
        game.charge(things.size());
        for (const auto& thing : things) {
            if (doomed(thing.handle, thing.name)) {
                handles.push_back(thing.handle);
            }
        }
    };
    gather(game.world.humans);
    gather(game.world.items);
    gather(game.world.obstacles);
    for (const Handle handle : handles) {
        sim::destroy(game.world, handle);
    }
    return static_cast<int>(handles.size());
}

int clearSpawned(Game& game) {
    return destroyAll(game, [](Handle /*thing*/, std::string_view name) { return name.starts_with(spawnedPrefix); });
}

/// In a level, only those that were spawned: its scripts count on the others.
int clearFighters(Game& game) {
    return destroyAll(game, [&](Handle thing, std::string_view name) {
        const auto* human = game.world.find<sim::Human>(thing);
        return human != nullptr && human->role == sim::Role::Ai &&
               (name == fighterName || (game.level.isSandbox() && human->gang != sim::playersGang));
    });
}

} // namespace

void bindSpawningEdits(BindingTable& table) {
    table.add("Dev.SpawnObject(kind:str, distance:f32=3) -> handle", &spawnObject);
    table.add("Dev.SpawnCharacter(type:str, role:str, distance:f32=3) -> handle", &spawnCharacter);
    table.add("Dev.SpawnFighter(type:str, distance:f32=4, sideways:f32) -> handle", &spawnFighterAhead);
    table.add("Dev.ClearSpawned() -> num", &clearSpawned);
    table.add("Dev.ClearFighters() -> num", &clearFighters);
}

} // namespace stillwell::bindings
