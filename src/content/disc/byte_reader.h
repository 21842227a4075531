#pragma once

#include "base/result.h"

#include <bit>
#include <cstdint>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

namespace stillwell::content::disc {

/// Bytes that cannot be read, or are not what their format says. It never leaves content/: see `attempt`.
class Damage : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Runs a reader, and gives what it made or the damage that it met.
template <typename Reader>
auto attempt(const Reader& read) -> Result<decltype(read())> {
    try {
        if constexpr (std::is_void_v<decltype(read())>) {
            read();
            return {};
        } else {
            return read();
        }
    } catch (const Damage& damage) {
        return fail(Error{damage.what()});
    }
}

/// The only way in which the disc's bytes are read. Numbers are little-endian. Whatever would pass the end throws
/// Damage with the entry and the offset, so a format's reader is written as if nothing could go wrong.
///
/// A copy is cheap, has a position of its own, and keeps the bytes alive.
class ByteReader {
public:
    ByteReader() : ByteReader("nothing", {}) {}
    /// `place` is what errors call these bytes, and `origin` is where they lie in it.
    ByteReader(std::string place, std::string bytes, std::uint64_t origin = 0);

    std::uint8_t u8() { return number<std::uint8_t>(); }
    std::uint16_t u16() { return number<std::uint16_t>(); }
    std::uint32_t u32() { return number<std::uint32_t>(); }
    std::uint64_t u64() { return number<std::uint64_t>(); }
    std::int8_t i8() { return static_cast<std::int8_t>(u8()); }
    std::int16_t i16() { return static_cast<std::int16_t>(u16()); }
    std::int32_t i32() { return static_cast<std::int32_t>(u32()); }
    /// NaN and the infinities are damage. Skip a slot that may hold junk.
    float f32();

    std::string_view bytes(std::size_t size) {
        if (size > left()) [[unlikely]] {
            rejectShortage(size);
        }
        position_ += size;
        return {view_.data() + position_ - size, size};
    }
    /// A field of `size` bytes, as far as its first NUL.
    std::string_view text(std::size_t size);
    /// As far as the next NUL, which is passed too.
    std::string_view terminatedText();
    void skip(std::size_t size) { bytes(size); }
    /// The next `size` bytes, as a reader that cannot pass their end.
    ByteReader take(std::size_t size);
    /// A copy at `offset` from this reader's start: `header.at(0x84).u16()`.
    [[nodiscard]] ByteReader at(std::size_t offset) const;

    /// Gives `count` back if that many records of `recordBytes` are left, so that it is safe to allocate for them.
    [[nodiscard]] std::size_t checkedCount(std::uint64_t count, std::size_t recordBytes) const;
    /// Gives `index` back if it is below `limit`. `what` is a noun: "vertex".
    [[nodiscard]] std::size_t checkedIndex(std::uint64_t index, std::size_t limit, std::string_view what) const;
    void require(bool holds, std::string_view complaint) const {
        if (!holds) [[unlikely]] {
            reject(complaint);
        }
    }
    /// A complaint may hold numbers, but no text from the disc: owners paste it into public reports.
    [[noreturn]] void reject(std::string_view complaint) const;

    [[nodiscard]] std::size_t size() const { return view_.size(); }
    [[nodiscard]] std::size_t position() const { return position_; }
    [[nodiscard]] std::size_t left() const { return view_.size() - position_; }
    [[nodiscard]] bool atEnd() const { return left() == 0; }
    /// What is left, without moving.
    [[nodiscard]] std::string_view rest() const { return view_.substr(position_); }
    [[nodiscard]] const std::string& place() const { return source_->place; }

private:
    struct Source {
        std::string place;
        std::string bytes;
        std::uint64_t origin = 0;
    };

    template <typename T>
    T number() {
        static_assert(std::endian::native == std::endian::little);
        T value;
        bytes(sizeof value).copy(reinterpret_cast<char*>(&value), sizeof value);
        return value;
    }
    [[noreturn]] void rejectShortage(std::size_t size) const;

    std::shared_ptr<const Source> source_;
    std::string_view view_;
    std::size_t position_ = 0;
};

} // namespace stillwell::content::disc
