#pragma once

#include "base/random.h"
#include "lua/options.h"
#include "lua/value.h"
#include "lua/vm/instruction.h"

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>

// What lies in the heap. Objects refer to each other by offset, so the heap's bytes mean the same at any address.
// Every object that can be a key starts with its hash.
namespace stillwell::lua {

/// Bytes from the start of the heap. The Root is at 0, so that also means "none".
using Offset = std::uint32_t;

/// Whether the value's index is an Offset.
constexpr bool isObject(Value value) {
    return value.isString() || (value.kind() >= Kind::Closure && value.kind() != Kind::Nil) ||
           value.kind() == Kind::Routine;
}

/// The array of T that follows an object.
template <typename T, typename Head>
T* trailing(Head* head) {
    return reinterpret_cast<T*>(head + 1);
}

/// Followed by its bytes and a zero. There is one for each distinct text.
struct StringObject {
    /// Lua 4.0's own hash, which decides the order of traversal. It is slow, so it stays 0 until the string is first
    /// stored as a key. A look-up before that searches the wrong chain, and rightly finds nothing.
    std::uint32_t orderHash;
    std::uint32_t length;
};

struct Slot {
    Value key; ///< Nil if the slot was never used. A key with a nil value is dead, but keeps its slot.
    Value value;
};

/// Lua 4.0's own layout, since scripts can see the order of the slots.
struct Table {
    static constexpr std::uint32_t noLink = ~0U;
    static constexpr std::uint32_t smallestSize = 4;
    static constexpr std::size_t bytesPerSlot = sizeof(Slot) + sizeof(std::uint32_t);

    std::uint32_t serial;
    int tag;
    Offset slots;         ///< An array of Slots, and then for each the number of the next slot in its chain.
    std::uint32_t mask;   ///< The number of slots, a power of two, less one.
    std::uint32_t cursor; ///< The highest slot with no key.
    std::uint32_t unused;

    [[nodiscard]] std::uint32_t size() const { return mask + 1; }
};

/// Followed by its payload.
struct Userdata {
    std::uint32_t serial;
    int tag;
    std::uint32_t size;
    Offset nextWatched; ///< In the list of those whose end the host wants to hear of.
};

/// Followed by its upvalues.
struct Closure {
    std::uint32_t serial;
    Offset routine;
    std::uint64_t upvalueCount;

    std::span<Value> upvalues() { return {trailing<Value>(this), upvalueCount}; }
};

/// The variable or field that an operand was read from.
struct Origin {
    enum class Sort : std::uint8_t { Unknown, Local, Global, Field };
    static constexpr std::uint32_t sortMask = 3;

    std::uint32_t bits = 0; ///< The name's offset, with the sort in its low bits.

    static Origin of(Sort sort, Value name) { return {name.index() | static_cast<std::uint32_t>(sort)}; }
    [[nodiscard]] Sort sort() const { return static_cast<Sort>(bits & sortMask); }
    [[nodiscard]] Value name() const { return Value::handle(Kind::String, bits & ~sortMask); }
};

/// What error messages need to know about an instruction.
struct Note {
    int line;
    std::uint32_t firstOrigin; ///< Those of its operands follow each other from here.
};

/// A function's code. Followed by its instructions, the objects that they use, a Note for each, and the Origins.
struct Routine {
    std::uint32_t frameBytes;
    std::uint32_t plainArity; ///< With this many arguments or more, a call needs no preparation.
    std::uint32_t codeBytes;
    std::uint16_t parameterCount;
    bool isVararg;
    std::uint32_t referenceCount;
    std::uint32_t totalBytes;
    int lineDefined; ///< 0 for a main chunk.
    Offset file;
    std::uint64_t digest; ///< Of what it does, for State::hashInto.

    Instruction* code() { return trailing<Instruction>(this); }
    Value* references() { return reinterpret_cast<Value*>(trailing<std::byte>(this) + codeBytes); }
    Note* notes() { return reinterpret_cast<Note*>(references() + referenceCount); }
    Origin* origins() { return reinterpret_cast<Origin*>(notes() + codeBytes / sizeof(Instruction)); }
};

constexpr int tagOf(Type type) {
    return static_cast<int>(type);
}
constexpr int firstNewTag = tagOf(Type::Function) + 1;
constexpr int eventCount = static_cast<int>(Event::Function) + 1;
constexpr std::array<std::string_view, eventCount> eventNames{
    "gettable", "settable", "index", "getglobal", "setglobal", "add",    "sub",
    "mul",      "div",      "pow",   "unm",       "lt",        "concat", "function"};

using TagMethods = std::array<Value, 16>;

/// Free memory, in a list of holes of about the same size.
struct Hole {
    std::uint32_t size;
    Offset next;
};

struct Space {
    Offset cursor = 0; ///< New objects go here, until they reach `limit`.
    Offset limit = 0;
    Offset top = 0;                ///< Nothing lies above it.
    std::uint32_t used = 0;        ///< Bytes, counting all up to `limit`.
    std::uint32_t threshold = 0;   ///< A collection is due when more than this is used.
    std::uint32_t filledBins = 0;  ///< A bit for each list that has a hole.
    std::array<Offset, 32> bins{}; ///< By the highest bit of the size.
};

struct InternedString {
    std::uint32_t hash;
    Offset string;
};

/// Values that the VM itself keeps alive.
struct Fixtures {
    static constexpr int mostTemplatedArguments = 15;

    Value countKey;    ///< "n"
    Value handlerName; ///< "_ERRORMESSAGE"
    Value alertName;   ///< "_ALERT"
    Value tostringName;
    Value noResults; ///< The userdata that `dostring` gives for success.
    Value defaultHandler;
    Value defaultAlert;
    Value defaultPow;
    std::array<Value, eventCount> events;
    std::array<Value, firstNewTag> typeNames;
    std::array<Value, mostTemplatedArguments + 1> argTemplates; ///< This and the next are made when first needed.
    std::array<Value, 256> characters;

    [[nodiscard]] std::span<const Value> all() const { return {&countKey, sizeof(Fixtures) / sizeof(Value)}; }
};

/// All of a State that is not an object.
struct Root {
    Offset globals = 0;
    Offset tagMethods = 0;
    /// A global whose value's bits are above these may have a `getglobal` or `setglobal` method.
    std::uint64_t plainToRead = ~std::uint64_t{0};
    std::uint64_t plainToWrite = ~std::uint64_t{0};
    std::uint32_t serial = 0; ///< Counts objects as they are made.
    Space space;
    int tagCount = 0;
    int tagCapacity = 0;
    Offset strings = 0; ///< An open-addressed set of InternedStrings.
    std::uint32_t stringMask = 0;
    std::uint32_t stringCount = 0;
    Offset watched = 0;
    Random random;
    Options options;
    /// A function that native code called returns to the first of these, as if that were a Call, and goes on to Exit.
    std::array<Instruction, 2> exit;
    Fixtures fixtures;
};

/// Finds objects in a heap. It is one pointer, which the interpreter keeps in a register.
struct Objects {
    std::byte* memory = nullptr;

    template <typename T>
    [[nodiscard]] T& at(Offset offset) const {
        return *reinterpret_cast<T*>(memory + offset);
    }
    [[nodiscard]] Offset offsetOf(const void* object) const {
        return static_cast<Offset>(static_cast<const std::byte*>(object) - memory);
    }

    [[nodiscard]] Root& root() const { return at<Root>(0); }
    [[nodiscard]] Fixtures& fixtures() const { return root().fixtures; }
    [[nodiscard]] Table& table(Value value) const { return at<Table>(value.index()); }
    [[nodiscard]] Table& globals() const { return at<Table>(root().globals); }
    [[nodiscard]] Value globalsValue() const { return Value::handle(Kind::Table, root().globals); }
    [[nodiscard]] Userdata& userdata(Value value) const { return at<Userdata>(value.index()); }
    [[nodiscard]] Closure& closure(Value value) const { return at<Closure>(value.index()); }
    [[nodiscard]] Routine& routineOf(Value function) const { return at<Routine>(closure(function).routine); }

    [[nodiscard]] std::string_view text(Value string) const {
        auto& object = at<StringObject>(string.index());
        return {trailing<char>(&object), object.length};
    }
    [[nodiscard]] std::span<std::byte> payload(Value value) const {
        return {trailing<std::byte>(&userdata(value)), userdata(value).size};
    }

    [[nodiscard]] Slot* slots(const Table& of) const { return &at<Slot>(of.slots); }
    [[nodiscard]] std::uint32_t* links(const Table& of) const {
        return reinterpret_cast<std::uint32_t*>(slots(of) + of.size());
    }

    [[nodiscard]] int tag(Value value) const {
        if (value.isTable()) {
            return table(value).tag;
        }
        return value.isUserdata() ? userdata(value).tag : tagOf(value.type());
    }
    [[nodiscard]] Value& tagMethod(int ofTag, Event event) const {
        return (&at<TagMethods>(root().tagMethods))[ofTag][static_cast<std::size_t>(event)];
    }
};

} // namespace stillwell::lua
