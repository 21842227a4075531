#pragma once

#include <string_view>

/// Lists a state type's fields once, for hashing and inspecting. It goes in a public section after the fields.
/// Leave out only what cannot decide a later step: scratch memory, caches and shared assets.
/// `visitFields` calls its visitor once, with all of them. A tuple would be simpler, but doubles the time to compile.
#define STILLWELL_FIELDS(...)                                                                                          \
    static constexpr std::string_view fieldNames = #__VA_ARGS__;                                                       \
    template <typename Visitor>                                                                                        \
    decltype(auto) visitFields(Visitor&& visitor) const {                                                              \
        return visitor(__VA_ARGS__);                                                                                   \
    }

namespace stillwell {

template <typename T>
concept HasFields = requires { T::fieldNames; };

/// For std::visit: `std::visit(Overloaded{[](const Walking&) {...}, [](const Falling&) {...}}, state)`.
template <typename... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

} // namespace stillwell
