#pragma once

#include <fmt/core.h>
#include <tl/expected.hpp>

#include <string>
#include <utility>

namespace stillwell {

/// What went wrong, for a person to read: place, cause and remedy.
struct Error {
    std::string message;
};

template <typename T = void>
using Result = tl::expected<T, Error>;

/// Converts to any failed Result: `return fail("{}:{}: size= is missing", file, line);`
template <typename... Args>
tl::unexpected<Error> fail(fmt::format_string<Args...> format, Args&&... args) {
    return tl::unexpected(Error{fmt::format(format, std::forward<Args>(args)...)});
}

/// Passes another Result's error on: `if (!level) { return fail(level.error()); }`
inline tl::unexpected<Error> fail(Error error) {
    return tl::unexpected(std::move(error));
}

} // namespace stillwell
