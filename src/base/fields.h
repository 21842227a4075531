#pragma once

#include <string_view>
#include <tuple>

/// Lists a state type's fields once, for hashing and inspecting. It goes in a public section after the fields.
/// Leave out only what cannot decide a later step: scratch memory, caches and shared assets.
#define STILLWELL_FIELDS(...)                                                                                          \
    static constexpr std::string_view fieldNames = #__VA_ARGS__;                                                       \
    [[nodiscard]] auto fields() const {                                                                                \
        return std::tie(__VA_ARGS__);                                                                                  \
    }

namespace stillwell {

template <typename T>
concept HasFields = requires(const T& value) { value.fields(); };

/// For std::visit: `std::visit(Overloaded{[](const Walking&) {...}, [](const Falling&) {...}}, state)`.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace stillwell
