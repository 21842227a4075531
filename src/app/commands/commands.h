#pragma once

#include "base/result.h"

#include <nlohmann/json_fwd.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace stillwell::app {

class Runner;

using Json = nlohmann::ordered_json;

/// Runs one line of the command protocol (docs/commands.md).
Result<Json> runCommand(Runner& runner, std::string_view line);
/// For a command inside an input script, which has nowhere to answer and may not run frames.
Result<> runConsoleLine(Runner& runner, std::string_view line);

/// A line for each command, beginning with its name.
std::vector<std::string> commandHelp(const Runner& runner);

/// `{"ok":true,"value":...}` or `{"ok":false,"error":"..."}`, on one line, and valid JSON whatever bytes it holds.
std::string answerLine(const Result<Json>& answer);

} // namespace stillwell::app
