#include "base/text.h"
#include "bindings/play/clips.h"
#include "bindings/play/play_bindings.h"
#include "sim/ai/steering.h"
#include "sim/combat/damage.h"
#include "sim/combat/strikes.h"
#include "sim/entities.h"
#include "sim/humans.h"
#include "sim/inspect.h"
#include "sim/objects/items.h"
#include "sim/states.h"

namespace stillwell::bindings {
namespace {

constexpr int greatestHealth = 1'000'000;

void deleteHuman(Game& game, Human& human) {
    game.charge(placementCost);
    sim::destroy(game.world, human.handle);
}

bool cullCorpses(Game& game, bool all) {
    game.charge(game.world.humans.size());
    const Vec3 eye = game.world.players[0].view().eye;
    std::vector<std::pair<float, Handle>> beaten;
    for (const Human& human : game.world.humans) {
        if (human.is<sim::KnockedOut>() && !human.isPlayer()) {
            beaten.emplace_back(glm::distance(human.position, eye), human.handle);
        }
    }
    if (!all && !beaten.empty()) {
        beaten = {std::ranges::max(beaten)};
    }
    for (const auto& [distance, handle] : beaten) {
        sim::destroy(game.world, handle);
    }
    return !beaten.empty();
}

void setHitPoints(Game& game, Human& human, std::int32_t health) {
    sim::setHealth(game.world, human, health);
}

void knockOut(Game& game, Human& human) {
    setHitPoints(game, human, 0);
}

void reviveFully(Game& game, Human& human) {
    setHitPoints(game, human, human.maxHealth);
}

void setHealthPercent(Game& game, Human& human, float percent) {
    const double share = percent > 0 && percent <= 100 ? percent : 100;
    setHitPoints(game, human, std::max(1, static_cast<int>(share * human.maxHealth / 100)));
}

void setMaxHealth(Game& game, Human& human, std::int32_t health) {
    human.maxHealth = std::clamp(health, 1, greatestHealth);
    reviveFully(game, human);
}

void setConscious(Game& game, Human& human, bool conscious) {
    setHitPoints(game, human, conscious ? std::max(1, human.health) : 0);
}

void dealDamage(Game& game, Human& human, std::int32_t amount, Handle attacker, std::uint32_t reacts, bool /*held*/) {
    constexpr sim::BlowCode stagger{0x1a};
    const auto from = sim::positionOf(game.world, attacker);
    if (reacts == 0) {
        sim::hurt(game.world, human, amount, from ? attacker : Handle::None);
        return;
    }
    sim::offerBlow(human,
                   {.attacker = from ? attacker : Handle::None,
                    .damage = amount,
                    .point = sim::bodyPoint(game.world, human, spineTop),
                    .toAttacker = sim::unitOr(sim::flat(from.value_or(human.position) - human.position), human.facing),
                    .code = stagger});
}

void setArrested(Game& game, Human& human, bool arrested) {
    sim::setCuffed(game.world, human, arrested);
}

bool canBeUnsettled(const Human& human) {
    return human.inAction() && !human.lying() && !human.is<sim::Airborne, sim::Climbing, sim::Flying>();
}

void setGrounded(Game& game, Human& human, bool down) {
    human.traits.staysDown = down;
    if (down && canBeUnsettled(human)) {
        sim::loseGrip(game.world, human);
        sim::enter(game.world, human, sim::Reeling{sim::Aftermath::Floor}, ClipId::KnockDownHigh);
    }
}

void leaveBeaten(Game& game, Human& human) {
    setHitPoints(game, human, std::min(1, human.health));
    sim::dropItem(game.world, human);
    setGrounded(game, human, true);
}

void setStunned(Game& game, Human& human, bool stunned) {
    if (stunned && canBeUnsettled(human) && !human.traits.unstunnable) {
        const int steps = std::max(1, sim::stepsIn(game.world.typeOf(human).stunTime));
        sim::enter(game.world, human, sim::Stunned{}, ClipId::Stunned, steps);
    } else if (!stunned && human.is<sim::Stunned>()) {
        sim::stand(game.world, human);
    }
}

void setNormalMode(Game& game, Human& human, bool full) {
    if (human.isPlayer() && std::exchange(game.world.players[human.port].rage.raging, false)) {
        game.world.report(sim::EventKind::RageEnded, human);
    }
    if (full) {
        human.traits.staysDown = false;
        setConscious(game, human, true);
        sim::dropItem(game.world, human);
    }
    if (canBeUnsettled(human) || (full && human.lying())) {
        sim::stand(game.world, human);
    }
}

Result<> placeObject(Game& game, Handle object, Vec3 position, float heading) {
    game.charge(placementCost);
    if (auto* human = game.world.find<Human>(object)) {
        return sim::teleport(game.world, *human, position, heading);
    }
    const auto place = [&](auto& thing) {
        return sim::checkPoint(position).map([&] {
            thing.position = position;
            thing.heading = angleOf(heading);
        });
    };
    if (auto* flag = game.world.find<sim::Flag>(object)) {
        return place(*flag);
    }
    if (auto* item = game.world.find<sim::Item>(object)) {
        return place(*item);
    }
    return staleHandle(object, "human, flag or item");
}

constexpr int keepHeading = -1;

Result<> teleportObject(Game& game, Handle object, Vec3 position, std::int32_t heading) {
    return placeObject(game, object, position,
                       heading == keepHeading ? toDegrees(sim::headingOf(game.world, object))
                                              : static_cast<float>(heading));
}

Result<> teleportToFlag(Game& game, Handle object, Handle flag, std::int32_t heading) {
    const auto* found = game.world.find<sim::Flag>(flag);
    if (found == nullptr) {
        return staleHandle(flag, "flag");
    }
    return placeObject(game, object, found->position,
                       heading == keepHeading ? toDegrees(found->heading) : static_cast<float>(heading));
}

/// The `index`-th spot on a spiral round him that no wall cuts off, or else his own.
Result<> placeBeside(Game& game, Human& human, const Human& near, int index) {
    constexpr int spotsInARing = 6;
    constexpr float ringWidth = 1.2F; // m
    const sim::World& world = game.world;
    Vec3 spot = near.position;
    for (int tried = 0; tried < spotsInARing && spot == near.position; ++tried) {
        const int ring = 1 + index / spotsInARing;
        const float angle = near.heading + pi / 2 + 2 * pi * static_cast<float>(index + tried) / spotsInARing;
        const Vec3 point =
            near.position + sim::raised(sim::directionOf(angle) * (ringWidth * static_cast<float>(ring)));
        if (sim::walkableLine(world, near.position, point)) {
            spot = point;
        }
    }
    return placeObject(game, human.handle, spot, toDegrees(near.heading));
}

Result<> teleportNear(Game& game, Human& human, Handle near) {
    const auto* other = game.world.find<Human>(near);
    if (other == nullptr || other == &human) {
        return staleHandle(near, "other human");
    }
    return placeBeside(game, human, *other, 0);
}

Result<> teleportFollowers(Game& game, Human& leader) {
    game.charge(game.world.humans.size());
    Result<> outcome;
    for (int index = 0; Human & human : game.world.humans) {
        if (outcome && human.gang == leader.gang && &human != &leader && !human.isPlayer()) {
            outcome = placeBeside(game, human, leader, index++);
        }
    }
    return outcome;
}

Result<> playNamedClip(Game& game, Human& human, std::string_view name) {
    return clipNamed(game, name).map([&](ClipId clip) {
        if (canBeUnsettled(human)) {
            sim::enter(game.world, human, sim::Posing{}, clip, sim::endless);
        }
    });
}

Result<> playNamedClipWithExtras(Game& game, Human& human, std::uint32_t /*unused*/, std::string_view name,
                                 std::int32_t /*alsoUnused*/) {
    return playNamedClip(game, human, name);
}

Result<> playClipPair(Game& game, Human& first, Handle second, std::string_view firstClip,
                      std::string_view secondClip) {
    return on<playNamedClip>(game, second, secondClip).and_then([&] { return playNamedClip(game, first, firstClip); });
}

bool watchClip(Game& game, Handle human, std::uint32_t clip, std::string_view callback) {
    constexpr std::size_t mostWatches = 64;
    auto& watches = game.script.play.clipWatches;
    if (watches.size() >= mostWatches || clip >= clipIdCount) {
        return false;
    }
    watches.push_back({human, static_cast<ClipId>(clip), std::string(callback)});
    return true;
}

bool watchClipOf(Game& game, Human& human, std::uint32_t clip, std::string_view callback) {
    return watchClip(game, human.handle, clip, callback);
}

bool watchClipOfAnyone(Game& game, std::uint32_t clip, std::string_view callback) {
    return watchClip(game, Handle::None, clip, callback);
}

void unwatchClip(Game& game, Handle human, std::uint32_t clip) {
    std::erase_if(game.script.play.clipWatches, [&](const game::ClipWatch& watch) {
        return static_cast<std::uint32_t>(watch.clip) == clip && (watch.human == human || watch.human == Handle::None);
    });
}

} // namespace

Result<ClipId> clipNumbered(const Game& game, std::uint32_t id) {
    if (id >= clipIdCount || game.world.animations->find(static_cast<ClipId>(id)) == nullptr) {
        return fail("there is no clip {}; docs/script-values.md lists them", id);
    }
    return static_cast<ClipId>(id);
}

Result<ClipId> clipNamed(const Game& game, std::string_view name) {
    game.charge(placementCost);
    const std::string_view stem = name.substr(0, name.rfind('.'));
    for (const Clip* clip : game.world.animations->all()) {
        if (equalIgnoringCase(clip->name, stem)) {
            return clip->id;
        }
    }
    return fail("there is no clip called '{}'; docs/script-values.md lists them", name);
}

void bindBodyStates(BindingTable& table) {
    table.bind("HuDelete", on<deleteHuman>);
    table.bind("CullCorpses", &cullCorpses);
    table.bind("HuKill", on<knockOut>);
    table.bind("HuRevive", on<reviveFully>);
    table.bind("HuSetHealth", on<setHitPoints>);
    table.bind("HuSetHealthPercent", on<setHealthPercent>);
    table.bind("HuSetMaxHealth", on<setMaxHealth>);
    table.bind("HuSetConscious", on<setConscious>, Status::Partial);
    table.bind("HuSetDamage", on<dealDamage>);
    table.bind("HuSetArrested", on<setArrested>);
    table.bind("HuMakeGrounded", on<setGrounded>);
    table.bind("HuMakeBeatUp", on<leaveBeaten>);
    table.bind("HuSetStunned", on<setStunned>);
    table.bind("HuSetNormalMode", on<setNormalMode>);
    table.bind("Teleport", &teleportObject);
    table.bind("TeleportToFlag", &teleportToFlag);
    table.bind("HuTeleportNearHuman", on<teleportNear>);
    table.bind("HuTeleportFollowers", on<teleportFollowers>);
    table.bind("HuPlayDynAnim", on<playNamedClip>);
    table.bind("HuPlayDynamicAnim", on<playNamedClipWithExtras>);
    table.bind("HuPlayDynPair", on<playClipPair>);
    table.bind("AddAnimCallback", on<watchClipOf>);
    table.bind("AddAllAnimCallback", &watchClipOfAnyone);
    table.bind("DelAnimCallback", &unwatchClip);
}

} // namespace stillwell::bindings
