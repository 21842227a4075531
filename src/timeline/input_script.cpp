#include "timeline/input_script.h"

#include "base/text.h"

namespace stillwell::timeline {
namespace {

/// A comment "# ai-seed N" before the first event.
std::optional<std::uint64_t> leadingAiSeed(std::string_view text) {
    for (text = trimmed(withoutByteOrderMark(text)); text.starts_with('#');) {
        std::string_view comment = text.substr(1, text.find_first_of("\r\n") - 1);
        text = trimmed(text.substr(comment.size() + 1));
        if (equalIgnoringCase(takeWord(comment), "ai-seed")) {
            return parseNumber<std::uint64_t>(takeWord(comment));
        }
    }
    return std::nullopt;
}

} // namespace

Result<InputScript> parseInputScript(std::string_view text, std::string_view file) {
    const auto lines = statementLines(text, file);
    if (!lines) {
        return fail(lines.error());
    }
    InputScript script{std::string(file), {}, leadingAiSeed(text)};
    for (auto [number, line] : *lines) {
        const std::string_view word = takeWord(line);
        const auto frame = parseNumber<std::int64_t>(word);
        if (!frame || *frame < 0) {
            return fail("{}:{}: '{}' is not a frame; begin with a whole number from 0, as in: 30 tap cross", file,
                        number, word);
        }
        if (!script.events.empty() && *frame < script.events.back().frame) {
            return fail("{}:{}: frame {} comes after frame {}; put the lines in order", file, number, *frame,
                        script.events.back().frame);
        }
        auto action = parsePadAction(line);
        if (!action) {
            return fail("{}:{}: {}", file, number, action.error().message);
        }
        script.events.push_back({*frame, std::move(*action), number});
    }
    return script;
}

} // namespace stillwell::timeline
