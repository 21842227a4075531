#include "bindings/play/goals.h"
#include "bindings/play/play_bindings.h"
#include "game/script/gang_life.h"
#include "game/script/messages.h"
#include "game/script/runtime.h"
#include "sim/entities.h"

namespace stillwell::bindings {
namespace {

using game::policeKind;
using sim::Attitude;

void deleteCrew(Game& game, Crew crew) {
    game.charge(placementCost + game.world.humans.size());
    game::disbandGang(game, crew.id);
}

Result<> addMember(Game& game, Crew crew, std::int32_t /*unused*/, Handle handle) {
    auto* human = game.world.find<Human>(handle);
    if (human == nullptr) {
        return staleHandle(handle, "human");
    }
    flushGoals(game, *human);
    human->gang = crew.id;
    human->traits.invulnerable = game.world.gangs[crew.id].invincible;
    return {};
}

template <Attitude How, bool Mutual>
Result<> relate(Game& game, Crew crew, std::int32_t other) {
    const auto second = Subject<Crew>::find(game.world, other);
    if (!second) {
        return Subject<Crew>::absent(other);
    }
    sim::setAttitude(game.world, crew.id, second->id, How);
    if (Mutual) {
        sim::setAttitude(game.world, second->id, crew.id, How);
    }
    return {};
}

template <Attitude How>
void relateToKind(Game& game, Crew crew, std::int32_t kind) {
    for (std::size_t index = 0; index < game.world.gangs.size(); ++index) {
        if (const auto other = static_cast<sim::GangId>(index); game.world.gangs[index].kind == kind) {
            sim::setAttitude(game.world, crew.id, other, How);
            sim::setAttitude(game.world, other, crew.id, How);
        }
    }
}

int countMembers(const Game& game, Crew crew, bool inAction) {
    game.charge(game.world.humans.size());
    return sim::headCount(game.world, crew.id, inAction);
}

int countOnTheirFeet(const Game& game, Crew crew) {
    game.charge(game.world.humans.size());
    return static_cast<int>(std::ranges::count_if(game.world.humans, [&](const Human& human) {
        return human.gang == crew.id && human.inAction() && !human.lying();
    }));
}

bool isGoodToGo(const Game& game, Crew crew, bool ignoresFights) {
    return countOnTheirFeet(game, crew) == countMembers(game, crew, false) &&
           (ignoresFights || !game::hasEnemies(game.world, crew.id));
}

void setLeader(Game& game, Crew crew, Handle leader) {
    game.world.gangs[crew.id].leader = leader;
}

Handle leaderOfCrew(const Game& game, Crew crew) {
    game.charge(game.world.humans.size());
    const Human* leader = sim::leaderOf(game.world, crew.id);
    return leader != nullptr ? leader->handle : Handle::None;
}

Result<> setGangHandler(Game& game, Crew crew, std::int32_t message, std::string_view callback) {
    return game::checkMessage(message).map([&] { game.script.play.gangs[crew.id].handlers[message] = callback; });
}

void clearGangHandlers(Game& game, Crew crew) {
    game.charge(game.script.messageHandlers.size());
    game.script.play.gangs[crew.id].handlers.clear();
    std::erase_if(game.script.messageHandlers, [&](const auto& handler) {
        const auto* human = game.world.find<Human>(handler.first.first);
        return human != nullptr && human->gang == crew.id;
    });
}

Result<> sendGangOut(Game& game, Crew crew, Handle exit, std::string_view callback, bool deletes) {
    if (!exists(game, exit) &&
        std::ranges::none_of(game.world.flags, [](const sim::Flag& flag) { return flag.exit && flag.enabled; })) {
        return fail("it needs a flag to leave by, or an exit: a flag of kind 8");
    }
    members<sendOut>(game, crew, exit);
    game.script.play.gangs[crew.id].departure = {std::string(callback), deletes};
    return {};
}

Result<> respondTo(Game& game, Human& human, Vec3 spot) {
    return giveGoal(game, human, sim::MoveTo{.point = spot, .radius = 2});
}

Result<> respond(Game& game, Crew crew, Vec3 spot, Handle caller) {
    constexpr Milliseconds huntLength = 10000;
    const auto* human = game.world.find<Human>(caller);
    if (human == nullptr) {
        return staleHandle(caller, "human");
    }
    return sim::checkPoint(spot).map([&] {
        game.script.play.gangs[human->gang].huntedUntil = game.now() + huntLength;
        members<respondTo>(game, crew, spot);
    });
}

bool isWanted(const Game& game, Crew crew, bool byPolice) {
    if (byPolice) {
        return std::ranges::any_of(game.world.gangs, [&](const sim::Gang& gang) {
            return gang.kind == policeKind && (gang.enemies >> crew.id & 1) != 0;
        });
    }
    const auto hooks = game.script.play.gangs.find(crew.id);
    return hooks != game.script.play.gangs.end() && hooks->second.huntedUntil;
}

void callOff(Game& game, Human& officer, sim::GangId gang) {
    const auto* target = game.world.find<Human>(officer.target);
    if (target != nullptr && target->gang == gang) {
        flushGoals(game, officer);
    }
}

void clearWanted(Game& game, Crew crew) {
    const bool wasWanted = isWanted(game, crew, true);
    relateToKind<Attitude::Neutral>(game, crew, policeKind);
    game.charge(game.world.humans.size());
    for (Human& human : game.world.humans) {
        if (game.world.gangs[human.gang].kind == policeKind) {
            callOff(game, human, crew.id);
        }
    }
    if (const Human* player = game.world.playerHuman(0); wasWanted && player != nullptr && player->gang == crew.id) {
        game::fireCallback(game, game.script.play.onAllClear);
    }
}

} // namespace

void bindGangs(BindingTable& table) {
    table.bind("GangDelete", on<deleteCrew>);
    table.bind("GangAddMember", on<addMember>);
    table.bind("GangMakeEnemies", on<relate<Attitude::Hostile, true>>);
    table.bind("GangMakeFriends", on<relate<Attitude::Friendly, true>>);
    table.bind("GangSetEnemy", on<relate<Attitude::Hostile, false>>);
    table.bind("GangSetFriend", on<relate<Attitude::Friendly, false>>);
    table.bind("GangSetNeutral", on<relate<Attitude::Neutral, false>>);
    table.bind("GangMakeEnemiesOfType", on<relateToKind<Attitude::Hostile>>);
    table.bind("GangMakeNeutralOfType", on<relateToKind<Attitude::Neutral>>);
    table.bind("GangGetHeadCount", ask<countMembers>);
    table.bind("GangGetStandingCount", ask<countOnTheirFeet>);
    table.bind("GangGoodToGo", ask<isGoodToGo>);
    table.bind("GangSetLeader", on<setLeader>);
    table.bind("GangGetLeader", ask<leaderOfCrew>);
    table.bind("GangSetMsgHandler", on<setGangHandler>);
    table.bind("GangClearHandlers", on<clearGangHandlers>);
    table.bind("GangExitWorld", on<sendGangOut>);
    table.bind("GangRespond", on<respond>);
    table.bind("GangIsWanted", ask<isWanted>);
    table.bind("GangClearWanted", on<clearWanted>);
    table.bind("SetAllClearCallBack", &setHook<&game::PlayHooks::onAllClear>);
}

} // namespace stillwell::bindings
