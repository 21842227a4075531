#include "game/script/script_host.h"

#include "game/game.h"

#include <utility>

namespace stillwell::game {

ScriptHost::ScriptHost(Game& game) : game_(game) {
    observer = game.probe != nullptr ? game.probe->callObserver : nullptr;
}

void ScriptHost::invoke(int id, lua::Call& call) {
    // A script's error leaves by an exception, and must not leave its call behind.
    struct Scope {
        const lua::Call*& current;
        const lua::Call* outer;
        ~Scope() { current = outer; }
    };
    const Scope scope{game_.currentCall, std::exchange(game_.currentCall, &call)};
    game_.api->invoke(id, game_, call);
}

void ScriptHost::print(std::string_view line) {
    game_.log(Severity::Info, std::string(line));
}

void ScriptHost::report(std::string_view error) {
    game_.log(Severity::Error, std::string(error));
}

Result<lua::Script> ScriptHost::load(std::string_view name) {
    return game_.content->script(name).map(
        [](ScriptFile file) { return lua::Script{std::move(file.name), std::move(file.bytes)}; });
}

} // namespace stillwell::game
