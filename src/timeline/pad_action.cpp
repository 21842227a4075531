#include "timeline/pad_action.h"

#include "base/text.h"

#include <fmt/format.h>

#include <span>

namespace stillwell::timeline {
namespace {

using Words = std::span<const std::string_view>;
using What = decltype(PadAction::what);

std::optional<int> wholeNumberIn(std::string_view word, int low, int high) {
    const auto number = parseNumber<int>(word);
    return number && *number >= low && *number <= high ? number : std::nullopt;
}

Result<Button> parseButton(std::string_view word) {
    if (const auto button = buttonNamed(word)) {
        return *button;
    }
    return fail("'{}' is not a button; use {}", word, fmt::join(buttonNames, ", "));
}

Result<What> parseButtons(SetButtons::How how, Words words) {
    SetButtons action{how};
    for (const auto word : words) {
        const auto button = parseButton(word);
        if (!button) {
            return fail(button.error());
        }
        action.buttons |= *button;
    }
    if (words.empty()) {
        return fail("a button is missing, as in: tap cross");
    }
    return action;
}

Result<What> parseStick(bool raw, Words words) {
    const int low = raw ? 0 : -100;
    const int high = raw ? 255 : 100;
    if (words.size() == 3 && (equalIgnoringCase(words[0], "left") || equalIgnoringCase(words[0], "right"))) {
        const auto x = wholeNumberIn(words[1], low, high);
        const auto y = wholeNumberIn(words[2], low, high);
        if (x && y) {
            const Stick bytes{static_cast<std::uint8_t>(*x), static_cast<std::uint8_t>(*y)};
            return SetStick{equalIgnoringCase(words[0], "left"), raw ? bytes : Stick::reading(Vec2(*x, *y) / 100.0F)};
        }
    }
    return fail("a stick needs left or right, then whole numbers X and Y from {} to {}", low, high);
}

Result<What> parsePressure(Words words) {
    const bool automatic = words.size() == 2 && equalIgnoringCase(words[1], "auto");
    const auto value = words.size() == 2 ? wholeNumberIn(words[1], 0, 255) : std::nullopt;
    if (!automatic && !value) {
        return fail("pressure needs a button, then a value from 0 to 255 or auto");
    }
    return parseButton(words[0]).and_then([&](Button button) -> Result<What> {
        if ((button & buttonsWithoutPressure) != 0) {
            return fail("{} has no pressure", words[0]);
        }
        return PinPressure{button, value};
    });
}

Result<What> parseSteer(Words words) {
    Steer steer;
    if (const auto percent = words.empty() ? std::nullopt : wholeNumberIn(words[0], 1, 100)) {
        steer.travel = static_cast<float>(*percent) / 100;
        words = words.subspan(1);
    }
    for (const auto word : words) {
        const auto fields = splitAt(word, ',');
        const auto x = parseNumber<float>(fields.front());
        const auto y = parseNumber<float>(fields.back());
        if (fields.size() != 2 || !x || !y) {
            return fail("'{}' is not a point X,Y or a first percentage from 1 to 100, as in: steer 80 0,12.5", word);
        }
        steer.points.emplace_back(*x, *y);
    }
    if (steer.points.empty()) {
        return fail("steer needs a point, as in: steer 0,12.5");
    }
    return steer;
}

Result<What> parseConsole(std::string_view line) {
    // Coney's console wants Lua in quotes, and ours does not.
    std::string_view code = line;
    if (equalIgnoringCase(takeWord(code), "lua") && code.size() >= 2 && code.front() == '"' && code.back() == '"') {
        std::string command = "lua ";
        for (std::size_t i = 1; i + 1 < code.size(); ++i) {
            command += code[i] == '\\' && code[i + 1] == '"' ? code[++i] : code[i];
        }
        return ConsoleLine{command};
    }
    return line.empty() ? fail("console needs a command") : Result<What>(ConsoleLine{std::string(line)});
}

Result<What> parseWhat(const std::string& action, std::string_view rest) {
    const auto words = splitWords(rest);
    if (action == "press" || action == "release" || action == "tap") {
        using enum SetButtons::How;
        return parseButtons(action == "press" ? Press : action == "tap" ? Tap : Release, words);
    }
    if (action == "stick" || action == "rawstick") {
        return parseStick(action == "rawstick", words);
    }
    if (action == "connect" || action == "disconnect") {
        return words.empty() ? Result<What>(SetConnected{action == "connect"})
                             : fail("{0} takes no arguments; the port comes first, as in: p2 {0}", action);
    }
    if (action == "pressure") {
        return parsePressure(words);
    }
    if (action == "steer") {
        return parseSteer(words);
    }
    if (action == "console") {
        return parseConsole(rest);
    }
    if (action == "drop-ai") {
        return rest.empty() || parseNumber<std::uint32_t>(rest)
                   ? Result<What>(ConsoleLine{fmt::format("lua Dev.DropAi({})", rest)})
                   : fail("drop-ai takes a human's handle, or nothing");
    }
    return fail("'{}' is not an action; use press, release, tap, stick, rawstick, pressure, steer, connect, "
                "disconnect, console or drop-ai",
                action);
}

} // namespace

Result<PadAction> parsePadAction(std::string_view text) {
    std::string action = lowerCase(takeWord(text));
    const int port = action == "p2" ? 1 : 0;
    if (action == "p1" || action == "p2") {
        action = lowerCase(takeWord(text));
    }
    return parseWhat(action, text).map([port](What what) { return PadAction{port, std::move(what)}; });
}

} // namespace stillwell::timeline
