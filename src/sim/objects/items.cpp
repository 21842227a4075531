#include "sim/objects/items.h"

#include "sim/collision/ray.h"
#include "sim/collision/shapes.h"
#include "sim/combat/moves.h"
#include "sim/combat/strikes.h"
#include "sim/entities.h"
#include "sim/gangs.h"
#include "sim/objects/panels.h"
#include "sim/planar.h"

namespace stillwell::sim {
namespace {

constexpr float itemGravity = 9.8F; // m/s²

void shatter(World& world, const Item& item, Vec3 position) {
    world.report({EventKind::Broken, item.handle, item.owner, static_cast<int>(item.kind), position});
    addSpark(world, item.kind == ItemKind::Bottle ? SparkKind::Glass : SparkKind::Splinters, position);
    destroy(world, item.handle);
}

void layDown(const World& world, Item& item, Vec3 position) {
    item.state = ItemState::Lying;
    item.position = droppedToGround(world.collision, position);
    item.velocity = {};
    item.tumble = 0;
    item.owner = Handle::None;
}

void endFlight(World& world, Item& item, Vec3 position) {
    if (rulesOf(item.kind).shatters) {
        shatter(world, item, position);
        return;
    }
    layDown(world, item, position - upward * 0.9F);
    world.report({EventKind::ItemLanded, item.handle, Handle::None, static_cast<int>(item.kind), item.position});
}

/// The first person whom a thrown thing passes through on its way, if any.
Human* struckInFlight(World& world, const Human& thrower, const Ray& path) {
    constexpr float range = 0.5F;
    Human* struck = nullptr;
    const Vec3 end = path.at(path.length);
    world.crowd.forEachNear(end, path.length + range + Crowd::drift, [&](const Crowd::Member& member) {
        Human& other = world.humans[member.index];
        const float height = end.z - other.position.z;
        const Vec3 level = raised(flat(other.position), end.z);
        if (struck == nullptr && height > 0 && height < (other.lying() ? range : Human::height) &&
            flatDistance(closestOnSegment(level, path.from, end), level) < range && canStrike(world, thrower, other) &&
            !allied(world, thrower, other)) {
            struck = &other;
        }
    });
    return struck;
}

void fly(World& world, Item& item) {
    constexpr float spin = 0.6F; // radians an update
    item.velocity.z -= itemGravity * stepSeconds;
    item.tumble = wrapAngle(item.tumble + spin);
    Ray path = Ray::between(item.position, item.position + item.velocity * stepSeconds);
    const auto hit = castRay(world.collision, path);
    path.length = hit ? hit->distance : path.length;
    item.position = path.at(path.length);

    const auto* thrower = world.find<Human>(item.owner);
    if (Human* victim = thrower != nullptr ? struckInFlight(world, *thrower, path) : nullptr) {
        const ItemRules& rules = rulesOf(item.kind);
        const auto base = static_cast<float>(rules.thrownDamage);
        offerBlow(*victim, {.attacker = item.owner,
                            .damage = damageBy(world, *thrower, base, base),
                            .point = item.position,
                            .toAttacker = unitOr(-flat(item.velocity), victim->facing),
                            .code = {static_cast<std::uint8_t>(rules.heavy ? 0x3a : 0x1a)},
                            .rage = {6},
                            .stuns = true,
                            .weapon = true});
        endFlight(world, item, item.position);
    } else if (hit) {
        if (auto* panel = world.find<Panel>(hit->surface.owner)) {
            strikePanel(world, *panel, PanelBlow::ThrownItem, item.owner);
        }
        endFlight(world, item, hit->point + hit->normal * 0.2F);
    } else if (item.position.z < world.collision.level()->bounds().low.z) {
        destroy(world, item.handle);
    }
}

/// A player pockets a pick-up by walking over it.
void offerUnderfoot(World& world, Item& item) {
    constexpr float underfoot = 0.6F;
    for (const Player& player : world.players) {
        auto* human = world.find<Human>(player.human);
        if (human != nullptr && glm::distance(human->position, item.position) < underfoot && human->is<OnFoot>() &&
            item.kind < ItemKind::Bat && canTake(world, *human, item)) {
            takeItem(world, *human, item);
            return;
        }
    }
}

} // namespace

const ItemRules& rulesOf(ItemKind kind) {
    static constexpr std::array<ItemRules, itemNames.size()> rules{{
        {},
        {},
        {},
        {.hits = 10, .swingPercent = 110, .thrownDamage = 50},
        {.hits = 16, .swingPercent = 90, .thrownDamage = 50},
        {.hits = 1, .swingPercent = 100, .thrownDamage = 60, .shatters = true},
        {.hits = 1, .thrownDamage = 150, .shatters = true, .heavy = true},
        {},
    }};
    return rules[static_cast<std::size_t>(kind)];
}

const ItemRules& rulesOfHeld(const World& world, const Human& human) {
    const auto* item = world.find<Item>(human.item);
    return rulesOf(item != nullptr ? item->kind : ItemKind::Money);
}

Result<Handle> addItem(World& world, const ItemPlacement& placement) {
    constexpr int greatestValue = 1'000'000;
    return checkRoomFor(world, placement.place).map([&] {
        const int hits = rulesOf(placement.kind).hits;
        return world
            .insert(Item{.kind = placement.kind,
                         .name = placement.place.name,
                         .position = droppedToGround(world.collision, placement.place.position),
                         .heading = toRadians(placement.place.heading),
                         .value = hits > 0 ? hits : std::clamp(placement.value, 0, greatestValue)})
            .handle;
    });
}

bool canTake(const World& world, const Human& human, const Item& item) {
    if (item.state != ItemState::Lying || item.hidden) {
        return false;
    }
    const Player& player = world.players[human.port];
    if (!world.rules.pickUps && (item.kind == ItemKind::Flash || item.kind == ItemKind::Spray)) {
        return false;
    }
    if (item.kind == ItemKind::Flash) {
        return human.isPlayer() && player.flash < Player::mostFlash;
    }
    return item.kind != ItemKind::Spray || (human.isPlayer() && player.spray < Player::mostSpray);
}

void takeItem(World& world, Human& human, Item& item) {
    world.report(EventKind::PickedUp, human, item.handle, static_cast<int>(item.kind));
    if (rulesOf(item.kind).hits > 0) {
        putInHand(world, human, item);
        return;
    }
    if (item.kind == ItemKind::Hat) {
        putOnHat(world, human, item);
        return;
    }
    addToPockets(world, human, item.kind, item.value);
    destroy(world, item.handle);
}

void addToPockets(World& world, Human& human, ItemKind kind, int count) {
    const auto add = [count](int& held, int most) {
        held = std::clamp(held + std::clamp(count, -most, most), 0, most);
    };
    if (kind == ItemKind::Money) {
        addMoney(human, count);
    } else if (kind == ItemKind::Flash) {
        add(world.players[human.port].flash, Player::mostFlash);
    } else if (kind == ItemKind::Spray) {
        add(world.players[human.port].spray, Player::mostSpray);
    }
}

void addMoney(Human& human, int dollars) {
    constexpr std::int64_t most = 999'999'999;
    human.money = static_cast<int>(std::clamp<std::int64_t>(std::int64_t{human.money} + dollars, 0, most));
}

void spillMoney(World& world, Human& human) {
    const int spilt = human.role == Role::Ai ? human.money / 2 : 0;
    if (spilt > 0 && addItem(world, {{"", human.position + raised(human.facing * 0.3F)}, ItemKind::Money, spilt})) {
        human.money = 0;
    }
    if (const Pocket pocket = std::exchange(human.pocket, {}); pocket.count > 0) {
        // With no room in the world for it, it is lost.
        std::ignore = addItem(world, {{"", human.position - raised(human.facing * 0.3F)}, pocket.kind, pocket.count});
    }
}

void putInHand(World& world, Human& human, Item& item) {
    if (auto* holder = world.find<Human>(item.owner); holder != nullptr && holder->item == item.handle) {
        holder->item = Handle::None;
    }
    dropItem(world, human);
    item.state = ItemState::Held;
    item.owner = human.handle;
    human.item = item.handle;
}

void dropItem(World& world, Human& human) {
    if (auto* item = world.find<Item>(std::exchange(human.item, Handle::None))) {
        item->heading = human.heading;
        layDown(world, *item, human.position);
    }
}

void putOnHat(World& world, Human& human, Item& hat) {
    dropHat(world, human);
    hat.state = ItemState::Held;
    hat.owner = human.handle;
    human.hat = hat.handle;
}

void dropHat(World& world, Human& human) {
    if (auto* hat = world.find<Item>(std::exchange(human.hat, Handle::None))) {
        layDown(world, *hat, human.position);
    }
}

void loseGrip(World& world, Human& human) {
    if (!human.traits.keepsHat) {
        dropHat(world, human);
    }
    if (!human.traits.keepsWeapon) {
        dropItem(world, human);
    }
}

void throwItem(World& world, Human& human, Handle target) {
    constexpr Vec3 shoulder{0, 0, 1.6F};
    constexpr Vec3 chest{0, 0, 1.3F};
    constexpr float usualRange = 8; // m
    auto* item = world.find<Item>(std::exchange(human.item, Handle::None));
    if (item == nullptr) {
        return;
    }
    const float speed = rulesOf(item->kind).heavy ? 11 : 18; // m/s
    const auto* victim = world.find<Human>(target);
    const Vec3 spot = positionOf(world, target).value_or(human.position + raised(human.facing * usualRange));
    const Vec3 goal = victim != nullptr ? victim->position + (victim->lying() ? Vec3(0) : chest) : spot + upward * 0.8F;
    item->state = ItemState::Flying;
    item->position = human.position + shoulder;
    item->heading = human.heading;
    const float time = std::max(glm::distance(goal, item->position) / speed, stepSeconds);
    item->velocity = (goal - item->position) / time + upward * (itemGravity * time / 2);
}

void wearWeapon(World& world, Human& human) {
    if (auto* item = world.find<Item>(human.item); item != nullptr && --item->value <= 0) {
        shatter(world, *item, human.position + raised(human.facing * 0.7F, 1.4F));
    }
}

void updateItems(World& world) {
    // Backward, since removing one moves the last into its place.
    for (std::size_t index = world.items.size(); index-- > 0;) {
        Item& item = world.items[index];
        if (item.state == ItemState::Flying) {
            fly(world, item);
        } else if (item.state == ItemState::Lying) {
            offerUnderfoot(world, item);
        } else if (const auto* holder = world.find<Human>(item.owner)) {
            item.position = holder->position;
        }
    }
}

} // namespace stillwell::sim
