#include "base/color.h"

#include <charconv>

namespace stillwell {

std::optional<Color> parseHexColor(std::string_view digits) {
    std::uint32_t bits = 0;
    const char* first = digits.data();
    const char* end = first + digits.size();
    if ((digits.size() != 6 && digits.size() != 8) || std::from_chars(first, end, bits, 16).ptr != end) {
        return std::nullopt;
    }
    bits = digits.size() == 6 ? bits << 8 | 0xFF : bits;
    const auto byte = [bits](int shift) { return static_cast<std::uint8_t>(bits >> shift); };
    return Color{byte(24), byte(16), byte(8), byte(0)};
}

} // namespace stillwell
