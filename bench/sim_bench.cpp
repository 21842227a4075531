#include "allocation_count.h"
#include "app/declared_characters.h"
#include "base/hasher.h"
#include "content/builtin/clips/builtin_animations.h"
#include "content/builtin/layout/layout.h"
#include "sim/start.h"

#include <benchmark/benchmark.h>

#include <set>

namespace stillwell::sim {
namespace {

World brawlIn(const char* layout, int fighters) {
    const auto level = content::loadLayout(layout).value();
    return makeWorld(*level, content::builtinAnimations(), app::declaredCharacters(), {.brawl = fighters}).value();
}

/// Runs the first ten seconds, and returns the share of the brawlers who dealt or took a blow in them.
double warmUp(World& world, int fighters) {
    std::set<Handle> involved;
    for (int count = 0; count < 10 * 30; ++count) {
        step(world, {});
        for (const Event& event : world.events) {
            if (event.kind == EventKind::Attacked) {
                involved.insert({event.subject, event.other});
            }
        }
    }
    return static_cast<double>(involved.size()) / fighters;
}

void stepBrawl(benchmark::State& state, const char* layout) {
    const auto fighters = static_cast<int>(state.range(0));
    World world = brawlIn(layout, fighters);
    state.counters["fighting"] = warmUp(world, fighters);
    // A rehearsal on a copy builds the navigation tiles that these steps need, which a level does only once.
    World rehearsal = world;
    for (benchmark::IterationCount count = 0; count < state.max_iterations; ++count) {
        step(rehearsal, {});
    }
    std::size_t allocations = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const std::size_t before = allocationCount;
        step(world, {});
        allocations += allocationCount - before;
    }
    state.counters["allocations"] = {static_cast<double>(allocations), benchmark::Counter::kAvgIterations};
}
BENCHMARK_CAPTURE(stepBrawl, combat, "combat")
    ->Arg(100)
    ->Arg(1000)
    ->Arg(10'000)
    ->Iterations(300)
    ->Unit(benchmark::kMillisecond);
// Where there is too little room, and they stand shoulder to shoulder.
BENCHMARK_CAPTURE(stepBrawl, street, "street")
    ->Arg(100)
    ->Arg(1000)
    ->Arg(10'000)
    ->Iterations(300)
    ->Unit(benchmark::kMillisecond);

void copyWorld(benchmark::State& state) {
    World world = brawlIn("combat", 100);
    warmUp(world, 100);
    World copy = world;
    for ([[maybe_unused]] auto iteration : state) {
        copy = world;
        benchmark::DoNotOptimize(copy);
    }
}
BENCHMARK(copyWorld)->Unit(benchmark::kMicrosecond);

void hashWorld(benchmark::State& state) {
    World world = brawlIn("combat", 100);
    warmUp(world, 100);
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(hashOf(world));
    }
}
BENCHMARK(hashWorld)->Unit(benchmark::kMicrosecond);

void makeAndStepWorld(benchmark::State& state) {
    const auto level = content::loadLayout("combat").value();
    for ([[maybe_unused]] auto iteration : state) {
        World world = makeWorld(*level, content::builtinAnimations(), app::declaredCharacters()).value();
        step(world, {});
    }
}
BENCHMARK(makeAndStepWorld)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace stillwell::sim
