#include "app/manuals.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace stillwell::app {
namespace {

std::string inRoff(std::string_view text) {
    std::string escaped = "\\&";
    for (const char letter : text) {
        escaped += letter == '-' ? "\\-" : letter == '\\' ? "\\e" : std::string{letter};
    }
    return escaped;
}

std::string optionEntry(const OptionHelp& option) {
    return fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", inRoff(option.name),
                       inRoff(option.positional ? "" : option.form), inRoff(option.text));
}

std::string subcommandEntries(const CommandHelp& parent, const std::string& prefix) {
    std::string text;
    for (const CommandHelp& command : parent.subcommands) {
        const std::string name = prefix + ' ' + command.name;
        std::string operands;
        std::string options;
        for (const OptionHelp& option : command.options) {
            operands += option.positional ? ' ' + option.name : "";
            options += option.name == "--help" ? "" : optionEntry(option);
        }
        text += !command.subcommands.empty() ? subcommandEntries(command, name)
                                             : fmt::format(".TP\n\\fB{}\\fI{}\\fR\n{}\n.RS\n{}.RE\n", inRoff(name),
                                                           inRoff(operands), inRoff(command.text), options);
    }
    return text;
}

/// The arms of a `case` over the subcommands that have been typed, deepest first.
std::string wordArms(const CommandHelp& command, const std::string& typed) {
    std::string arms;
    std::vector<std::string_view> words;
    for (const CommandHelp& subcommand : command.subcommands) {
        arms += wordArms(subcommand, typed + subcommand.name + ' ');
        words.push_back(subcommand.name);
    }
    for (const OptionHelp& option : command.options) {
        if (!option.positional) {
            words.push_back(option.name);
        }
    }
    return arms + fmt::format("        '{}'*) words='{}' ;;\n", typed, fmt::join(words, " "));
}

/// After an option that takes a value: its choices, or else nothing, which leaves it to the names of files.
std::string valueArms(const CommandHelp& program) {
    std::string arms;
    for (const OptionHelp& option : program.options) {
        std::string choices = option.form.starts_with('{') ? option.form.substr(1, option.form.find('}') - 1) : "";
        std::ranges::replace(choices, ',', ' ');
        arms += option.form.empty() ? "" : fmt::format("        {}) words='{}' ;;\n", option.name, choices);
    }
    return arms;
}

} // namespace

std::string manualPage(const CommandHelp& program, std::string_view version) {
    std::string options;
    std::string_view group;
    for (const OptionHelp& option : program.options) {
        options += std::exchange(group, option.group) == option.group ? "" : fmt::format(".SS {}\n", option.group);
        options += optionEntry(option);
    }
    return fmt::format(R"(.TH STILLWELL 6 "" "stillwell {0}"
.SH NAME
stillwell \- {1}
.SH SYNOPSIS
\fBstillwell\fR [\fIOPTION\fR...]
.br
\fBstillwell\fR \fICOMMAND\fR [\fIARGUMENT\fR...]
.SH DESCRIPTION
Runs Lua 4.0 missions in a playable brawler, under debug menus, with rewind.
With no options it opens a window on its own game.
W A S D move, J and K punch, L grabs and I jumps or uses; F1 and F4 open the debug menus.
.SH OPTIONS
{2}.SH COMMANDS
{3}.SH EXIT STATUS
0 for success, 2 for a bad command line, and 1 for any other failure.
.SH SEE ALSO
The manual, which begins at \fIshare/doc/stillwell/README.md\fR.)",
                       version, inRoff(program.text), options, subcommandEntries(program, program.name));
}

std::string completionScript(const CommandHelp& program) {
    return fmt::format(R"sh(# In zsh, run `autoload bashcompinit && bashcompinit` first.
_stillwell() {{
    local words
    case "${{COMP_WORDS[*]:1:COMP_CWORD-1}} " in
{}    esac
    case ${{COMP_WORDS[COMP_CWORD-1]}} in
{}    esac
    COMPREPLY=($(compgen -W "$words" -- "${{COMP_WORDS[COMP_CWORD]}}"))
    # Options are offered once a dash is typed, so that files are until then.
    [[ ${{COMP_WORDS[COMP_CWORD]}} == -* || $words != -* ]] || COMPREPLY=()
}}
complete -o default -F _stillwell stillwell)sh",
                       wordArms(program, ""), valueArms(program));
}

} // namespace stillwell::app
