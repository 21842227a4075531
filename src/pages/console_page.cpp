#include "base/files.h"
#include "base/text.h"
#include "pages/lua_text.h"
#include "pages/pages.h"

#include <fmt/format.h>

namespace stillwell::pages {
namespace {

class ConsolePage {
public:
    explicit ConsolePage(Workbench& bench) : bench_(bench) {}

    void fill(Page& page) {
        page.add(Text("Run line", [this](std::string_view line) { return enter(line); })
                     .remembering(&lines_)
                     .completing([this](std::string_view line) { return completeLua(bench_.game.script.lua, line); })
                     .tagged(unfinished_.empty() ? "" : "goes on")
                     .describe("Runs Lua in the game and prints its values. An unfinished statement waits for more "
                               "lines, and an empty line drops it. Tab completes a name"));
        page.add(Text("Run file", [this](std::string_view path) { return runFile(trimmed(path)); })
                     .remembering(&files_)
                     .describe("Runs a file of Lua source, or a compiled chunk"));
        page.add(Action("Clear", [this] { bench_.output.clear(); }).describe("Empties the output"));
        page.add(Log("Output", &bench_.output).describe("Results, and all that scripts print or get wrong"));
    }

private:
    Outcome enter(std::string_view line) {
        using Form = ConsoleChunk::Form;
        const std::string begun = std::exchange(unfinished_, {});
        if (trimmed(line).empty()) {
            return begun.empty() ? "" : "Dropped the unfinished statement";
        }
        bench_.output.print(fmt::format("{} {}", begun.empty() ? ">" : ">>", line));
        const std::string typed = begun + std::string(trimmed(line));
        ConsoleChunk chunk = readConsoleChunk(typed);
        if (chunk.form == Form::Unfinished) {
            unfinished_ = typed + '\n';
            return "Waiting for the rest of the statement";
        }
        if (ConsoleChunk alone = readConsoleChunk(line); chunk.form == Form::Wrong && alone.form == Form::Whole) {
            bench_.output.print("Dropped the unfinished statement");
            chunk = std::move(alone);
        }
        return run({std::move(chunk.source)});
    }

    Outcome runFile(std::string_view path) {
        bench_.output.print(fmt::format("> dofile {}", path));
        const auto bytes = readFile(path);
        if (!bytes) {
            bench_.output.print(bytes.error().message);
            return fail(bytes.error());
        }
        return run({*bytes, std::string(path)});
    }

    Outcome run(const game::LuaEdit& code) {
        Outcome outcome = bench_.apply(code).map([this](const lua::Values& results) {
            Lines texts;
            std::ranges::transform(results, std::back_inserter(texts),
                                   std::bind_front(printed, std::cref(bench_.game.script.lua)));
            return fmt::format("{}", fmt::join(texts, "  "));
        });
        if (const std::string& text = outcome ? *outcome : outcome.error().message; !text.empty()) {
            bench_.output.print(text);
        }
        return outcome;
    }

    Workbench& bench_;
    Journal lines_;
    Journal files_;
    std::string unfinished_;
};

} // namespace

Submenu consolePage(Workbench& bench) {
    return Submenu("Lua console", fillFrom<ConsolePage>(bench)).describe("Run Lua in the game's own state");
}

} // namespace stillwell::pages
