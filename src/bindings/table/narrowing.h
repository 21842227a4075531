#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <type_traits>

namespace stillwell::bindings {

/// How the game turns a script's number into a T: a float rounds; an integer truncates and saturates, and NaN gives 0.
template <typename T>
T narrowed(double number) {
    using Limits = std::numeric_limits<T>;
    if constexpr (std::is_floating_point_v<T>) {
        return std::abs(number) > Limits::max() ? std::copysign(Limits::infinity(), number) : static_cast<T>(number);
    } else {
        return std::isnan(number) ? 0 : static_cast<T>(std::clamp<double>(number, Limits::min(), Limits::max()));
    }
}

/// An unsigned argument for which a negative number wraps round, where every other gives 0.
struct WrappingUnsigned {
    std::uint32_t value = 0;

    static WrappingUnsigned from(double number) {
        return {number < 0 ? static_cast<std::uint32_t>(narrowed<std::int32_t>(number))
                           : narrowed<std::uint32_t>(number)};
    }
};

} // namespace stillwell::bindings
