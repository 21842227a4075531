#include "timeline/replay/event_text.h"

#include "timeline/replay/opening_text.h"

#include <fmt/format.h>

namespace stillwell::timeline {
namespace {

std::string buttonsText(std::uint16_t buttons) {
    std::string text;
    for (std::size_t bit = 0; bit < buttonNames.size(); ++bit) {
        text += (buttons & (1U << bit)) != 0 ? fmt::format(" {}", buttonNames[bit]) : "";
    }
    return text;
}

/// In percent where that gives the same bytes.
std::string stickText(std::string_view side, Stick stick) {
    const Vec2 percent = glm::round(stick.value() * 100.0F) + 0.0F;
    return Stick::reading(percent / 100.0F) == stick ? fmt::format("stick {} {} {}", side, percent.x, percent.y)
                                                     : fmt::format("rawstick {} {} {}", side, stick.x, stick.y);
}

/// Nothing where it is what a digital button gives.
std::optional<int> pinnedPressure(const PadSample& pad, std::size_t bit) {
    PadSample digital;
    digital.set(pad.buttons, true);
    return pad.pressure[bit] == digital.pressure[bit] ? std::nullopt : std::optional<int>(pad.pressure[bit]);
}

std::vector<std::string> actionsBetween(const PadSample& before, const PadSample& after) {
    std::vector<std::string> actions;
    if (before.connected != after.connected) {
        actions.emplace_back(after.connected ? "connect" : "disconnect");
    }
    if (const std::uint16_t released = before.buttons & ~after.buttons; released != 0) {
        actions.push_back("release" + buttonsText(released));
    }
    if (const std::uint16_t pressed = after.buttons & ~before.buttons; pressed != 0) {
        actions.push_back("press" + buttonsText(pressed));
    }
    if (before.left != after.left) {
        actions.push_back(stickText("left", after.left));
    }
    if (before.right != after.right) {
        actions.push_back(stickText("right", after.right));
    }
    for (std::size_t bit = 0; bit < buttonNames.size() && (before.pressure != after.pressure || !actions.empty());
         ++bit) {
        if (const auto pinned = pinnedPressure(after, bit); pinned != pinnedPressure(before, bit)) {
            actions.push_back(
                fmt::format("pressure {} {}", buttonNames[bit], pinned ? fmt::to_string(*pinned) : "auto"));
        }
    }
    return actions;
}

std::string argumentText(const game::PlainValue& value) {
    const auto* texts = std::get_if<std::vector<std::string>>(&value);
    if (texts == nullptr) {
        return std::holds_alternative<std::string>(value) ? inQuotes(std::get<std::string>(value))
                                                          : game::toSource(value);
    }
    std::vector<std::string> sources;
    std::ranges::transform(*texts, std::back_inserter(sources), inQuotes);
    return fmt::format("{{{}}}", fmt::join(sources, ", "));
}

/// Any double, as `toSource` writes it.
double readAnyNumber(ReplayLines& lines) {
    const std::string_view digits = lines.word("a value", ",)}#");
    double number = 0;
    const char* first = digits.data();
    if (const auto [stop, error] = std::from_chars(first, first + digits.size(), number);
        error != std::errc{} || stop != first + digits.size()) {
        rejectLine("'{:.40}' is not a value; give a number, nil, a text in double quotes, or a list in braces", digits);
    }
    return number;
}

/// Elements between commas, up to and including `closer`.
template <typename Read>
auto readList(ReplayLines& lines, char closer, Read read) {
    std::vector<decltype(read(lines))> list;
    while (!lines.take(closer)) {
        if (!list.empty() && !lines.take(',')) {
            rejectLine("a comma or {} is missing here", closer);
        }
        list.push_back(read(lines));
    }
    return list;
}

game::PlainValue readArgument(ReplayLines& lines) {
    const auto readText = [](ReplayLines& from) { return from.text("a text"); };
    if (lines.take('{')) {
        return lines.peek().starts_with('"') ? game::PlainValue(readList(lines, '}', readText))
                                             : readList(lines, '}', readAnyNumber);
    }
    if (equalIgnoringCase(lines.peek().substr(0, 3), "nil")) {
        lines.word("nil", ",)#");
        return {};
    }
    return lines.peek().starts_with('"') ? game::PlainValue(readText(lines)) : readAnyNumber(lines);
}

game::Edit readCall(ReplayLines& lines) {
    game::CallEdit call{std::string(lines.word("a function's name", "(#"))};
    if (!lines.take('(')) {
        rejectLine("an edit is a call, as in: 30 edit Dev.Teleport(1, 2, 0)");
    }
    call.arguments = readList(lines, ')', readArgument);
    return call;
}

game::Edit readLua(ReplayLines& lines) {
    if (!lines.peek().starts_with('"')) {
        return game::LuaEdit{std::string(lines.rest())};
    }
    game::LuaEdit code{lines.text("Lua source")};
    code.name = lines.lineEnded() ? code.name : lines.text("a name");
    return code;
}

Checksum readChecksum(ReplayLines& lines) {
    Checksum checksum{lines.hex(16)};
    while (!lines.lineEnded()) {
        const std::string name = lowerCase(lines.word("a part's name", ":#"));
        lines.take(':');
        const auto hash = static_cast<std::uint16_t>(lines.hex(4));
        // Another version may name other parts.
        if (const auto* part = std::ranges::find(partNames, name); part != partNames.end()) {
            checksum.parts[part - partNames.begin()] = hash;
            checksum.known.set(part - partNames.begin());
        }
    }
    return checksum;
}

/// A line of an input script. Of its console, a replay may use only what stays inside the game.
decltype(ReplayEvent::what) readPadAction(ReplayLines& lines) {
    const std::string_view line = lines.rest();
    auto action = parsePadAction(line.substr(0, line.find('#')));
    if (!action) {
        rejectLine("{:.300}; a replay also has edit, lua, reload, hash and end", action.error().message);
    }
    const auto* console = std::get_if<ConsoleLine>(&action->what);
    if (console == nullptr) {
        return std::move(*action);
    }
    std::string_view code = console->command;
    if (!equalIgnoringCase(takeWord(code), "lua")) {
        rejectLine("a replay may change the game and nothing else, so the only command that it runs is lua");
    }
    return game::LuaEdit{code.starts_with('=') ? fmt::format("return {}", code.substr(1)) : std::string(code)};
}

void readAnotherFile(ReplayLines& lines, std::int64_t step, std::vector<ReplayEvent>& events) {
    auto* edit = events.empty() || events.back().step != step ? nullptr : std::get_if<game::Edit>(&events.back().what);
    auto* reload = std::get_if<game::ReloadEdit>(edit);
    if (reload == nullptr) {
        rejectLine("'and' adds a file to the reload just before it, and there is none");
    }
    reload->files.push_back(readContentFile(lines));
}

} // namespace

std::string padsText(std::int64_t step, const PadSamples& before, const PadSamples& after) {
    std::string text;
    for (int port = 0; port < portCount; ++port) {
        for (const std::string& action : actionsBetween(before[port], after[port])) {
            text += fmt::format("{} {}{}\n", step, port == 0 ? "" : "p2 ", action);
        }
    }
    return text;
}

std::string editText(std::int64_t step, const game::Edit& edit, bool failed) {
    const std::string head = fmt::format("{}{}", step, failed ? " failed" : "");
    const auto callText = [&head](const game::CallEdit& call) {
        std::vector<std::string> arguments;
        std::ranges::transform(call.arguments, std::back_inserter(arguments), argumentText);
        return fmt::format("{} edit {}({})\n", head, call.function, fmt::join(arguments, ", "));
    };
    const auto luaText = [&head](const game::LuaEdit& code) {
        const bool named = code.name != game::LuaEdit{}.name;
        return fmt::format("{} lua {}{}\n", head,
                           !named && needsNoQuotes(code.source) ? code.source : inQuotes(code.source),
                           named ? ' ' + inQuotes(code.name) : "");
    };
    const auto reloadText = [step](const game::ReloadEdit& reload) {
        std::string text = fmt::format("{} {}", step, reload.restartsLevel ? "reload" : "replace");
        for (const ContentFile& file : reload.files) {
            text += (&file == reload.files.data() ? " " : fmt::format("{} and ", step)) + contentFileText(file);
        }
        return reload.files.empty() ? text + '\n' : text;
    };
    return std::visit(Overloaded{callText, luaText, reloadText}, edit);
}

std::string checksumText(std::int64_t step, const Checksum& checksum) {
    std::string text = fmt::format("{} hash {:016x}", step, checksum.whole);
    for (std::size_t part = 0; part < partNames.size(); ++part) {
        text += checksum.known[part] ? fmt::format(" {}:{:04x}", partNames[part], checksum.parts[part]) : "";
    }
    return text + '\n';
}

void readEvent(ReplayLines& lines, std::int64_t step, std::vector<ReplayEvent>& events) {
    const int line = lines.lineNumber();
    const bool failed = lines.takeKeyword("failed");
    const auto add = [&](decltype(ReplayEvent::what) what) { events.push_back({step, std::move(what), line, failed}); };
    if (lines.takeKeyword("hash")) {
        add(readChecksum(lines));
    } else if (lines.takeKeyword("edit")) {
        add(readCall(lines));
    } else if (lines.takeKeyword("lua")) {
        add(readLua(lines));
    } else if (lines.takeKeyword("and")) {
        readAnotherFile(lines, step, events);
    } else if (const bool restarts = lines.takeKeyword("reload"); restarts || lines.takeKeyword("replace")) {
        game::ReloadEdit reload{.restartsLevel = restarts};
        if (!lines.lineEnded()) {
            reload.files.push_back(readContentFile(lines));
        }
        add(std::move(reload));
    } else {
        add(readPadAction(lines));
    }
}

} // namespace stillwell::timeline
