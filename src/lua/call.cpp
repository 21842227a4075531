#include "lua/call.h"

#include "lua/number_text.h"
#include "lua/vm/diagnostics.h"
#include "lua/vm/semantics.h"
#include "lua/vm/strings.h"

namespace stillwell::lua {
namespace {

/// A host function has no name of its own, but is usually the value of a global.
std::string_view nativeName(const Machine& machine, Value function) {
    if (function.kind() == Kind::Builtin) {
        return machine.builtins[function.index()].name;
    }
    const Table& globals = machine.heap.globals();
    for (const Slot& slot : std::span(machine.heap.slots(globals), globals.size())) {
        if (slot.value.isSame(function) && slot.key.isString()) {
            return machine.heap.text(slot.key);
        }
    }
    return "?";
}

} // namespace

std::optional<double> Call::convertedNumber(Value value) const {
    if (value.isString()) {
        charge(machine_.heap.text(value).size());
    }
    return coerceToNumber(machine_.heap, value);
}

double Call::checkConvertedNumber(int index) const {
    const std::optional<double> converted = convertedNumber((*this)[index]);
    if (!converted) {
        raiseWrongType(index, Type::Number);
    }
    return *converted;
}

std::optional<std::string_view> Call::string(int index) {
    const Value value = (*this)[index];
    if (value.isNumber()) {
        constexpr int formattingCost = 30;
        NumberBuffer buffer;
        charge(formattingCost);
        arguments_[index] = intern(machine_.heap, numberToText(value.number(), buffer));
        return machine_.heap.text(arguments_[index]);
    }
    return value.isString() ? std::optional(machine_.heap.text(value)) : std::nullopt;
}

std::string_view Call::checkString(int index) {
    if (const Value value = (*this)[index]; value.isString()) [[likely]] {
        return machine_.heap.text(value);
    }
    const std::optional<std::string_view> text = string(index);
    if (!text) {
        raiseWrongType(index, Type::String);
    }
    return *text;
}

const char* Call::checkCString(int index) {
    const std::string_view text = checkString(index);
    if (text.find('\0') != std::string_view::npos) {
        raiseBadArgument(index, "it has a zero byte");
    }
    return text.data(); // every string in the heap is followed by a zero
}

Value Call::check(int index, Type type) const {
    if (index >= count_ || arguments_[index].type() != type) {
        raiseWrongType(index, type);
    }
    return arguments_[index];
}

Value Call::checkPresent(int index) const {
    if (index >= count_) {
        raiseBadArgument(index, "expected a value");
    }
    return arguments_[index];
}

void Call::push(Value result) {
    machine_.push(result);
}

void Call::pushString(std::string_view text) {
    machine_.push(intern(machine_.heap, text));
}

void Call::raise(std::string_view message) const {
    machine_.raise(message);
}

void Call::raiseBadArgument(int index, std::string_view problem) const {
    raise(fmt::format("bad argument #{} to '{}' ({})", index + 1, nativeName(machine_, arguments_[-1]), problem));
}

void Call::raiseWrongType(int index, Type expected) const {
    const char* found = index < count_ ? typeName(arguments_[index].type()) : "no value";
    raiseBadArgument(index, fmt::format("{} expected, got {}", typeName(expected), found));
}

void Call::charge(std::size_t instructions) const {
    machine_.charge(instructions);
}

SourcePlace Call::caller() const {
    return machine_.frame.base != nullptr ? placeOf(machine_.heap, machine_.frame) : SourcePlace{.file = "(host)"};
}

std::optional<ActiveFunction> Call::activeFunction(std::size_t level) const {
    const std::vector<Frame> frames = machine_.frames();
    charge(frames.size());
    return level < frames.size() ? std::optional(describeFrame(machine_.heap, frames, level)) : std::nullopt;
}

State& Call::state() const {
    return *machine_.owner;
}

} // namespace stillwell::lua
