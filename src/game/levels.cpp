#include "game/levels.h"

#include "game/script/runtime.h"

namespace stillwell::game {
namespace {

Result<sim::World> makeLevelWorld(const Game& game, const Level& level) {
    sim::StartOptions options = game.level.chosen == game.start->level ? game.start->world : sim::StartOptions{};
    options.seed = game.start->world.seed;
    options.tunables = game.world.tunables;
    return sim::makeWorld(level, game.content->animations(), game.content->characterTypes(), options);
}

/// A sandbox has no scripts of its own, so the engine does what a level's would.
void prepareSandbox(Game& game) {
    game.script.lua.setGlobal("true", 1);
    game.script.lua.setGlobal("Player1", toLua(game.world.players[0].human));
    game.hud.shown = true;
    game.music = "music/street";
}

} // namespace

Result<> chooseLevel(Game& game, std::string_view name) {
    if (const auto level = game.content->level(name); !level) {
        return fail(level.error());
    }
    game.level.chosen = name;
    game.level.outcome = LevelOutcome::Leaving;
    return {};
}

Result<> loadChosenLevel(Game& game) {
    game.level.outcome = LevelOutcome::Playing;
    const auto level = game.content->level(game.level.chosen);
    auto world = level.and_then([&](const auto& asset) { return makeLevelWorld(game, *asset); });
    if (!world) {
        return fail(world.error());
    }
    for (const std::string& warning : (*level)->warnings) {
        game.log(Severity::Warning, warning);
    }
    game.world = std::move(*world);
    game.level.name = game.level.chosen;
    game.level.asset = *level;
    ++game.level.loads;

    prepareSandbox(game);
    for (const ScriptFile& script : game.start->scripts) {
        runScript(game, script);
    }
    runPendingScripts(game);
    fireCallback(game, game.script.onLevelStart);
    return {};
}

void unloadLevel(Game& game) {
    game.hud = game.hud.forNextLevel();
    renewScripts(game);
}

Result<> beginInPlay(Game& game) {
    // A script that belongs to another level asks for it as it loads. That level is then the first one seen.
    constexpr int mostRedirections = 4;
    game.modes.pushEntered(GameplayMode{});
    Result<> loaded = loadChosenLevel(game);
    for (int i = 0; i < mostRedirections && loaded && game.level.outcome == LevelOutcome::Leaving; ++i) {
        unloadLevel(game);
        loaded = loadChosenLevel(game);
    }
    return loaded;
}

} // namespace stillwell::game
