#include "lua/system/system_functions.h"

#include "lua/number_text.h"
#include "lua/system/system_host.h"

#include <cerrno>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <filesystem>
#include <random>
#include <utility>

namespace stillwell::lua {
namespace {

/// Reads characters for as long as `wanted` takes them.
template <typename Wanted>
std::string readWhile(std::FILE* file, Wanted wanted) {
    std::string text;
    int c = std::getc(file);
    for (; c != EOF && wanted(static_cast<char>(c)); c = std::getc(file)) {
        text += static_cast<char>(c);
    }
    std::ungetc(c, file);
    return text;
}

std::string readBytes(std::FILE* file, std::size_t most) {
    std::string text;
    std::array<char, BUFSIZ> block;
    while (const std::size_t count = std::fread(block.data(), 1, std::min(block.size(), most - text.size()), file)) {
        text.append(block.data(), count);
    }
    return text;
}

std::optional<double> readNumber(std::FILE* file) {
    readWhile(file, isSpace);
    char before = 'e';
    return textToNumber(readWhile(file, [&](char c) {
        const bool signFits = toLower(std::exchange(before, c)) == 'e';
        return isDigit(c) || c == '.' || toLower(c) == 'e' || (signFits && (c == '-' || c == '+'));
    }));
}

bool pushIf(Call& call, bool succeeded, std::string_view text) {
    call.push(succeeded ? call.state().newString(text) : Value());
    return succeeded;
}

} // namespace

void pushOutcome(Call& call, bool succeeded) {
    const int error = errno;
    call.push(Value::boolean(succeeded));
    if (!succeeded) {
        call.pushString(std::strerror(error));
        call.push(error);
    }
}

std::string readRest(std::FILE* file) {
    return readBytes(file, std::string::npos);
}

bool readByFormat(Call& call, std::FILE* file, int argument) {
    if (call.number(argument)) {
        const int count = std::max(call.checkInteger(argument), 0);
        const std::string text = readBytes(file, count);
        return pushIf(call, count == 0 || !text.empty(), text);
    }
    const std::string_view format = argument < call.count() ? call.checkString(argument).substr(0, 2) : "*l";
    if (format == "*l") {
        const std::string line = readWhile(file, [](char c) { return c != '\n'; });
        return pushIf(call, std::getc(file) != EOF || !line.empty(), line);
    }
    if (format == "*w") {
        readWhile(file, isSpace);
        const std::string word = readWhile(file, [](char c) { return !isSpace(c); });
        return pushIf(call, !word.empty(), word);
    }
    if (format == "*n") {
        const std::optional<double> number = readNumber(file);
        call.push(number ? Value(*number) : Value());
        return number.has_value();
    }
    if (format != "*a") {
        call.raiseBadArgument(argument, "expected a count, \"*l\", \"*n\", \"*w\" or \"*a\"");
    }
    return pushIf(call, true, readRest(file));
}

void systemClock(Call& call) {
    call.push(static_cast<double>(std::clock()) / CLOCKS_PER_SEC);
}

void systemDate(Call& call) {
    const std::time_t now = std::time(nullptr);
    std::array<char, 256> text;
    const char* format = call[0].isNil() ? "%c" : call.checkCString(0);
    if (std::strftime(text.data(), text.size(), format, std::localtime(&now)) == 0) {
        call.raiseBadArgument(0, "the result must have 1 to 255 characters");
    }
    call.pushString(text.data());
}

void systemExecute(Call& call) {
    std::fflush(nullptr);
    call.push(std::system(call.checkCString(0)));
}

void systemExit(Call& call) {
    throw ExitRequest{call[0].isNil() ? 0 : call.checkInteger(0)};
}

void systemGetEnv(Call& call) {
    const char* value = std::getenv(call.checkCString(0));
    pushIf(call, value != nullptr, value != nullptr ? value : "");
}

/// All that we offer of the debug library: where the function at a level is, with 1 for the caller.
void systemGetInfo(Call& call) {
    const std::optional<ActiveFunction> function = call.activeFunction(call.checkInteger(0) - 1);
    if (!function) {
        return call.push(Value());
    }
    State& state = call.state();
    const Value info = state.newTable();
    state.setField(info, "name", function->name.empty() ? Value() : state.newString(function->name));
    state.setField(info, "what", state.newString(function->lineDefined == 0 ? "main" : "Lua"));
    state.setField(info, "short_src", state.newString(function->place.file));
    state.setField(info, "currentline", function->place.line);
    state.setField(info, "linedefined", function->lineDefined);
    call.push(info);
}

void systemRemove(Call& call) {
    pushOutcome(call, std::remove(call.checkCString(0)) == 0);
}

void systemRename(Call& call) {
    const char* from = call.checkCString(0);
    pushOutcome(call, std::rename(from, call.checkCString(1)) == 0);
}

/// There is only the C locale, so that numbers and letters mean the same everywhere.
void systemSetLocale(Call& call) {
    const std::string_view locale = call.checkString(0);
    pushIf(call, locale == "C" || locale == "POSIX", "C");
}

void systemTmpName(Call& call) {
    std::error_code error;
    std::random_device random;
    const std::filesystem::path folder = std::filesystem::temp_directory_path(error);
    call.pushString((folder / fmt::format("lua_{:08x}{:08x}", random(), random())).string());
}

} // namespace stillwell::lua
