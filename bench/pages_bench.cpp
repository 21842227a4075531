// What the debug menus cost: closed, under 1% of a step; the overlay with every native filtered, at most 1 ms a frame.
#include "app/debug/debug_menus.h"
#include "app/runner.h"

#include <benchmark/benchmark.h>
#include <imgui.h>

namespace {

using namespace stillwell;

struct Play {
    explicit Play(int fighters)
        : runner(app::Runner::open({.level = "sandbox:combat", .brawl = fighters, .headless = true}, log).value()) {
        for (int step = 0; step < 60; ++step) {
            runner->runFrame();
        }
    }

    pages::Workbench& bench() const { return static_cast<app::DebugMenus&>(runner->debug()).bench(); }

    Log log;
    std::unique_ptr<app::Runner> runner;
};

void wholeStep(benchmark::State& state) {
    const Play play(static_cast<int>(state.range(0)));
    for ([[maybe_unused]] const auto iteration : state) {
        play.runner->runFrame();
    }
}
BENCHMARK(wholeStep)->ArgName("fighters")->Arg(0)->Arg(100);

/// All that `wholeStep` does for the menus.
void closedMenus(benchmark::State& state) {
    const Play play(0);
    for ([[maybe_unused]] const auto iteration : state) {
        PadSample pad{.left = {40, 0}};
        play.runner->debug().beforeStep(pad);
        play.runner->debug().afterStep(true);
    }
}
BENCHMARK(closedMenus);

/// A step of the mission that calls the most HUD bindings. With the menus, the probe sees each call.
void missionStep(benchmark::State& state) {
    constexpr int steps = 300;
    Log log;
    const auto runner = app::Runner::open({.level = "level3", .headless = true}, log).value();
    for (int step = 0; step < steps; ++step) {
        runner->runFrame();
    }
    game::Game game = runner->game();
    game.probe.attach(state.range(0) != 0 ? runner->debug().probe() : nullptr);
    while (state.KeepRunningBatch(steps)) {
        state.PauseTiming();
        game = runner->game();
        state.ResumeTiming();
        for (int step = 0; step < steps; ++step) {
            game.step({});
        }
    }
}
BENCHMARK(missionStep)->ArgName("menus")->Arg(0)->Arg(1);

/// The probe's share of that: one call of a binding that is called at every step, and changes nothing.
void hudCall(benchmark::State& state) {
    const Play play(0);
    game::Game game = play.runner->game();
    game.probe.attach(state.range(0) != 0 ? play.runner->debug().probe() : nullptr);
    game.apply(game::LuaEdit{"HUDEnableGenBar(1, 'Boss', 0)"}).value();
    constexpr int calls = 200;
    const game::Edit call = game::LuaEdit{fmt::format("for i = 1, {} do HUDSetBarPercentage(1, 0.5) end", calls)};
    while (state.KeepRunningBatch(calls)) {
        ++game.stepCount;
        benchmark::DoNotOptimize(game.apply(call));
    }
}
BENCHMARK(hudCall)->ArgName("menus")->Arg(0)->Arg(1);

/// Building the frame's draw lists, which is the overlay's part; the driver's is not counted.
void overlayWithNatives(benchmark::State& state, const char* filter, const char* search) {
    const Play play(0);
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.DisplaySize = {1920, 1080};
    devmenu::Overlay overlay(play.bench().menu);
    overlay.prepare(io.DisplaySize.y);
    io.Fonts->Build();
    overlay.show("Natives");
    overlay.filter("Natives", filter);
    overlay.search(search);
    for ([[maybe_unused]] const auto iteration : state) {
        play.bench().menu.step();
        ImGui::NewFrame();
        overlay.draw();
        ImGui::Render();
    }
    ImGui::DestroyContext();
}
BENCHMARK_CAPTURE(overlayWithNatives, fewMatch, "Ped", "")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(overlayWithNatives, mostMatch, "t", "")->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(overlayWithNatives, andSearchingAllPages, "t", "speed")->Unit(benchmark::kMicrosecond);

void padMenuPicture(benchmark::State& state) {
    const Play play(0);
    play.bench().padMenu.show("Player/Speed");
    DrawList list;
    for ([[maybe_unused]] const auto iteration : state) {
        list.clear();
        play.runner->debug().addToList(list, {1920, 1080});
    }
}
BENCHMARK(padMenuPicture)->Unit(benchmark::kMicrosecond);

} // namespace
