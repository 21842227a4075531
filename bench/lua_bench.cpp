#include "base/hasher.h"
#include "lua/bytecode/chunk.h"
#include "lua/compiler/compiler.h"
#include "lua/state.h"

#include <benchmark/benchmark.h>

// The costs of embedding Lua. The speed of the language itself is measured by bench/lua/run.
namespace stillwell::lua {
namespace {

struct SummingHost : Host {
    double sum = 0;

    void invoke(int /*id*/, Call& call) override {
        sum += call.number(0).value_or(0) + call.number(1).value_or(0) + call.number(2).value_or(0);
    }
};

/// About 2 MB of records and strings.
State filledState() {
    State state;
    Host host;
    state
        .run(host, "world = {} for i = 1, 7450 do world[i] = {name = 'actor' .. i, health = i, place = {i, 0, 1}} end",
             "")
        .value();
    state.collectGarbage(host);
    return state;
}

/// About 1 MB of functions such as missions are made of.
std::string missionSource() {
    std::string source;
    for (int i = 0; source.size() < 1 << 20; ++i) {
        source += fmt::format(R"(function OnTrigger{0}(self, human)
    local position = GetPosition(human)
    if human == Player1 and not Mission.done[{0}] then -- only once
        HUDSetObjective("Reach checkpoint {0}", 2.5, {{255, 200, 0}})
        for i = 1, Mission.waves do Spawn("grunt", position[1] + i * 1.5, position[2]) end
        Mission.done[{0}] = {{by = human, time = GetTime()}}
    end
end
)",
                              i);
    }
    return source;
}

void luaCreate(benchmark::State& timer) {
    for ([[maybe_unused]] auto iteration : timer) {
        benchmark::DoNotOptimize(State());
    }
}

void luaCopyIntoUsedState(benchmark::State& timer) {
    const State original = filledState();
    State copy;
    for ([[maybe_unused]] auto iteration : timer) {
        copy = original;
    }
    timer.counters["heap_bytes"] = static_cast<double>(original.memoryUsed());
}

void luaCopyIntoNewState(benchmark::State& timer) {
    const State original = filledState();
    for ([[maybe_unused]] auto iteration : timer) {
        benchmark::DoNotOptimize(State(original));
    }
}

void luaHash(benchmark::State& timer) {
    const State state = filledState();
    for ([[maybe_unused]] auto iteration : timer) {
        benchmark::DoNotOptimize(hashOf(state));
    }
}

void luaCollect(benchmark::State& timer) {
    State state = filledState();
    Host host;
    for ([[maybe_unused]] auto iteration : timer) {
        state.collectGarbage(host);
    }
}

void luaCallsHostWithThreeNumbers(benchmark::State& timer) {
    constexpr int calls = 10'000;
    State state;
    SummingHost host;
    state.registerFunction("Move", 0);
    const Value loop = state.run(host, "return function(n) for i = 1, n do Move(i, 2, 3) end end", "")->front();
    state.setGlobal("loop", loop);
    while (timer.KeepRunningBatch(calls)) {
        state.call(host, loop, {calls}).value();
    }
}

void luaIsCalledByName(benchmark::State& timer) {
    State state;
    Host host;
    state.run(host, "time = 0 function Update(ms) time = time + ms end", "").value();
    for ([[maybe_unused]] auto iteration : timer) {
        state.call(host, state.global("Update"), {33}).value();
    }
}

void timeLoading(benchmark::State& timer, const std::string& script) {
    const State empty;
    State state;
    for ([[maybe_unused]] auto iteration : timer) {
        state = empty;
        state.load(script, "mission.lua").value();
    }
}

void luaLoadMegabyteOfSource(benchmark::State& timer) {
    timeLoading(timer, missionSource());
}

void luaLoadItsChunk(benchmark::State& timer) {
    timeLoading(timer, writeChunk(compile(missionSource(), "mission.lua").value(), true));
}

BENCHMARK(luaCreate)->Unit(benchmark::kMicrosecond);
BENCHMARK(luaCopyIntoUsedState)->Unit(benchmark::kMicrosecond);
BENCHMARK(luaCopyIntoNewState)->Unit(benchmark::kMicrosecond);
BENCHMARK(luaHash)->Unit(benchmark::kMicrosecond);
BENCHMARK(luaCollect)->Unit(benchmark::kMicrosecond);
BENCHMARK(luaCallsHostWithThreeNumbers);
BENCHMARK(luaIsCalledByName);
BENCHMARK(luaLoadMegabyteOfSource)->Unit(benchmark::kMillisecond);
BENCHMARK(luaLoadItsChunk)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace stillwell::lua
