#pragma once

#include <bit>
#include <cstdint>
#include <string>
#include <string_view>

// The writers in this folder follow the formats' published descriptions, and share no code with their readers.

namespace stillwell::test {

/// Little-endian bytes, built in a chain: `ByteWriter().u32(1).text("name", 16).str()`.
class ByteWriter {
public:
    template <typename... Numbers>
    ByteWriter& u8(Numbers... values) {
        return (number(static_cast<std::uint64_t>(values), 1), ...);
    }
    template <typename... Numbers>
    ByteWriter& u16(Numbers... values) {
        return (number(static_cast<std::uint64_t>(values), 2), ...);
    }
    template <typename... Numbers>
    ByteWriter& u32(Numbers... values) {
        return (number(static_cast<std::uint64_t>(values), 4), ...);
    }
    template <typename... Numbers>
    ByteWriter& u64(Numbers... values) {
        return (number(static_cast<std::uint64_t>(values), 8), ...);
    }
    template <typename... Numbers>
    ByteWriter& f32(Numbers... values) {
        return u32(std::bit_cast<std::uint32_t>(static_cast<float>(values))...);
    }

    ByteWriter& bytes(std::string_view more) {
        bytes_ += more;
        return *this;
    }
    /// In a field of `size` bytes, padded with NULs.
    ByteWriter& text(std::string_view characters, std::size_t size) {
        return bytes(characters.substr(0, size)).zeros(size - characters.substr(0, size).size());
    }
    ByteWriter& zeros(std::size_t count) { return bytes(std::string(count, '\0')); }
    /// For a slot that the disc leaves uninitialised. Read as floats, it is NaN.
    ByteWriter& junk(std::size_t count) { return bytes(std::string(count, '\xFF')); }
    ByteWriter& padTo(std::size_t offset) { return zeros(offset - bytes_.size()); }
    ByteWriter& align(std::size_t multiple) { return zeros((multiple - bytes_.size() % multiple) % multiple); }

    [[nodiscard]] std::size_t size() const { return bytes_.size(); }
    [[nodiscard]] std::string str() const { return bytes_; }

private:
    ByteWriter& number(std::uint64_t value, int size) {
        for (int i = 0; i < size; ++i) {
            bytes_ += static_cast<char>(value >> (8 * i));
        }
        return *this;
    }

    std::string bytes_;
};

} // namespace stillwell::test
