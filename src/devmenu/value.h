#pragma once

#include "base/result.h"

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace stillwell::devmenu {

using Lines = std::vector<std::string>;

/// What an item holds. Actions and submenus hold nothing.
using Value = std::variant<std::monostate, bool, double, std::string, Lines>;

/// What came of a change: a message for the user, which may be empty, or why it was refused.
using Outcome = Result<std::string>;

/// The double that prints as `number` does: 0.95F gives 0.95, not 0.949999988.
double widened(float number);

template <typename T>
Value toValue(T value) {
    if constexpr (std::same_as<T, float>) {
        return widened(value);
    } else if constexpr (std::is_arithmetic_v<T> && !std::same_as<T, bool>) {
        return static_cast<double>(value);
    } else if constexpr (std::convertible_to<T, std::string_view>) {
        return std::string(std::move(value));
    } else {
        return value;
    }
}

/// Text that `write` reads back as the same value. A toggle's is "on" or "off".
std::string toText(const Value& value);

/// A callback that changes something. It may return nothing, a message, a `Result<>` or an `Outcome`.
template <typename... Args>
class Handler {
public:
    Handler() = default;

    template <std::invocable<Args...> Function>
        requires(!std::same_as<Function, Handler>)
    Handler(Function function)
        : call_([function = std::move(function)](Args... args) mutable -> Outcome {
              using Returned = std::invoke_result_t<Function&, Args...>;
              if constexpr (std::is_void_v<Returned>) {
                  function(args...);
                  return std::string();
              } else if constexpr (std::same_as<Returned, Result<>>) {
                  return function(args...).map([] { return std::string(); });
              } else {
                  return function(args...);
              }
          }) {}

    Outcome operator()(Args... args) const { return call_(args...); }

private:
    std::function<Outcome(Args...)> call_;
};

} // namespace stillwell::devmenu
