#pragma once

#include <bit>
#include <cstdint>

namespace stillwell::lua {

/// In the order of the tags that Lua 4.0 gives them.
enum class Type : std::uint8_t { Userdata, Nil, Number, String, Table, Function };

/// As the function `type` spells it.
const char* typeName(Type type);

/// How the VM tells values apart: the upper half of a value's bits. All lie among the NaNs, above every number.
enum class Kind : std::uint32_t {
    DeadKey = 0xFFFFFFF7,
    Routine,
    String,
    Builtin,
    HostFunction,
    Closure,
    Table,
    Userdata,
    Nil
};

/// A Lua value, in eight bytes. Nil and numbers stand alone. Any other value is a handle into the State that made it,
/// and means the same in copies of that State.
///
/// Holding a handle keeps nothing alive. It is good for as long as scripts can reach the object, and in any case until
/// the State's next `run`, `call` or `collectGarbage`. A host function's arguments and results last until it returns.
class Value {
public:
    constexpr Value() = default;
    /// Every NaN becomes the same one, so that none can pass for a handle.
    constexpr Value(double number) : bits_(number == number ? std::bit_cast<std::uint64_t>(number) : nanBits) {}
    /// Lua 4.0 has no booleans: true is 1 and false is nil.
    static constexpr Value boolean(bool truth) { return truth ? Value(1.0) : Value(); }

    [[nodiscard]] constexpr Type type() const;
    [[nodiscard]] constexpr bool isNil() const { return bits_ == nilBits; }
    [[nodiscard]] constexpr bool isNumber() const { return kind() < Kind::DeadKey; }
    [[nodiscard]] constexpr bool isString() const { return kind() == Kind::String; }
    [[nodiscard]] constexpr bool isTable() const { return kind() == Kind::Table; }
    [[nodiscard]] constexpr bool isFunction() const { return kind() >= Kind::Builtin && kind() <= Kind::Closure; }
    [[nodiscard]] constexpr bool isUserdata() const { return kind() == Kind::Userdata; }

    /// A NaN unless `isNumber()`. State::toNumber also converts strings.
    [[nodiscard]] constexpr double number() const { return std::bit_cast<double>(bits_); }
    /// Equal for the same object, so it finds cycles. Not for hashing or ordering a game.
    [[nodiscard]] constexpr std::uint64_t identity() const { return bits_; }

    /// Lua's `==`.
    friend constexpr bool operator==(Value a, Value b) {
        return a.isNumber() ? a.number() == b.number() : a.bits_ == b.bits_;
    }

    // The rest is for the VM.
    static constexpr Value fromBits(std::uint64_t bits) { return std::bit_cast<Value>(bits); }
    static constexpr Value handle(Kind kind, std::uint32_t index) {
        return fromBits(static_cast<std::uint64_t>(kind) << 32 | index);
    }
    [[nodiscard]] constexpr Kind kind() const { return static_cast<Kind>(bits_ >> 32); }
    /// An object's offset in the heap, or the number of a native function.
    [[nodiscard]] constexpr std::uint32_t index() const { return static_cast<std::uint32_t>(bits_); }
    [[nodiscard]] constexpr bool isSame(Value other) const { return bits_ == other.bits_; }

private:
    static constexpr std::uint64_t nilBits = ~std::uint64_t{0};
    static constexpr std::uint64_t nanBits = 0x7FF8'0000'0000'0000;

    std::uint64_t bits_ = nilBits;
};

constexpr Type Value::type() const {
    switch (kind()) {
    case Kind::Nil: return Type::Nil;
    case Kind::Userdata: return Type::Userdata;
    case Kind::Table: return Type::Table;
    case Kind::String: return Type::String;
    default: return isNumber() ? Type::Number : Type::Function;
    }
}

/// What a tag method answers. See section 4.8 of the Lua 4.0 manual.
enum class Event : std::uint8_t {
    GetTable,
    SetTable,
    Index,
    GetGlobal,
    SetGlobal,
    Add,
    Sub,
    Mul,
    Div,
    Pow,
    Unm,
    LessThan,
    Concat,
    Function
};

} // namespace stillwell::lua
