#pragma once

#include "bindings/table/narrowing.h"
#include "bindings/table/signature.h"
#include "game/game.h"

#include <array>

// The game's argument rules, written once. `Argument<T>` says which parameters a C++ type may stand for, how it is
// read, and for a table how it is written back. Reading never fails: what does not convert is 0, false or no string.
namespace stillwell::bindings {

using OptionalText = std::optional<std::string_view>;

/// One argument of a call that is under way.
struct ArgumentSlot {
    lua::Call& call;
    int index;
    const Parameter& parameter;

    [[nodiscard]] double number() const {
        return index < call.count() ? call.number(index).value_or(0) : parameter.fallback.value_or(0);
    }
    [[nodiscard]] OptionalText text() const;

    // A table's elements count from 0 here. Anything but a table reads as an empty one, and is not written.
    [[nodiscard]] double numberAt(int element) const;
    [[nodiscard]] std::optional<std::string> textAt(int element) const;
    void store(int element, lua::Value value) const { call.state().set(call[index], element + 1, value); }
};

/// Whether the arguments have a form's types. Only an overloaded binding asks.
bool argumentsFit(const Form& form, const lua::Call& call);

template <typename T>
struct Argument;

template <ValueType Type, int TableLength = 0>
struct ArgumentOfType {
    static bool fits(const Parameter& parameter) {
        return parameter.type == Type && parameter.tableLength == TableLength;
    }
};

template <typename T, ValueType Type>
struct NumberArgument : ArgumentOfType<Type> {
    static T read(const ArgumentSlot& slot) { return narrowed<T>(slot.number()); }
};

template <>
struct Argument<double> : NumberArgument<double, ValueType::Number> {};
template <>
struct Argument<float> : NumberArgument<float, ValueType::Single> {};
template <>
struct Argument<std::int32_t> : NumberArgument<std::int32_t, ValueType::Signed> {};
template <>
struct Argument<std::uint32_t> : NumberArgument<std::uint32_t, ValueType::Unsigned> {};

template <>
struct Argument<WrappingUnsigned> : ArgumentOfType<ValueType::Unsigned> {
    static WrappingUnsigned read(const ArgumentSlot& slot) { return WrappingUnsigned::from(slot.number()); }
};

template <>
struct Argument<sim::Handle> : ArgumentOfType<ValueType::Handle> {
    static sim::Handle read(const ArgumentSlot& slot) { return sim::Handle{narrowed<std::uint32_t>(slot.number())}; }
};

template <>
struct Argument<bool> : ArgumentOfType<ValueType::Boolean> {
    static bool read(const ArgumentSlot& slot) { return slot.number() != 0; }
};

template <>
struct Argument<OptionalText> : ArgumentOfType<ValueType::String> {
    static OptionalText read(const ArgumentSlot& slot) { return slot.text(); }
};

/// For a binding that treats no string as an empty one.
template <>
struct Argument<std::string_view> : ArgumentOfType<ValueType::String> {
    static std::string_view read(const ArgumentSlot& slot) { return slot.text().value_or(""); }
};

template <>
struct Argument<lua::Value> : ArgumentOfType<ValueType::Userdata> {
    static lua::Value read(const ArgumentSlot& slot) { return slot.call[slot.index]; }
};

template <typename Table, typename Element, int Length>
struct NumberTableArgument : ArgumentOfType<ValueType::Number, Length> {
    static Table read(const ArgumentSlot& slot) {
        Table table{};
        for (int i = 0; i < Length; ++i) {
            table[i] = narrowed<Element>(slot.numberAt(i));
        }
        return table;
    }
    static void writeBack(const ArgumentSlot& slot, const Table& table) {
        for (int i = 0; i < Length; ++i) {
            slot.store(i, static_cast<double>(table[i]));
        }
    }
};

/// Take it by reference to hand values back.
template <typename Element, std::size_t Length>
struct Argument<std::array<Element, Length>> : NumberTableArgument<std::array<Element, Length>, Element, Length> {};
template <>
struct Argument<Vec3> : NumberTableArgument<Vec3, float, 3> {};

template <std::size_t Length>
using TextTable = std::array<std::optional<std::string>, Length>;

template <std::size_t Length>
struct Argument<TextTable<Length>> : ArgumentOfType<ValueType::String, Length> {
    static TextTable<Length> read(const ArgumentSlot& slot) {
        TextTable<Length> table;
        for (std::size_t i = 0; i < Length; ++i) {
            table[i] = slot.textAt(static_cast<int>(i));
        }
        return table;
    }
    static void writeBack(const ArgumentSlot& slot, const TextTable<Length>& table) {
        for (std::size_t i = 0; i < Length; ++i) {
            slot.store(static_cast<int>(i), table[i] ? slot.call.state().newString(*table[i]) : lua::Value());
        }
    }
};

} // namespace stillwell::bindings
