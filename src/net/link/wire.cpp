#include "net/link/wire.h"

#include "base/text.h"

#include <utf8.h>

#include <algorithm>

namespace stillwell::net {

void WireWriter::number(std::uint64_t value) {
    for (; value >= 0x80; value >>= 7) {
        byte(value | 0x80);
    }
    byte(value);
}

void WireWriter::text(std::string_view value) {
    number(value.size());
    bytes += value;
}

std::uint64_t WireReader::number(std::uint64_t most) {
    std::uint64_t value = 0;
    for (int shift = 0; shift < 64 && value <= most; shift += 7) {
        const std::uint8_t part = byte();
        value |= std::uint64_t{part & 0x7FU} << shift;
        if (part < 0x80 && value <= most) {
            return value;
        }
    }
    throw Malformed("a number is out of range");
}

std::string WireReader::label(std::size_t longest) {
    std::string found(text(longest));
    if (asLabel(found, longest) != found) {
        throw Malformed("a name is not plain text");
    }
    return found;
}

std::string_view WireReader::take(std::size_t count) {
    if (count > rest_.size()) {
        throw Malformed("it is cut short");
    }
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
}

void WireReader::expectEnd() const {
    if (!ended()) {
        throw Malformed("bytes are left over at its end");
    }
}

std::string asLabel(std::string_view text, std::size_t longest) {
    std::string label = printable(text.substr(0, longest));
    label.erase(utf8::find_invalid(label.begin(), label.end()), label.end());
    std::ranges::replace_if(label, [](char letter) { return letter == '\n' || letter == '\t'; }, ' ');
    return label;
}

} // namespace stillwell::net
