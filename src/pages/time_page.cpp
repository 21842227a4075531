#include "pages/pages.h"

namespace stillwell::pages {
namespace {

std::string setScale(Workbench& bench, double scale) {
    bench.time.setSpeed(static_cast<int>(std::lround(scale * timeline::normalSpeed)));
    bench.notify(fmt::format("Time scale {}x", bench.time.speed() / 100.0));
    return bench.notice;
}

void fillTime(Workbench& bench, Page& page) {
    timeline::TimeControl& time = bench.time;
    const auto keyFor = [&](std::string_view hotkey) {
        const auto keys = bench.viewer.keys.bindings();
        return std::string(viewer::keyName(std::ranges::find(keys, hotkey, &viewer::KeyBinding::name)->key));
    };
    page.add(Toggle(
                 "Pause", [&time] { return time.paused(); }, [&time](bool on) { time.setPaused(on); })
                 .resetsTo(false)
                 .tagged(keyFor(viewer::KeyMap::pauseHotkey))
                 .describe("No step runs. A button tapped meanwhile lands on the next one that does"));
    page.add(Action("Step one", [&time] { time.stepOne(); })
                 .tagged(keyFor(viewer::KeyMap::stepHotkey))
                 .describe("Pauses, and runs exactly one step of 1/30 s. Use its key to step with buttons held"));
    page.add(Number(
                 "Time scale", [&time] { return time.speed() / 100.0; },
                 [&bench](double scale) { return setScale(bench, scale); })
                 .range(0.05, 4, 0.05)
                 .fineSteps(0.01)
                 .units("x")
                 .resetsTo(1)
                 .describe(bench.realTime ? "Runs more or fewer whole steps a second. Sound keeps its own speed"
                                          : "Runs fewer whole steps a frame. Above 1x it has no effect in test mode"));
    page.add(Action("Reset to 1x", [&bench] { return setScale(bench, 1); }));
    for (const double preset : {0.1, 0.25, 0.5, 2.0, 4.0}) {
        page.add(Action(fmt::format("Preset {}x", preset), [&bench, preset] { return setScale(bench, preset); }));
    }
    page.add(Watch("Frames", [&bench] { return bench.frames; }).describe("Steps that have fallen due, run or not"));
    page.add(Watch("Steps", [&bench] { return bench.game.stepCount; })
                 .decimals(0)
                 .plotting(&bench.plots.steps)
                 .describe("Steps that have run. The plot is 1 for each that ran, and 0 for each that was withheld"));
    if (bench.realTime) {
        page.add(Watch("Frame time", &bench.pacing.frameTime)
                     .units("ms")
                     .describe("Real time from one picture to the next"));
    }
}

} // namespace

Submenu timePage(Workbench& bench) {
    return Submenu("Time", std::bind_front(fillTime, std::ref(bench))).describe("Pause, step and slow the game");
}

} // namespace stillwell::pages
