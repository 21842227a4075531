#include "game/script/runtime.h"

#include "game/script/script_host.h"

#include <fmt/format.h>

namespace stillwell::game {
namespace {

constexpr int failuresToSwitchOff = 10;
constexpr Milliseconds collectionPeriod = 2000;

struct CallbackTarget {
    lua::Value function;
    std::optional<lua::Value> self;
};

CallbackTarget resolveCallback(const lua::State& lua, std::string_view name) {
    constexpr std::size_t longestPart = 32;
    CallbackTarget target{lua.globals(), std::nullopt};
    for (char separator = '.';;) {
        const std::size_t end = name.find_first_of(".:");
        const std::string_view part = name.substr(0, end);
        const lua::Value owner = target.function;
        // The original cuts each part, which only ever makes a longer name miss; a whole match is tried first.
        const lua::Value whole = lua.field(owner, part);
        target = {whole.isNil() ? lua.field(owner, part.substr(0, longestPart)) : whole,
                  separator == ':' ? std::optional(owner) : std::nullopt};
        if (end == std::string_view::npos) {
            return target;
        }
        separator = name[end];
        name.remove_prefix(end + 1);
    }
}

bool switchedOff(const Game& game, std::string_view name, lua::Value function) {
    const auto streak = game.script.failures.find(name);
    if (streak == game.script.failures.end() || streak->second.function != function) {
        return false;
    }
    // A runaway would take a whole budget again for each of its other calls in this step.
    const FailureStreak& failure = streak->second;
    return failure.steps >= failuresToSwitchOff || (failure.ranAway && failure.lastStep == game.stepCount);
}

void noteFailure(Game& game, const std::string& name, lua::Value function) {
    FailureStreak& streak = game.script.failures[name];
    if (streak.function != function || streak.lastStep + 1 < game.stepCount) {
        streak.steps = 0;
    }
    if (streak.steps == 0 || streak.lastStep != game.stepCount) {
        streak = {.lastStep = game.stepCount, .steps = streak.steps + 1, .function = function};
    }
    streak.ranAway = game.script.lua.ranAway();
    if (streak.steps == failuresToSwitchOff) {
        game.log(Severity::Warning,
                 fmt::format("{} failed on {} steps running, and is switched off until it is redefined", name,
                             failuresToSwitchOff));
    }
}

void traceCallback(Game& game, std::string_view name, std::span<const lua::Value> arguments) {
    game.effects.add(TraceLine{"> " + callSource(game.script.lua, name, arguments)});
}

void firePadHandlers(Game& game) {
    for (int port = 0; port < portCount; ++port) {
        for (std::size_t bit = 0; bit < buttonNames.size(); ++bit) {
            if (game.pads[port].pressed(1U << bit)) {
                fireCallback(game, game.script.padHandlers[port][bit]);
            }
        }
    }
}

void fireScheduledCalls(Game& game) {
    game.script.schedule.beginUpdate(game.now());
    while (auto call = game.script.schedule.takeReady()) {
        const lua::Value argument = call->argument.value_or(0);
        fireCallback(game, call->callback, std::span(&argument, call->argument ? 1 : 0));
    }
}

} // namespace

void renewScripts(Game& game) {
    game.script = ScriptState{.lua = lua::State(), .lastCollection = game.now()};
    game.api->install(game.script.lua);
}

void runScript(Game& game, const ScriptFile& script) {
    const Timed timed(game.probe, script.name, Probe::Span::Script);
    ScriptHost host(game);
    if (const auto ran = game.script.lua.run(host, script.bytes, script.name); !ran) {
        game.log(Severity::Error, ran.error().message);
    }
}

void runScriptNamed(Game& game, std::string_view name) {
    if (const auto script = game.content->script(name)) {
        runScript(game, *script);
    } else {
        game.report(Severity::Error, script.error().message);
    }
}

void runPendingScripts(Game& game) {
    for (const PendingScript& pending : std::exchange(game.script.pendingScripts, {})) {
        runScriptNamed(game, pending.name);
        fireCallback(game, pending.callback);
    }
}

lua::Value valueNamed(const lua::State& lua, std::string_view name) {
    return resolveCallback(lua, name).function;
}

bool fireCallback(Game& game, std::string_view name, std::span<const lua::Value> arguments) {
    if (name.empty()) {
        return false;
    }
    const auto [function, self] = resolveCallback(game.script.lua, name);
    if (!function.isFunction() || switchedOff(game, name, function)) {
        return false;
    }
    if (game.tracesScripts) {
        traceCallback(game, name, arguments);
    }
    lua::Values withSelf;
    if (self) {
        withSelf = {*self};
        withSelf.insert(withSelf.end(), arguments.begin(), arguments.end());
        arguments = withSelf;
    }
    const Timed timed(game.probe, name, Probe::Span::Script);
    // The callback may replace the very string that names it.
    const std::string ownName(name);
    ScriptHost host(game);
    const auto results = game.script.lua.call(host, function, arguments);
    if (!results) {
        game.log(Severity::Error, results.error().message);
        noteFailure(game, ownName, function);
        return false;
    }
    return !results->empty() && !results->front().isNil();
}

bool callbackExists(const Game& game, std::string_view name) {
    return resolveCallback(game.script.lua, name).function.isFunction();
}

void updateScripts(Game& game) {
    firePadHandlers(game);
    runPendingScripts(game);
    fireScheduledCalls(game);
    constexpr Milliseconds frameTime = millisecondsAfter(1);
    fireCallback(game, game.script.onUpdate, {frameTime});
    if (game.now() - game.script.lastCollection >= collectionPeriod) {
        collectScriptGarbage(game);
    }
}

void checkCheats(Game& game) {
    if (game.hud.screen.letterbox.active()) {
        return;
    }
    if (const auto code = game.script.cheats.take(game.pads[0].history[0])) {
        fireCallback(game, game.script.onCheat, {static_cast<double>(*code)});
    }
}

void collectScriptGarbage(Game& game) {
    const Timed timed(game.probe, "Lua collector");
    ScriptHost host(game);
    game.script.lua.collectGarbage(host);
    game.script.lastCollection = game.now();
    std::erase_if(game.script.messageHandlers, [&](const auto& handler) {
        return game.world.handles.find(handler.first.first).kind == sim::EntityKind::None;
    });
    std::erase_if(game.script.hud.usePrompts, [&](const auto& prompt) {
        return game.world.handles.find(prompt.first).kind == sim::EntityKind::None;
    });
    std::erase_if(game.script.failures, [&](const auto& failure) {
        return failure.second.steps < failuresToSwitchOff && failure.second.lastStep + 1 < game.stepCount;
    });
}

} // namespace stillwell::game
