#include "pages/entities.h"
#include "pages/pages.h"

namespace stillwell::pages {
namespace {

constexpr std::size_t mostScriptLines = 500;

Lines scheduleLines(const game::Game& game) {
    Lines lines;
    for (const game::ScheduledCall& call :
         game.script.schedule.calls | std::views::reverse | std::views::take(mostScriptLines)) {
        lines.push_back(fmt::format("in {} ms: {}({})", call.due - game.now(), call.callback,
                                    call.argument ? std::to_string(*call.argument) : ""));
    }
    return lines;
}

Lines handlerLines(const game::Game& game) {
    const game::ScriptState& script = game.script;
    Lines lines;
    const auto add = [&](std::string_view event, const std::string& callback) {
        const auto failure = script.failures.find(callback);
        if (!callback.empty() && lines.size() < mostScriptLines) {
            lines.push_back(
                fmt::format("{}: {}{}", event, callback, failure != script.failures.end() ? " (failing)" : ""));
        }
    };
    add("Update", script.onUpdate);
    add("Level start", script.onLevelStart);
    add("Cheat", script.onCheat);
    for (int port = 0; port < portCount; ++port) {
        for (std::size_t bit = 0; bit < buttonNames.size(); ++bit) {
            add(fmt::format("Pad {} {}", port + 1, buttonNames[bit]), script.padHandlers[port][bit]);
        }
    }
    for (const auto& [key, callback] : script.messageHandlers) {
        add(fmt::format("{}, message {}", titleOf(game.world, key.first), key.second), callback);
    }
    return lines;
}

/// The dearest last, where a log's end shows.
Lines functionLines(Profiler& profiler) {
    profiler.keepTiming();
    std::vector<std::pair<std::string, Profiler::FunctionTime>> times(profiler.functions().begin(),
                                                                      profiler.functions().end());
    std::ranges::stable_sort(times, {}, [](const auto& entry) { return entry.second.total; });
    Lines lines;
    for (const auto& [name, time] : times) {
        lines.push_back(fmt::format("{}: {:.2f} ms in {}, worst {:.3f}", name, time.total, counted(time.calls, "call"),
                                    time.worst));
    }
    return lines;
}

void fillScripts(Workbench& bench, Page& page) {
    const game::Game& game = bench.game;
    Profiler& profiler = bench.profiler;
    profiler.keepTiming();
    page.add(Watch("Heap size", [&game] { return static_cast<double>(game.script.lua.memoryUsed()) / 1024; })
                 .units("KB")
                 .decimals(1)
                 .plotting(&bench.plots.heap)
                 .describe("With the garbage since the last collection"));
    page.add(Log("Schedule", [&game] { return scheduleLines(game); }).describe("Calls that wait for their time"));
    page.add(Log("Handlers", [&game] { return handlerLines(game); }).describe("What calls which function"));
    page.add(Log("Time by function", [&profiler] { return functionLines(profiler); })
                 .describe("Each function that the engine calls, with all that it calls in turn. Measured while you "
                           "look, and for ten seconds more"));
    page.add(Toggle("Trace calls", &profiler.tracing)
                 .resetsTo(false)
                 .describe("Lists each call of a binding, with its file and line"));
    page.add(Text("Trace filter", &profiler.traceFilter)
                 .resetsTo("")
                 .describe("Only calls whose line holds this are listed"));
    page.add(Action("Clear", [&profiler] {
                 profiler.forgetFunctions();
                 profiler.trace.clear();
             }).describe("Empties the times and the trace"));
    page.add(Log("Trace", &profiler.trace));
}

} // namespace

Submenu scriptsPage(Workbench& bench) {
    return Submenu("Scripts", std::bind_front(fillScripts, std::ref(bench)))
        .describe("What scripts wait for, cost and call");
}

} // namespace stillwell::pages
