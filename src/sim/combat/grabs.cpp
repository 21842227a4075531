#include "sim/combat/grabs.h"

#include "sim/ai/think.h"
#include "sim/collision/ray.h"
#include "sim/combat/damage.h"
#include "sim/combat/targets.h"
#include "sim/movement/body.h"
#include "sim/objects/items.h"
#include "sim/planar.h"
#include "sim/states.h"

// Getting hold of someone, and letting go.
namespace stillwell::sim {
namespace {

float grabRange(const World& world, GrabKind kind) {
    return (kind == GrabKind::Grab ? 2.5F : 3.0F) * world.tunables.grabSearchScale;
}

ClipId connectClip(GrabKind kind) {
    return kind == GrabKind::Tackle ? ClipId::Tackle : ClipId::GrabConnect;
}

ClipPartner partnerOf(const World& world, ClipId clip) {
    return world.clip(clip).partner.value_or(ClipPartner{ClipId::HoldVictim, {0.38F, 1.01F}, pi});
}

Mark markOf(const Human& holder, const ClipPartner& partner) {
    return {flat(holder.position) + fromFrame(partner.offset * holder.scale, holder.facing),
            holder.heading + partner.heading};
}

void seize(World& world, Human& human, Human& victim, GrabKind kind) {
    constexpr int strongGrappleDamage = 60;
    loseGrip(world, victim);
    const Grip grip = kind == GrabKind::Tackle ? Grip::Mount : Grip::Front;
    beginPair(world, human, victim, {victim.handle, grip, HoldMove::Shift}, connectClip(kind));
    world.report(EventKind::Grabbed, victim, human.handle);
    world.report(EventKind::Attacked, victim, human.handle);
    noticeAttacker(world, victim, &human);
    if (kind == GrabKind::Strong) {
        hurt(world, victim, strongGrappleDamage, human.handle);
    }
}

} // namespace

bool grabbable(const Human& human) {
    if (const auto* reeling = human.as<Reeling>()) {
        return reeling->then != Aftermath::Floor && !human.traits.ungrabbable;
    }
    return human.is<OnFoot, Attacking, Blocking, Stunned, Reaching, Working, Posing>() && !human.traits.ungrabbable &&
           !human.traits.frozen;
}

void beginGrab(World& world, Human& human, GrabKind kind) {
    // The stick's choice first, then anyone.
    Search search{.range = grabRange(world, kind), .direction = aimOf(human), .leastCosine = 0.5F, .uprightOnly = true};
    const Human* target = nearestEnemy(world, human, search);
    if (target == nullptr) {
        search.leastCosine = -1;
        target = nearestEnemy(world, human, search);
    }
    enter(world, human, Reaching{kind, target != nullptr ? target->handle : Handle::None},
          kind == GrabKind::Tackle ? ClipId::TackleIntro : ClipId::GrabIntro);
}

void update(World& world, Human& human, Reaching& reach) {
    constexpr float fastestLunge = 12; // m/s
    const auto* target = world.find<Human>(reach.target);
    if (target == nullptr) {
        followRootMotion(world, human);
        return;
    }
    const Vec2 wanted = partnerOf(world, connectClip(reach.kind)).offset * human.scale;
    const Vec2 offset = flat(target->position - human.position);
    const auto left = static_cast<float>(human.stateLength - human.stateAge);
    human.face(human.heading + wrapAngle(headingOf(offset) - headingOf(wanted) - human.heading) / left);
    const float speed = (glm::length(offset) - glm::length(wanted)) / (left * stepSeconds);
    moveOnGround(world, human, unitOr(offset, human.facing) * std::clamp(speed, 0.0F, fastestLunge));
}

void finish(World& world, Human& human, Reaching& reach) {
    constexpr float greatestStep = 0.6F; // m of height between the two
    auto* victim = world.find<Human>(reach.target);
    if (victim != nullptr && grabbable(*victim) && victim->inAction() &&
        (reach.kind != GrabKind::Tackle || !victim->traits.untackleable) &&
        flatDistance(victim->position, human.position) <= grabRange(world, reach.kind) &&
        std::abs(victim->position.z - human.position.z) <= greatestStep &&
        clearBetween(world.collision, human.position, victim->position)) {
        seize(world, human, *victim, reach.kind);
    } else {
        enter(world, human, Acting{}, reach.kind == GrabKind::Tackle ? ClipId::TackleMiss : ClipId::GrabMiss);
    }
}

Human* heldBy(World& world, const Human& holder) {
    const auto* hold = holder.as<Holding>();
    auto* victim = hold != nullptr ? world.find<Human>(hold->victim) : nullptr;
    const auto* held = victim != nullptr ? victim->as<Held>() : nullptr;
    return held != nullptr && held->holder == holder.handle ? victim : nullptr;
}

void beginPair(World& world, Human& holder, Human& victim, const Holding& hold, ClipId clip) {
    const ClipPartner partner = partnerOf(world, clip);
    const bool timed = hold.move != HoldMove::Rest && hold.move != HoldMove::Mug;
    const bool lying = hold.grip == Grip::Mount || hold.move == HoldMove::Finisher;
    enter(world, victim, Held{holder.handle, markOf(holder, partner), lying}, partner.clip, endless);
    enter(world, holder, hold, clip, timed ? clipLength : endless);
}

void restInHold(World& world, Human& holder, Human& victim) {
    constexpr std::array clips{ClipId::Hold, ClipId::RearHold, ClipId::Mount};
    Holding hold = *holder.as<Holding>();
    hold.move = HoldMove::Rest;
    beginPair(world, holder, victim, hold, clips[static_cast<std::size_t>(hold.grip)]);
}

void endHold(World& world, Human& holder, Human& victim) {
    if (holder.as<Holding>()->grip == Grip::Mount) {
        enter(world, holder, Acting{}, ClipId::MountRelease);
        lieDown(world, victim);
        return;
    }
    enter(world, holder, Acting{}, ClipId::HoldBreak);
    if (victim.health > 0) {
        enter(world, victim, Acting{}, ClipId::HoldBreakVictim);
    } else {
        stand(world, victim);
    }
}

void update(World& world, Human& human, Holding& hold) {
    constexpr float armsLength = 4; // Beyond it something has pulled the two apart.
    Human* victim = heldBy(world, human);
    if (victim == nullptr) {
        stand(world, human);
        return;
    }
    const bool resting = hold.move == HoldMove::Rest;
    if ((resting && (human.power.value == 0 || victim->health <= 0)) ||
        glm::distance(victim->position, human.position) > armsLength) {
        endHold(world, human, *victim);
    } else if (followRootMotion(world, human) && resting) {
        victim->as<Held>()->mark = markOf(human, partnerOf(world, human.animation.clip));
    }
}

void update(World& world, Human& human, Held& held) {
    const auto* holder = world.find<Human>(held.holder);
    if (holder != nullptr && heldBy(world, *holder) == &human) {
        followMark(world, human, held.mark);
    } else if (held.lying) {
        lieDown(world, human);
    } else {
        stand(world, human);
    }
}

} // namespace stillwell::sim
