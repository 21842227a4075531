#include "lua/vm/routine_builder.h"

#include <algorithm>

namespace stillwell::lua {

void RoutineBuilder::clear() {
    code_.clear();
    notes_.clear();
    origins_.clear();
    references_.clear();
    originsUsed_ = 0;
    line_ = 0;
}

Value RoutineBuilder::finish(Heap& heap, const Routine& header) {
    fuse(code_);
    const std::size_t codeBytes = std::span(code_).size_bytes();
    const std::size_t totalBytes = sizeof(Routine) + codeBytes + std::span(references_).size_bytes() +
                                   std::span(notes_).size_bytes() + std::span(origins_).size_bytes();
    const Offset offset = heap.allocate(totalBytes);
    Routine& routine = heap.at<Routine>(offset) = header;
    routine.codeBytes = static_cast<std::uint32_t>(codeBytes);
    routine.referenceCount = static_cast<std::uint32_t>(references_.size());
    routine.totalBytes = static_cast<std::uint32_t>(totalBytes);
    std::ranges::copy(code_, routine.code());
    std::ranges::copy(references_, routine.references());
    std::ranges::copy(notes_, routine.notes());
    std::ranges::copy(origins_, routine.origins());
    return Value::handle(Kind::Routine, offset);
}

} // namespace stillwell::lua
