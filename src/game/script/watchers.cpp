#include "game/script/watchers.h"

#include "game/script/formations.h"
#include "game/script/gang_life.h"
#include "game/script/runtime.h"
#include "game/script/scenes.h"
#include "game/script/soundtrack.h"
#include "sim/objects/items.h"

namespace stillwell::game {
namespace {

bool goalHasEnded(const GoalWatch& watch, const sim::Human& human) {
    const auto& goals = human.brain.goals;
    return watch.ended || goals.size() < watch.depth || (goals.begin() + watch.depth - 1)->index() != watch.kind;
}

void watchGoals(Game& game, DueCalls& calls) {
    std::erase_if(game.script.play.goalWatches, [&](const GoalWatch& watch) {
        const auto* human = game.world.find<sim::Human>(watch.human);
        const bool over = human == nullptr || goalHasEnded(watch, *human);
        if (over && human != nullptr) {
            calls.push_back({watch.callback, {toLua(watch.human)}});
        }
        return over;
    });
}

void watchClips(Game& game, DueCalls& calls) {
    for (ClipWatch& watch : game.script.play.clipWatches) {
        const std::vector<sim::Handle> before = std::exchange(watch.playing, {});
        for (const sim::Human& human : game.world.humans) {
            if (human.animation.clip != watch.clip ||
                (watch.human != sim::Handle::None && watch.human != human.handle)) {
                continue;
            }
            watch.playing.push_back(human.handle);
            if (!std::ranges::binary_search(before, human.handle)) {
                calls.push_back({watch.callback, {toLua(human.handle), toLua(static_cast<int>(watch.clip))}});
            }
        }
        std::ranges::sort(watch.playing);
    }
}

/// 0 if his pad asks for nothing.
int padCommandOf(const sim::Player& player, const Pad& pad) {
    struct Pattern {
        bool (Pad::*test)(std::uint16_t) const;
        Button button;
        int id;
    };
    constexpr auto patterns = std::to_array<Pattern>({{&Pad::pressed, DpadDown, 37},
                                                      {&Pad::pressed, DpadUp, 38},
                                                      {&Pad::pressed, DpadLeft, 39},
                                                      {&Pad::pressed, Circle, 30},
                                                      {&Pad::pressed, Cross, 18},
                                                      {&Pad::pressed, L1, 7},
                                                      {&Pad::released, L1, 8},
                                                      {&Pad::released, R2, 2},
                                                      {&Pad::held, L1, sim::lockOnCommandId},
                                                      {&Pad::held, R1, sim::blockCommandId},
                                                      {&Pad::held, L2, sim::sprintCommandId},
                                                      {&Pad::held, R2, 1},
                                                      {&Pad::held, Square, 21},
                                                      {&Pad::held, Cross, 22}});
    if (player.command != sim::Command::None) {
        return sim::commandIds[static_cast<std::size_t>(player.command)];
    }
    const auto* match =
        std::ranges::find_if(patterns, [&](const Pattern& pattern) { return (pad.*pattern.test)(pattern.button); });
    return match != patterns.end() ? match->id : 0;
}

void watchPlayer(Game& game, const sim::Human& human, DueCalls& calls) {
    PlayHooks& hooks = game.script.play;
    const int command = padCommandOf(game.world.players[human.port], game.pads[human.port]);
    if (command != 0 && !hooks.onCommand.empty()) {
        calls.push_back({hooks.onCommand, {toLua(human.handle), toLua(command), 1}});
    }
    if (const int change = human.money - std::exchange(hooks.knownMoney[human.port], human.money); change != 0) {
        calls.push_back({hooks.onMoney, {toLua(human.port), toLua(change)}});
    }
}

void watchStickGame(const PlayHooks& hooks, const sim::Event& event, DueCalls& calls) {
    using Kind = sim::StickGameMeter::Kind;
    const auto kind = static_cast<Kind>(event.value);
    const bool begins = event.kind == sim::EventKind::StickGameBegan;
    const bool won = event.kind == sim::EventKind::StickGameWon;
    if (kind == Kind::Tagging && begins) {
        calls.push_back({hooks.onTagBegan, {toLua(event.subject), toLua(event.other)}});
    } else if (kind == Kind::StereoTheft && won) {
        calls.push_back({hooks.onStereoStolen, {toLua(event.subject), toLua(event.other)}});
    } else if (kind == Kind::Mugging && !begins && hooks.onMugging.contains(event.subject)) {
        calls.push_back({hooks.onMugging.at(event.subject), {toLua(event.subject), lua::Value::boolean(won)}});
    }
}

void watchFlight(const Game& game, const sim::Event& event, DueCalls& calls) {
    const PlayHooks& hooks = game.script.play;
    if (const auto key = static_cast<std::size_t>(event.value); key < hooks.onFlightKey.size()) {
        calls.push_back({hooks.onFlightKey[key]});
        if (key + 1 == hooks.onFlightKey.size()) {
            calls.push_back({hooks.onFlightEnd});
        }
    }
}

void watchEvent(const Game& game, const sim::Event& event, DueCalls& calls) {
    using enum sim::EventKind;
    const PlayHooks& hooks = game.script.play;
    const lua::Value subject = toLua(event.subject);
    switch (event.kind) {
    case RageBegan: calls.push_back({hooks.onRageBegan, {subject}}); break;
    case RageEnded: calls.push_back({hooks.onRageEnded, {subject}}); break;
    case RageFull: calls.push_back({hooks.onRageFull, {subject}}); break;
    case CameraReached: watchFlight(game, event, calls); break;
    case StickGameBegan:
    case StickGameWon:
    case StickGameLost: watchStickGame(hooks, event, calls); break;
    case Joined:
        if (event.value > 0) {
            calls.push_back(
                {game.level.isArmies() && !hooks.onArmiesJoin.empty() ? hooks.onArmiesJoin : hooks.onJoin, {subject}});
        }
        break;
    case PickedUp:
        if (const int item = inventoryIdOf(static_cast<ItemKind>(event.value)); item != 0) {
            // The original's scripts take the item alone.
            const bool itemAlone = game.script.lua.parameterCount(valueNamed(game.script.lua, hooks.onPickUp)) == 1;
            calls.push_back({hooks.onPickUp, itemAlone ? lua::Values{toLua(item)} : lua::Values{subject, toLua(item)}});
        }
        break;
    default: break;
    }
}

/// What an event changes in the world, and the callbacks that take a string, which could not wait to be made.
void answerEvent(Game& game, const sim::Event& event) {
    using enum sim::EventKind;
    PlayHooks& hooks = game.script.play;
    auto* subject = game.world.find<sim::Human>(event.subject);
    const auto* other = game.world.find<sim::Human>(event.other);
    if (event.kind == Alarm && hooks.reportsCrime && other != nullptr) {
        reportCrime(game, event.position, *other);
    } else if (event.kind == Joined && subject != nullptr && subject->isPlayer()) {
        claimInventory(game, *subject);
    } else if (event.kind == PickedUp && static_cast<ItemKind>(event.value) == ItemKind::Hat && !hooks.onHat.empty()) {
        const auto record = hooks.objects.find(event.other);
        const lua::Value type = game.script.lua.newString(record != hooks.objects.end() ? record->second.type : "hat");
        fireCallback(game, hooks.onHat, {toLua(event.subject), toLua(event.other), type});
    }
}

void forgetTheDeparted(Game& game) {
    const auto gone = [&](sim::Handle handle) { return game.world.handles.find(handle).kind == sim::EntityKind::None; };
    PlayHooks& hooks = game.script.play;
    std::erase_if(hooks.objects, [&](const auto& object) { return gone(object.first); });
    std::erase_if(hooks.formations, [&](const auto& leader) { return gone(leader.first); });
    std::erase_if(hooks.onMugging, [&](const auto& mugger) { return gone(mugger.first); });
    std::erase_if(hooks.clipWatches,
                  [&](const ClipWatch& watch) { return watch.human != sim::Handle::None && gone(watch.human); });
}

} // namespace

void updateWatchers(Game& game) {
    if (game.playedSteps % stepsPerSecond == 0) {
        forgetTheDeparted(game);
    }
    DueCalls calls;
    for (const sim::Event& event : game.world.events) {
        if (event.kind == sim::EventKind::Alarm || event.kind == sim::EventKind::Joined ||
            event.kind == sim::EventKind::PickedUp) {
            answerEvent(game, event);
        }
        watchEvent(game, event, calls);
    }
    for (int port = 0; port < portCount; ++port) {
        if (const sim::Human* human = game.world.playerHuman(port)) {
            watchPlayer(game, *human, calls);
        }
    }
    watchGoals(game, calls);
    watchClips(game, calls);
    updateGangs(game, calls);
    updateSoundtrack(game, calls);
    updateEmitters(game);
    updateFormations(game);
    updateScenes(game, calls);
    for (const DueCall& call : calls) {
        fireCallback(game, call.name, call.arguments);
    }
}

void noteEndedGoals(Game& game, const sim::Human& human) {
    game.charge(game.script.play.goalWatches.size());
    for (GoalWatch& watch : game.script.play.goalWatches) {
        watch.ended = watch.human == human.handle ? goalHasEnded(watch, human) : watch.ended;
    }
}

void giveWarCommand(Game& game, const sim::Human& chief, sim::Order order) {
    sim::giveOrder(game.world, chief, order);
    fireCallback(game, game.script.play.onWarCommand, {toLua(chief.handle), toLua(static_cast<int>(order))});
}

void claimInventory(Game& game, sim::Human& player) {
    constexpr int keyItem = 6;
    auto& waiting = game.script.play.missionItems[player.port];
    for (const ItemKind kind : {ItemKind::Money, ItemKind::Flash, ItemKind::Spray}) {
        sim::addToPockets(game.world, player, kind, std::exchange(waiting[inventoryIdOf(kind)], 0));
    }
    game.world.players[player.port].keys += std::exchange(waiting[keyItem], 0);
}

int inventoryIdOf(ItemKind kind) {
    constexpr std::array<int, itemNames.size()> ids{2, 1, 3};
    return ids[static_cast<std::size_t>(kind)];
}

} // namespace stillwell::game
