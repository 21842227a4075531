#include "pages/pages.h"

namespace stillwell::pages {
namespace {

/// Of the last 30 samples, so that it can be read.
double recentMean(const Channel& samples) {
    constexpr std::size_t recent = 30;
    double sum = 0;
    int count = 0;
    for (std::size_t index = Channel::capacity - recent; index < Channel::capacity; ++index) {
        sum += samples[index];
        count += sum > 0 ? 1 : 0;
    }
    return sum / std::max(count, 1);
}

void fillPerformance(Profiler& profiler, Page& page) {
    profiler.keepTiming();
    const auto add = [&](const char* zone, std::string help) {
        const Channel& samples = profiler.zone(zone);
        const auto mean = [&profiler, &samples] {
            profiler.keepTiming();
            return recentMean(samples);
        };
        page.add(Watch(zone, mean).units("ms").decimals(3).plotting(&samples).describe(std::move(help)));
    };
    add("Step", "A whole step: the simulation, scripts, the HUD and the game's menus");
    add("Simulation", "Movement, combat, AI and cameras, in a step");
    add("Scripts", "All Lua callbacks, in a step");
    add("Lua collector", "A collection, which comes every two seconds");
    add("Draw scene", "The processor's part in drawing the 3D picture");
    add("Draw 2D", "The HUD, the game's menus and the pad menu");
    add("Draw overlay", "The developer overlay");
}

} // namespace

Submenu performancePage(Workbench& bench) {
    return Submenu("Performance", std::bind_front(fillPerformance, std::ref(bench.profiler)))
        .describe("Step, script and draw times, measured while you look and for ten seconds more");
}

} // namespace stillwell::pages
