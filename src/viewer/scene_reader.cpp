#include "viewer/scene_reader.h"

#include "base/game_time.h"
#include "base/hasher.h"
#include "sim/collision/ray.h"
#include "sim/humans.h"
#include "sim/objects/items.h"

#include <glm/ext/quaternion_trigonometric.hpp>

#include <algorithm>

namespace stillwell::viewer {
namespace {

constexpr Vec3 rightAxis{1, 0, 0};
constexpr Vec3 forwardAxis{0, 1, 0};
constexpr Vec3 upAxis{0, 0, 1};
constexpr Vec3 gearBeacon{0.3F, 0.34F, 0.4F};
constexpr Vec3 rageAura{1, 0.16F, 0.04F};

RigidTransform standingAt(Vec3 position, float heading) {
    return {glm::angleAxis(heading, upAxis), position};
}

float groundUnder(const sim::World& world, const sim::Human& human, Vec3 feet) {
    if (!human.is<sim::Airborne, sim::Climbing, sim::Flying>()) {
        return feet.z;
    }
    constexpr float deepestShadow = 30;
    const auto hit = sim::castRay(world.collision, sim::Ray::down(feet + upAxis * 0.5F, deepestShadow));
    return hit ? hit->point.z : feet.z - deepestShadow;
}

SceneFigure figureOf(const sim::World& world, const sim::Human& human, const std::shared_ptr<const Figure>& figure) {
    RigidTransform placement = standingAt(sim::drawnFeet(human), human.heading);
    placement.rotation *= glm::angleAxis(-human.lean, forwardAxis);
    const auto* item = world.find<sim::Item>(human.item);
    const bool raging = human.isPlayer() && world.players[human.port].rage.raging;
    return {.track = trackOf(human.handle, human.placements),
            .figure = figure,
            .placement = placement,
            .scale = human.scale,
            .animation = human.animation,
            .groundHeight = groundUnder(world, human, placement.position),
            .groundNormal = human.groundNormal,
            .aura = raging ? rageAura : Vec3{0},
            .starring = human.isPlayer(),
            .held = item != nullptr ? itemNames[static_cast<std::size_t>(item->kind)] : "",
            .wearsHat = human.hat != sim::Handle::None};
}

/// A script's camera may move, and says when it cuts. Any other fixed view is cut to, wherever it stands.
Track trackOfShot(const sim::Player& player) {
    return player.shot.camera != sim::Handle::None ? hashOf(player.shot.cuts) : hashOf(player.view().eye);
}

void readPeople(const sim::World& world, const FigureLookup& figureNamed, Scene& scene) {
    for (int port = 0; port < portCount; ++port) {
        if (const sim::Human* human = world.playerHuman(port)) {
            const sim::Player& player = world.players[port];
            const sim::CameraView view = player.view();
            const Track track = player.fixedView ? trackOfShot(player) : trackOf(human->handle, human->placements);
            scene.views.push_back({track, view.eye, view.target, view.fieldOfView});
        }
    }
    if (const auto& view = world.players[0].fixedView; view && scene.views.empty()) {
        scene.views.push_back({trackOfShot(world.players[0]), view->eye, view->target, view->fieldOfView});
    }
    std::vector<std::shared_ptr<const Figure>> figures(world.types.size());
    for (const sim::Human& human : world.humans) {
        auto& figure = figures[human.type];
        if (!figure) {
            figure = figureNamed(world.typeOf(human).figure);
        }
        if (human.traits.marked) {
            scene.markers.push_back({human.position});
        }
        scene.figures.push_back(figureOf(world, human, figure));
    }
}

SceneObject objectOf(const sim::Item& item, double seconds) {
    SceneObject object{trackOf(item.handle), itemNames[static_cast<std::size_t>(item.kind)],
                       standingAt(item.position, item.heading)};
    if (item.state == sim::ItemState::Flying) {
        object.placement.rotation *= glm::angleAxis(-item.tumble, rightAxis);
    } else if (item.kind == ItemKind::Hat) {
        object.beacon = gearBeacon;
    } else if (sim::rulesOf(item.kind).hits > 0) {
        // A weapon lies on its side.
        object.placement.position.z += item.kind == ItemKind::CinderBlock ? 0.1F : 0.045F;
        object.placement.rotation *= glm::angleAxis(-pi / 2, rightAxis);
        object.beacon = gearBeacon;
    } else {
        // A pick-up hovers and turns, larger than life.
        constexpr std::array<Vec3, 3> beacons{{{0.3F, 1, 0.35F}, {1, 0.6F, 0.15F}, {1, 0.25F, 0.3F}}};
        const float turn = 2 * pi * static_cast<float>(glm::fract(seconds / 3));
        object.placement = standingAt(item.position + upAxis * (0.4F + 0.04F * std::sin(2 * turn)), turn);
        object.placement.rotation *= glm::angleAxis(0.35F, forwardAxis);
        object.scale = Vec3{1.3F};
        object.beacon = beacons.at(static_cast<std::size_t>(item.kind));
    }
    return object;
}

void readPanel(const sim::Panel& panel, Scene& scene) {
    const RigidTransform closed = standingAt(panel.position, panel.heading);
    const Vec3 scale{panel.size.x, 1, panel.size.y};
    switch (panel.kind) {
    case sim::PanelKind::Pane: scene.panes.push_back({closed, panel.size}); break;
    case sim::PanelKind::Barrier:
        scene.objects.push_back({trackOf(panel.handle),
                                 panel.hitpoints < panel.maxHitpoints ? "barrier_damaged" : "barrier", closed, scale});
        break;
    case sim::PanelKind::Door: {
        const Vec3 fromHinge = rightAxis * (panel.size.x / 2);
        const RigidTransform swung = closed * standingAt(-fromHinge, panel.angle) * standingAt(fromHinge, 0);
        scene.objects.push_back({trackOf(panel.handle), "door", swung, scale});
        break;
    }
    }
}

void readObjects(const sim::World& world, Scene& scene) {
    for (const sim::Item& item : world.items) {
        if (!item.hidden && item.state != sim::ItemState::Held) {
            scene.objects.push_back(objectOf(item, scene.seconds));
        }
    }
    for (const sim::Panel& panel : world.panels) {
        if (!panel.broken) {
            readPanel(panel, scene);
        }
    }
    for (const sim::Car& car : world.cars) {
        const RigidTransform placement = standingAt(car.position, car.heading);
        scene.objects.push_back(
            {.track = trackOf(car.handle), .model = "car", .placement = placement, .footprint = Vec2(sim::Car::size)});
        if (car.hasStereo) {
            scene.objects.push_back({trackOf(car.handle, 1), "stereo", placement});
        }
    }
    readSolids(world, scene, [](sim::Handle /*owner*/) { return true; });
}

SceneBurst burstOf(const sim::Spark& spark) {
    using Kind = SceneBurst::Kind;
    constexpr std::array<std::pair<Kind, float>, 5> bySparkKind{
        {{Kind::Sparks, 0.8F}, {Kind::Sparks, 1.35F}, {Kind::Block, 0.9F}, {Kind::Glass, 1}, {Kind::Splinters, 1}}};
    const auto [kind, size] = bySparkKind.at(static_cast<std::size_t>(spark.kind));
    return {kind, spark.position, size, static_cast<float>(spark.age) * stepSeconds,
            static_cast<std::uint32_t>(hashOf(spark.position))};
}

void readMarks(const sim::World& world, Scene& scene) {
    for (const sim::TagWall& wall : world.tagWalls) {
        scene.tags.push_back({standingAt(wall.position, wall.heading), wall.size, sim::tagPattern(), wall.painted});
    }
    for (const sim::Flag& flag : world.flags) {
        if (flag.marked) {
            scene.markers.push_back({sim::droppedToGround(world.collision, flag.position)});
        }
    }
    std::ranges::transform(world.sparks, std::back_inserter(scene.bursts), burstOf);
}

} // namespace

void readSolids(const sim::World& world, Scene& scene, const std::function<bool(sim::Handle)>& wanted) {
    scene.solids.clear();
    for (const sim::Collision::Added& added : world.collision.added()) {
        if (added.enabled && world.find<sim::Obstacle>(added.owner) != nullptr && wanted(added.owner)) {
            scene.solids.push_back(added.triangle);
        }
    }
}

void readScene(const sim::World& world, std::shared_ptr<const Level> level, const FigureLookup& figureNamed,
               Scene& scene) {
    // Assigning from an empty scene keeps the lists' memory.
    const Scene empty{std::move(level), world.animations, world.stepCount / double{stepsPerSecond}};
    scene = empty;
    readPeople(world, figureNamed, scene);
    readObjects(world, scene);
    readMarks(world, scene);
    std::ranges::sort(scene.figures, {}, &SceneFigure::track);
    std::ranges::sort(scene.objects, {}, &SceneObject::track);
}

} // namespace stillwell::viewer
