#pragma once

#include "devmenu/completion.h"

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>

namespace stillwell::devmenu {

/// A line editor on the terminal, with history and completion. It never blocks for longer than it is told to, so a
/// game can poll it once a frame. Make at most one, and only when standard input is a terminal.
class Prompt {
public:
    /// With a file, the history lasts from run to run.
    Prompt(std::string text, Completer complete, std::filesystem::path historyFile = {});
    Prompt(const Prompt&) = delete;
    Prompt& operator=(const Prompt&) = delete;
    ~Prompt();

    /// Takes the keys that have been typed, and gives a line if they finish one. Print its answer before polling again.
    std::optional<std::string> poll(std::chrono::milliseconds wait = {});
    /// After Ctrl+D on an empty line, or when the terminal has gone.
    [[nodiscard]] bool ended() const;
    /// Takes the prompt off the screen so that something else can be printed. The next `poll` puts it back.
    void makeRoom();

private:
    class Editor;
    std::unique_ptr<Editor> editor_;
};

} // namespace stillwell::devmenu
