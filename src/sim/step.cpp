#include "sim/ai/think.h"
#include "sim/combat/damage.h"
#include "sim/combat/strikes.h"
#include "sim/entities.h"
#include "sim/humans.h"
#include "sim/movement/body.h"
#include "sim/movement/locomotion.h"
#include "sim/objects/items.h"
#include "sim/objects/panels.h"
#include "sim/objects/triggers.h"
#include "sim/players.h"
#include "sim/states.h"

#include <limits>
#include <utility>

namespace stillwell::sim {
namespace {

// What a state does unless states.h gives it a rule of its own.
void finish(World& world, Human& human, auto& /*state*/) {
    stand(world, human);
}
void update(World& world, Human& human, auto& /*state*/) {
    followRootMotion(world, human);
}
void obey(World& /*world*/, Human& /*human*/, auto& /*state*/) {}

bool heldStill(const Human& human) {
    return human.traits.frozen && !human.isPlayer();
}

void reportClipEvents(World& world, const Human& human) {
    const AnimationSet& set = *world.animations;
    if (set[human.animation.clip].events.empty()) {
        return;
    }
    if (human.animation.reached(set, ClipEvent::Kind::Footstep)) {
        world.report(EventKind::Footstep, human, Handle::None, human.groundMaterial);
    }
    if (human.animation.reached(set, ClipEvent::Kind::Whoosh)) {
        world.report(EventKind::Whoosh, human);
    }
    if (human.animation.reached(set, ClipEvent::Kind::BodyFall)) {
        world.report(EventKind::BodyFall, human);
    }
    if (human.is<Holding>() && human.animation.reached(set, ClipEvent::Kind::Impact)) {
        showPairedImpact(world, human);
    }
}

void advanceBody(World& world, Human& human) {
    human.animation.advance(*world.animations);
    reportClipEvents(world, human);
    if (human.stateAge < std::numeric_limits<int>::max()) {
        ++human.stateAge;
    }
    if (human.stateLength != endless && human.stateAge >= human.stateLength) {
        std::visit([&](auto& state) { finish(world, human, state); }, human.state);
    }
    const float headingBefore = human.heading;
    std::visit([&](auto& state) { update(world, human, state); }, human.state);
    human.gait = gaitAt(glm::length(human.velocity));
    updateLean(world, human, headingBefore);
    updateStamina(world, human);
    updatePower(world, human);
}

void takeBlowThenCommand(World& world, Human& human) {
    if (human.pendingBlow) {
        takeBlow(world, human, *std::exchange(human.pendingBlow, std::nullopt));
    }
    std::visit([&](auto& state) { obey(world, human, state); }, human.state);
}

void removeTheFallen(World& world) {
    constexpr float depth = 20; // m
    const float bottom = world.collision.level()->bounds().low.z - depth;
    for (std::size_t index = world.humans.size(); index-- > 0;) {
        Human& human = world.humans[index];
        if (human.traits.leaving) {
            destroy(world, human.handle);
            continue;
        }
        if (!human.is<Airborne>() || human.position.z >= bottom) {
            continue;
        }
        world.report(EventKind::FellOut, human);
        if (human.isPlayer() || human.traits.endless) {
            returnToStart(world, human);
        } else {
            // Scripts that wait for a gang to be beaten must hear of him.
            setHealth(world, human, 0);
            destroy(world, human.handle);
        }
    }
}

void ageSparks(World& world) {
    for (Spark& spark : world.sparks) {
        ++spark.age;
    }
    world.sparks.eraseIf([](const Spark& spark) { return spark.age >= Spark::lifetime; });
}

/// Room for the busiest step that so many people are likely to have.
void reserveScratch(World& world) {
    const std::size_t events = 64 + 2 * world.humans.size();
    if (world.comingEvents.capacity() < events) {
        world.comingEvents.reserve(2 * events);
    }
}

template <typename Rule>
void forEachActive(World& world, Rule rule) {
    for (Human& human : world.humans) {
        if (!heldStill(human)) {
            rule(world, human);
        }
    }
}

} // namespace

void step(World& world, const Pads& pads) {
    ++world.stepCount;
    admitPlayers(world, pads);
    reserveScratch(world);
    world.collision.index();
    world.crowd.rebuild(world.humans);
    updateTriggers(world);
    ageSparks(world);

    readPads(world, pads);
    for (Human& human : world.humans) {
        think(world, human);
    }
    forEachActive(world, advanceBody);
    forEachActive(world, testStrike);
    updateItems(world);
    updateDoors(world);
    updatePlayers(world, pads);
    forEachActive(world, takeBlowThenCommand);

    updateCameras(world, pads);
    removeTheFallen(world);

    std::swap(world.events, world.comingEvents);
    world.comingEvents.clear();
}

} // namespace stillwell::sim
