#pragma once

#include "base/result.h"
#include "lua/call.h"
#include "lua/host.h"
#include "lua/options.h"
#include "lua/value.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <initializer_list>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stillwell {
class Hasher;
}

namespace stillwell::lua {

using Values = std::vector<Value>;

struct TableEntry {
    Value key;
    Value value;
};

/// A whole Lua 4.0 world, as a value: copy it, run the copy, and it does exactly what the original would have done.
///
///     lua::State state;
///     lua::Host host;
///     state.run(host, "function area(w, h) return w * h end", "shapes.lua");
///     lua::State saved = state;
///     double area = saved.call(host, saved.global("area"), {3, 4})->front().number();
///
/// A `const State&` is the view for inspection: no const function allocates in the heap or calls a tag method.
/// Only `run` and `call` run Lua code, so every access to a table or global here is raw.
///
/// A function that finds the heap at its limit throws std::bad_alloc. Under `run` or `call` that becomes their error.
class State {
public:
    explicit State(const Options& options = {});
    State(const State& other);
    State(State&& other) noexcept;
    /// Reuses this State's memory, which is about ten times as fast as a fresh copy. It must not be running.
    State& operator=(const State& other);
    State& operator=(State&& other) noexcept;
    ~State();

    // Running. A host function may do this too, within the budget of the outermost call. An error's message is
    // `file:line: cause`, with a traceback on further lines. The State stays usable after any error.

    /// Runs source text or a compiled chunk, and gives what it returns.
    Result<Values> run(Host& host, std::string_view script, std::string_view name);
    /// Makes a function of source text or a compiled chunk, without running it.
    Result<Value> load(std::string_view script, std::string_view name);
    Result<Values> call(Host& host, Value function, std::span<const Value> arguments = {});
    Result<Values> call(Host& host, Value function, std::initializer_list<Value> arguments) {
        return call(host, function, std::span(arguments.begin(), arguments.size()));
    }
    /// Whether the `run` or `call` that has just failed used up its instructions or the heap.
    [[nodiscard]] bool ranAway() const;
    /// Frees what scripts cannot reach. This also happens by itself, at the same moments in every copy.
    void collectGarbage(Host& host);

    // Making values.

    Value newString(std::string_view text);
    Value newTable(int expectedEntries = 0);
    /// A function whose calls go to Host::invoke with this id.
    static Value hostFunction(int id) { return Value::handle(Kind::HostFunction, static_cast<std::uint32_t>(id)); }
    void registerFunction(std::string_view name, int id) { setGlobal(name, hostFunction(id)); }

    int newTag();
    /// Tags come from `newTag`. A nil method removes the present one.
    void setTagMethod(int tag, Event event, Value method);
    void setTag(Value tableOrUserdata, int tag);
    /// The payload is hashed as bytes, so it must hold no padding and no pointer.
    Value newUserdata(int tag, std::span<const std::byte> payload);
    template <typename T>
    Value newUserdataOf(int tag, const T& payload) {
        return newUserdata(tag, std::bit_cast<std::array<std::byte, sizeof(T)>>(payload));
    }
    /// Asks, once for each userdata, for a call of Host::release.
    void releaseWhenCollected(Value userdata);

    // Changing them. These do nothing to a value of the wrong type, or with a nil key.

    void set(Value table, Value key, Value value);
    void setField(Value table, std::string_view name, Value value);
    void setGlobal(std::string_view name, Value value) { setField(globals(), name, value); }
    /// Needs as many bytes as the userdata was made with.
    void setPayload(Value userdata, std::span<const std::byte> payload);
    template <typename T>
    void setPayloadOf(Value userdata, const T& payload) {
        setPayload(userdata, std::bit_cast<std::array<std::byte, sizeof(T)>>(payload));
    }

    // Looking. For a value of the wrong type these give nil or nothing, so look-ups can be chained.

    [[nodiscard]] Value globals() const;
    [[nodiscard]] Value global(std::string_view name) const { return field(globals(), name); }
    [[nodiscard]] Value get(Value table, Value key) const;
    [[nodiscard]] Value field(Value table, std::string_view name) const;
    /// In the order of `next`.
    [[nodiscard]] std::vector<TableEntry> entries(Value table) const;

    /// A string's bytes, which last as long as the handle does.
    [[nodiscard]] std::string_view text(Value string) const;
    /// A number, or a string that reads as one.
    [[nodiscard]] std::optional<double> toNumber(Value value) const;
    /// Any value, as `tostring` gives it.
    [[nodiscard]] std::string toString(Value value) const;
    /// Where a function written in Lua begins.
    [[nodiscard]] std::optional<SourcePlace> definition(Value function) const;
    [[nodiscard]] int tag(Value value) const;
    [[nodiscard]] std::span<const std::byte> payload(Value userdata) const;
    /// Nothing for a function that takes `...`, and for whatever is not written in Lua.
    [[nodiscard]] std::optional<int> parameterCount(Value function) const;
    /// The payload of a userdata that has this tag.
    template <typename T>
    [[nodiscard]] std::optional<T> payloadOf(Value userdata, int expectedTag) const;

    /// Bytes of heap in use, with the garbage since the last collection.
    [[nodiscard]] std::size_t memoryUsed() const;
    /// Bytes that a copy takes: those, and the holes between them.
    [[nodiscard]] std::size_t memoryHeld() const;
    /// Hashes all that scripts can reach, by value. Garbage, addresses, file names and line numbers do not count.
    void hashInto(Hasher& hasher) const;

private:
    std::unique_ptr<Machine> machine_;
};

template <typename T>
std::optional<T> State::payloadOf(Value userdata, int expectedTag) const {
    const std::span<const std::byte> stored = payload(userdata);
    std::array<std::byte, sizeof(T)> bytes{};
    if (tag(userdata) != expectedTag || stored.size() != bytes.size()) {
        return std::nullopt;
    }
    std::copy_n(stored.begin(), bytes.size(), bytes.begin());
    return std::bit_cast<T>(bytes);
}

} // namespace stillwell::lua
