#include "lua/library/libraries.h"
#include "lua/number_text.h"
#include "lua/vm/diagnostics.h"
#include "lua/vm/semantics.h"
#include "lua/vm/tables.h"

#include <charconv>

namespace stillwell::lua {
namespace {

void luaPrint(Call& call) {
    Machine& machine = call.machine();
    const Value toText = readGlobal(machine, machine.heap.fixtures().tostringName);
    std::string line;
    for (int i = 0; i < call.count(); ++i) {
        const Value text = machine.callForValue(toText, call[i]);
        if (!text.isString() && !text.isNumber()) {
            call.raise("'tostring' must return a string to 'print'");
        }
        line += i > 0 ? "\t" : "";
        const std::string piece = displayText(machine.heap, text);
        line.append(piece, 0, piece.find('\0'));
        machine.heap.checkFits(line.size());
    }
    constexpr std::size_t outputCost = 1000; // an endless loop of prints must not bury the host
    call.charge(outputCost + line.size());
    machine.host->print(line);
}

void luaToString(Call& call) {
    const Value value = call.checkPresent(0);
    if (value.isString() || value.isNumber()) {
        call.string(0);
        call.push(call[0]);
    } else {
        constexpr int formattingCost = 60;
        call.charge(formattingCost);
        call.pushString(displayText(heapOf(call), value));
    }
}

void luaToNumber(Call& call) {
    const int base = optionalInteger(call, 1, 10);
    if (base == 10) {
        call.checkPresent(0);
        const std::optional<double> number = call.number(0);
        return call.push(number ? Value(*number) : Value());
    }
    if (base < 2 || base > 36) {
        call.raiseBadArgument(1, "the base must be from 2 to 36");
    }
    call.charge(call.checkString(0).size());
    std::string_view digits = withoutSpaceAround(call.checkString(0));
    digits.remove_prefix(digits.starts_with('+') ? 1 : 0);
    if (base == 16 && (digits.starts_with("0x") || digits.starts_with("0X"))) {
        digits.remove_prefix(2);
    }
    std::uint64_t number = 0;
    const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
    call.push(error == std::errc() && stop == digits.data() + digits.size() ? Value(static_cast<double>(number))
                                                                            : Value());
}

void luaType(Call& call) {
    call.push(heapOf(call).fixtures().typeNames[tagOf(call.checkPresent(0).type())]);
}

Value checkName(Call& call) {
    checkText(call, 0);
    return call[0];
}

void luaGetGlobal(Call& call) {
    call.push(readGlobal(call.machine(), checkName(call)));
}

void luaSetGlobal(Call& call) {
    writeGlobal(call.machine(), checkName(call), call.checkPresent(1));
}

void luaRawGetGlobal(Call& call) {
    call.push(rawGet(heapOf(call), heapOf(call).globals(), checkName(call)));
}

void luaRawSetGlobal(Call& call) {
    rawSet(heapOf(call), heapOf(call).globals(), checkName(call), call.checkPresent(1));
}

void luaGlobals(Call& call) {
    call.push(heapOf(call).globalsValue());
    if (call.count() > 0) {
        heapOf(call).root().globals = call.check(0, Type::Table).index();
    }
}

void luaCollectGarbage(Call& call) {
    constexpr int mostKilobytes = (1 << 22) - 1;
    Heap& heap = heapOf(call);
    heap.root().space.threshold = static_cast<std::uint32_t>(std::clamp(optionalInteger(call, 0, 0), 0, mostKilobytes))
                                  << 10;
    if (heap.collectionIsDue()) {
        call.machine().collect();
    }
}

void luaGcInfo(Call& call) {
    call.push(heapOf(call).used() >> 10);
    call.push(heapOf(call).root().space.threshold >> 10);
}

} // namespace

std::span<const Builtin> basicFunctions() {
    static constexpr auto functions = std::to_array<Builtin>({
        {"print", luaPrint},
        {"tostring", luaToString},
        {"tonumber", luaToNumber},
        {"type", luaType},
        {"getglobal", luaGetGlobal},
        {"setglobal", luaSetGlobal},
        {"rawgetglobal", luaRawGetGlobal},
        {"rawsetglobal", luaRawSetGlobal},
        {"globals", luaGlobals},
        {"collectgarbage", luaCollectGarbage},
        {"gcinfo", luaGcInfo},
    });
    return functions;
}

} // namespace stillwell::lua
