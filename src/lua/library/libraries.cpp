#include "lua/library/libraries.h"

#include "lua/vm/tables.h"
#include "lua/vm/tags.h"

#include <numbers>

namespace stillwell::lua {
namespace {

struct LibraryPart {
    std::span<const Builtin> (*functions)();
    bool Libraries::* library; ///< Null if the functions have no globals.
};

constexpr std::array<LibraryPart, 9> libraryParts{{
    {basicFunctions, &Libraries::base},
    {executionFunctions, &Libraries::base},
    {tableFunctions, &Libraries::base},
    {tagFunctions, &Libraries::base},
    {stringFunctions, &Libraries::string},
    {patternFunctions, &Libraries::string},
    {formatFunctions, &Libraries::string},
    {mathFunctions, &Libraries::math},
    {powerMethod, nullptr},
}};

Value builtinNamed(std::string_view name) {
    const std::span<const Builtin> all = allBuiltins();
    return Value::handle(Kind::Builtin, std::ranges::find(all, name, &Builtin::name) - all.begin());
}

} // namespace

std::span<const Builtin> allBuiltins() {
    static const std::vector<Builtin> all = [] {
        std::vector<Builtin> joined;
        for (const LibraryPart& part : libraryParts) {
            std::ranges::copy(part.functions(), std::back_inserter(joined));
        }
        return joined;
    }();
    return all;
}

void openLibraries(Heap& heap, Libraries chosen) {
    const auto define = [&](std::string_view name, Value value) {
        rawSet(heap, heap.globals(), intern(heap, name), value);
    };
    std::uint32_t index = 0;
    for (const LibraryPart& part : libraryParts) {
        for (const Builtin& builtin : part.functions()) {
            if (part.library != nullptr && chosen.*part.library) {
                define(builtin.name, Value::handle(Kind::Builtin, index));
            }
            ++index;
        }
    }
    Fixtures& fixtures = heap.fixtures();
    if (chosen.base) {
        define("_VERSION", intern(heap, "Lua 4.0.1"));
        fixtures.defaultHandler = builtinNamed("_ERRORMESSAGE");
        fixtures.defaultAlert = builtinNamed("_ALERT");
    }
    if (chosen.math) {
        define("PI", std::numbers::pi);
        fixtures.defaultPow = builtinNamed("pow");
        installTagMethod(heap, tagOf(Type::Number), Event::Pow, fixtures.defaultPow);
    }
}

} // namespace stillwell::lua
