#include "lua/vm/closures.h"

#include "lua/vm/strings.h"
#include "lua/vm/translator.h"

namespace stillwell::lua {

Result<Value> loadScript(Heap& heap, std::string_view script, std::string_view name, ProgramReader read) {
    // Compiling takes up to about fifty times the script's size, outside the heap.
    if (const std::size_t most = heap.root().options.heapLimit / 16; script.size() > most) {
        return fail("{}: a script may have at most {} KB; split it up", name, most >> 10);
    }
    constexpr std::size_t startCost = 1500;
    constexpr std::size_t costPerByte = 12;
    heap.meter.charge(startCost + costPerByte * script.size());
    const Result<Program> program = read(script, name);
    return program.and_then(verify).map([&](const Flow& flow) {
        const Value routine = Translator(heap, intern(heap, program->file)).translate(program->main, flow);
        return makeClosure(heap, routine.index(), {});
    });
}

} // namespace stillwell::lua
