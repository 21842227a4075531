// What going back costs, with 100 fighters and a 2 MB Lua heap. docs/replays.md has the targets and the figures.
#include "app/launch.h"
#include "app/script_api.h"
#include "timeline/replay/replay_player.h"
#include "timeline/replay/replay_writer.h"

#include <benchmark/benchmark.h>

#include <ctime>
#include <fstream>

namespace stillwell {
namespace {

constexpr std::int64_t anHour = std::int64_t{3600} * stepsPerSecond;

timeline::Timeline busyGame() {
    app::Launch launch = app::prepareLaunch({.level = "sandbox:combat", .brawl = 100}).value();
    launch.start.scripts.push_back({"heap", R"(Rows = {}
        for i = 1, 11000 do Rows[i] = {id = i, name = "row " .. i, weight = i / 3} end
        function Touch() local row = Rows[random(11000)] row.weight = row.weight + 1 end RegisterUpdate("Touch"))"});
    return timeline::Timeline::begin({launch.start}, launch.content, app::scriptApi()).value();
}

/// A stick that never rests, so that every step has an entry.
PadSamples padsAt(std::int64_t step) {
    return {PadSample{.right = {static_cast<std::uint8_t>(100 + step % 50), 128}}, unplugged};
}

void playUntil(timeline::Timeline& timeline, std::int64_t end) {
    for (; timeline.now() < end; timeline.effects().clear()) {
        timeline.step(padsAt(timeline.now()));
    }
}

double residentMegabytes() {
    double pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * 4096 / (1 << 20);
}

struct AnHourOfPlay {
    AnHourOfPlay() {
        megabytes = -residentMegabytes();
        playUntil(timeline, anHour);
        megabytes += residentMegabytes();
    }

    timeline::Timeline timeline = busyGame();
    double megabytes = 0;
};

AnHourOfPlay& anHourOfPlay() {
    static AnHourOfPlay play;
    return play;
}

/// Of processor time.
double millisecondsSince(std::clock_t start) {
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void copyOfTheGame(benchmark::State& state) {
    const timeline::Timeline timeline = busyGame();
    // As many as the history takes turns with, so that none is in the cache.
    std::vector copies(timeline::Keyframes::mostNear, timeline.game());
    for (std::size_t turn = 0; state.KeepRunning(); ++turn) {
        copies[turn % copies.size()] = timeline.game();
    }
    state.counters["heapMB"] = static_cast<double>(timeline.game().script.lua.memoryUsed()) / (1 << 20);
}
BENCHMARK(copyOfTheGame)->Unit(benchmark::kMillisecond);

/// The same five minutes with and without history, in turns of 10 s. Each goes first as often as the other, since the
/// second finds the navigation tiles built and the branch predictor trained.
void historyAddedToAStep(benchmark::State& state) {
    constexpr std::int64_t turn = 10 * stepsPerSecond;
    for ([[maybe_unused]] const auto iteration : state) {
        timeline::Timeline timeline = busyGame();
        game::Game bare = busyGame().game();
        double with = 0;
        double without = 0;
        for (std::int64_t end = turn; end <= anHour / 12; end += turn) {
            for (const bool withHistory : {end / turn % 2 == 0, end / turn % 2 != 0}) {
                const auto start = std::clock();
                for (; !withHistory && bare.stepCount < end; bare.effects.clear()) {
                    bare.step(padsAt(bare.stepCount));
                }
                playUntil(timeline, withHistory ? end : 0);
                (withHistory ? with : without) += millisecondsSince(start);
            }
        }
        state.counters["addedPercent"] = 100 * (with / without - 1);
        state.counters["stepMs"] = without / static_cast<double>(bare.stepCount);
    }
}
BENCHMARK(historyAddedToAStep)->Iterations(1)->Repetitions(5)->ReportAggregatesOnly()->Unit(benchmark::kMillisecond);

/// From the end of an hour, to the steps that lie furthest from a keyframe.
void seek(benchmark::State& state, std::int64_t span, std::int64_t stride) {
    timeline::Timeline& timeline = anHourOfPlay().timeline;
    double worst = 0;
    for (std::int64_t back = 0; state.KeepRunning(); back = (back + stride) % span) {
        state.PauseTiming();
        timeline.seek(anHour);
        state.ResumeTiming();
        const auto start = std::clock();
        timeline.seek(anHour - 1 - back);
        worst = std::max(worst, millisecondsSince(start));
    }
    state.counters["worstMs"] = worst;
    state.counters["historyMB"] = anHourOfPlay().megabytes;
}
BENCHMARK_CAPTURE(seek, lastTenSeconds, 360, timeline::Keyframes::nearSpacing)
    ->Iterations(50)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(seek, wholeHour, anHour, 7 * timeline::Keyframes::farSpacing)
    ->Iterations(30)
    ->Unit(benchmark::kMillisecond);

void writeAndReadAnHour(benchmark::State& state) {
    timeline::Timeline& timeline = anHourOfPlay().timeline;
    timeline.seek(anHour);
    for ([[maybe_unused]] const auto iteration : state) {
        const std::string text = timeline::replayText(timeline);
        benchmark::DoNotOptimize(timeline::parseReplay(text, "hour").value());
        state.counters["fileMB"] = static_cast<double>(text.size()) / (1 << 20);
    }
}
BENCHMARK(writeAndReadAnHour)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace stillwell
