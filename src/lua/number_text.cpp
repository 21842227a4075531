#include "lua/number_text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdint>
#include <limits>

namespace stillwell::lua {
namespace {

/// For a numeral that no double can hold: whether it is too large, rather than too small.
bool isHugeNumeral(std::string_view numeral, bool hex) {
    const std::size_t mark = std::min(numeral.find_first_of(hex ? "pP" : "eE"), numeral.size());
    const double exponent = mark < numeral.size() ? textToNumber(numeral.substr(mark + 1)).value_or(0) : 0;
    const auto point = static_cast<double>(std::min(numeral.find('.'), mark));
    const auto firstDigit = static_cast<double>(numeral.find_first_not_of("0."));
    return (point - firstDigit) * (hex ? 4 : 1) + exponent > 0;
}

std::optional<double> unsignedNumeral(std::string_view text) {
    const bool hex = text.starts_with("0x") || text.starts_with("0X");
    text.remove_prefix(hex ? 2 : 0);
    if (text.empty() || text.starts_with('-')) {
        return std::nullopt;
    }
    double number = 0;
    const auto form = hex ? std::chars_format::hex : std::chars_format::general;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number, form);
    if (stop != text.data() + text.size()) {
        return std::nullopt;
    }
    if (error == std::errc::result_out_of_range) {
        return isHugeNumeral(text, hex) ? std::numeric_limits<double>::infinity() : 0;
    }
    return number;
}

} // namespace

std::string_view numberToText(double number, NumberBuffer& buffer) {
    char* first = buffer.data();
    char* last = first + buffer.size();
    if (std::abs(number) < 1e15) {
        const auto whole = static_cast<std::int64_t>(number);
        if (static_cast<double>(whole) == number && (whole != 0 || !std::signbit(number))) {
            return {first, std::to_chars(first, last, whole).ptr};
        }
    }
    return {first, std::to_chars(first, last, number, std::chars_format::general, 16).ptr};
}

std::string_view withoutSpaceAround(std::string_view text) {
    while (!text.empty() && isSpace(text.front())) {
        text.remove_prefix(1);
    }
    while (!text.empty() && isSpace(text.back())) {
        text.remove_suffix(1);
    }
    return text;
}

std::optional<double> textToNumber(std::string_view text) {
    text = withoutSpaceAround(text);
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative || text.starts_with('+') ? 1 : 0);
    const std::optional<double> magnitude = unsignedNumeral(text);
    return magnitude && negative ? -*magnitude : magnitude;
}

} // namespace stillwell::lua
