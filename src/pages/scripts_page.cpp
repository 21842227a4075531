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
    const auto inMilliseconds = [](FunctionTimes::Clock::duration time) {
        return std::chrono::duration<double, std::milli>(time).count();
    };
    profiler.keepTimingFunctions();
    Lines lines;
    for (const FunctionTimes::Function* function : profiler.functions.ranking()) {
        lines.push_back(fmt::format("{:7.3f} ms {} ({}): {:.3f} total, {:.3f} worst, {}", inMilliseconds(function->own),
                                    function->name.empty() ? "function" : function->name, function->place,
                                    inMilliseconds(function->total), inMilliseconds(function->worst),
                                    counted(function->calls, "call")));
    }
    return lines;
}

void fillScripts(Workbench& bench, Page& page) {
    const game::Game& game = bench.game;
    Profiler& profiler = bench.profiler;
    page.add(Watch("Heap size", [&game] { return static_cast<double>(game.script.lua.memoryUsed()) / 1024; })
                 .units("KB")
                 .decimals(1)
                 .plotting(&bench.plots.heap)
                 .describe("With the garbage since the last collection"));
    page.add(Log("Schedule", [&game] { return scheduleLines(game); }).describe("Calls that wait for their time"));
    page.add(Log("Handlers", [&game] { return handlerLines(game); }).describe("What calls which function"));
    page.add(Log("Time by function", [&profiler] { return functionLines(profiler); })
                 .describe("Each Lua function's own time, and its total with the functions that it calls. Measured "
                           "while you look, and for ten seconds more"));
    page.add(Toggle("Trace calls", &profiler.tracing)
                 .resetsTo(false)
                 .describe("Lists each call of a binding, with its file and line"));
    page.add(Text("Trace filter", &profiler.traceFilter)
                 .resetsTo("")
                 .describe("Only calls whose line holds this are listed"));
    page.add(Action("Clear", [&profiler] {
                 profiler.functions.clear();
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
