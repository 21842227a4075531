#include "sim/ai/think.h"

#include "sim/ai/goals.h"
#include "sim/ai/orders.h"
#include "sim/ai/senses.h"
#include "sim/collision/ray.h"
#include "sim/gangs.h"
#include "sim/planar.h"

namespace stillwell::sim {
namespace {

/// A strike or two, and then he throws his man or gets off him.
void workHold(World& world, Human& human, const Holding& hold) {
    constexpr int pause = 12; // updates, in which the victim can struggle
    if (hold.move != HoldMove::Rest || human.stateAge < pause) {
        return;
    }
    if (hold.strikes == 0 || (hold.strikes < 3 && world.random.between(0, 1) == 0)) {
        human.intent.command = Command::Light;
    } else if (hold.grip == Grip::Mount) {
        human.intent.sprint = true;
    } else {
        human.intent.direction = directionOf(human.heading + pi / 2 * static_cast<float>(world.random.between(-1, 1)));
        human.intent.travel = 1;
        human.intent.command = Command::Grab;
    }
}

/// What he does while his body is busy. It overrides the goal stack.
void react(World& world, Human& human) {
    constexpr int guardTime = 15; // updates
    Brain& brain = human.brain;
    human.intent.block = human.is<Blocking>() && human.stateAge < guardTime;
    if (const auto* hold = human.as<Holding>()) {
        workHold(world, human, *hold);
    }
    const auto* attack = human.as<Attacking>();
    if (attack == nullptr) {
        brain.actions.clear();
        brain.closingSteps = 0;
    } else if (!brain.actions.empty() && attack->buffered == Command::None) {
        human.intent.command = brain.actions.back();
        brain.actions.pop();
    }
}

/// Those of his gang who stand near enough to see him start will join in.
void alertGang(World& world, const Human& human, const Human& enemy) {
    constexpr float earshot = 6; // m
    world.crowd.forEachNear(human.position, earshot, [&](const Crowd::Member& member) {
        Human& mate = world.humans[member.index];
        if (member.gang == human.gang && !mate.traits.aloof && mate.brain.goals.empty() && mate.brain.enemies.empty() &&
            clearBetween(world.collision, mate.position, human.position, Stops::Sight)) {
            noticeAttacker(world, mate, &enemy);
        }
    });
}

GoalResult idle(World& world, Human& human) {
    human.target = Handle::None;
    if (!thinksNow(world, human) || !startsFights(human)) {
        return GoalResult::Running;
    }
    scanForEnemies(world, human, {human.position, human.brain.alertRange});
    const Human* enemy = bestEnemy(world, human, human.position, anyRange);
    if (enemy == nullptr) {
        return GoalResult::Running;
    }
    world.report(EventKind::Spotted, human, enemy->handle);
    pushGoal(human, FindEnemy{});
    alertGang(world, human, *enemy);
    return GoalResult::Pushed;
}

/// Whether a fight is on top of his stack that he must not have now. A pacifist drops it; anyone else keeps its cause.
bool holdsBack(Human& human) {
    auto& goals = human.brain.goals;
    const auto dropped = [&](const Goal& goal) {
        return std::holds_alternative<FindEnemy>(goal) ? human.traits.pacifist : isFight(goal);
    };
    if (startsFights(human)) {
        return false;
    }
    while (!goals.empty() && dropped(goals.back())) {
        goals.pop();
    }
    human.target = Handle::None;
    return !goals.empty() && isFight(goals.back());
}

/// The clips that goals play leave the brain running.
bool performsGoal(const Human& human) {
    const auto& goals = human.brain.goals;
    return human.is<Posing>() && !goals.empty() &&
           (std::holds_alternative<Perform>(goals.back()) || std::holds_alternative<Spray>(goals.back()));
}

void runGoals(World& world, Human& human) {
    constexpr int mostGoalsPerUpdate = 4;
    auto& goals = human.brain.goals;
    for (int run = 0; run < mostGoalsPerUpdate && !holdsBack(human); ++run) {
        const GoalResult result =
            goals.empty() ? idle(world, human)
                          : std::visit([&](auto& goal) { return pursue(world, human, goal); }, goals.back());
        if (result == GoalResult::Running) {
            return;
        }
        if (result == GoalResult::Done) {
            goals.pop();
        }
        if (!human.is<OnFoot>()) {
            return;
        }
    }
}

} // namespace

void think(World& world, Human& human) {
    if (human.isPlayer()) {
        return;
    }
    human.intent = {.direction = human.facing};
    if (human.role != Role::Ai || human.traits.brainOff || world.gangs[human.gang].suspended) {
        return;
    }
    if (human.is<OnFoot>() || performsGoal(human)) {
        runGoals(world, human);
    } else {
        react(world, human);
    }
    if (human.traits.rooted) {
        human.intent.speed = 0;
    }
}

void noticeAttacker(const World& world, Human& victim, const Human* attacker) {
    if (victim.role == Role::Ai && attacker != nullptr && hostileTo(world, victim.gang, attacker->gang) &&
        !victim.brain.enemies.contains(attacker->handle)) {
        victim.brain.enemies.push(attacker->handle);
    }
}

} // namespace stillwell::sim
