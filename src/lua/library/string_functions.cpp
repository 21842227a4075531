#include "lua/library/libraries.h"
#include "lua/number_text.h"

namespace stillwell::lua {
namespace {

void luaStrLen(Call& call) {
    call.push(static_cast<std::uint32_t>(checkText(call, 0).size()));
}

void luaStrSub(Call& call) {
    const std::string_view text = checkText(call, 0);
    const std::int64_t first = std::max<std::int64_t>(absolutePosition(call.checkInteger(1), text), 1);
    const std::int64_t last =
        std::min<std::int64_t>(absolutePosition(optionalInteger(call, 2, -1), text), std::ssize(text));
    call.pushString(first <= last ? text.substr(first - 1, last - first + 1) : "");
}

template <char (*Convert)(char)>
void changeCase(Call& call) {
    std::string& changed = call.machine().scratch = checkText(call, 0);
    call.charge(changed.size() / 2);
    std::ranges::transform(changed, changed.begin(), Convert);
    call.pushString(changed);
}

void luaStrRep(Call& call) {
    const std::string_view text = checkText(call, 0);
    const std::size_t length = text.size() * static_cast<std::size_t>(std::max(call.checkInteger(1), 0));
    char* const repeated = allocateString(heapOf(call), length);
    // Each copy doubles what is there.
    for (std::size_t done = text.copy(repeated, length); done < length; done *= 2) {
        std::copy_n(repeated, std::min(done, length - done), repeated + done);
    }
    call.push(internWritten(heapOf(call), repeated));
}

void luaStrByte(Call& call) {
    const std::string_view text = checkText(call, 0);
    const std::int64_t position = absolutePosition(optionalInteger(call, 1, 1), text);
    if (position < 1 || position > std::ssize(text)) {
        call.raiseBadArgument(1, "out of range");
    }
    call.push(static_cast<unsigned char>(text[position - 1]));
}

void luaStrChar(Call& call) {
    std::string& text = call.machine().scratch;
    text.clear();
    for (int i = 0; i < call.count(); ++i) {
        const int code = call.checkInteger(i);
        if (code < 0 || code > 255) {
            call.raiseBadArgument(i, "expected 0 to 255");
        }
        text += static_cast<char>(code);
    }
    call.pushString(text);
}

} // namespace

std::span<const Builtin> stringFunctions() {
    static constexpr auto functions = std::to_array<Builtin>({
        {"strlen", luaStrLen},
        {"strsub", luaStrSub},
        {"strlower", changeCase<toLower>},
        {"strupper", changeCase<toUpper>},
        {"strrep", luaStrRep},
        {"strbyte", luaStrByte},
        {"ascii", luaStrByte},
        {"strchar", luaStrChar},
    });
    return functions;
}

} // namespace stillwell::lua
