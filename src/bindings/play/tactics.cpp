#include "bindings/play/goals.h"
#include "bindings/play/play_bindings.h"
#include "sim/ai/orders.h"
#include "sim/entities.h"

namespace stillwell::bindings {
namespace {

using game::TacticKind;

/// Replaces the goals of every AI member with the one that `goalFor(member)` gives.
template <typename GoalFor>
void adopt(Game& game, Crew crew, game::Tactic tactic, GoalFor goalFor) {
    game.charge(game.world.humans.size());
    game.script.play.gangs[crew.id].tactic = std::move(tactic);
    for (Human& human : game.world.humans) {
        if (human.gang == crew.id && human.role == sim::Role::Ai) {
            flushGoals(game, human);
            // With an empty stack, an AI cannot refuse.
            std::ignore = giveGoal(game, human, goalFor(human));
        }
    }
}

game::Tactic tacticOf(TacticKind kind, std::string_view callback, Handle subject = Handle::None) {
    return {kind, std::string(callback), subject};
}

/// The leader takes the goal, and the others keep with him.
void adoptBehindLeader(Game& game, Crew crew, game::Tactic tactic, const sim::Goal& goal) {
    const Human* leader = sim::leaderOf(game.world, crew.id);
    const Handle first = leader != nullptr ? leader->handle : Handle::None;
    adopt(game, crew, std::move(tactic),
          [&](const Human& human) { return human.handle == first ? goal : sim::Follow{first}; });
}

void clearTactic(Game& game, Crew crew) {
    if (std::exchange(game.script.play.gangs[crew.id].tactic, {}).kind != TacticKind::None) {
        members<flushGoals>(game, crew);
    }
}

void attackTactic(Game& game, Crew crew, std::string_view callback) {
    adopt(game, crew, tacticOf(TacticKind::Attack, callback), [](Human& human) {
        human.traits.pacifist = false;
        return sim::FindEnemy{.hunts = true};
    });
}

Result<> defendTactic(Game& game, Crew crew, Handle ward, float range, std::string_view callback) {
    if (!exists(game, ward)) {
        return staleHandle(ward);
    }
    adopt(game, crew, tacticOf(TacticKind::Defend, callback, ward), [&](const Human& human) {
        return human.handle == ward ? sim::Goal(sim::Wait{0}) : sim::Follow{ward, within(range, 1, greatestRange)};
    });
    return {};
}

Result<> moveTactic(Game& game, Crew crew, Handle flag, std::int32_t gait, std::int32_t /*slots*/,
                    std::string_view callback, bool /*banter*/) {
    if (!exists(game, flag)) {
        return staleHandle(flag, "flag");
    }
    adoptBehindLeader(game, crew, tacticOf(TacticKind::MoveToFlag, callback, flag),
                      sim::MoveTo{.object = flag, .gait = gaitNumbered(gait)});
    return {};
}

Result<> pathTactic(Game& game, Crew crew, lua::Value path, bool reverse, std::int32_t gait, std::uint32_t /*pause*/,
                    std::int32_t /*slots*/, std::int32_t start, std::string_view callback, bool /*banter*/,
                    bool loops) {
    return pathOfValue(game, path).map([&](Handle handle) {
        adoptBehindLeader(game, crew, tacticOf(TacticKind::Other, callback),
                          sim::TravelPath{.path = handle,
                                          .point = start,
                                          .mode = loops ? sim::PathMode::Loop : sim::PathMode::BackAndForth,
                                          .reverse = reverse,
                                          .gait = gaitNumbered(gait)});
    });
}

Result<> dominateTactic(Game& game, Crew crew, Handle flag, float range, std::string_view callback) {
    const auto hill = sim::positionOf(game.world, flag);
    if (!hill) {
        return staleHandle(flag, "flag");
    }
    // Each has a post of his own on the hill, or they would jostle for its middle.
    constexpr float goldenAngle = 2.4F;
    float angle = 0;
    adopt(game, crew, tacticOf(TacticKind::Other, callback), [&](const Human&) {
        angle = sim::wrapAngle(angle + goldenAngle);
        return sim::Guard{*hill + sim::raised(sim::directionOf(angle) * rangeOf(range) * 0.4F), 1.5F * rangeOf(range)};
    });
    return {};
}

void crowdTactic(Game& game, Crew crew, std::string_view callback, bool cheers) {
    adopt(game, crew, tacticOf(TacticKind::Crowd, callback), [&](const Human&) {
        return cheers ? sim::Goal(sim::Perform{.clip = ClipId::Taunt, .until = sim::forever}) : sim::Wait{};
    });
}

void standGroundTactic(Game& game, Crew crew, std::string_view callback) {
    adopt(game, crew, tacticOf(TacticKind::Other, callback),
          [](const Human& human) { return sim::Guard{human.position}; });
}

} // namespace

void bindTactics(BindingTable& table) {
    table.bind("TacticClear", on<clearTactic>);
    table.bind("TacticAttack", on<attackTactic>);
    table.bind("TacticDefend", on<defendTactic>);
    table.bind("TacticMoveToFlag", on<moveTactic>, Status::Partial);
    table.bind("TacticTravelPath", on<pathTactic>, Status::Partial);
    table.bind("TacticDomination", on<dominateTactic>, Status::Partial);
    table.bind("TacticCrowd", on<crowdTactic>, Status::Partial);
    table.bind("TacticStandGround", on<standGroundTactic>, Status::Partial);
}

} // namespace stillwell::bindings
