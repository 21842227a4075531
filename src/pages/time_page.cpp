#include "net/session.h"
#include "pages/pages.h"
#include "timeline/history/rewinder.h"

namespace stillwell::pages {
namespace {

using viewer::KeyMap;

std::string keyFor(const Workbench& bench, std::string_view hotkey) {
    const auto keys = bench.viewer.keys.bindings();
    const viewer::Key key = std::ranges::find(keys, hotkey, &viewer::KeyBinding::name)->key;
    return key == 0 ? "" : std::string(viewer::keyName(key));
}

Result<> mayControlTime(const Workbench& bench) {
    return bench.network.isGuest() ? fail("only the host can pause or change the speed while connected") : Result<>();
}

Outcome setScale(Workbench& bench, double scale) {
    return mayControlTime(bench).map([&] {
        bench.time.setSpeed(static_cast<int>(std::lround(scale * timeline::normalSpeed)));
        bench.notify(fmt::format("Time scale {}x", bench.time.speed() / 100.0));
        return bench.notice;
    });
}

Result<> pauseAt(Workbench& bench, std::int64_t step) {
    return bench.rewinder.goTo(step).map([&] { bench.time.setPaused(true); });
}

void addPause(Workbench& bench, Page& page) {
    timeline::TimeControl& time = bench.time;
    page.add(Toggle(
                 "Pause", [&bench] { return bench.time.paused() || bench.network.hostHasPaused(); },
                 [&bench](bool on) { return mayControlTime(bench).map([&] { bench.time.setPaused(on); }); })
                 .resetsTo(false)
                 .tagged(keyFor(bench, KeyMap::pauseHotkey))
                 .describe("No step runs. A button tapped meanwhile lands on the next one that does"));
    page.add(Action("Step one", [&bench, &time] { return mayControlTime(bench).map([&] { time.stepOne(); }); })
                 .tagged(keyFor(bench, KeyMap::stepHotkey))
                 .describe("Pauses, and runs exactly one step of 1/30 s. Use its key to step with buttons held"));
}

void addScale(Workbench& bench, Page& page) {
    page.add(Number(
                 "Time scale", [&bench] { return bench.time.speed() / 100.0; },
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
}

void addRewind(Workbench& bench, Page& page) {
    timeline::Rewinder& rewinder = bench.rewinder;
    page.add(Action("Step back", [&bench] { return bench.rewinder.goBack(1).map([&] { bench.time.setPaused(true); }); })
                 .tagged(keyFor(bench, KeyMap::stepBackHotkey))
                 .describe("Pauses, and goes back one step"));
    page.add(Toggle(
                 "Rewind", [&rewinder] { return rewinder.rewinding(); },
                 [&rewinder](bool on) { return rewinder.setRewinding(on); })
                 .resetsTo(false)
                 .tagged(keyFor(bench, KeyMap::rewindHotkey))
                 .describe("Runs the game backwards while it is on, or while its key is held"));
    page.add(Number(
                 "Scrubber", [&bench] { return bench.game.stepCount; },
                 [&bench](std::int64_t step) { return pauseAt(bench, step); })
                 .range(0, static_cast<double>(bench.history.end()))
                 .describe("Pauses at any step. Those ahead are kept until you play on or change something"));
}

void addSlots(Workbench& bench, Page& page) {
    Lines slots;
    for (int slot = 0; slot < timeline::Rewinder::slotCount; ++slot) {
        slots.push_back(fmt::to_string(slot + 1));
    }
    const std::optional<std::int64_t> saved = bench.rewinder.stepInSlot(bench.quickSlot);
    page.add(Choice("Quick slot", slots, &bench.quickSlot).tagged(saved ? fmt::format("step {}", *saved) : "empty"));
    page.add(Action("Quick save",
                    [&bench] {
                        bench.rewinder.saveSlot(bench.quickSlot);
                        return fmt::format("Saved step {} in slot {}", bench.game.stepCount, bench.quickSlot + 1);
                    })
                 .tagged(keyFor(bench, KeyMap::quickSaveHotkey))
                 .describe("Keeps the game and its past in the slot, until the program ends"));
    page.add(Action("Quick load",
                    [&bench] {
                        return bench.rewinder.loadSlot(bench.quickSlot).map([&] {
                            return fmt::format("Loaded step {} from slot {}", bench.game.stepCount,
                                               bench.quickSlot + 1);
                        });
                    })
                 .tagged(keyFor(bench, KeyMap::quickLoadHotkey))
                 .describe("Goes to the slot's game, whatever has happened since"));
}

void addReplays(Workbench& bench, Page& page) {
    page.add(Action("Reload and replay", [&bench] {
                 return bench.reloadSavedFiles().and_then([&] { return bench.rewinder.reloadAndReplay(); });
             }).describe("Loads what you saved where its old text was loaded, and runs your input again to this step"));
    page.add(Toggle("Replay on save", &bench.rewinder.replaysOnSave)
                 .resetsTo(false)
                 .describe("Does that at each save, in place of starting the level again"));
    page.add(Action("Save replay", [&bench] {
                 return bench.saveReplay().map(
                     [](const std::filesystem::path& file) { return "Saved " + file.string(); });
             }).describe("Writes this run up to now into a new file, for --replay"));
}

void addCounts(Workbench& bench, Page& page) {
    page.add(Watch("Frames", [&bench] { return bench.frames; }).describe("Steps that have fallen due, run or not"));
    page.add(Watch("Steps", [&bench] { return bench.game.stepCount; })
                 .decimals(0)
                 .plotting(&bench.plots.steps)
                 .describe("Steps that have run. The plot is 1 for each that ran, and 0 for each that was withheld"));
    page.add(Watch("History", [&bench] { return static_cast<double>(bench.history.bytes()) / (1 << 20); })
                 .decimals(1)
                 .units("MB")
                 .describe("The memory that lets the game go back"));
    if (bench.realTime) {
        page.add(Watch("Frame time", &bench.pacing.frameTime)
                     .units("ms")
                     .describe("Real time from one picture to the next"));
    }
}

void fillTime(Workbench& bench, Page& page) {
    for (const auto add : {addPause, addScale, addRewind, addSlots, addReplays, addCounts}) {
        add(bench, page);
    }
}

} // namespace

Submenu timePage(Workbench& bench) {
    return Submenu("Time", std::bind_front(fillTime, std::ref(bench)))
        .live()
        .describe("Pause, step, slow and rewind the game");
}

} // namespace stillwell::pages
