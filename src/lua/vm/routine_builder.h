#pragma once

#include "lua/vm/heap.h"

#include <vector>

namespace stillwell::lua {

/// Collects register code with its notes, and lays it out in the heap as a Routine.
class RoutineBuilder {
public:
    void clear();

    /// The line of the instructions that follow.
    void setLine(int line) { line_ = line; }
    /// Names the next operand of the instruction that is emitted next.
    void noteOrigin(Origin origin) { origins_.push_back(origin); }
    Instruction& emit(Instruction instruction) {
        notes_.push_back({.line = line_, .firstOrigin = originsUsed_});
        originsUsed_ = static_cast<std::uint32_t>(origins_.size());
        return code_.emplace_back(instruction);
    }
    [[nodiscard]] int size() const { return static_cast<int>(code_.size()); }
    Instruction& operator[](int index) { return code_[index]; }

    /// Makes the routine keep an object alive.
    Value keep(Value object) { return references_.emplace_back(object); }

    /// `header` lacks only the sizes.
    Value finish(Heap& heap, const Routine& header);

private:
    std::vector<Instruction> code_;
    std::vector<Note> notes_;
    std::vector<Origin> origins_;
    std::vector<Value> references_;
    std::uint32_t originsUsed_ = 0;
    int line_ = 0;
};

} // namespace stillwell::lua
