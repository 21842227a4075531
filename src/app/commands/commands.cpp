#include "app/commands/commands.h"

#include "app/commands/game_json.h"
#include "app/commands/lua_json.h"
#include "app/runner.h"
#include "base/text.h"
#include "ui/canvas.h"
#include "ui/error_banner.h"

#include <nlohmann/json.hpp>

namespace stillwell::app {
namespace {

Result<Json> stepCommand(Runner& runner, std::string_view argument) {
    const auto count = argument.empty() ? 1 : parseNumber<std::int64_t>(argument);
    if (!count || *count < 0) {
        return fail("'{}' is not a number of frames; try: step 30", argument);
    }
    runner.runFrames(*count);
    return runner.outcome().map([&] { return Json(runner.game().stepCount); });
}

Result<Json> rewindCommand(Runner& runner, std::string_view argument) {
    const auto count = parseNumber<std::int64_t>(argument);
    if (!count || *count < 0) {
        return fail("'{}' is not a number of steps; try: rewind 30", argument);
    }
    return runner.rewinder().goBack(*count).map([&] { return Json(runner.game().stepCount); });
}

Result<Json> padCommand(Runner& runner, std::string_view argument) {
    return timeline::parsePadAction(argument.substr(0, argument.find('#')))
        .and_then([&](const timeline::PadAction& action) { return runner.applyPadAction(action); })
        .map([] { return Json(); });
}

Result<Json> luaCommand(Runner& runner, std::string_view code) {
    const std::string source = code.starts_with('=') ? fmt::format("return {}", code.substr(1)) : std::string(code);
    return runner.apply(game::LuaEdit{source}).and_then([&](const lua::Values& results) {
        return luaJson(runner.game().script.lua, results);
    });
}

Result<Json> screenCommand(Runner& runner, std::string_view /*argument*/) {
    ui::Canvas canvas;
    canvas.hiddenParts = runner.viewer().hiddenHudParts;
    runner.game().draw(canvas);
    ui::drawErrorBanner(canvas, runner.viewer().reloadError);
    runner.debug().addToList(canvas.list, runner.options().size);
    return screenJson(runner.game().modeName(), canvas.list);
}

Result<Json> worldCommand(Runner& runner, std::string_view /*argument*/) {
    return worldJson(runner.game(), runner.viewer().mainView(runner.game()));
}

Result<Json> hashCommand(Runner& runner, std::string_view /*argument*/) {
    return Json(fmt::format("{:016x}", runner.game().hash()));
}

Result<Json> screenshotCommand(Runner& runner, std::string_view file) {
    if (file.size() > 2 && file.front() == '"' && file.back() == '"') {
        file = file.substr(1, file.size() - 2);
    }
    if (file.empty()) {
        return fail("screenshot needs a file, as in: screenshot street.png");
    }
    return runner.saveScreenshot(file).map([](const std::string& summary) { return Json(summary); });
}

Result<Json> quitCommand(Runner& runner, std::string_view /*argument*/) {
    runner.quit();
    return Json();
}

Result<Json> helpCommand(Runner& runner, std::string_view /*argument*/) {
    return Json(commandHelp(runner));
}

struct Command {
    std::string_view name;
    std::string_view argument;
    std::string_view help;
    Result<Json> (*run)(Runner&, std::string_view argument);
};

constexpr auto commandTable = std::to_array<Command>({
    {"step", "[N]", "Runs N frames, or one; gives the step count", stepCommand},
    {"pad", "ACTION", "An input-script line without its frame, from the next frame", padCommand},
    {"lua", "CODE", "Runs Lua in the game; gives its results. lua =EXPR gives a value", luaCommand},
    {"screen", "", "The top mode, and every text, sprite and quad on screen", screenCommand},
    {"world", "", "The step count, the humans and the camera", worldCommand},
    {"hash", "", "The hash of the whole game", hashCommand},
    {"rewind", "N", "Goes back N steps, to before that step's edits; gives the step count", rewindCommand},
    {"screenshot", "FILE", "Writes the present frame as a PNG", screenshotCommand},
    {"help", "", "This list", helpCommand},
    {"quit", "", "Ends the run", quitCommand},
});

Result<Json> dispatchCommand(Runner& runner, std::string_view line) {
    const std::string name = lowerCase(takeWord(line));
    if (Result<Json> answer; runner.debug().runCommand(name, line, answer)) {
        return answer;
    }
    const auto* command = std::ranges::find(commandTable, name, &Command::name);
    if (command == commandTable.end()) {
        return fail("there is no command '{}'; help lists them", name);
    }
    if (command->argument.empty() && !line.empty() && !line.starts_with('#')) {
        return fail("{} takes no argument", name);
    }
    runner.reloadSavedFiles();
    return command->run(runner, line);
}

} // namespace

std::vector<std::string> commandHelp(const Runner& runner) {
    std::vector<std::string> lines;
    lines.reserve(commandTable.size());
    for (const Command& command : commandTable) {
        lines.push_back(fmt::format("{}{}{}: {}", command.name, command.argument.empty() ? "" : " ", command.argument,
                                    command.help));
    }
    std::ranges::move(runner.debug().commandHelp(), std::back_inserter(lines));
    return lines;
}

Result<Json> runCommand(Runner& runner, std::string_view line) {
    Result<Json> answer = dispatchCommand(runner, line);
    // `do Time/Step one` has run its step by the time that it answers.
    if (runner.time().stepOwed()) {
        runner.runFrame();
    }
    return answer;
}

Result<> runConsoleLine(Runner& runner, std::string_view line) {
    std::string_view rest = line;
    if (const std::string name = lowerCase(takeWord(rest)); name == "step" || name == "pad") {
        return fail("console cannot run {}; write it as a line of its own", name);
    }
    return dispatchCommand(runner, line).map([](const Json& /*value*/) {});
}

std::string answerLine(const Result<Json>& answer) {
    const Json line =
        answer ? Json{{"ok", true}, {"value", *answer}} : Json{{"ok", false}, {"error", answer.error().message}};
    return line.dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace stillwell::app
