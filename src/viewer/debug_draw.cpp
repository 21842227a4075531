#include "viewer/debug_draw.h"

#include "assets/level.h"
#include "assets/mesh.h"
#include "sim/entities.h"
#include "sim/inspect.h"
#include "sim/planar.h"
#include "sim/world.h"
#include "viewer/line_pen.h"
#include "viewer/scene_reader.h"

#include <ranges>

namespace stillwell::viewer {
namespace {

namespace ink {
constexpr Color red{255, 70, 60};
constexpr Color orangeRed{255, 100, 30};
constexpr Color orange{255, 165, 40};
constexpr Color yellow{255, 230, 60};
constexpr Color green{80, 230, 100};
constexpr Color cyan{60, 225, 255};
constexpr Color blue{80, 130, 255};
constexpr Color magenta{255, 80, 255};
constexpr Color grey{160, 160, 160};
} // namespace ink

/// Keeps a line on the ground from being hidden by it.
constexpr Vec3 offGround{0, 0, 0.04F};

LinePen penFor(const sim::Human& human, Scene& scene) {
    const Track track = trackOf(human.handle, human.placements);
    const auto figure = std::ranges::lower_bound(scene.figures, track, {}, &SceneFigure::track);
    const bool drawn = figure != scene.figures.end() && figure->track == track;
    return {scene.lines, drawn ? figure->placement.position - human.position : Vec3(0)};
}

void drawCollision(const DebugDraw& draw, const sim::World& world, Vec3 centre, const LinePen& pen) {
    // By `sim::WallClass`.
    constexpr std::array classInks{ink::grey, ink::magenta, ink::green, ink::blue, ink::yellow, ink::red};
    std::size_t drawn = 0;
    world.collision.forEachIn(Bounds{centre, centre}.grown(draw.radius), [&](const sim::Surface& surface) {
        const Face& face = *surface.face;
        const bool near = glm::distance(centre, glm::clamp(centre, face.bounds.low, face.bounds.high)) <= draw.radius;
        if (near && (draw.wallClasses || surface.enabled) && drawn++ < DebugDraw::mostTriangles) {
            const auto wallClass = sim::wallClassOf(surface, world.tunables.stepHeight);
            pen.face(face, draw.wallClasses ? classInks[static_cast<std::size_t>(wallClass)] : ink::cyan);
        }
    });
}

void drawPlayer(const DebugDraw& draw, const sim::Human& player, const LinePen& pen) {
    const Vec3 feet = player.position + offGround;
    if (draw.player) {
        constexpr float secondsAhead = 0.25F;
        pen.cross(feet, 0.3F, white);
        pen.arrow(feet, sim::raised(player.facing), ink::yellow);
        pen.arrow(feet + offGround, player.velocity * secondsAhead, ink::cyan);
    }
    if (draw.groundNormal) {
        pen.arrow(feet, player.groundNormal * 2.3F, ink::green);
    }
}

void drawCamera(const sim::FollowCamera& camera, const LinePen& pen) {
    pen.cross(camera.wanted, 0.2F, ink::magenta);
    pen.cross(camera.lookAt, 0.4F, ink::magenta);
    pen.line(camera.wanted, camera.lookAt, ink::magenta);
}

void drawPlaces(const sim::World& world, const Level& level, const LinePen& pen) {
    const auto place = [&](Vec3 position, float heading, Color color) {
        pen.ring(position + offGround, 0.4F, color);
        pen.line(position, position + sim::upward * 2.0F, color);
        pen.arrow(position + offGround, sim::raised(sim::directionOf(heading)), color);
    };
    for (const Place& spawn : level.placements.spawns) {
        place(spawn.position, toRadians(spawn.heading), ink::green);
    }
    for (const sim::Flag& flag : world.flags) {
        place(flag.position, flag.heading, ink::orange);
    }
}

void drawPaths(const sim::World& world, const LinePen& pen) {
    for (const sim::Path& path : world.paths) {
        for (Vec3 from = path.points.front(); const Vec3 point : path.points) {
            pen.ring(point + offGround, 0.2F, ink::yellow);
            pen.arrow(from + offGround, point - from, ink::yellow);
            from = point;
        }
    }
    for (const sim::Human& human : world.humans) {
        if (const sim::Route& route = human.brain.route; route.expires > world.stepCount) {
            Vec3 from = human.position;
            for (const Vec3 corner : route.corners | std::views::reverse) {
                pen.line(std::exchange(from, corner) + offGround, corner + offGround, ink::blue);
            }
            pen.arrow(from + offGround, route.destination - from, ink::blue);
        }
    }
}

void drawProps(const Level& level, const Bounds& around, const LinePen& pen) {
    for (const Place& prop : level.props) {
        if (around.contains(prop.position)) {
            pen.cross(prop.position, 0.4F, white);
            pen.arrow(prop.position, sim::raised(sim::directionOf(toRadians(prop.heading))) * 0.6F, white);
        }
    }
}

/// An outline has no height, so it is drawn at the height of the middle of `around`, if its area reaches that far.
void drawRouteMap(const RouteMap& map, const Bounds& around, const LinePen& pen) {
    // By `RouteLink::Kind`.
    constexpr std::array linkInks{ink::cyan, ink::orange, ink::magenta, ink::red};
    for (const RouteLink& link : map.links) {
        if (around.contains(map.nodes[link.from])) {
            pen.line(map.nodes[link.from] + offGround, map.nodes[link.to] + offGround,
                     linkInks[static_cast<std::size_t>(link.kind)]);
        }
    }
    constexpr float storey = 2; // m
    const float height = centreOf(around).z;
    for (const RouteArea& area : map.areas) {
        if (height < area.lowest - storey || height > area.highest + storey) {
            continue;
        }
        for (const std::vector<Vec2>& outline : area.outlines) {
            for (std::size_t corner = 0; corner < outline.size(); ++corner) {
                const Vec3 from{outline[corner], height};
                const Vec3 to{outline[(corner + 1) % outline.size()], height};
                if (around.overlaps(Bounds::between(from, to))) {
                    pen.line(from + offGround, to + offGround, ink::green);
                }
            }
        }
    }
}

/// What a level has too much of to draw it all.
void drawSurroundings(const DebugDraw& draw, const sim::World& world, const Level* level, Vec3 centre,
                      const LinePen& pen) {
    const Bounds around = Bounds{centre, centre}.grown(draw.radius);
    if (draw.collision || draw.wallClasses) {
        drawCollision(draw, world, centre, pen);
    }
    if (draw.places && level != nullptr) {
        drawProps(*level, around, pen);
    }
    if (draw.paths && level != nullptr) {
        drawRouteMap(level->routes, around, pen);
    }
}

void drawTriggers(const sim::World& world, const LinePen& pen) {
    const auto inkOf = [](const sim::Trigger& trigger) {
        return !trigger.enabled ? ink::grey : trigger.occupants.empty() ? ink::orange : ink::green;
    };
    for (const sim::VolumeBox& volume : world.volumeBoxes) {
        pen.box(volume.box, inkOf(volume.trigger));
    }
    for (const sim::TriggerSphere& sphere : world.triggerSpheres) {
        if (const auto centre = sim::positionOf(world, sphere.object)) {
            pen.sphere({*centre + offGround, sphere.radius}, inkOf(sphere.trigger));
        }
    }
}

void drawBodyShapes(const sim::World& world, const sim::Human& human, const LinePen& pen) {
    if (const auto* climb = human.as<sim::Climbing>()) {
        const LinePen fixed{pen.lines};
        const Vec3 top = climb->face + sim::upward * climb->top;
        fixed.line(climb->face, top, ink::orange);
        fixed.arrow(glm::mix(climb->face, top, 0.5F), sim::raised(climb->normal) * 0.5F, ink::orange);
        fixed.cross(top, 0.3F, ink::orange);
    } else if (human.is<sim::Airborne>()) {
        pen.sphere(sim::airSphere(world, human), ink::magenta);
    } else {
        const sim::Ray snap = sim::snapRay(human);
        pen.sphere(sim::walkingSphere(world, human), ink::cyan);
        pen.line(snap.from, snap.at(snap.length), ink::green);
    }
    if (const float radius = sim::capsuleRadius(world, human); sim::hasCapsule(human)) {
        pen.capsule({human.position + sim::upward * radius,
                     human.position + sim::upward * (sim::Human::height - radius), radius},
                    ink::grey);
    }
}

void drawHuman(const DebugDraw& draw, const sim::World& world, const sim::Human& human, const LinePen& pen) {
    if (draw.shapes && human.role != sim::Role::Target) {
        drawBodyShapes(world, human, pen);
    }
    if (draw.strikeShapes) {
        if (const auto strike = sim::strikeShape(world, human)) {
            pen.capsule(*strike, ink::red);
        }
        pen.capsule(sim::spineOf(world, human), ink::yellow);
        pen.sphere(sim::headOf(world, human), ink::yellow);
    }
    if (draw.contacts) {
        const sim::Sphere sphere = sim::walkingSphere(world, human);
        for (const Vec2 normal : human.contacts) {
            const Vec3 point = sphere.centre - sim::raised(normal) * sphere.radius;
            pen.cross(point, 0.1F, ink::orangeRed);
            pen.arrow(point, sim::raised(normal) * 0.8F, ink::orangeRed);
        }
    }
}

void drawHighlight(const sim::World& world, sim::Handle selection, Scene& scene) {
    const auto feet = sim::positionOf(world, selection);
    if (!feet) {
        return;
    }
    const auto* human = world.find<sim::Human>(selection);
    const LinePen pen = human != nullptr ? penFor(*human, scene) : LinePen{scene.lines};
    constexpr float size = 0.16F;
    const Vec3 middle = *feet + sim::upward * 2.5F;
    pen.ring(*feet + offGround, 0.6F, white);
    pen.line(*feet, middle, white);
    for (const Vec3 side : {Vec3(size, 0, 0), Vec3(0, size, 0), Vec3(-size, 0, 0), Vec3(0, -size, 0)}) {
        pen.line(middle + side, middle + Vec3(-side.y, side.x, 0), white);
        pen.line(middle + side, middle + sim::upward * (1.5F * size), white);
        pen.line(middle + side, middle - sim::upward * (1.5F * size), white);
    }
    if (world.find<sim::Panel>(selection) != nullptr) {
        world.collision.forEachIn(world.collision.boundsOf(selection), [&](const sim::Surface& surface) {
            if (surface.owner == selection) {
                pen.face(*surface.face, white);
            }
        });
    }
}

} // namespace

void addDebugLines(const DebugDraw& draw, const sim::World& world, Scene& scene) {
    const LinePen pen{scene.lines};
    const sim::Human* player = world.playerHuman(0);
    if (player != nullptr || !scene.views.empty()) {
        drawSurroundings(draw, world, scene.level.get(), player != nullptr ? player->position : scene.views.front().eye,
                         pen);
    }
    if (player != nullptr) {
        drawPlayer(draw, *player, penFor(*player, scene));
    }
    if (player != nullptr && draw.camera) {
        drawCamera(world.players[0].camera, pen);
    }
    if (draw.places && scene.level) {
        drawPlaces(world, *scene.level, pen);
    }
    if (draw.paths) {
        drawPaths(world, pen);
    }
    if (draw.triggers) {
        drawTriggers(world, pen);
    }
    if (draw.shapes || draw.strikeShapes || draw.contacts) {
        for (const sim::Human& human : world.humans) {
            if (draw.shapesOnAll || &human == player || human.handle == draw.selection) {
                drawHuman(draw, world, human, penFor(human, scene));
            }
        }
    }
    if (draw.highlight) {
        drawHighlight(world, draw.selection, scene);
    }
}

} // namespace stillwell::viewer
