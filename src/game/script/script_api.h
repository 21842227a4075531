#pragma once

#include "lua/state.h"

#include <optional>
#include <string_view>

namespace stillwell::game {

class Game;

/// The functions that scripts and edits call. It is immutable, and shared by every game.
class ScriptApi {
public:
    virtual ~ScriptApi() = default;

    /// Defines the API's globals in a new Lua state.
    virtual void install(lua::State& lua) const = 0;
    virtual void invoke(int id, Game& game, lua::Call& call) const = 0;
    [[nodiscard]] virtual std::optional<int> idOf(std::string_view name) const = 0;
};

} // namespace stillwell::game
