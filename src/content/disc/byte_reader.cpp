#include "content/disc/byte_reader.h"

#include <cmath>

namespace stillwell::content::disc {

ByteReader::ByteReader(std::string place, std::string bytes, std::uint64_t origin)
    : source_(std::make_shared<const Source>(Source{std::move(place), std::move(bytes), origin})),
      view_(source_->bytes) {}

float ByteReader::f32() {
    const auto value = std::bit_cast<float>(u32());
    if (!std::isfinite(value)) {
        position_ -= sizeof value;
        reject("a number here is infinite or NaN");
    }
    return value;
}

std::string_view ByteReader::text(std::size_t size) {
    const std::string_view field = bytes(size);
    return field.substr(0, field.find('\0'));
}

std::string_view ByteReader::terminatedText() {
    const std::size_t length = rest().find('\0');
    require(length != std::string_view::npos, "a text here has no end");
    return text(length + 1);
}

ByteReader ByteReader::take(std::size_t size) {
    ByteReader part = *this;
    part.view_ = bytes(size);
    part.position_ = 0;
    return part;
}

ByteReader ByteReader::at(std::size_t offset) const {
    ByteReader moved = *this;
    moved.position_ = 0;
    moved.skip(offset);
    return moved;
}

std::size_t ByteReader::checkedCount(std::uint64_t count, std::size_t recordBytes) const {
    if (recordBytes != 0 && count > left() / recordBytes) {
        reject(fmt::format("{} records of {} bytes do not fit in the {} that are left", count, recordBytes, left()));
    }
    return count;
}

std::size_t ByteReader::checkedIndex(std::uint64_t index, std::size_t limit, std::string_view what) const {
    if (index >= limit) {
        reject(fmt::format("{} {} is asked for, and there are {}", what, index, limit));
    }
    return index;
}

void ByteReader::reject(std::string_view complaint) const {
    const auto start = static_cast<std::uint64_t>(view_.data() - source_->bytes.data());
    throw Damage(fmt::format("{}, offset 0x{:X}: {}", place(), source_->origin + start + position_, complaint));
}

void ByteReader::rejectShortage(std::size_t size) const {
    reject(fmt::format("it is cut short: {} bytes are needed here, and {} are left", size, left()));
}

} // namespace stillwell::content::disc
