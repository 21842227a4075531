#pragma once

#include <array>
#include <optional>
#include <string_view>

// Numbers and characters as the C locale has them, whatever the process's locale is.
namespace stillwell::lua {

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isLower(char c) {
    return c >= 'a' && c <= 'z';
}
constexpr bool isUpper(char c) {
    return c >= 'A' && c <= 'Z';
}
constexpr bool isLetter(char c) {
    return isLower(c) || isUpper(c);
}
constexpr bool isSpace(char c) {
    return c == ' ' || (c >= '\t' && c <= '\r');
}
constexpr char toLower(char c) {
    return isUpper(c) ? static_cast<char>(c - 'A' + 'a') : c;
}
constexpr char toUpper(char c) {
    return isLower(c) ? static_cast<char>(c - 'a' + 'A') : c;
}

using NumberBuffer = std::array<char, 32>;

/// As `%.16g`.
std::string_view numberToText(double number, NumberBuffer& buffer);

/// The whole text as `strtod` reads it, with white space allowed around it.
std::optional<double> textToNumber(std::string_view text);

std::string_view withoutSpaceAround(std::string_view text);

} // namespace stillwell::lua
