#include "lua/vm/diagnostics.h"

#include "lua/number_text.h"

namespace stillwell::lua {
namespace {

Origin originIn(Objects heap, Frame frame, int operand) {
    Routine& routine = heap.routineOf(frame.closure());
    return routine.origins()[routine.notes()[frame.pc - routine.code()].firstOrigin + operand];
}

std::string titleOf(const ActiveFunction& function) {
    if (function.lineDefined == 0) {
        return "main chunk";
    }
    return function.name.empty() ? fmt::format("the function of line {}", function.lineDefined)
                                 : fmt::format("function '{}'", function.name);
}

} // namespace

const char* typeName(Type type) {
    constexpr std::array names{"userdata", "nil", "number", "string", "table", "function"};
    return names[static_cast<std::size_t>(type)];
}

std::string SourcePlace::text() const {
    return line > 0 ? fmt::format("{}:{}", file, line) : file;
}

Origin operandOrigin(const Machine& machine, int operand) {
    return originIn(machine.heap, machine.frame, operand);
}

std::string describeOperand(Objects heap, Value value, Origin origin) {
    constexpr std::array sorts{"", "local", "global", "field"};
    std::string type = fmt::format("a {} value", typeName(value.type()));
    if (origin.sort() == Origin::Sort::Unknown) {
        return type;
    }
    return fmt::format("{} '{}' ({})", sorts[static_cast<std::size_t>(origin.sort())], heap.text(origin.name()), type);
}

SourcePlace placeOfDefinition(Objects heap, const Routine& routine) {
    return {.file = std::string(heap.text(Value::handle(Kind::String, routine.file))), .line = routine.lineDefined};
}

SourcePlace placeOf(Objects heap, Frame frame) {
    Routine& routine = heap.routineOf(frame.closure());
    SourcePlace place = placeOfDefinition(heap, routine);
    place.line = routine.notes()[frame.pc - routine.code()].line;
    return place;
}

std::string_view calleeName(Objects heap, Frame caller) {
    const Origin origin = originIn(heap, caller, 0);
    return origin.sort() != Origin::Sort::Unknown ? heap.text(origin.name()) : std::string_view();
}

ActiveFunction describeFrame(Objects heap, std::span<const Frame> frames, std::size_t level) {
    const Frame frame = frames[level];
    ActiveFunction function{.place = placeOf(heap, frame), .lineDefined = heap.routineOf(frame.closure()).lineDefined};
    // A function has no name of its own, so it goes by the one that its caller used.
    if (level + 1 < frames.size() && frame.callOffset() == heap.offsetOf(frames[level + 1].pc)) {
        function.name = calleeName(heap, frames[level + 1]);
    }
    return function;
}

std::string traceback(const Machine& machine) {
    constexpr std::size_t innermostShown = 12;
    constexpr std::size_t outermostShown = 8;
    const std::vector<Frame> frames = machine.frames();
    std::string text = frames.empty() ? "" : "\nstack traceback:";
    for (std::size_t i = 0; i < frames.size(); ++i) {
        if (i == innermostShown && frames.size() > innermostShown + outermostShown + 1) {
            i = frames.size() - outermostShown;
            text += fmt::format("\n    ({} more calls)", i - innermostShown);
        }
        const ActiveFunction function = describeFrame(machine.heap, frames, i);
        text += fmt::format("\n    {}: in {}", function.place.text(), titleOf(function));
    }
    return text;
}

std::string locate(const Machine& machine, std::string_view message) {
    if (machine.frame.base == nullptr) {
        return std::string(message);
    }
    return fmt::format("{}: {}{}", placeOf(machine.heap, machine.frame).text(), message, traceback(machine));
}

std::string outOfMemoryMessage(Objects heap) {
    return fmt::format("not enough memory: scripts may use {} MB; look for a table or string that grows without end",
                       heap.root().options.heapLimit >> 20);
}

std::string displayText(Objects heap, Value value) {
    // Objects show their creation number in place of an address. Native functions have ranges of their own.
    switch (value.kind()) {
    case Kind::Nil: return "nil";
    case Kind::String: return std::string(heap.text(value));
    case Kind::Builtin: return fmt::format("function: 0xb{:08x}", value.index());
    case Kind::HostFunction: return fmt::format("function: 0xc{:08x}", value.index());
    case Kind::Closure: return fmt::format("function: 0x{:08x}", heap.closure(value).serial);
    case Kind::Table: return fmt::format("table: 0x{:08x}", heap.table(value).serial);
    case Kind::Userdata: return fmt::format("userdata({}): 0x{:08x}", heap.tag(value), heap.userdata(value).serial);
    default: NumberBuffer buffer; return std::string(numberToText(value.number(), buffer));
    }
}

} // namespace stillwell::lua
