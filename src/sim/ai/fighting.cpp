#include "sim/ai/attack_slots.h"
#include "sim/ai/goals.h"
#include "sim/ai/orders.h"
#include "sim/ai/senses.h"
#include "sim/ai/steering.h"
#include "sim/ai/think.h"
#include "sim/combat/grabs.h"
#include "sim/combat/targets.h"
#include "sim/objects/items.h"
#include "sim/planar.h"

namespace stillwell::sim {
namespace {

// Metres.
constexpr float fightRange = 5.5F;
constexpr float strikingRange = 1.5F;
constexpr float huntingRange = 200;

struct AttackPlan {
    std::array<Command, 3> presses;
    int weight; ///< Unless his type has a table of them.
    AttackKind kind;
};

constexpr auto attackPlans = [] {
    using enum Command;
    return std::to_array<AttackPlan>({{{Light}, 10, AttackKind::S1},
                                      {{Heavy}, 10, AttackKind::X1},
                                      {{Light, Light}, 30, AttackKind::SS2},
                                      {{Light, Heavy}, 30, AttackKind::SX2},
                                      {{Heavy, Heavy}, 30, AttackKind::XX2},
                                      {{Heavy, Light}, 30, AttackKind::XS2},
                                      {{Light, Light, Light}, 60, AttackKind::SSS3},
                                      {{Light, Light, Heavy}, 60, AttackKind::SSX3},
                                      {{Grab}, 55, AttackKind::Grab},
                                      {{Tackle}, 55, AttackKind::Tackle}});
}();

const AttackPlan& drawPlan(World& world, const Human& human, const Human& target) {
    const bool mayGrab = grabbable(target) && human.item == Handle::None;
    const AttackTable& declared = world.typeOf(human).weights;
    const auto weightOf = [&](const AttackPlan& plan) {
        const bool grabs = plan.presses[0] == Command::Grab || plan.presses[0] == Command::Tackle;
        const int weight = declared.byKind.empty() ? plan.weight : static_cast<int>(declared.valueOr(plan.kind, 0));
        return (grabs && !mayGrab) || (target.lying() && plan.presses[1] != Command::None) ? 0 : weight;
    };
    int total = 0;
    for (const AttackPlan& plan : attackPlans) {
        total += weightOf(plan);
    }
    if (total == 0) {
        return attackPlans.front();
    }
    int draw = world.random.between(0, total - 1);
    return *std::ranges::find_if(attackPlans, [&](const AttackPlan& plan) { return (draw -= weightOf(plan)) < 0; });
}

/// Now and then he snaps at a second enemy who is close beside or behind him.
bool snapAtBystander(World& world, Human& human) {
    constexpr int oneIn = 10;
    if (human.item != Handle::None || world.random.between(1, oneIn) != 1) {
        return false;
    }
    const Human* other = nearestEnemy(world, human, {1.3F, -human.facing, -0.7F, human.target, true, true});
    if (other != nullptr) {
        human.intent.direction = unitOr(flat(other->position - human.position), human.facing);
        human.intent.travel = 1;
        human.intent.command = Command::Light;
    }
    return other != nullptr;
}

void launchAttack(World& world, Human& human, Human& target) {
    human.brain.actions.clear();
    if (!snapAtBystander(world, human)) {
        const AttackPlan& plan = drawPlan(world, human, target);
        human.intent.command = plan.presses[0];
        for (const Command press : {plan.presses[2], plan.presses[1]}) {
            if (press != Command::None) {
                human.brain.actions.push(press);
            }
        }
    }
    noteAttack(world, human, target, human.intent.command);
}

/// Holds his distance, and circles a little.
void waitHisTurn(World& world, Human& human, const Human& target) {
    constexpr float shuffle = 1.2F; // m/s
    const bool duel = target.target == human.handle;
    const float nearest = duel ? 1.3F : 4;
    const float furthest = duel ? 1.8F : 4.75F;
    if (thinksNow(world, human) && world.random.between(1, 5) == 1) {
        human.brain.circling = static_cast<std::int8_t>(world.random.between(-1, 1));
    }
    const float distance = flatDistance(target.position, human.position);
    const float inward = distance > furthest ? 1.5F : (distance < nearest ? -1.0F : 0.0F);
    const Vec2 way = fromFrame({0.7F * static_cast<float>(human.brain.circling), inward}, human.intent.direction);
    if (way != Vec2(0) && safeToStep(world, human, glm::normalize(way))) {
        human.intent.direction = glm::normalize(way);
        human.intent.speed = shuffle * glm::length(way);
    }
}

void squareUp(Human& human, const Human& target) {
    human.intent.direction = unitOr(flat(target.position - human.position), human.facing);
    human.intent.travel = 0.5F;
    human.intent.lockOn = true;
}

/// Whether attacks on him would be wasted just now.
bool outOfReach(const Human& target) {
    const auto* reeling = target.as<Reeling>();
    const auto* acting = target.as<Acting>();
    return target.is<Thrown, Airborne, Climbing>() || (reeling != nullptr && reeling->then == Aftermath::Floor) ||
           (acting != nullptr && acting->act == Act::Rise) || (target.is<Held>() && target.lying());
}

bool faceToFace(const World& world, const Human& human, const Human& target) {
    return flatDistance(target.position, human.position) <= fightRange &&
           walkableLine(world, human.position, target.position);
}

void rescanIfDue(const World& world, Human& human, bool hunts) {
    if (world.stepCount >= human.brain.nextScan) {
        human.brain.nextScan = world.stepCount + stepsIn(2000);
        scanForEnemies(world, human, {human.position, hunts ? huntingRange : human.brain.alertRange, true, hunts});
    }
}

/// Sends him for a weapon that lies near, if he wants one. False if there is none.
bool fetchWeapon(const World& world, Human& human) {
    constexpr float range = 8; // m
    if (!human.traits.wantsWeapon || human.item != Handle::None) {
        return false;
    }
    const auto weapon = std::ranges::find_if(world.items, [&](const Item& item) {
        return rulesOf(item.kind).swingPercent > 0 && canTake(world, human, item) &&
               glm::distance(item.position, human.position) <= range &&
               walkableLine(world, human.position, item.position);
    });
    return weapon != world.items.end() && pushGoal(human, MoveTo{.object = weapon->handle, .then = OnArrival::PickUp});
}

Command drawMovingAttack(World& world) {
    constexpr std::array attacks{Command::Light, Command::Charge, Command::Dive};
    return attacks[world.random.between(0, attacks.size() - 1)];
}

} // namespace

GoalResult goFor(Human& human, const Human& enemy) {
    constexpr float runUp = 5; // m
    human.target = enemy.handle;
    const EngageEnemy engage{.mayCharge = flatDistance(enemy.position, human.position) >= runUp};
    return pushGoal(human, engage) ? GoalResult::Pushed : GoalResult::Running;
}

GoalResult pursue(World& world, Human& human, FindEnemy& goal) {
    if (goal.quarry != Handle::None) {
        const auto* quarry = world.find<Human>(goal.quarry);
        return isQuarry(quarry) ? goFor(human, *quarry) : GoalResult::Done;
    }
    rescanIfDue(world, human, goal.hunts);
    if (bestEnemy(world, human, human.position, anyRange) == nullptr) {
        return goal.hunts ? GoalResult::Running : GoalResult::Done;
    }
    return pushGoal(human, Melee{goal.hunts}) ? GoalResult::Pushed : GoalResult::Running;
}

GoalResult pursue(World& world, Human& human, Melee& goal) {
    rescanIfDue(world, human, goal.hunts);
    const Human* enemy = bestEnemy(world, human, human.position, anyRange);
    return enemy != nullptr ? goFor(human, *enemy) : GoalResult::Done;
}

GoalResult pursue(World& world, Human& human, EngageEnemy& goal) {
    constexpr float busyTargetRange = 3.75F;
    constexpr float movingAttackRange = 1.6F;
    auto* target = world.find<Human>(human.target);
    if (!isQuarry(target) || --goal.stepsLeft <= 0) {
        return GoalResult::Done;
    }
    if (fetchWeapon(world, human)) {
        return GoalResult::Pushed;
    }
    const float distance = flatDistance(target->position, human.position);
    const bool charging = goal.mayCharge && human.item == Handle::None && !target->lying() && !outOfReach(*target) &&
                          turnHasCome(world, human, *target) && distance > movingAttackRange;
    const bool arrives = goal.mayCharge ? !charging && distance <= busyTargetRange : true;
    if (!arrives || !faceToFace(world, human, *target)) {
        steerToward(world, human, target->position, speedOf(Gait::Run));
        return GoalResult::Running;
    }
    const bool attacks = goal.mayCharge && distance <= movingAttackRange && human.gait >= Gait::Run &&
                         turnHasCome(world, human, *target) && claimSlot(world, human, *target);
    human.brain.goals.back() = Fight{};
    if (!attacks) {
        return GoalResult::Pushed;
    }
    steerToward(world, human, target->position, speedOf(Gait::Run));
    human.intent.command = drawMovingAttack(world);
    noteAttack(world, human, *target, human.intent.command);
    return GoalResult::Running;
}

GoalResult pursue(World& world, Human& human, Fight& goal) {
    auto* target = world.find<Human>(human.target);
    Brain& brain = human.brain;
    const bool expired = --goal.stepsLeft <= 0 && brain.closingSteps == 0;
    if (!isQuarry(target) || expired || (thinksNow(world, human) && !faceToFace(world, human, *target))) {
        brain.closingSteps = 0;
        return GoalResult::Done;
    }
    squareUp(human, *target);
    if (!claimSlot(world, human, *target)) {
        // He looks for another enemy in a moment, and meanwhile keeps out of the way.
        goal.stepsLeft = std::min(goal.stepsLeft, stepsIn(500));
        brain.closingSteps = 0;
    } else if (outOfReach(*target)) {
        brain.closingSteps = 0;
    } else if (brain.closingSteps == 0 && turnHasCome(world, human, *target)) {
        brain.closingSteps = stepsIn(2000);
    }

    if (brain.closingSteps == 0) {
        waitHisTurn(world, human, *target);
    } else if (flatDistance(target->position, human.position) > strikingRange || !human.inStance()) {
        --brain.closingSteps;
        human.intent.speed = safeToStep(world, human, human.intent.direction) ? stanceSpeed : 0;
    } else {
        launchAttack(world, human, *target);
    }
    return GoalResult::Running;
}

} // namespace stillwell::sim
