#include "game/reload.h"

#include "game/levels.h"
#include "game/modes/level_flow.h"
#include "sim/humans.h"

namespace stillwell::game {
namespace {

Result<> takeFiles(Game& game, const ReloadEdit& edit) {
    for (const ContentFile& file : edit.files) {
        // The level in play may not run it until later, or at all.
        if (file.name.empty() || file.name.starts_with("scripts/")) {
            if (const auto compiled = lua::State().load(file.bytes, file.place); !compiled) {
                return fail(compiled.error());
            }
        }
        if (file.name.find("_preload") != std::string::npos || file.name.find(charactersScript) != std::string::npos) {
            game.catalogue = {};
        }
    }
    game.start = std::make_shared<const Start>(startWith(*game.start, edit.files));
    return game.content->withFiles(edit.files).map([&](auto content) { game.content = std::move(content); });
}

Result<> loadLevelAgain(Game& game) {
    const std::string level = game.level.outcome == LevelOutcome::Leaving ? game.level.chosen : game.level.name;
    // What the old scripts do as their screens close is of no more interest.
    while (!game.modes.topIs<LevelFlowMode>()) {
        game.modes.pop(game);
    }
    game.effects.clear();
    game.movies.showings.clear();
    game.level.chosen = level;
    game.level.outcome = LevelOutcome::Leaving;
    unloadLevel(game);
    game.modes.top<LevelFlowMode>()->inFrontEnd = false;
    if (level == frontEndName) {
        game.modes.update(game);
        return {};
    }
    game.modes.pushEntered(GameplayMode{});
    return loadChosenLevel(game, false);
}

void putPlayersBack(sim::World& world, const sim::World& before) {
    for (int port = 0; port < portCount; ++port) {
        const sim::Human* was = before.playerHuman(port);
        sim::Human* player = world.playerHuman(port);
        // Where the new layout has no ground, he stays at its start.
        if (was != nullptr && player != nullptr &&
            sim::teleport(world, *player, was->position, toDegrees(was->heading))) {
            world.players[port].camera = before.players[port].camera;
        }
    }
}

Result<> firstError(const Effects& effects) {
    for (const Effect& effect : effects.list()) {
        if (const auto* line = std::get_if<LogLine>(&effect); line != nullptr && line->severity == Severity::Error) {
            return fail("{}", line->text);
        }
    }
    return {};
}

} // namespace

Start startWith(Start start, std::span<const ContentFile> files) {
    for (const ContentFile& file : files) {
        for (ScriptFile& script : start.scripts) {
            script.bytes = script.name == file.place ? file.bytes : script.bytes;
        }
    }
    return start;
}

Result<> reloadWith(Game& game, const ReloadEdit& edit) {
    Game trial = game;
    if (!edit.restartsLevel) {
        return takeFiles(trial, edit).map([&] { game = std::move(trial); });
    }
    auto loaded = takeFiles(trial, edit).and_then([&] { return loadLevelAgain(trial); }).and_then([&] {
        return firstError(trial.effects);
    });
    if (!loaded) {
        return loaded;
    }
    if (trial.level.name == game.level.name) {
        putPlayersBack(trial.world, game.world);
    }
    Effects effects = game.effects;
    for (const Effect& effect : trial.effects.list()) {
        effects.add(effect);
    }
    effects.countIdleCalls(trial.effects.idleCalls());
    game = std::move(trial);
    game.effects = std::move(effects);
    return {};
}

} // namespace stillwell::game
