#include "bindings/play/goals.h"
#include "bindings/play/play_bindings.h"
#include "game/script/watchers.h"
#include "sim/humans.h"

namespace stillwell::bindings {
namespace {

using sim::Traits;

void flushActions(Game& /*game*/, Human& human) {
    human.brain.actions.clear();
    human.brain.route = {};
}

void popGoal(Game& game, Human& human) {
    if (!human.brain.goals.empty()) {
        human.brain.goals.pop();
        sim::stopClip(game.world, human);
    }
}

void stopBackingOff(Game& game, Human& human) {
    if (!human.brain.goals.empty() && std::holds_alternative<sim::KeepAway>(human.brain.goals.back())) {
        popGoal(game, human);
    }
}

bool hasGoals(const Game& /*game*/, const Human& human) {
    return !human.brain.goals.empty();
}

bool knowsEnemies(const Game& game, const Human& human) {
    const auto stands = [&](Handle handle) {
        const auto* enemy = game.world.find<Human>(handle);
        return enemy != nullptr && enemy->inAction();
    };
    return stands(human.target) || std::ranges::any_of(human.brain.enemies, stands);
}

void setThreatResponse(Game& /*game*/, Human& human, std::int32_t response) {
    human.traits.pacifist = response == 0;
}

void setSightRange(Game& /*game*/, Human& human, float range) {
    human.brain.sightRange = rangeOf(range);
    human.brain.alertRange = rangeOf(range);
}

void setFieldOfView(Game& /*game*/, Human& human, float degrees) {
    human.brain.viewCosine = degrees >= 360 ? -1 : sim::directionOf(toRadians(within(degrees, 0, 360)) / 2).y;
}

void suspendGang(Game& game, Crew crew, bool suspended) {
    game.world.gangs[crew.id].suspended = suspended;
}

void setEnemySpotting(Game& game, bool enabled) {
    game.world.engaging = enabled;
}

void setBaseBlockChance(Game& game, std::uint32_t percent) {
    if (percent <= 100) {
        game.world.rules.blockPercent = static_cast<int>(percent);
    }
}

void setBlockChance(Game& /*game*/, Human& human, std::uint32_t percent) {
    human.brain.blockPercent = static_cast<std::uint8_t>(std::min(percent, 100U));
}

} // namespace

Result<> giveGoal(Game& game, Human& human, const sim::Goal& goal, std::string_view callback) {
    game::noteEndedGoals(game, human);
    if (human.role != sim::Role::Ai) {
        return fail("only an AI human takes goals, and not a player or a dummy");
    }
    if (!sim::pushGoal(human, goal)) {
        return fail("he has {} goals, which is the most; call BrFlush first", human.brain.goals.size());
    }
    sim::stopClip(game.world, human);
    if (!callback.empty()) {
        game.script.play.goalWatches.push_back(
            {human.handle, human.brain.goals.size(), goal.index(), std::string(callback)});
    }
    return {};
}

void flushGoals(Game& game, Human& human) {
    if (!human.brain.goals.empty()) {
        sim::stopClip(game.world, human);
    }
    sim::clearGoals(human);
}

void bindBrains(BindingTable& table) {
    table.bind("BrDead", on<setTrait<&Traits::brainDead>>);
    table.bind("GangBrDead", on<members<setTrait<&Traits::brainDead>>>);
    table.bind("BrSuspend", on<setTrait<&Traits::brainOff>>);
    table.bind("BrEnable", on<setTrait<&Traits::brainOff, false>>);
    table.bind("GangSuspend", on<suspendGang>);
    table.bind("BrFlush", on<flushGoals>);
    table.bind("BrFlushGoals", on<flushGoals>);
    table.bind("GangBrFlush", on<members<flushGoals>>);
    table.bind("BrFlushActions", on<flushActions>);
    table.bind("BrPopGoal", on<popGoal>);
    table.bind("BrClearBackoff", on<stopBackingOff>);
    table.bind("BrHasGoals", ask<hasGoals>);
    table.bind("BrHasEnemies", ask<knowsEnemies>);
    table.bind("BrSetThreatResponse", on<setThreatResponse>);
    table.bind("GangSetThreatResponse", on<members<setThreatResponse>>);
    table.bind("BrSetThugWantsWeapon", on<setTrait<&Traits::wantsWeapon>>);
    table.bind("BrSetReactToViolence", on<setTrait<&Traits::aloof, false>>);
    table.bind("GangSetReactToViolence", on<members<setTrait<&Traits::aloof, false>>>);
    table.bind("HuSetLOSRange", on<setSightRange>);
    table.bind("GangSetLOS", on<members<setSightRange>>);
    table.bind("BrSetFOV", on<setFieldOfView>);
    table.bind("CfgSetEnemySpotting", &setEnemySpotting);
    table.bind("CfgBaseChanceToBlock", &setBaseBlockChance);
    table.add("Dev.SetBlockChance(human:handle, percent:u32)", on<setBlockChance>);
}

} // namespace stillwell::bindings
