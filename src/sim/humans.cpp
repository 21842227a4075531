#include "sim/humans.h"

#include "base/text.h"
#include "sim/ai/orders.h"
#include "sim/collision/ray.h"
#include "sim/entities.h"
#include "sim/gangs.h"
#include "sim/objects/items.h"
#include "sim/planar.h"
#include "sim/states.h"

namespace stillwell::sim {
namespace {

template <typename Matches>
std::optional<std::uint16_t> indexOfType(const World& world, Matches matches) {
    const auto found = std::ranges::find_if(world.types, matches);
    return found == world.types.end() ? std::nullopt
                                      : std::optional(static_cast<std::uint16_t>(found - world.types.begin()));
}

/// Cuts to standing, or to lying or kneeling if that is how he must stay.
void settle(World& world, Human& human) {
    if (human.health <= 0) {
        lieDown(world, human);
    } else if (!human.is<Cuffed, Flying>()) {
        enter(world, human, OnFoot{}, ClipId::Idle, endless);
    }
    human.animation.fadeLength = 0;
    human.velocity = {};
    human.gait = Gait::Idle;
    human.shove = {};
    human.lean = 0;
    human.lastTurn = 0;
    human.brain.route = {};
}

void takePort(World& world, Human& human) {
    Player& player = world.players[human.port];
    if (auto* before = world.find<Human>(player.human)) {
        before->role = Role::Ai;
    }
    player = {.human = human.handle, .shot = player.shot};
    resetCamera(world, human.port);
    world.report(EventKind::Joined, human, Handle::None, human.port);
}

void giveTraitsAndHat(World& world, Human& human) {
    const CharacterType& type = world.typeOf(human);
    human.traits.ungroundable = type.ungroundable;
    human.traits.neverEscapes = type.neverEscapes;
    human.traits.sturdy = type.sturdy;
    human.traits.forceful = type.forceful;
    if (!type.wearsHat) {
        return;
    }
    if (const auto hat = addItem(world, {{"", human.position}, ItemKind::Hat})) {
        putOnHat(world, human, *world.find<Item>(*hat));
    }
}

void giveStartingWeapon(World& world, Human& human) {
    if (const auto kind = itemNamed(world.typeOf(human).weapon); kind && rulesOf(*kind).hits > 0) {
        if (const auto item = addItem(world, {{"", human.position}, *kind})) {
            putInHand(world, human, *world.find<Item>(*item));
        }
    }
}

} // namespace

std::optional<std::uint16_t> findType(const World& world, std::string_view name) {
    return indexOfType(world, [&](const CharacterType& type) { return equalIgnoringCase(type.name, name); });
}

std::optional<std::uint16_t> findType(const World& world, int id) {
    return indexOfType(world, [&](const CharacterType& type) { return type.id == id; });
}

Result<Handle> createHuman(World& world, const NewHuman& request) {
    if (const auto room = checkRoomFor(world, request.place); !room) {
        return fail(room.error());
    }
    if (world.humans.size() >= mostHumans) {
        return fail("the world already holds {} humans, which is the most; delete some first", mostHumans);
    }
    if (request.type >= world.types.size()) {
        return fail("there is no character type {}", request.type);
    }
    if (!gangExists(world, request.gang)) {
        return fail("there is no gang {}; create it first", request.gang);
    }
    if (request.port < 0 || request.port >= portCount) {
        return fail("there is no player {}; there are {}", request.port + 1, portCount);
    }
    world.collision.index();
    Human& human = world.insert(Human{.role = request.role,
                                      .port = static_cast<std::uint8_t>(request.port),
                                      .gang = request.gang,
                                      .position = droppedToGround(world.collision, request.place.position),
                                      .name = request.place.name});
    human.home = human.position;
    human.traits.invulnerable = world.gangs[human.gang].invincible;
    human.face(toRadians(request.place.heading));
    changeType(world, human, request.type);
    giveTraitsAndHat(world, human);
    // People made together would otherwise breathe as one.
    human.animation.time = static_cast<float>(HandleTable::slotOf(human.handle) * 17 % world.clip(ClipId::Idle).length);
    if (human.isPlayer()) {
        takePort(world, human);
    } else {
        human.money = world.typeOf(human).money;
        giveStartingWeapon(world, human);
    }
    return human.handle;
}

void handOver(World& world, int port, Human& successor) {
    Player& player = world.players[port];
    clearGoals(successor);
    if (auto* before = world.find<Human>(player.human)) {
        before->role = Role::Ai;
        successor.money = std::exchange(before->money, successor.money);
        if (before->is<Working, Flying>()) {
            stand(world, *before);
        }
    }
    successor.role = Role::Player;
    successor.port = static_cast<std::uint8_t>(port);
    player.human = successor.handle;
    player.rage = {};
    player.game.reset();
    resetCamera(world, port);
}

Result<Handle> spawnFighter(World& world, const Place& place, std::uint16_t type) {
    if (type >= world.types.size()) {
        return fail("there is no character type {}", type);
    }
    const std::string& own = world.types[type].gang;
    const std::string name = findGang(world, own).value_or(targetsGang + 1) <= targetsGang ? "rivals" : own;
    const auto existing = findGang(world, name);
    const Result<GangId> gang = existing ? *existing : createGang(world, name);
    return gang.and_then([&](GangId id) {
        // A level's script may have put the player in a gang of its own.
        const Human* player = world.playerHuman(0);
        for (const GangId foe : {playersGang, player != nullptr && player->gang != id ? player->gang : playersGang}) {
            setAttitude(world, id, foe, Attitude::Hostile);
            setAttitude(world, foe, id, Attitude::Hostile);
        }
        return createHuman(world, {.place = place, .type = type, .gang = id});
    });
}

Result<> teleport(World& world, Human& human, Vec3 position, float heading) {
    if (!std::isfinite(heading)) {
        return fail("a heading must be a number of degrees, not {}", heading);
    }
    return checkPoint(position).map([&] {
        world.collision.index();
        human.position = human.is<Flying>() ? position : droppedToGround(world.collision, position);
        human.face(toRadians(heading));
        ++human.placements;
        settle(world, human);
        if (human.isPlayer()) {
            resetCamera(world, human.port);
        }
    });
}

void changeType(World& world, Human& human, std::uint16_t type) {
    human.type = type;
    const CharacterType& figures = world.typeOf(human);
    human.scale = figures.scale;
    human.maxHealth = figures.health;
    human.health = figures.health;
    human.power = {figures.power};
    human.stamina = {figures.stamina};
    settle(world, human);
}

void setHealth(World& world, Human& human, int health, Handle by) {
    const bool wasOut = human.health <= 0;
    human.health = health <= 0 && human.traits.endless ? human.maxHealth : std::clamp(health, 0, human.maxHealth);
    if (!wasOut && human.health == 0) {
        world.report(EventKind::KnockedOut, human, by, human.gang);
        dropItem(world, human);
        // Those who are falling, climbing or in a pair go down when that ends.
        if (human.is<Down>()) {
            lieDown(world, human);
        } else if (!human.is<Airborne, Climbing, Held, Thrown>()) {
            stand(world, human);
        }
    } else if (wasOut && human.health > 0) {
        world.report(EventKind::Revived, human, by);
        if (human.is<KnockedOut>()) {
            enter(world, human, Acting{Act::Rise}, ClipId::Rise);
        }
    }
}

void setCuffed(World& world, Human& human, bool cuffed, Handle by) {
    if (cuffed == human.is<Cuffed>() || human.health <= 0) {
        return;
    }
    world.report(cuffed ? EventKind::Cuffed : EventKind::Freed, human, by);
    if (cuffed) {
        dropItem(world, human);
        enter(world, human, Cuffed{}, ClipId::Cuffed, endless);
    } else {
        enter(world, human, Acting{}, ClipId::UncuffEndVictim);
    }
}

void setNoclip(World& world, Human& human, bool on) {
    if (!human.isPlayer() || on == human.is<Flying>()) {
        return;
    }
    human.velocity = {};
    if (on) {
        enter(world, human, Flying{}, ClipId::Idle, endless);
    } else {
        stand(world, human);
    }
}

void playClip(World& world, Human& human, ClipId clip, const Posing& how, float speed) {
    constexpr float slowest = 0.01F;
    constexpr float fastest = 100;
    const float rate = speed > slowest ? std::min(speed, fastest) : slowest;
    enter(world, human, how, clip, endless);
    human.animation.fadeLength = 0;
    human.animation.speed = rate;
}

void stopClip(World& world, Human& human) {
    if (human.is<Posing>()) {
        stand(world, human);
    }
}

void resetCamera(World& world, int port) {
    if (const Human* human = world.playerHuman(port)) {
        world.players[port].camera = cameraBehind(world, *human, human->heading);
    }
}

bool isHurt(const World& world, const Human& human) {
    return std::int64_t{human.health} * 100 < std::int64_t{human.maxHealth} * world.typeOf(human).hurtPercent;
}

int powerMaximum(const World& world, const Human& human) {
    const CharacterType& type = world.typeOf(human);
    return isHurt(world, human) ? static_cast<int>(static_cast<float>(type.power) * type.hurtPowerFactor) : type.power;
}

} // namespace stillwell::sim
