#include "game/levels.h"

#include "assets/level_number.h"
#include "base/portable_math.h"
#include "game/modes/boot.h"
#include "game/modes/movies.h"
#include "game/script/runtime.h"
#include "sim/humans.h"

namespace stillwell::game {
namespace {

std::string canonicalLevelName(std::string_view name) {
    return equalIgnoringCase(name, "menu") ? std::string(frontEndName)
           : levelNumberOf(name)           ? lowerCase(name)
                                           : std::string(name);
}

/// The command line's spawn, pose and brawl apply only there.
bool isStartingLevel(const Game& game, std::string_view name) {
    return name == canonicalLevelName(game.start->level);
}

/// On a scratch copy, so that the script leaves no globals behind and shows in no trace.
void declareCharacters(Game& game) {
    Game scratch = game;
    scratch.tracesScripts = false;
    runScriptIfPresent(scratch, charactersScript);
    game.catalogue.definitions = std::move(scratch.catalogue.definitions);
    game.effects = std::move(scratch.effects);
}

Result<sim::World> makeLevelWorld(const Game& game, const Level& level, bool isSandbox) {
    sim::StartOptions options = isStartingLevel(game, game.level.chosen) ? game.start->world : sim::StartOptions{};
    options.seed = game.start->world.seed;
    options.tunables = game.world.tunables;
    options.sandbox = isSandbox;
    options.withPlayer = options.withPlayer && isSandbox;
    std::vector<CharacterType> types = game.content->characterTypes();
    game.catalogue.definitions.applyTo(types);
    return sim::makeWorld(level, game.content->animations(), std::move(types), options);
}

sim::CameraView viewFrom(const Viewpoint& viewpoint) {
    const double yaw = toRadians(viewpoint.yaw);
    const double pitch = toRadians(viewpoint.pitch);
    const Vec3 ahead{-portable::sin(yaw) * portable::cos(pitch), portable::cos(yaw) * portable::cos(pitch),
                     portable::sin(pitch)};
    return {viewpoint.position, viewpoint.position + ahead};
}

/// A retry takes up the score of its checkpoint, and an Armies stage that of the stage before.
void carryStatistics(Game& game, int nextNumber) {
    const bool again = game.level.chosen == game.level.name;
    if (again && game.level.checkpoint > 1) {
        game.statistics.counts = game.statistics.countsAtCheckpoint;
    } else if (!game.level.isArmies() || !isArmiesLevel(nextNumber) || nextNumber <= game.level.number) {
        game.statistics.reset();
    }
}

/// All of a load but its scripts.
Result<> buildChosenLevel(Game& game) {
    if (game.catalogue.definitions.characters.empty()) {
        declareCharacters(game);
    }
    const int number = levelNumberOf(game.level.chosen).value_or(0);
    const auto level = game.content->level(game.level.chosen);
    auto world = level.and_then([&](const auto& asset) { return makeLevelWorld(game, *asset, number == 0); });
    game.level.outcome = LevelOutcome::Playing;
    if (!world) {
        return fail(world.error());
    }
    carryStatistics(game, number);
    world->rules.attackDelays = game.world.rules.attackDelays;
    game.world = std::move(*world);
    game.level.name = game.level.chosen;
    game.level.number = number;
    game.level.asset = *level;
    game.level.groundHash = hashOf((*level)->triangles);
    ++game.level.loads;
    if (number != 0 && !(*level)->views.empty()) {
        // Until a script makes a player, whose camera then takes over.
        game.world.players[0].fixedView = viewFrom((*level)->views.front());
    }
    return {};
}

/// A sandbox has no scripts of its own, so the engine does what a level's would.
void prepareSandbox(Game& game) {
    game.script.lua.setGlobal("true", 1);
    game.script.lua.setGlobal("Player1", toLua(game.world.players[0].human));
    game.hud.restore();
    game.music = "music/street";
}

void runLevelScripts(Game& game) {
    game.music.clear();
    if (!runScriptIfPresent(game, "global")) {
        game.script.lua.setGlobal("true", 1);
    }
    // A level with no ground is only to look at, and is expected to have none.
    if (!runScriptIfPresent(game, game.level.name) && !game.level.asset->triangles.empty()) {
        game.warn("there is no script called '{}', so nothing happens in that level", game.level.name);
    }
}

std::ptrdiff_t errorsLogged(const Game& game) {
    return std::ranges::count_if(game.effects.list(), [](const Effect& effect) {
        const auto* line = std::get_if<LogLine>(&effect);
        return line != nullptr && line->severity == Severity::Error;
    });
}

bool lacksPlayer(const Game& game) {
    return game.world.playerHuman(0) == nullptr && !game.level.isSandbox() && game.level.name != frontEndName;
}

/// So that a level whose scripts made no player can still be looked into.
Result<> addVisitor(Game& game) {
    const std::vector<Place>& spawns = game.level.asset->placements.spawns;
    const auto found = std::ranges::find(spawns, checkpointSpawnName(game.level.checkpoint), &Place::name);
    const bool spawnChosen = isStartingLevel(game, game.level.name) && !game.start->world.spawn.empty();
    Place place = found != spawns.end() && !spawnChosen ? *found : game.world.spawn;
    place.name = "Player1";
    game.log(Severity::Info, fmt::format("{} made no player, so it is open for a walk", game.level.name));
    game.hud.screen = {};
    game.hud.restore();
    return sim::createHuman(game.world, {.place = place, .role = sim::Role::Player}).map([](sim::Handle) {});
}

void flyIfGroundless(Game& game) {
    if (sim::Human* player = game.world.playerHuman(0); player != nullptr && game.level.asset->triangles.empty()) {
        sim::setNoclip(game.world, *player, true);
    }
}

/// A scripted level makes its own player, who is then moved to where `--start` says.
Result<> applyStartPose(Game& game) {
    const std::optional<sim::StartPose>& pose = game.start->world.pose;
    sim::Human* player = game.world.playerHuman(0);
    if (!pose || player == nullptr || game.level.isSandbox() || !isStartingLevel(game, game.level.name)) {
        return {};
    }
    return sim::teleport(game.world, *player, pose->position, pose->heading);
}

Result<> beginInPlay(Game& game) {
    // A script that belongs to another level asks for it as it loads. That level is then the first one seen.
    constexpr int mostRedirections = 4;
    game.modes.pushEntered(GameplayMode{});
    Result<> loaded = loadChosenLevel(game);
    const auto redirected = [&] {
        return game.level.outcome == LevelOutcome::Leaving && game.level.chosen != frontEndName &&
               game.modes.topIs<GameplayMode>();
    };
    for (int i = 0; i < mostRedirections && loaded && redirected(); ++i) {
        unloadLevel(game);
        loaded = loadChosenLevel(game);
    }
    return loaded;
}

} // namespace

Result<> chooseLevel(Game& game, std::string_view name) {
    std::string chosen = canonicalLevelName(name);
    if (const auto level = game.content->level(chosen); !level) {
        return fail(level.error());
    }
    game.level.chosen = std::move(chosen);
    game.level.outcome = LevelOutcome::Leaving;
    return {};
}

void reloadLevel(Game& game) {
    game.level.chosen = game.level.name;
    game.level.outcome = LevelOutcome::Leaving;
}

void quitToFrontEnd(Game& game) {
    game.level.checkpoint = 1;
    if (const auto chosen = chooseLevel(game, frontEndName); !chosen) {
        game.warn("{} starts over, for want of a main menu: {}", game.level.name, chosen.error().message);
        reloadLevel(game);
    }
}

bool runScriptIfPresent(Game& game, std::string_view name) {
    const auto script = game.content->script(name);
    if (script) {
        runScript(game, *script);
    }
    return script.has_value();
}

void runPreloadScripts(Game& game) {
    if (!std::exchange(game.catalogue.preloaded, true)) {
        for (const char* name : {"enum_preload", "config_preload", "config_preload2", "config_preload3"}) {
            runScriptIfPresent(game, name);
        }
        if (game.catalogue.levels.empty()) {
            runScriptIfPresent(game, "config_story");
        }
    }
}

Result<> loadChosenLevel(Game& game, bool withIntro) {
    if (auto built = buildChosenLevel(game); !built) {
        return built;
    }
    for (const std::string& warning : game.level.asset->warnings) {
        game.log(Severity::Warning, warning);
    }
    const std::ptrdiff_t earlierErrors = errorsLogged(game);
    if (!game.level.isSandbox() && !game.catalogue.preloaded) {
        // A level that is reached through the menus never sees the preloads' globals, so this one must not either.
        runPreloadScripts(game);
        renewScripts(game);
    }
    game.level.isSandbox() ? prepareSandbox(game) : runLevelScripts(game);
    for (const ScriptFile& script : game.start->scripts) {
        runScript(game, script);
    }
    runPendingScripts(game);
    const bool broken = errorsLogged(game) > earlierErrors && lacksPlayer(game);
    return !broken && withIntro && playLevelIntro(game) ? Result<>() : startLevel(game, broken);
}

Result<> startLevel(Game& game, bool scriptsFailed) {
    const std::ptrdiff_t earlierErrors = errorsLogged(game);
    fireCallback(game, game.script.onLevelStart);
    const bool needsVisitor =
        lacksPlayer(game) && (scriptsFailed || errorsLogged(game) > earlierErrors ||
                              game.level.asset->triangles.empty() || !game.content->script(game.level.name));
    return (needsVisitor ? addVisitor(game) : Result<>()).and_then([&] {
        flyIfGroundless(game);
        return applyStartPose(game);
    });
}

void unloadLevel(Game& game) {
    game.level.run = {};
    game.hud = game.hud.forNextLevel();
    renewScripts(game);
}

Result<> beginGame(Game& game) {
    game.profiles.slots = game.start->profiles;
    game.profiles.active.options.subtitles = game.start->language != Language::English;
    game.level.chosen = game.start->level.empty() ? frontEndName : canonicalLevelName(game.start->level);
    if (game.level.chosen != frontEndName) {
        return beginInPlay(game);
    }
    if (game.start->level.empty()) {
        playBootMovies(game);
        pushBootScreens(game);
    }
    // The front end's world is there from the start, behind those screens, so that a game always has one.
    return buildChosenLevel(game);
}

} // namespace stillwell::game
