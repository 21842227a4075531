#pragma once

#include "base/result.h"

#include <charconv>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace stillwell {

struct TextLine {
    int number = 0; ///< From 1.
    std::string_view text;
};

/// The lines of a file: trimmed, and none empty.
/// A byte-order mark and any style of line ending are accepted. UTF-16 is refused by name, with `file` as the place.
Result<std::vector<TextLine>> textLines(std::string_view text, std::string_view file);
/// Likewise, for a file in which `#` starts a comment.
Result<std::vector<TextLine>> statementLines(std::string_view text, std::string_view file);

std::string_view withoutByteOrderMark(std::string_view text);
std::string_view trimmed(std::string_view text);
/// Removes the first word from `text`, and the white space around it. Empty when there is none.
std::string_view takeWord(std::string_view& text);
std::vector<std::string_view> splitWords(std::string_view text);
/// Keeps empty fields.
std::vector<std::string_view> splitAt(std::string_view text, char separator);

/// With a question mark for each character that a terminal would obey, other than a tab or a line's end.
std::string printable(std::string_view text);

/// These know ASCII letters only, so that no locale changes them.
bool equalIgnoringCase(std::string_view a, std::string_view b);
std::string lowerCase(std::string_view text);
std::string upperCase(std::string_view text);

/// The whole text as a finite number that fits T, the same in every locale.
template <typename T>
std::optional<T> parseNumber(std::string_view text) {
    if (text.starts_with('+') && !text.starts_with("+-")) {
        text.remove_prefix(1);
    }
    T value{};
    const char* first = text.data();
    const char* end = first + text.size();
    const auto [stop, error] = std::from_chars(first, end, value);
    return error == std::errc{} && stop == end && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

} // namespace stillwell
