#include "lua/state.h"

#include "lua/compiler/compiler.h"
#include "lua/library/libraries.h"
#include "lua/vm/closures.h"
#include "lua/vm/diagnostics.h"
#include "lua/vm/reachable_hash.h"
#include "lua/vm/semantics.h"
#include "lua/vm/tables.h"
#include "lua/vm/tags.h"

#include <cassert>
#include <utility>

namespace stillwell::lua {

State::State(const Options& options) : machine_(std::make_unique<Machine>(options, allBuiltins())) {
    openLibraries(machine_->heap, options.libraries);
}

State::State(const State& other) : machine_(std::make_unique<Machine>(*other.machine_)) {}
State::State(State&& other) noexcept = default;
State& State::operator=(State&& other) noexcept = default;
State::~State() = default;

State& State::operator=(const State& other) {
    if (this == &other) {
        return *this;
    }
    if (machine_ && machine_->heap.root().options.heapLimit == other.machine_->heap.root().options.heapLimit) {
        assert(machine_->host == nullptr);
        machine_->heap = other.machine_->heap;
        machine_->patterns.reset();
    } else {
        machine_ = std::make_unique<Machine>(*other.machine_);
    }
    return *this;
}

Result<Values> State::run(Host& host, std::string_view script, std::string_view name) {
    return load(script, name).and_then([&](Value function) { return call(host, function); });
}

Result<Value> State::load(std::string_view script, std::string_view name) {
    Heap& heap = machine_->heap;
    if (machine_->host == nullptr) {
        heap.renewAllowance();
    }
    try {
        return loadScript(heap, script, name, readProgram);
    } catch (const std::bad_alloc&) {
        return fail("{}: {}", name, outOfMemoryMessage(heap));
    }
}

Result<Values> State::call(Host& host, Value function, std::span<const Value> arguments) {
    struct {
        Value function;
        std::span<const Value> arguments;
        Values results;
    } request{function, arguments};
    // Two captures, so that the std::function needs no allocation.
    const std::optional<Error> error = machine_->serve(host, *this, [&request, &machine = *machine_] {
        Value* const slot = machine.top;
        machine.push(request.function);
        for (const Value argument : request.arguments) {
            machine.push(argument);
        }
        machine.call(slot);
        request.results.assign(slot, machine.top);
        machine.top = slot;
    });
    if (error) {
        return fail(*error);
    }
    return std::move(request.results);
}

bool State::ranAway() const {
    return machine_->ranAway;
}

void State::collectGarbage(Host& host) {
    machine_->serve(host, *this, [this] { machine_->collect(); });
}

Value State::newString(std::string_view text) {
    return intern(machine_->heap, text);
}

Value State::newTable(int expectedEntries) {
    return makeTable(machine_->heap, std::max(expectedEntries, 0));
}

int State::newTag() {
    return makeTag(machine_->heap);
}

void State::setTagMethod(int tag, Event event, Value method) {
    const bool known = tag >= 0 && tag < machine_->heap.root().tagCount;
    if (known && acceptsMethod(tag, event) && (method.isFunction() || method.isNil())) {
        installTagMethod(machine_->heap, tag, event, method);
    }
}

void State::setTag(Value tableOrUserdata, int tag) {
    Heap& heap = machine_->heap;
    if (!isNewTag(heap, tag)) {
        return;
    }
    if (tableOrUserdata.isTable()) {
        heap.table(tableOrUserdata).tag = tag;
    } else if (tableOrUserdata.isUserdata()) {
        heap.userdata(tableOrUserdata).tag = tag;
    }
}

Value State::newUserdata(int tag, std::span<const std::byte> payload) {
    return makeUserdata(machine_->heap, isNewTag(machine_->heap, tag) ? tag : tagOf(Type::Userdata), payload);
}

void State::releaseWhenCollected(Value userdata) {
    if (userdata.isUserdata()) {
        Heap& heap = machine_->heap;
        heap.userdata(userdata).nextWatched = std::exchange(heap.root().watched, userdata.index());
    }
}

void State::set(Value table, Value key, Value value) {
    if (table.isTable() && !key.isNil()) {
        rawSet(machine_->heap, machine_->heap.table(table), key, value);
    }
}

void State::setField(Value table, std::string_view name, Value value) {
    set(table, newString(name), value);
}

void State::setPayload(Value userdata, std::span<const std::byte> payload) {
    if (userdata.isUserdata() && payload.size() == machine_->heap.payload(userdata).size()) {
        std::ranges::copy(payload, machine_->heap.payload(userdata).begin());
    }
}

Value State::globals() const {
    return machine_->heap.globalsValue();
}

Value State::get(Value table, Value key) const {
    Meter unmetered;
    return table.isTable() && !key.isNil() ? rawGet(machine_->heap, machine_->heap.table(table), key, unmetered)
                                           : Value();
}

Value State::field(Value table, std::string_view name) const {
    return get(table, findString(machine_->heap, name));
}

std::vector<TableEntry> State::entries(Value table) const {
    std::vector<TableEntry> found;
    if (table.isTable()) {
        const Heap& heap = machine_->heap;
        for (const Slot& slot : std::span(heap.slots(heap.table(table)), heap.table(table).size())) {
            if (!slot.value.isNil()) {
                found.push_back({slot.key, slot.value});
            }
        }
    }
    return found;
}

std::string_view State::text(Value string) const {
    return string.isString() ? machine_->heap.text(string) : std::string_view();
}

std::optional<double> State::toNumber(Value value) const {
    return coerceToNumber(machine_->heap, value);
}

std::string State::toString(Value value) const {
    return displayText(machine_->heap, value);
}

std::optional<SourcePlace> State::definition(Value function) const {
    if (function.kind() != Kind::Closure) {
        return std::nullopt;
    }
    return placeOfDefinition(machine_->heap, machine_->heap.routineOf(function));
}

std::optional<int> State::parameterCount(Value function) const {
    if (function.kind() != Kind::Closure || machine_->heap.routineOf(function).isVararg) {
        return std::nullopt;
    }
    return machine_->heap.routineOf(function).parameterCount;
}

int State::tag(Value value) const {
    return machine_->heap.tag(value);
}

std::span<const std::byte> State::payload(Value userdata) const {
    return userdata.isUserdata() ? machine_->heap.payload(userdata) : std::span<std::byte>();
}

std::size_t State::memoryHeld() const {
    return machine_->heap.root().space.top;
}

std::size_t State::memoryUsed() const {
    return machine_->heap.used();
}

void State::hashInto(Hasher& hasher) const {
    hashReachable(machine_->heap, hasher);
}

} // namespace stillwell::lua
