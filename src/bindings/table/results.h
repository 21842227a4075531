#pragma once

#include "bindings/table/script_classes.h"
#include "bindings/table/signature.h"
#include "game/script/runtime.h"

// How a binding's C++ result reaches its script: one value at most, with true as 1, and false or nothing as nil.
namespace stillwell::bindings {

template <typename T>
constexpr std::optional<ValueType> resultTypeOf() {
    if constexpr (std::is_void_v<T>) {
        return std::nullopt;
    } else if constexpr (requires(T result) { result.has_value(); }) {
        return resultTypeOf<typename T::value_type>();
    } else if constexpr (std::is_same_v<T, bool>) {
        return ValueType::Boolean;
    } else if constexpr (std::is_arithmetic_v<T>) {
        return ValueType::Number;
    } else if constexpr (std::is_same_v<T, sim::Handle>) {
        return ValueType::Handle;
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        return ValueType::String;
    } else {
        return ValueType::Userdata;
    }
}

template <typename T>
void pushResult(lua::Call& call, const T& result) {
    if constexpr (requires { result.has_value(); }) {
        result ? pushResult(call, *result) : call.push({});
    } else if constexpr (std::is_same_v<T, bool>) {
        call.push(lua::Value::boolean(result));
    } else if constexpr (std::is_arithmetic_v<T>) {
        call.push(static_cast<double>(result));
    } else if constexpr (std::is_same_v<T, sim::Handle>) {
        call.push(game::toLua(result));
    } else if constexpr (std::is_convertible_v<T, std::string_view>) {
        call.pushString(result);
    } else if constexpr (std::is_same_v<T, Vec3>) {
        call.push(newVector(call.state(), Vec4(result, 1)));
    } else {
        call.push(result);
    }
}

/// What a binding gives when it has nothing to give: 0, no handle, or nil.
void pushEmptyResult(lua::Call& call, std::optional<ValueType> type);

} // namespace stillwell::bindings
