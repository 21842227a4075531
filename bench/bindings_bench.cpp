// The cost of calling a binding from Lua, with the loop that calls it. docs/scripting.md has the target and the figure.
#include "app/launch.h"
#include "bindings/table/binding_table.h"

#include <benchmark/benchmark.h>

namespace stillwell {
namespace {

/// It does next to nothing, so that the time is the call's own: the dispatch, the argument rules and the budget.
void takeThreeNumbers(game::Game& game, float x, float y, float z) {
    game.world.spawn.position = {x, y, z};
}

void callWithThreeNumbers(benchmark::State& state) {
    constexpr int calls = 10000;
    bindings::BindingTable table("[bench]\nTake(x:f32, y:f32, z:f32)\n");
    table.bind("Take", &takeThreeNumbers);
    app::Launch launch = app::prepareLaunch({.level = "sandbox"}).value();
    auto game = game::Game::begin(std::move(launch.start), std::move(launch.content), table).value();
    const game::Edit loop = game::LuaEdit{fmt::format("for i = 1, {} do Take(i, 2, 3) end", calls)};
    while (state.KeepRunningBatch(calls)) {
        game.apply(loop).value();
    }
    if (game.world.spawn.position.x != calls) {
        state.SkipWithError("the binding was not called");
    }
}
BENCHMARK(callWithThreeNumbers);

} // namespace
} // namespace stillwell
