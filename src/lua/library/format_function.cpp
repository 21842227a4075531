#include "lua/library/libraries.h"
#include "lua/library/text_buffer.h"
#include "lua/number_text.h"

#include <charconv>
#include <cmath>

// C's printf, without its dependence on the locale.
namespace stillwell::lua {
namespace {

struct Conversion {
    bool leftAligned = false;
    bool zeroPadded = false;
    bool alternate = false;
    std::string_view plusSign;
    std::size_t width = 0;
    std::optional<std::size_t> precision;
    char letter = 0;
};

using RealBuffer = std::array<char, 512>; // for 309 digits, a point and 99 more

/// Gives the end of the text.
char* realDigits(RealBuffer& buffer, const Conversion& conversion, double magnitude) {
    using enum std::chars_format;
    char* const first = buffer.data();
    const auto write = [&](std::chars_format form, int digits) {
        return std::to_chars(first, first + buffer.size(), magnitude, form, digits).ptr;
    };
    const int precision = static_cast<int>(conversion.precision.value_or(6));
    const char letter = toLower(conversion.letter);
    char* end = write(letter == 'f' ? fixed : letter == 'e' ? scientific : general, precision);
    if (!conversion.alternate || !std::isfinite(magnitude)) {
        return end;
    }
    // With `#` the point is always there, and `g` keeps its last zeros.
    if (letter == 'g') {
        const int decimals = std::max(precision, 1) - 1;
        end = write(scientific, decimals);
        const auto exponent = static_cast<int>(*textToNumber({std::find(first, end, 'e') + 1, end}));
        end = exponent >= -4 && exponent <= decimals ? write(fixed, decimals - exponent) : end;
    }
    if (std::find(first, end, '.') == end) {
        *end = '.';
        std::rotate(std::find(first, end, 'e'), end, end + 1);
        ++end;
    }
    return end;
}

class Formatter {
public:
    explicit Formatter(Call& call) : call_(call), rest_(checkText(call, 0)), out_(heapOf(call)) {}

    void run() {
        call_.charge(rest_.size());
        while (!rest_.empty()) {
            if (!accept('%') || peek() == '%') {
                out_.append(take());
                continue;
            }
            constexpr int conversionCost = 15;
            call_.charge(conversionCost);
            if (rest_.size() > 1 && isDigit(rest_[0]) && rest_[1] == '$') {
                argument_ = take() - '0';
                take();
            } else {
                ++argument_;
            }
            convert(readConversion());
        }
        call_.pushString(out_.text());
    }

private:
    [[nodiscard]] char peek() const { return rest_.empty() ? '\0' : rest_.front(); }

    char take() {
        const char c = peek();
        rest_.remove_prefix(rest_.empty() ? 0 : 1);
        return c;
    }

    bool accept(char c) { return peek() == c && take() == c; }

    std::size_t readCount() {
        std::size_t count = 0;
        for (int digits = 0; isDigit(peek()); ++digits) {
            if (digits == 2) {
                call_.raiseBadArgument(0, "a width or precision may have at most two digits");
            }
            count = count * 10 + (take() - '0');
        }
        return count;
    }

    Conversion readConversion() {
        Conversion conversion;
        for (;; take()) {
            if (peek() == '-') {
                conversion.leftAligned = true;
            } else if (peek() == '0') {
                conversion.zeroPadded = true;
            } else if (peek() == '#') {
                conversion.alternate = true;
            } else if (peek() == '+' || peek() == ' ') {
                conversion.plusSign = peek() == '+' || conversion.plusSign == "+" ? "+" : " ";
            } else {
                break;
            }
        }
        conversion.width = readCount();
        if (accept('.')) {
            conversion.precision = readCount();
        }
        conversion.letter = take();
        return conversion;
    }

    void convert(Conversion conversion) {
        switch (conversion.letter) {
        case 'd':
        case 'i':
        case 'u':
        case 'o':
        case 'x':
        case 'X': return integer(conversion, call_.checkNumber(argument_));
        case 'e':
        case 'E':
        case 'f':
        case 'g':
        case 'G': return real(conversion, call_.checkNumber(argument_));
        case 'c': {
            const auto c = static_cast<char>(call_.checkInteger(argument_));
            conversion.zeroPadded = false;
            return padded(conversion, "", 0, {&c, 1});
        }
        case 's':
            conversion.zeroPadded = false;
            return padded(conversion, "", 0, checkText(call_, argument_).substr(0, conversion.precision.value_or(~0U)));
        case 'q': return literal(checkText(call_, argument_));
        default: call_.raiseBadArgument(0, "'%' must be followed by one of c d e E f g G i o q s u x X %");
        }
    }

    void padded(const Conversion& conversion, std::string_view prefix, std::size_t zeros, std::string_view body) {
        const std::size_t length = prefix.size() + zeros + body.size();
        const std::size_t padding = std::max(conversion.width, length) - length;
        const bool withZeros = conversion.zeroPadded && !conversion.leftAligned;
        out_.append(conversion.leftAligned || withZeros ? 0 : padding, ' ');
        for (const char c : prefix) {
            out_.append(c);
        }
        out_.append(zeros + (withZeros ? padding : 0), '0');
        out_.append(body);
        out_.append(conversion.leftAligned ? padding : 0, ' ');
    }

    void integer(Conversion conversion, double number) {
        const auto whole = static_cast<std::int64_t>(std::isnan(number) ? 0 : std::clamp(number, -0x1p62, 0x1p62));
        auto magnitude = static_cast<std::uint64_t>(std::abs(whole));
        std::string_view prefix = whole < 0 ? "-" : conversion.plusSign;
        const char letter = toLower(conversion.letter);
        if (letter != 'd' && letter != 'i') {
            // Negative numbers wrap at 32 bits, as on the console.
            magnitude = whole < 0 ? static_cast<std::uint32_t>(whole) : magnitude;
            const bool marked = conversion.alternate && letter == 'x' && magnitude != 0;
            prefix = marked ? (conversion.letter == 'X' ? "0X" : "0x") : "";
        }
        NumberBuffer buffer;
        const int base = letter == 'x' ? 16 : letter == 'o' ? 8 : 10;
        char* const end = std::to_chars(buffer.data(), buffer.data() + buffer.size(), magnitude, base).ptr;
        const std::string_view digits = inCaseOf(conversion, buffer.data(), magnitude == 0 ? buffer.data() : end);
        const std::size_t octalMark = conversion.alternate && letter == 'o' ? 1 : 0;
        conversion.zeroPadded = conversion.zeroPadded && !conversion.precision;
        padded(conversion, prefix,
               std::max(conversion.precision.value_or(1), digits.size() + octalMark) - digits.size(), digits);
    }

    void real(Conversion conversion, double number) {
        RealBuffer buffer;
        char* const end = realDigits(buffer, conversion, std::abs(number));
        call_.charge(4 * (end - buffer.data()));
        conversion.zeroPadded = conversion.zeroPadded && std::isfinite(number);
        padded(conversion, std::signbit(number) ? "-" : conversion.plusSign, 0,
               inCaseOf(conversion, buffer.data(), end));
    }

    static std::string_view inCaseOf(const Conversion& conversion, char* first, char* last) {
        if (isUpper(conversion.letter)) {
            std::transform(first, last, first, toUpper);
        }
        return {first, last};
    }

    void literal(std::string_view text) {
        call_.charge(text.size());
        out_.append('"');
        for (const char c : text) {
            if (c == '\0') {
                out_.append("\\000");
                continue;
            }
            if (c == '"' || c == '\\' || c == '\n') {
                out_.append('\\');
            }
            out_.append(c);
        }
        out_.append('"');
    }

    Call& call_;
    std::string_view rest_;
    TextBuffer out_;
    int argument_ = 0;
};

void luaFormat(Call& call) {
    Formatter(call).run();
}

} // namespace

std::span<const Builtin> formatFunctions() {
    static constexpr auto functions = std::to_array<Builtin>({{"format", luaFormat}});
    return functions;
}

} // namespace stillwell::lua
