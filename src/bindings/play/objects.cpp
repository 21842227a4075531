#include "bindings/play/objects.h"
#include "base/portable_math.h"
#include "bindings/play/play_bindings.h"
#include "game/script/messages.h"
#include "game/script/runtime.h"
#include "sim/collision/ray.h"
#include "sim/combat/strikes.h"
#include "sim/entities.h"
#include "sim/objects/items.h"
#include "sim/objects/panels.h"
#include "sim/objects/props.h"

namespace stillwell::bindings {
namespace {

constexpr std::uint32_t zoneCount = 1024;

Result<> checkZone(std::uint32_t zone) {
    if (zone >= zoneCount) {
        return fail("there is no zone {}; they run from 0 to {}", zone, zoneCount - 1);
    }
    return {};
}

bool zoneIsEnabled(const Game& game, std::uint32_t zone) {
    const auto found = game.script.play.zones.find(zone);
    return found != game.script.play.zones.end() && found->second.enabled;
}

bool isMarker(std::string_view type) {
    return type == "marker" || type == "dyn_w_goto" || type == "dyn_w_mission";
}

/// A marker, or a declared type that has no body here. It is a flag, so that it has a place and can have handlers.
Result<Handle> makeBodiless(Game& game, const Place& place) {
    return sim::addFlag(game.world, place).map([&](Handle flag) {
        game.world.find<sim::Flag>(flag)->enabled = false;
        return flag;
    });
}

/// Takes an object out of play, or puts it back, as its own switch and its zone's say.
void showAsRecorded(Game& game, Handle object, const game::ObjectRecord& record) {
    const bool shown = !record.hidden && zoneIsEnabled(game, record.zone);
    if (auto* item = game.world.find<sim::Item>(object)) {
        item->hidden = !shown;
    } else if (game.world.find<sim::Obstacle>(object) != nullptr) {
        game.world.collision.setEnabled(object, shown);
    } else if (auto* flag = game.world.find<sim::Flag>(object)) {
        flag->marked = shown && record.marker;
    }
}

Result<Handle> makeObject(Game& game, const Place& place) {
    const std::string& type = place.name;
    const auto known = game.catalogue.definitions.objects.find(type);
    const game::ObjectDefinition definition =
        known != game.catalogue.definitions.objects.end() ? known->second : game::ObjectDefinition{};
    if (const auto kind = itemKindOfType(game, type)) {
        constexpr int dollars = 5;
        return sim::addItem(game.world, {place, *kind, *kind == ItemKind::Money ? dollars : 1});
    }
    if (isMarker(type) || (known != game.catalogue.definitions.objects.end() && !definition.solid && type != "tag" &&
                           type != "barrier")) {
        return makeBodiless(game, place);
    }
    if (type == "tag") {
        return sim::addTagWall(game.world, {place, {2, 1.6F}});
    }
    if (type == "barrier" || (definition.solid && definition.hitpoints > 0)) {
        const Vec3 size = definition.solid.value_or(Vec3(2.4F, 0, 2));
        return sim::addPanel(game.world, sim::PanelKind::Barrier,
                             {place, {size.x, size.z}, definition.hitpoints > 0 ? definition.hitpoints : 10});
    }
    if (!definition.solid) {
        return fail("there is no object type '{}'; docs/script-values.md lists them, and CfgObj declares more", type);
    }
    std::vector<CollisionTriangle> box;
    const Vec2 forward = sim::directionOf(toRadians(place.heading));
    const Vec3 offset = sim::raised(sim::fromFrame(sim::flat(definition.offset), forward), definition.offset.z);
    appendBox(box, place.position + offset, *definition.solid, forward);
    game.charge(game.world.collision.added().size() * 100);
    return sim::addObstacle(game.world, place, box);
}

Result<Handle> spawnInZone(Game& game, std::string_view type, Vec3 position, const Rotation& rotation,
                           std::int32_t /*unused*/, std::uint32_t zone, std::uint32_t /*flags*/, std::uint32_t /*tint*/,
                           std::string_view /*flag*/) {
    game.charge(placementCost);
    return checkZone(zone)
        .and_then([&] { return makeObject(game, {std::string(type), position, headingOfRotation(rotation)}); })
        .map([&](Handle object) {
            game.script.play.objects.at(recordObject(game, object, type, zone)).rotation = rotation;
            return object;
        });
}

Result<> destroyObject(Game& game, Handle object, bool /*byMessage*/) {
    if (!exists(game, object)) {
        return staleHandle(object);
    }
    game.charge(placementCost + game.world.collision.added().size() * 100);
    sim::destroy(game.world, object);
    return {};
}

Result<> destroyCar(Game& game, sim::Car& car) {
    return destroyObject(game, car.handle, false);
}

std::string typeNameOf(const Game& game, Handle object) {
    constexpr std::array<std::string_view, 3> panelNames{"door", "barrier", "pane"};
    const auto record = game.script.play.objects.find(object);
    if (record != game.script.play.objects.end() && exists(game, object)) {
        return record->second.type;
    }
    if (const auto* item = game.world.find<sim::Item>(object)) {
        return std::string(itemNames[static_cast<std::size_t>(item->kind)]);
    }
    const auto* panel = game.world.find<sim::Panel>(object);
    return std::string(panel != nullptr ? panelNames[static_cast<std::size_t>(panel->kind)] : "<null>");
}

bool isOfType(const Game& game, Handle object, std::string_view type) {
    return exists(game, object) && typeNameOf(game, object) == type;
}

bool objectIsAlive(const Game& game, Handle object) {
    const auto* panel = game.world.find<sim::Panel>(object);
    return panel != nullptr ? !panel->broken : exists(game, object);
}

Result<> setHidden(Game& game, Handle object, bool hidden) {
    const bool bodiless = game.world.find<sim::Flag>(object) != nullptr && game.script.play.objects.contains(object);
    if (!bodiless && game.world.find<sim::Item>(object) == nullptr &&
        game.world.find<sim::Obstacle>(object) == nullptr) {
        return staleHandle(object, "item, marker or solid box");
    }
    game::ObjectRecord& record =
        game.script.play.objects.try_emplace(object, game::ObjectRecord{typeNameOf(game, object)}).first->second;
    record.hidden = hidden;
    showAsRecorded(game, object, record);
    return {};
}

Result<> hideObject(Game& game, Handle object) {
    return setHidden(game, object, true);
}

Result<> showObject(Game& game, Handle object, float /*fadeDistance*/) {
    return setHidden(game, object, false);
}

Result<> enableZone(Game& game, std::uint32_t zone, bool enabled) {
    game.charge(game.script.play.objects.size() * 10);
    return checkZone(zone).map([&] {
        game.script.play.zones[zone].enabled = enabled;
        for (const auto& [object, record] : game.script.play.objects) {
            if (record.zone == zone) {
                showAsRecorded(game, object, record);
            }
        }
    });
}

double zoneOfObject(const Game& game, Handle object) {
    const auto record = game.script.play.objects.find(object);
    return record != game.script.play.objects.end() && exists(game, object) ? record->second.zone : -1.0;
}

Result<> setZoneHandler(Game& game, std::uint32_t zone, std::int32_t message, std::string_view callback) {
    return checkZone(zone).and_then([&] { return game::checkMessage(message); }).map([&] {
        game.script.play.zones[zone].handlers[message] = callback;
    });
}

Result<Handle> spawnCar(Game& game, std::string_view type, Vec3 position, const Rotation& rotation,
                        std::int32_t /*unused*/, std::uint32_t /*alsoUnused*/) {
    game.charge(placementCost);
    return sim::addCar(game.world, {std::string(type), position, headingOfRotation(rotation)}).map([&](Handle car) {
        game.world.find<sim::Car>(car)->hasStereo = false;
        return car;
    });
}

void fitStereo(Game& /*game*/, sim::Car& car) {
    car.hasStereo = true;
}

void finishTag(Game& /*game*/, sim::TagWall& wall, bool /*variant*/, bool /*instant*/) {
    wall.painted = 1;
}

Result<> setCarHandler(Game& game, std::int32_t message, std::string_view callback) {
    return game::checkMessage(message).map([&] { game.script.play.carHandlers[message] = callback; });
}

void explodeCar(Game& game, sim::Car& car, bool quiet) {
    constexpr float blastRadius = 5; // m
    constexpr int blastDamage = 300;
    constexpr sim::BlowCode launch{0x3a};
    constexpr int explosionMessage = 25;
    car.hasStereo = false;
    if (quiet) {
        return;
    }
    game.charge(placementCost + game.world.humans.size());
    for (Human& human : game.world.humans) {
        if (glm::distance(human.position, car.position) <= blastRadius &&
            sim::clearBetween(game.world.collision, car.position, human.position, sim::Stops::Level)) {
            const Vec2 toCar = sim::unitOr(sim::flat(car.position - human.position), human.facing);
            sim::offerBlow(
                human,
                {.damage = blastDamage, .point = human.position + sim::upward, .toAttacker = toCar, .code = launch});
        }
    }
    breakPanelsNear(game, car.position, 2 * blastRadius, true);
    game::fireCallback(game, game.script.play.carHandlers[explosionMessage],
                       {game::toLua(car.handle), game::toLua(Handle::None), -1, 1});
}

} // namespace

float headingOfRotation(const Rotation& rotation) {
    const auto [x, y, z, w] = rotation;
    return toDegrees(static_cast<float>(portable::atan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z))));
}

std::optional<ItemKind> itemKindOfType(const Game& game, std::string_view type) {
    using enum ItemKind;
    constexpr auto families = std::to_array<std::pair<std::string_view, ItemKind>>({{"dyn_bat", Bat},
                                                                                    {"dyn_pipe", Pipe},
                                                                                    {"dyn_beerbottle", Bottle},
                                                                                    {"dyn_revival", Flash},
                                                                                    {"dyn_spraycan", Spray},
                                                                                    {"dyn_money", Money}});
    constexpr auto declaredKinds =
        std::to_array<std::pair<std::uint32_t, ItemKind>>({{3, Bat}, {4, Bottle}, {16, Spray}, {28, Money}});
    for (const auto& [family, kind] : families) {
        if (type.starts_with(family) && (type.size() == family.size() || type[family.size()] == '_')) {
            return kind;
        }
    }
    const auto& pickUps = game.catalogue.definitions.pickUps;
    if (const auto pickUp = pickUps.find(type); pickUp != pickUps.end()) {
        return pickUp->second;
    }
    const auto& declared = game.catalogue.definitions.objects;
    const auto definition = declared.find(type);
    if (definition != declared.end() && definition->second.hat) {
        return Hat;
    }
    for (const auto& [number, kind] : declaredKinds) {
        if (definition != declared.end() && definition->second.kind == number) {
            return kind;
        }
    }
    return itemNamed(type);
}

Handle recordObject(Game& game, Handle object, std::string_view type, std::uint32_t zone) {
    showAsRecorded(game, object, game.script.play.objects[object] = {std::string(type), zone, false, isMarker(type)});
    const auto& declared = game.catalogue.definitions.objects;
    if (auto* item = game.world.find<sim::Item>(object); item != nullptr && declared.contains(type)) {
        item->extraDamage = declared.find(type)->second.hitpoints;
    }
    return object;
}

void bindObjects(BindingTable& table) {
    table.bind("ObjSpawn", &spawnInZone);
    table.bind("ObjDestroy", &destroyObject);
    table.bind("ObjIsAlive", &objectIsAlive);
    table.bind("ObjIsA", &isOfType);
    table.bind("GetObjectName", &typeNameOf);
    table.bind("ObjHide", &hideObject, Status::Partial);
    table.bind("ObjShow", &showObject, Status::Partial);
    table.bind("ObjEnableZone", &enableZone, Status::Partial);
    table.bind("ObjIsZoneEnabled", &zoneIsEnabled);
    table.bind("ObjGetZone", &zoneOfObject);
    table.bind("SetObjZoneMsgHandler", &setZoneHandler);
    table.bind("CarSpawn", &spawnCar, Status::Partial);
    table.bind("CarDestroy", on<destroyCar>);
    table.bind("CarSpawnRadio", on<fitStereo>);
    table.bind("CarExplode", on<explodeCar>, Status::Partial);
    table.bind("SetGeneralCarMsgHandler", &setCarHandler);
    table.bind("ProcessTag", on<finishTag>, Status::Partial);
}

} // namespace stillwell::bindings
