#pragma once

#include "assets/content.h"
#include "check/vocabulary.h"

#include <functional>

namespace stillwell::check {

/// Scripts that share their globals.
struct Project {
    std::vector<ScriptFile> scripts;
    /// Read for what they define, and not reported on.
    std::vector<ScriptFile> neighbours;
    /// Gives the script that `doFile(name)` would run, which then counts as a neighbour.
    std::function<Result<ScriptFile>(std::string_view name)> findScript = [](std::string_view name) {
        return Result<ScriptFile>(fail("there is no script called '{}'", name));
    };
    /// Whether a `doFile` of a computed name can only run one of the scripts above.
    bool complete = false;
};

/// Each mistake as `file:line: message`, in the order of the files and their lines.
std::vector<std::string> checkScripts(const Project& project, const Vocabulary& vocabulary);

} // namespace stillwell::check
