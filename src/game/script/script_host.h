#pragma once

#include "lua/host.h"

namespace stillwell::game {

class Game;

/// All that a game's scripts reach outside Lua: the script API, the log, and the content's scripts.
class ScriptHost final : public lua::Host {
public:
    explicit ScriptHost(Game& game);

    void invoke(int id, lua::Call& call) override;
    void print(std::string_view line) override;
    void report(std::string_view error) override;
    Result<lua::Script> load(std::string_view name) override;

private:
    Game& game_;
};

} // namespace stillwell::game
