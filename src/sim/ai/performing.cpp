#include "sim/ai/goals.h"
#include "sim/ai/orders.h"
#include "sim/ai/senses.h"
#include "sim/ai/steering.h"
#include "sim/ai/think.h"
#include "sim/entities.h"
#include "sim/humans.h"
#include "sim/planar.h"
#include "sim/states.h"

// The goals with which scripts stage a scene.
namespace stillwell::sim {
namespace {

Vec2 directionTo(const Human& human, Vec3 point) {
    return unitOr(flat(point - human.position), human.facing);
}

std::optional<Vec3> nearestKnownEnemy(const World& world, Human& human, float range) {
    if (thinksNow(world, human)) {
        scanForEnemies(world, human, {human.position, range});
    }
    std::optional<Vec3> nearest;
    for (const Handle handle : human.brain.enemies) {
        const auto position = positionOf(world, handle);
        if (position &&
            (!nearest || flatDistance(*position, human.position) < flatDistance(*nearest, human.position))) {
            nearest = position;
        }
    }
    return nearest;
}

/// One of a flag's links that may be used, or else the flag itself.
Handle drawLink(World& world, const Flag& flag) {
    auto links = flag.links;
    links.eraseIf([&](Handle link) { return world.find<Flag>(link) == nullptr || !world.find<Flag>(link)->enabled; });
    return links.empty() ? flag.handle : *(links.begin() + world.random.between(0, links.size() - 1));
}

} // namespace

bool turnOnTheSpot(Human& human, Vec2 direction) {
    constexpr float rate = toRadians(12); // each update
    human.turnToward(direction, rate);
    human.intent.direction = human.facing;
    return glm::dot(direction, human.facing) > 0.9999F;
}

GoalResult pursue(World& world, Human& human, TurnTo& goal) {
    const auto position = positionOf(world, goal.object);
    if (position ? glm::distance(*position, human.position) < goal.endsWithin : goal.object != Handle::None) {
        return GoalResult::Done;
    }
    const bool faces = turnOnTheSpot(human, position ? directionTo(human, *position) : directionOf(goal.heading));
    return (goal.until == 0 ? faces : world.stepCount >= goal.until) ? GoalResult::Done : GoalResult::Running;
}

GoalResult pursue(World& world, Human& human, Perform& goal) {
    const bool loops = goal.until != 0;
    const bool playing = human.is<Posing>();
    // A loop is taken up again after a blow.
    if (loops ? world.stepCount >= goal.until : goal.begun && !playing) {
        stopClip(world, human);
        return GoalResult::Done;
    }
    if (!goal.begun || !playing) {
        goal.begun = true;
        enter(world, human, Posing{.loop = loops}, goal.clip, endless);
    }
    return GoalResult::Running;
}

GoalResult pursue(World& world, Human& human, KeepAway& goal) {
    const bool named = goal.from != Handle::None;
    const auto threat = named ? positionOf(world, goal.from) : nearestKnownEnemy(world, human, goal.distance);
    if (world.stepCount >= goal.until || (named && !threat)) {
        return GoalResult::Done;
    }
    if (threat && flatDistance(*threat, human.position) < goal.distance) {
        runFrom(world, human, *threat);
    } else if (threat) {
        turnOnTheSpot(human, directionTo(human, *threat));
    }
    return GoalResult::Running;
}

GoalResult pursue(World& world, Human& human, Roam& goal) {
    const auto* flag = world.find<Flag>(goal.flag);
    if (flag == nullptr || world.stepCount >= goal.until) {
        return GoalResult::Done;
    }
    MoveTo leg{.object = goal.flag, .gait = goal.gait};
    if (goal.radius > 0) {
        const Vec2 direction = directionOf(world.random.uniform(-pi, pi));
        leg = {.point = flag->position + raised(direction * world.random.uniform(0, goal.radius)), .gait = goal.gait};
        if (!walkableLine(world, flag->position, leg.point)) {
            return GoalResult::Running;
        }
    } else {
        goal.flag = drawLink(world, *flag);
    }
    pushGoal(human, Wait{std::max(1, goal.pauseSteps)});
    pushGoal(human, leg);
    return GoalResult::Running;
}

GoalResult pursue(World& world, Human& human, ThrowAt& goal) {
    const auto position = positionOf(world, goal.object);
    if (!position || human.item == Handle::None) {
        return GoalResult::Done;
    }
    if (flatDistance(*position, human.position) > goal.range) {
        steerToward(world, human, *position, speedOf(goal.gait));
    } else if (turnOnTheSpot(human, directionTo(human, *position))) {
        enter(world, human, Acting{Act::ThrowItem, goal.object}, ClipId::ObjectThrow);
    }
    return GoalResult::Running;
}

GoalResult pursue(World& world, Human& human, Spray& goal) {
    constexpr float sharePerStep = 1.0F / stepsIn(5000);
    auto* wall = world.find<TagWall>(goal.wall);
    if (wall == nullptr || wall->painted >= 1) {
        stopClip(world, human);
        return GoalResult::Done;
    }
    if (human.is<Posing>()) {
        wall->painted = std::min(1.0F, wall->painted + sharePerStep);
    } else if (turnOnTheSpot(human, directionTo(human, wall->position))) {
        enter(world, human, Posing{.loop = true, .inPlace = true}, ClipId::Tag, endless);
    }
    if (wall->painted >= 1) {
        world.report({EventKind::Tagged, wall->handle, human.handle, 0, wall->position});
    }
    return GoalResult::Running;
}

} // namespace stillwell::sim
