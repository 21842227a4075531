#include "game/script/gang_life.h"

#include "game/script/runtime.h"
#include "sim/ai/orders.h"
#include "sim/ai/senses.h"
#include "sim/camera/script_cameras.h"
#include "sim/gangs.h"
#include "sim/humans.h"
#include "sim/planar.h"

namespace stillwell::game {
namespace {

// What a tactic tells its callback.
constexpr int tacticAttacked = 6;
constexpr int tacticArrived = 8;
constexpr int tacticNoEnemies = 9;
constexpr int tacticWardDown = 11;
constexpr int tacticMemberDown = 13;

bool stateAllows(const Game& game, const Spawner& spawner) {
    const sim::Human* player = game.world.playerHuman(0);
    const auto near = [&] { return glm::distance(player->position, spawner.position) <= spawner.value; };
    switch (spawner.state) {
    case SpawnerState::On:
    case SpawnerState::Reinforces:
    case SpawnerState::Unseen:
    case SpawnerState::KeepsUp: return true;
    case SpawnerState::AfterDelay: return game.now() - spawner.since >= Milliseconds{1000} * spawner.value;
    case SpawnerState::WhenNear: return player != nullptr && near();
    case SpawnerState::WhenFar: return player != nullptr && !near();
    default: return false;
    }
}

bool isReady(const Game& game, sim::GangId gang, const Spawner& spawner) {
    if (spawner.left == 0 || game.now() < spawner.next || !stateAllows(game, spawner)) {
        return false;
    }
    const bool hides =
        spawner.offScreen || spawner.state == SpawnerState::Reinforces || spawner.state == SpawnerState::Unseen;
    const int standing = spawner.state == SpawnerState::KeepsUp ? sim::headCount(game.world, gang, true)
                                                                : static_cast<int>(spawner.standing.size());
    return standing < spawner.mostStanding && !(hides && sim::onScreen(game.world, spawner.position + sim::upward, 1));
}

void runSpawner(Game& game, sim::GangId gang, Spawner& spawner, DueCalls& calls) {
    std::erase_if(spawner.standing, [&](sim::Handle handle) {
        const auto* human = game.world.find<sim::Human>(handle);
        return human == nullptr || !human->inAction();
    });
    if (!isReady(game, gang, spawner)) {
        return;
    }
    const std::uint16_t type = spawner.types[game.random.between(0, static_cast<int>(spawner.types.size()) - 1)];
    const auto made =
        sim::createHuman(game.world, {.place = {"", spawner.position, spawner.heading}, .type = type, .gang = gang});
    if (!made) {
        game.warn("the spawner {} has stopped: {}", spawner.name, made.error().message);
        spawner.state = SpawnerState::Off;
        return;
    }
    spawner.standing.push_back(*made);
    spawner.left -= spawner.left > 0 ? 1 : 0;
    spawner.next = game.now() + spawner.interval;
    if (game.script.play.gangs[gang].tactic.kind == TacticKind::Attack) {
        sim::pushGoal(*game.world.find<sim::Human>(*made), sim::FindEnemy{.hunts = true});
    }
    calls.push_back({spawner.onSpawn, {toLua(*made)}});
}

std::optional<int> tacticCodeOf(const sim::World& world, sim::GangId gang, const Tactic& tactic,
                                const sim::Event& event) {
    if (event.kind == sim::EventKind::KnockedOut && tactic.kind == TacticKind::Defend &&
        event.subject == tactic.subject) {
        return tacticWardDown;
    }
    if (event.kind == sim::EventKind::KnockedOut && event.value == gang) {
        return tacticMemberDown;
    }
    if (event.kind == sim::EventKind::Attacked && tactic.kind == TacticKind::Crowd) {
        const auto* member = world.find<sim::Human>(event.subject);
        return member != nullptr && member->gang == gang ? std::optional(tacticAttacked) : std::nullopt;
    }
    if (event.kind == sim::EventKind::Arrived && tactic.kind == TacticKind::MoveToFlag &&
        event.subject == tactic.subject) {
        const auto* member = world.find<sim::Human>(event.other);
        return member != nullptr && member->gang == gang ? std::optional(tacticArrived) : std::nullopt;
    }
    return std::nullopt;
}

void watchTactic(const Game& game, sim::GangId gang, Tactic& tactic, DueCalls& calls) {
    for (const sim::Event& event : game.world.events) {
        if (const auto code = tacticCodeOf(game.world, gang, tactic, event)) {
            calls.push_back({tactic.callback, {toLua(gang), toLua(*code)}});
        }
    }
    const bool fights = tactic.kind == TacticKind::Attack || tactic.kind == TacticKind::Defend;
    if (fights && game.playedSteps % stepsPerSecond == 0) {
        const bool engaged = hasEnemies(game.world, gang);
        if (std::exchange(tactic.engaged, engaged) && !engaged) {
            calls.push_back({tactic.callback, {toLua(gang), tacticNoEnemies}});
        }
    }
}

bool hasLeft(const sim::World& world, sim::GangId gang) {
    return std::ranges::none_of(world.humans, [&](const sim::Human& human) {
        return human.gang == gang && human.role == sim::Role::Ai && human.inAction();
    });
}

} // namespace

void updateGangs(Game& game, DueCalls& calls) {
    std::vector<sim::GangId> disbanding;
    for (auto& [id, hooks] : game.script.play.gangs) {
        const auto gang = static_cast<sim::GangId>(id);
        for (Spawner& spawner : hooks.spawners) {
            runSpawner(game, gang, spawner, calls);
        }
        if (!hooks.tactic.callback.empty()) {
            watchTactic(game, gang, hooks.tactic, calls);
        }
        if (hooks.huntedUntil && game.now() >= *hooks.huntedUntil) {
            hooks.huntedUntil.reset();
            if (const sim::Human* player = game.world.playerHuman(0); player != nullptr && player->gang == gang) {
                calls.push_back({game.script.play.onAllClear});
            }
        }
        if (hooks.departure && hasLeft(game.world, gang)) {
            calls.push_back({hooks.departure->callback, {toLua(id)}});
            if (std::exchange(hooks.departure, std::nullopt)->deletesGang) {
                disbanding.push_back(gang);
            }
        }
    }
    for (const sim::GangId gang : disbanding) {
        disbandGang(game, gang);
    }
}

void disbandGang(Game& game, sim::GangId gang) {
    sim::deleteGang(game.world, gang);
    game.script.play.gangs.erase(gang);
}

void reportCrime(Game& game, Vec3 spot, const sim::Human& offender) {
    sim::World& world = game.world;
    const auto polices = [&](sim::GangId gang) {
        return gang != offender.gang && world.gangs[gang].kind == policeKind;
    };
    for (std::size_t index = 0; index < world.gangs.size(); ++index) {
        if (const auto gang = static_cast<sim::GangId>(index); polices(gang)) {
            sim::setAttitude(world, gang, offender.gang, sim::Attitude::Hostile);
            sim::setAttitude(world, offender.gang, gang, sim::Attitude::Hostile);
        }
    }
    for (sim::Human& officer : world.humans) {
        if (polices(officer.gang) && officer.brain.goals.empty()) {
            sim::pushGoal(officer, sim::MoveTo{.point = spot, .radius = 2});
        }
    }
}

bool hasEnemies(const sim::World& world, sim::GangId gang) {
    const auto stands = [&](sim::Handle enemy) { return sim::isQuarry(world.find<sim::Human>(enemy)); };
    return std::ranges::any_of(world.humans, [&](const sim::Human& human) {
        return human.gang == gang && human.inAction() &&
               (stands(human.target) || std::ranges::any_of(human.brain.enemies, stands));
    });
}

} // namespace stillwell::game
