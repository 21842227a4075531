#include "game/game.h"

#include "base/hasher.h"
#include "game/levels.h"
#include "game/modes/movies.h"
#include "game/reload.h"
#include "game/script/runtime.h"
#include "game/script/script_host.h"

namespace stillwell::game {

Result<Game> Game::begin(Start start, std::shared_ptr<const Content> content, const ScriptApi& api, bool tracesScripts,
                         Probe* probe) {
    Game game;
    game.level = {.chosen = start.level, .checkpoint = start.checkpoint};
    game.world.tunables = start.world.tunables;
    game.start = std::make_shared<const Start>(std::move(start));
    game.content = std::move(content);
    game.api = &api;
    game.tracesScripts = tracesScripts;
    game.probe.attach(probe);
    renewScripts(game);
    if (const auto begun = beginGame(game); !begun) {
        return fail(begun.error());
    }
    game.playCues();
    return game;
}

void Game::step(const PadSamples& samples) {
    const Timed timed(probe, "Step");
    ++stepCount;
    if (!updateMovies(*this, samples)) {
        for (int port = 0; port < portCount; ++port) {
            pads[port].update(movies.withoutSpentButtons(port, samples[port]));
        }
        hud.screen.update();
        modes.update(*this);
    }
    playCues();
}

Result<lua::Values> Game::apply(const Edit& edit) {
    ScriptHost host(*this);
    const auto runCall = [&](const CallEdit& call) -> Result<lua::Values> {
        const auto id = api->idOf(call.function);
        if (!id) {
            return fail("there is no binding named {}", call.function);
        }
        lua::Values arguments;
        for (const PlainValue& argument : call.arguments) {
            arguments.push_back(toLua(script.lua, argument));
        }
        return script.lua.call(host, lua::State::hostFunction(*id), arguments);
    };
    const auto runSource = [&](const LuaEdit& code) { return script.lua.run(host, code.source, code.name); };
    const auto reload = [&](const ReloadEdit& saved) -> Result<lua::Values> {
        return reloadWith(*this, saved).map([] { return lua::Values{}; });
    };
    auto results = std::visit(Overloaded{runCall, runSource, reload}, edit);
    playCues();
    return results;
}

void Game::draw(ui::Canvas& canvas) const {
    canvas.clear();
    canvas.setting.artwork = &content->artwork();
    canvas.setting.clock = millisecondsAfter(stepCount);
    if (const Showing* showing = movies.playing()) {
        drawMovie(*this, *showing, canvas);
    } else {
        modes.draw(*this, canvas);
    }
}

std::uint64_t Game::hash() const {
    return hashOf(*this);
}

void Game::report(Severity severity, std::string_view message) {
    constexpr std::size_t formattingCost = 500;
    charge(formattingCost);
    log(severity,
        currentCall != nullptr ? fmt::format("{}: {}", currentCall->caller().text(), message) : std::string(message));
}

void Game::charge(std::size_t instructions) const {
    if (currentCall != nullptr) {
        currentCall->charge(instructions);
    }
}

void Game::playCues() {
    for (std::string& name : cues.names) {
        effects.add(PlaySound{std::move(name)});
    }
    cues.names.clear();
}

} // namespace stillwell::game
