#include "sim/ai/goals.h"
#include "sim/ai/senses.h"
#include "sim/ai/steering.h"
#include "sim/ai/think.h"
#include "sim/entities.h"
#include "sim/humans.h"
#include "sim/objects/items.h"
#include "sim/objects/panels.h"
#include "sim/planar.h"
#include "sim/states.h"

// The goals that are not fights.
namespace stillwell::sim {
namespace {

bool isAt(const Human& human, Vec3 point, float radius) {
    // A step at his speed may be longer than a small radius.
    const float near = std::max({radius, 0.2F, human.speed() * stepSeconds});
    return flatDistance(point, human.position) <= near && std::abs(point.z - human.position.z) < Human::height;
}

/// A pace that comes down to a walk as he arrives.
float arrivingSpeed(const Human& human, Vec3 point, float radius, Gait gait) {
    const float left = std::max(0.0F, flatDistance(point, human.position) - radius);
    return std::min(speedOf(std::max(gait, Gait::Sneak)), speedOf(Gait::Walk) + 2.5F * left);
}

/// Goes for an enemy who has come within range of a point, if there is one.
GoalResult protect(const World& world, Human& human, Vec3 point, float range) {
    human.target = Handle::None;
    if (!thinksNow(world, human) || range <= 0 || !startsFights(human)) {
        return GoalResult::Running;
    }
    scanForEnemies(world, human, {point, range});
    const Human* enemy = bestEnemy(world, human, point, range);
    return enemy != nullptr ? goFor(human, *enemy) : GoalResult::Running;
}

/// Moves on to the path's next point. False at its end.
bool advanceAlong(TravelPath& goal, int count) {
    const int next = goal.point + (goal.reverse ? -1 : 1);
    if (next >= 0 && next < count) {
        goal.point = next;
    } else if (goal.mode == PathMode::Loop) {
        goal.point = (next + count) % count;
    } else if (goal.mode == PathMode::BackAndForth) {
        goal.reverse = !goal.reverse;
    } else {
        return false;
    }
    return true;
}

const Panel* nearestToWreck(const World& world, const Human& human) {
    float nearest = 25; // m
    const Panel* found = nullptr;
    for (const Panel& panel : world.panels) {
        if (const float distance = glm::distance(panel.position, human.position);
            panel.breakable() && distance < nearest) {
            nearest = distance;
            found = &panel;
        }
    }
    return found;
}

void arrive(World& world, Human& human, const MoveTo& goal) {
    human.traits.leaving = goal.then == OnArrival::Vanish;
    if (auto* other = world.find<Human>(goal.object); other != nullptr && goal.then == OnArrival::Cuff) {
        setCuffed(world, *other, true, human.handle);
    }
    if (goal.then == OnArrival::PickUp && world.find<Item>(goal.object) != nullptr) {
        enter(world, human, Acting{Act::PickUp, goal.object}, ClipId::PickUp);
    }
}

/// Where a follower's slot lies now. Nothing if he has none, or if it is in a wall.
std::optional<Vec3> slotOf(const World& world, const Follow& goal, const Human* leader) {
    if (leader == nullptr || goal.slot == Vec2(0)) {
        return std::nullopt;
    }
    const Vec3 spot = leader->position + raised(fromFrame(goal.slot, leader->facing));
    return walkableLine(world, leader->position, spot) ? std::optional(spot) : std::nullopt;
}

float paceAheadOfChaser(const World& world, const Human& human, const TravelPath& goal) {
    const auto chaser = positionOf(world, goal.chaser);
    const float gap = chaser ? flatDistance(*chaser, human.position) : 0;
    if (gap > 2 * goal.lead) {
        return 0;
    }
    return speedOf(gap > goal.lead ? Gait::Walk : std::max(goal.gait, Gait::Sneak));
}

} // namespace

GoalResult pursue(World& world, Human& human, MoveTo& goal) {
    auto destination = goal.object == Handle::None ? Vec3(0) : positionOf(world, goal.object);
    if (destination) {
        *destination += goal.point;
    }
    if (!destination || !checkPoint(*destination)) {
        return GoalResult::Done;
    }
    if (isAt(human, *destination, goal.radius)) {
        world.report({EventKind::Arrived, goal.object, human.handle, 0, *destination});
        world.report(EventKind::GoalDone, human, goal.object);
        arrive(world, human, goal);
        return GoalResult::Done;
    }
    steerToward(world, human, *destination, arrivingSpeed(human, *destination, goal.radius, goal.gait));
    return GoalResult::Running;
}

GoalResult pursue(World& world, Human& human, TravelPath& goal) {
    const auto* path = world.find<Path>(goal.path);
    if (path == nullptr) {
        return GoalResult::Done;
    }
    const int count = static_cast<int>(path->points.size());
    goal.point = goal.point < 0 ? (goal.reverse ? count - 1 : 0) : std::min(goal.point, count - 1);
    if (isAt(human, path->points[goal.point], goal.radius) && !advanceAlong(goal, count)) {
        world.report(EventKind::GoalDone, human, goal.path);
        return GoalResult::Done;
    }
    steerToward(world, human, path->points[goal.point], paceAheadOfChaser(world, human, goal));
    return GoalResult::Running;
}

GoalResult pursue(World& world, Human& human, Follow& goal) {
    const auto* person = world.find<Human>(goal.leader);
    const auto leader = person != nullptr ? person->position : positionOf(world, goal.leader);
    if (!leader) {
        return GoalResult::Done;
    }
    if (protect(world, human, *leader, goal.guardRadius) == GoalResult::Pushed) {
        return GoalResult::Pushed;
    }
    constexpr float slotRadius = 0.5F; // m
    const std::optional<Vec3> slot = slotOf(world, goal, person);
    const Vec3 place = slot.value_or(*leader);
    const float near = slot && !goal.watches ? slotRadius : goal.distance;
    // Once still, he lets the leader get a little further before he sets off.
    const float slack = human.gait == Gait::Idle && !goal.watches ? 1 : 0;
    if ((slot || !goal.watches) && !isAt(human, place, near + slack)) {
        const Gait gait = person != nullptr ? std::max(person->gait, Gait::Run) : Gait::Run;
        steerToward(world, human, place, arrivingSpeed(human, place, near, goal.watches ? Gait::Walk : gait));
    } else if (goal.watches) {
        turnOnTheSpot(human, unitOr(flat(*leader - human.position), human.facing));
    }
    return GoalResult::Running;
}

GoalResult pursue(World& world, Human& human, Guard& goal) {
    constexpr float post = 0.7F; // m
    if (!checkPoint(goal.point) || world.stepCount >= goal.until) {
        return GoalResult::Done;
    }
    if (protect(world, human, goal.point, goal.radius) == GoalResult::Pushed) {
        return GoalResult::Pushed;
    }
    if (!isAt(human, goal.point, post)) {
        steerToward(world, human, goal.point, arrivingSpeed(human, goal.point, post, Gait::Run));
    } else if (goal.heading) {
        turnOnTheSpot(human, directionOf(*goal.heading));
    }
    return GoalResult::Running;
}

void runFrom(World& world, Human& human, Vec3 threat) {
    constexpr float stride = 4; // m
    const float away = headingOf(unitOr(flat(human.position - threat), human.facing));
    for (const float turn : {0.0F, 40.0F, -40.0F, 80.0F, -80.0F, 120.0F, -120.0F}) {
        const Vec3 point = human.position + raised(directionOf(away + toRadians(turn)) * stride);
        if (walkableLine(world, human.position, point)) {
            steerToward(world, human, point, speedOf(Gait::Run));
            break;
        }
    }
}

GoalResult pursue(World& world, Human& human, Flee& goal) {
    const auto threat = positionOf(world, goal.from);
    if (!threat || flatDistance(*threat, human.position) >= goal.distance) {
        return GoalResult::Done;
    }
    runFrom(world, human, *threat);
    return GoalResult::Running;
}

GoalResult pursue(World& world, Human& human, Wreck& goal) {
    const auto* panel = world.find<Panel>(goal.panel);
    if (panel == nullptr || !panel->breakable()) {
        panel = nearestToWreck(world, human);
    }
    if (panel == nullptr) {
        return GoalResult::Done;
    }
    goal.panel = panel->handle;
    const Vec3 point = raised(flat(nearestOnPanel(*panel, human.position)), human.position.z);
    if (!isAt(human, point, 1.3F)) {
        const Vec3 before = point + raised(unitOr(flat(human.position - point), human.facing) * 0.8F);
        steerToward(world, human, before, arrivingSpeed(human, point, 1, Gait::Run));
        return GoalResult::Running;
    }
    human.intent.direction = unitOr(flat(point - human.position), human.facing);
    human.intent.travel = 0.5F;
    human.intent.command = human.gait == Gait::Idle ? Command::Heavy : Command::None;
    return GoalResult::Running;
}

GoalResult pursue(World& /*world*/, Human& /*human*/, Wait& goal) {
    if (goal.stepsLeft == 0) {
        return GoalResult::Done;
    }
    goal.stepsLeft = std::max(goal.stepsLeft - 1, -1);
    return GoalResult::Running;
}

} // namespace stillwell::sim
