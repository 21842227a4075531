#include "app/debug/terminal_commands.h"

#include "app/process.h"
#include "app/runner.h"
#include "devmenu/commands/commands.h"

#include <nlohmann/json.hpp>

namespace stillwell::app {

void TerminalCommands::answerAll(Runner& runner) {
    for (; !runner.finished(); runner.idle()) {
        answer(runner, longestWait(runner));
    }
}

void TerminalCommands::answer(Runner& runner, std::chrono::milliseconds wait) {
    const auto line = prompt_.poll(wait);
    if (line && !line->empty() && !line->starts_with('#')) {
        const Result<Json> result = runCommand(runner, *line);
        if (const std::string text = result ? devmenu::readable(*result) : "error: " + result.error().message;
            !text.empty()) {
            printLine(text);
        }
    }
    if (prompt_.ended()) {
        runner.quit();
    }
}

} // namespace stillwell::app
