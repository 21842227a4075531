#pragma once

#include "base/text.h"

#include <limits>
#include <span>
#include <stdexcept>

// The pieces of a replay's text that every kind of line shares (docs/replays.md).
namespace stillwell::timeline {

/// In quotes, with Lua's escapes for all that an editor might not keep.
std::string inQuotes(std::string_view bytes);
/// Whether the text can stand at the end of a line as it is.
bool needsNoQuotes(std::string_view text);
/// A file's bytes, as the lines that follow the one that names it.
std::string blockText(std::string_view bytes);

/// What is wrong with the line that a `ReplayLines` is on.
struct BadLine : std::runtime_error {
    using std::runtime_error::runtime_error;
};

template <typename... Args>
[[noreturn]] void rejectLine(fmt::format_string<Args...> format, Args&&... args) {
    throw BadLine(printable(fmt::format(format, std::forward<Args>(args)...)));
}

/// Reads a replay's lines, a piece at a time. `what` names the piece for an error, which is thrown as BadLine.
class ReplayLines {
public:
    explicit ReplayLines(std::span<const TextLine> lines) : unread_(lines) {}

    /// Goes to the next line that is no comment, after seeing that nothing is left of this one. False at the end.
    bool nextLine();
    [[nodiscard]] int lineNumber() const { return lineNumber_; }
    [[nodiscard]] bool onLastLine() const { return unread_.empty(); }
    [[nodiscard]] bool lineEnded() const { return rest_.empty() || rest_.starts_with('#'); }
    [[nodiscard]] std::string_view peek() const { return rest_; }

    /// Up to white space or one of `stops`.
    std::string_view word(std::string_view what, std::string_view stops = "#");
    /// A word, or anything in quotes.
    std::string text(std::string_view what);
    /// All that is left of the line, with any `#` in it.
    std::string_view rest() { return std::exchange(rest_, {}); }
    /// Takes this character, if it is next.
    bool take(char letter);
    /// Likewise this word, in any letter case.
    bool takeKeyword(std::string_view keyword);
    /// The bytes of the block under this line.
    std::string block();

    template <typename T>
    T number(std::string_view what, T low = std::numeric_limits<T>::lowest(), T high = std::numeric_limits<T>::max()) {
        const std::string_view digits = word(what);
        const auto value = parseNumber<T>(digits);
        if (!value || *value < low || *value > high) {
            rejectLine("'{:.40}' is not {}; give a number from {} to {}", digits, what, low, high);
        }
        return *value;
    }
    /// Exactly this many hexadecimal digits.
    std::uint64_t hex(std::size_t digits);

private:
    std::string quotedText();
    void expectLineEnd() const;

    std::span<const TextLine> unread_;
    std::string_view rest_;
    int lineNumber_ = 1;
};

} // namespace stillwell::timeline
