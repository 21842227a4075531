#pragma once

#include "app/commands/command_stream.h"
#include "devmenu/prompt/prompt.h"

namespace stillwell::app {

/// Commands typed on a terminal: a prompt with history and completion, and answers laid out for a person.
class TerminalCommands final : public CommandSource {
public:
    TerminalCommands(devmenu::Completer complete, const std::filesystem::path& historyFile)
        : prompt_("stillwell> ", std::move(complete), historyFile) {}

    void answerAll(Runner& runner) override;
    void answerWaiting(Runner& runner) override { answer(runner, {}); }
    /// Before something else is printed.
    void makeRoom() { prompt_.makeRoom(); }

private:
    void answer(Runner& runner, std::chrono::milliseconds wait);

    devmenu::Prompt prompt_;
};

} // namespace stillwell::app
