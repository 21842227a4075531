#pragma once

#include <string>
#include <vector>

// The manual page and the shell's completion, both made from what `--help` says.
namespace stillwell::app {

struct OptionHelp {
    std::string name;
    std::string form; ///< Of its value, as in "FILE" or "{on,off}". Empty for a flag.
    std::string text;
    std::string group;
    bool positional = false;
};

struct CommandHelp {
    std::string name;
    std::string text;
    std::vector<OptionHelp> options;
    std::vector<CommandHelp> subcommands;
};

std::string manualPage(const CommandHelp& program, std::string_view version);
std::string completionScript(const CommandHelp& program);

} // namespace stillwell::app
