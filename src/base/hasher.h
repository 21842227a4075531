#pragma once

#include "base/fields.h"

#include <bit>
#include <concepts>
#include <cstdint>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <variant>

namespace stillwell {

/// Hashes values, never their bytes, so that padding, addresses and the compiler make no difference.
///
/// `add` takes numbers, enums, text, glm's types, optionals, variants, tuples, ranges, types with STILLWELL_FIELDS,
/// and types with a `void hashInto(Hasher&) const` of their own.
class Hasher {
public:
    void addWord(std::uint64_t word) {
        // One round of XXH64.
        state_ = std::rotl(state_ + word * 0xC2B2AE3D27D4EB4FULL, 31) * 0x9E3779B185EBCA87ULL;
    }
    void addBytes(std::string_view bytes);

    template <typename T>
    void add(const T& value);

    [[nodiscard]] std::uint64_t value() const { return state_ ^ (state_ >> 29); }

private:
    std::uint64_t state_ = 0x27D4EB2F165667C5ULL;
};

template <typename T>
void Hasher::add(const T& value) {
    if constexpr (requires { value.hashInto(*this); }) {
        value.hashInto(*this);
    } else if constexpr (HasFields<T>) {
        value.visitFields([this](const auto&... fields) { (this->add(fields), ...); });
    } else if constexpr (std::is_floating_point_v<T>) {
        addWord(std::bit_cast<std::uint64_t>(static_cast<double>(value)));
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        addWord(static_cast<std::uint64_t>(value));
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        addBytes(value);
    } else if constexpr (requires { value.valueless_by_exception(); }) {
        addWord(value.index());
        std::visit([this](const auto& alternative) { this->add(alternative); }, value);
    } else if constexpr (requires { value.has_value(); }) {
        add(value.has_value());
        if (value) {
            add(*value);
        }
    } else if constexpr (requires { value.begin(), value.size(); }) {
        addWord(value.size());
        for (const auto& element : value) {
            add(element);
        }
    } else if constexpr (requires { T::length(), value[0]; }) {
        for (int i = 0; i < T::length(); ++i) {
            add(value[i]);
        }
    } else if constexpr (requires { std::tuple_size<T>::value; }) {
        std::apply([this](const auto&... elements) { (this->add(elements), ...); }, value);
    } else {
        static_assert(std::is_empty_v<T>, "list this type's fields with STILLWELL_FIELDS");
    }
}

template <typename T>
std::uint64_t hashOf(const T& value) {
    Hasher hasher;
    hasher.add(value);
    return hasher.value();
}

} // namespace stillwell
