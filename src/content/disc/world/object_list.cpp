#include "content/disc/world/object_list.h"

#include "base/text.h"
#include "content/disc/models/space.h"

#include <algorithm>

namespace stillwell::content::disc {
namespace {

/// The words of the next line that has any. Only the order of a line's fields is known, so its punctuation is ignored.
std::vector<std::string_view> readFields(ByteReader& text) {
    constexpr std::string_view punctuation{"{}(),\"' \t\r\n\0", 12};
    std::vector<std::string_view> fields;
    while (fields.empty()) {
        text.require(!text.atEnd(), "the list has fewer objects than it says");
        std::string_view line = text.bytes(std::min(text.rest().find('\n'), text.left() - 1) + 1);
        while (!line.empty()) {
            const std::size_t length = std::min(line.find_first_of(punctuation), line.size());
            if (length > 0) {
                fields.push_back(line.substr(0, length));
            }
            line.remove_prefix(std::max<std::size_t>(length, 1));
        }
    }
    return fields;
}

/// RRGGBBAA, in decimal or in hexadecimal. Every tint that the game uses is opaque, which tells the two apart.
Color tintOf(std::string_view field) {
    if (const auto word = parseNumber<std::int64_t>(field); word && (*word & 0xFF) == 0xFF) {
        const auto byte = [&](int shift) { return static_cast<std::uint8_t>(*word >> shift); };
        return {byte(24), byte(16), byte(8)};
    }
    const auto color = parseHexColor(field.starts_with("0x") ? field.substr(2) : field);
    return color && color->a == 0xFF && field.size() >= 8 ? *color : white;
}

ListedObject readListedObject(ByteReader& text) {
    constexpr std::size_t tintField = 11;
    const ByteReader line = text;
    const std::vector<std::string_view> fields = readFields(text);
    const auto number = [&](std::size_t field) {
        const auto value = field < fields.size() ? parseNumber<double>(fields[field]) : std::nullopt;
        line.require(value && std::abs(*value) <= farthestCoordinate,
                     "an object needs a name, a position and a rotation");
        return static_cast<float>(*value);
    };
    return {lowerCase(fields[0]),
            {glm::normalize(Quat{number(7), number(4), number(5), number(6)}), {number(1), number(2), number(3)}},
            fields.size() > tintField ? tintOf(fields[tintField]) : white};
}

} // namespace

std::vector<ListedObject> readObjectList(ByteReader text) {
    constexpr std::size_t mostObjects = 10'000; // The largest level has about 1,000.
    const auto count = parseNumber<std::size_t>(readFields(text).front());
    text.require(count && *count <= mostObjects, "the list does not begin with a count of up to 10,000");
    std::vector<ListedObject> objects;
    while (objects.size() < *count) {
        objects.push_back(readListedObject(text));
    }
    return objects;
}

} // namespace stillwell::content::disc
