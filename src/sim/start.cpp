#include "sim/start.h"

#include "assets/navigation.h"
#include "base/text.h"
#include "sim/ai/orders.h"
#include "sim/gangs.h"
#include "sim/humans.h"
#include "sim/objects/items.h"
#include "sim/objects/panels.h"
#include "sim/objects/props.h"
#include "sim/objects/triggers.h"
#include "sim/planar.h"

namespace stillwell::sim {
namespace {

template <typename Named>
std::string namesOf(const std::vector<Named>& things) {
    std::string names;
    for (const Named& thing : things) {
        names += (names.empty() ? "" : ", ") + thing.name;
    }
    return names;
}

Result<Place> chooseSpawn(const Level& level, std::string_view name) {
    const std::vector<Place>& spawns = level.placements.spawns;
    if (name.empty()) {
        return spawns.empty() ? Place{} : spawns.front();
    }
    const auto found = std::ranges::find_if(spawns, [&](const Place& at) { return equalIgnoringCase(at.name, name); });
    if (found == spawns.end()) {
        return fail("{} has no spawn called '{}'; it has {}", level.name, name, namesOf(spawns));
    }
    return *found;
}

Result<> addPlayer(World& world, const StartOptions& options) {
    Place place{"Player1", world.spawn.position, world.spawn.heading};
    if (options.pose) {
        place = {"Player1", options.pose->position, options.pose->heading};
    }
    const auto handle = createHuman(world, {.place = place, .role = Role::Player});
    if (!handle || !options.pose) {
        return handle.map([](Handle) {});
    }
    const float yaw = options.pose->cameraYaw.value_or(place.heading);
    const float distance = options.pose->cameraDistance.value_or(world.tunables.leashNear);
    constexpr float furthest = 100; // m
    if (!std::isfinite(yaw) || std::isnan(distance) || distance <= 0 || distance > furthest) {
        return fail("the camera needs a distance over 0 and up to {} m, and a yaw in degrees", furthest);
    }
    world.players[0].camera = cameraBehind(world, *world.playerHuman(0), toRadians(yaw), distance);
    return {};
}

/// Makes things from a level's lists, and keeps the first failure.
class Populator {
public:
    explicit Populator(World& world) : world_(world) {}

    template <typename Placement, typename Add>
    void addAll(const std::vector<Placement>& placements, Add add) {
        for (const Placement& placement : placements) {
            outcome_ = outcome_.and_then([&] { return add(world_, placement).map([](Handle) {}); });
        }
    }
    void addPanels(const std::vector<PanelPlacement>& placements, PanelKind kind) {
        addAll(placements, [kind](World& world, const auto& placement) { return addPanel(world, kind, placement); });
    }
    /// `create(world, place, type)` makes each, as `usualType` unless he names another.
    template <typename Create>
    void addPeople(const std::vector<PersonPlacement>& placements, std::string_view usualType, Create create) {
        addAll(placements, [&](World& world, const PersonPlacement& person) -> Result<Handle> {
            const auto type =
                person.type.empty() ? findType(world, usualType).value_or(0) : findType(world, person.type);
            if (!type) {
                return fail("{} is of type '{}', but the types are {}", person.place.name, person.type,
                            namesOf(world.types));
            }
            return create(world, person.place, *type).map([&](Handle handle) {
                Human& human = *world.find<Human>(handle);
                human.maxHealth = person.health.value_or(human.maxHealth);
                human.health = human.maxHealth;
                setCuffed(world, human, person.cuffed);
                return handle;
            });
        });
    }

    [[nodiscard]] const Result<>& outcome() const { return outcome_; }

private:
    World& world_;
    Result<> outcome_;
};

Result<> addFixtures(World& world, const Placements& placements) {
    Populator populator(world);
    populator.addPanels(placements.doors, PanelKind::Door);
    populator.addPanels(placements.barriers, PanelKind::Barrier);
    populator.addPanels(placements.panes, PanelKind::Pane);
    populator.addAll(placements.cars, addCar);
    populator.addAll(placements.tagWalls, addTagWall);
    populator.addAll(placements.items, addItem);
    populator.addAll(placements.flags, addFlag);
    populator.addAll(placements.paths, addPath);
    populator.addAll(placements.volumes, addVolumeBox);
    world.collision.index();
    return populator.outcome();
}

Result<> addCast(World& world, const Placements& placements) {
    Populator populator(world);
    populator.addPeople(placements.targets, "civilian", [](World& into, const Place& place, std::uint16_t type) {
        return createHuman(into, {place, type, Role::Target, targetsGang});
    });
    populator.addPeople(placements.fighters, "fighter", spawnFighter);
    populator.addPeople(placements.allies, "ajax", [](World& into, const Place& place, std::uint16_t type) {
        return createHuman(into, {place, type, Role::Ai, playersGang}).map([&](Handle ally) {
            pushGoal(*into.find<Human>(ally), Follow{into.players[0].human});
            return ally;
        });
    });
    return populator.outcome();
}

} // namespace

Result<World> makeWorld(const Level& level, std::shared_ptr<const AnimationSet> animations,
                        std::vector<CharacterType> types, const StartOptions& options) {
    const auto spawn = chooseSpawn(level, options.spawn);
    if (!spawn) {
        return fail(spawn.error());
    }
    if (types.empty()) {
        types.emplace_back();
    }
    World world{.animations = std::move(animations),
                .tunables = options.tunables,
                .types = std::move(types),
                .sandbox = options.sandbox,
                .spawn = *spawn,
                .random = {options.seed},
                .collision = Collision(level.triangles)};
    world.navigation = std::make_shared<Navigation>(world.collision.level());
    world.gangs = {{world.types.front().gang}, {"targets"}};
    world.gangs[playersGang].kind = 0;
    setAttitude(world, playersGang, targetsGang, Attitude::Hostile);

    const Result<> made =
        addFixtures(world, level.placements)
            .and_then([&] { return options.withPlayer ? addPlayer(world, options) : Result<>{}; })
            .and_then([&] { return addCast(world, level.placements); })
            .and_then([&] {
                return addBrawl(world, options.pose ? options.pose->position : spawn->position, options.brawl);
            });
    if (!made) {
        return fail("{}: {}", level.name, made.error().message);
    }
    world.comingEvents.clear();
    return world;
}

} // namespace stillwell::sim
