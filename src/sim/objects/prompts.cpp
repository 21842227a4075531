#include "sim/collision/ray.h"
#include "sim/combat/grabs.h"
#include "sim/entities.h"
#include "sim/gangs.h"
#include "sim/objects/actions.h"
#include "sim/objects/items.h"
#include "sim/objects/panels.h"
#include "sim/planar.h"

namespace stillwell::sim {
namespace {

constexpr float handReach = 1.5F; // m

/// Keeps the nearest of the things offered to it that a player can reach.
class NearestOffer {
public:
    NearestOffer(const World& world, const Human& human) : world_(world), human_(human) {}

    void offer(PromptKind kind, Handle object, Vec3 position, float reach) {
        constexpr float greatestRise = 1.5F;
        const float distance = flatDistance(position, human_.position);
        if (distance > reach || distance >= distance_ || std::abs(position.z - human_.position.z) > greatestRise) {
            return;
        }
        // The ray stops short, since a door or a tag lies in a wall.
        Ray sight = Ray::between(human_.position + upward * 1.3F, position + upward * 0.3F);
        sight.length = std::max(0.0F, sight.length - 0.15F);
        const auto hit = castRay(world_.collision, sight);
        if (!hit || hit->surface.owner == object) {
            prompt_ = {kind, object};
            distance_ = distance;
        }
    }

    [[nodiscard]] bool found() const { return prompt_.kind != PromptKind::None; }
    [[nodiscard]] Prompt prompt() const { return prompt_; }

private:
    const World& world_;
    const Human& human_;
    Prompt prompt_;
    float distance_ = std::numeric_limits<float>::max();
};

template <typename Wanted>
void offerAllies(const World& world, const Human& human, NearestOffer& nearest, PromptKind kind, float reach,
                 Wanted wanted) {
    world.crowd.forEachNear(human.position, reach + Crowd::drift, [&](const Crowd::Member& member) {
        const Human& other = world.humans[member.index];
        if (&other != &human && allied(world, human, other) && wanted(other)) {
            nearest.offer(kind, other.handle, other.position, reach);
        }
    });
}

void offerFixtures(const World& world, const Human& human, NearestOffer& nearest) {
    for (const Handle usable : world.usables) {
        if (usable != human.handle) {
            nearest.offer(PromptKind::Use, usable, *positionOf(world, usable), world.rules.useReach);
        }
    }
    for (const Car& car : world.cars) {
        if (car.hasStereo) {
            nearest.offer(PromptKind::StealStereo, car.handle, car.position, world.rules.stereoReach);
        }
    }
    for (const TagWall& wall : world.tagWalls) {
        if (wall.painted < 1 && world.players[human.port].spray > 0) {
            nearest.offer(PromptKind::Tag, wall.handle, wall.position, handReach);
        }
    }
    for (const Panel& door : world.panels) {
        if (door.kind == PanelKind::Door && !door.broken) {
            // Running through an open door, triangle is for jumping.
            if (door.door == DoorState::Closed) {
                nearest.offer(PromptKind::OpenDoor, door.handle, door.position, handReach);
            } else if (door.door == DoorState::Open && human.gait < Gait::Run) {
                nearest.offer(PromptKind::CloseDoor, door.handle, door.position, handReach);
            }
        }
    }
    for (const Item& item : world.items) {
        if (canTake(world, human, item)) {
            nearest.offer(PromptKind::PickUp, item.handle, item.position, handReach);
        }
    }
}

} // namespace

Prompt promptFor(World& world, const Human& human) {
    if (human.is<KnockedOut>() && world.sandbox) {
        return {PromptKind::Respawn};
    }
    if (const Human* victim = heldBy(world, human)) {
        const Holding& hold = *human.as<Holding>();
        const bool muggable = hold.move == HoldMove::Rest && hold.grip != Grip::Mount && !victim->traits.unmuggable &&
                              (world.rules.playerMugging || !victim->isPlayer()) &&
                              (victim->money > 0 || victim->pocket.count > 0);
        return muggable ? Prompt{PromptKind::Mug, victim->handle} : Prompt{};
    }
    if (!human.is<OnFoot>()) {
        return {};
    }
    constexpr float reviveReach = 3;
    NearestOffer nearest(world, human);
    if (world.players[human.port].flash > 0) {
        offerAllies(world, human, nearest, PromptKind::Revive, reviveReach,
                    [](const Human& ally) { return ally.is<KnockedOut>() && !ally.traits.unrevivable; });
    }
    if (!nearest.found()) {
        offerAllies(world, human, nearest, PromptKind::Uncuff, world.rules.uncuffReach,
                    [](const Human& ally) { return ally.is<Cuffed>(); });
        offerFixtures(world, human, nearest);
    }
    if (!nearest.found()) {
        offerAllies(world, human, nearest, PromptKind::SwapWeapons, handReach, [](const Human& ally) {
            return ally.item != Handle::None && !ally.isPlayer() && ally.is<OnFoot>();
        });
    }
    return nearest.prompt();
}

} // namespace stillwell::sim
