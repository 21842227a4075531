#include "lua/library/libraries.h"
#include "lua/vm/tags.h"

namespace stillwell::lua {
namespace {

int checkTag(Call& call, int index) {
    const int tag = call.checkInteger(index);
    if (tag < 0 || tag >= heapOf(call).root().tagCount) {
        call.raiseBadArgument(index, fmt::format("{} is not a tag", tag));
    }
    return tag;
}

Event checkEvent(Call& call, int index) {
    const std::string_view name = call.checkString(index);
    const auto* const found = std::ranges::find(eventNames, name);
    if (found != eventNames.end()) {
        return static_cast<Event>(found - eventNames.begin());
    }
    if (name == "le" || name == "gt" || name == "ge") {
        call.raiseBadArgument(index, "all comparisons use the event 'lt'");
    }
    call.raiseBadArgument(index, name == "gc" ? "scripts cannot use the event 'gc'"
                                              : fmt::format("'{}' is not an event", name));
}

void luaTag(Call& call) {
    call.push(heapOf(call).tag(call.checkPresent(0)));
}

void luaNewTag(Call& call) {
    call.push(makeTag(heapOf(call)));
}

void luaSetTag(Call& call) {
    Table& table = checkTable(call, 0);
    const int tag = call.checkInteger(1);
    if (!isNewTag(heapOf(call), tag)) {
        call.raiseBadArgument(1, fmt::format("tag {} was not made by 'newtag'", tag));
    }
    table.tag = tag;
    call.push(call[0]);
}

void luaGetTagMethod(Call& call) {
    const int tag = checkTag(call, 0);
    call.push(heapOf(call).tagMethod(tag, checkEvent(call, 1)));
}

void luaSetTagMethod(Call& call) {
    const int tag = checkTag(call, 0);
    const Event event = checkEvent(call, 1);
    const Value method = call.checkPresent(2).isNil() ? Value() : call.check(2, Type::Function);
    if (!acceptsMethod(tag, event)) {
        call.raise(fmt::format("the '{}' method of a plain {} cannot be changed; use a tag from 'newtag'",
                               call.checkString(1), typeName(static_cast<Type>(tag))));
    }
    call.push(heapOf(call).tagMethod(tag, event));
    installTagMethod(heapOf(call), tag, event, method);
}

void luaCopyTagMethods(Call& call) {
    const int to = checkTag(call, 0);
    const int from = checkTag(call, 1);
    for (int i = 0; i < eventCount; ++i) {
        if (const auto event = static_cast<Event>(i); acceptsMethod(to, event)) {
            installTagMethod(heapOf(call), to, event, heapOf(call).tagMethod(from, event));
        }
    }
    call.charge(eventCount);
    call.push(to);
}

} // namespace

std::span<const Builtin> tagFunctions() {
    static constexpr auto functions = std::to_array<Builtin>({
        {"tag", luaTag},
        {"newtag", luaNewTag},
        {"settag", luaSetTag},
        {"gettagmethod", luaGetTagMethod},
        {"settagmethod", luaSetTagMethod},
        {"copytagmethods", luaCopyTagMethods},
    });
    return functions;
}

} // namespace stillwell::lua
