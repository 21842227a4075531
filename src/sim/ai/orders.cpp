#include "sim/ai/orders.h"

namespace stillwell::sim {

bool pushGoal(Human& human, const Goal& goal) {
    human.brain.route = {};
    return human.role == Role::Ai && human.brain.goals.push(goal);
}

void clearGoals(Human& human) {
    if (human.role == Role::Ai) {
        human.brain.goals.clear();
        human.brain.enemies.clear();
        human.brain.actions.clear();
        human.brain.closingSteps = 0;
        human.target = Handle::None;
    }
}

bool attackHuman(Human& human, Handle enemy) {
    if (enemy == human.handle || !pushGoal(human, FindEnemy{.quarry = enemy})) {
        return false;
    }
    human.target = enemy;
    return true;
}

void giveOrder(World& world, const Human& chief, Order order) {
    constexpr Follow usual;
    for (Human& member : world.humans) {
        if (member.gang != chief.gang || member.role != Role::Ai || &member == &chief) {
            continue;
        }
        clearGoals(member);
        switch (order) {
        case Order::Follow: pushGoal(member, Follow{chief.handle}); break;
        case Order::Attack: pushGoal(member, Follow{chief.handle, usual.distance, 30}); break;
        case Order::Defend: pushGoal(member, Follow{chief.handle, 1.5F, 3}); break;
        case Order::Hold: pushGoal(member, Guard{member.position}); break;
        case Order::Scatter:
            pushGoal(member, Wait{});
            pushGoal(member, Flee{chief.handle});
            break;
        case Order::Wreck:
            pushGoal(member, Follow{chief.handle});
            pushGoal(member, Wreck{});
            break;
        }
    }
}

} // namespace stillwell::sim
