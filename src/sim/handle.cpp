#include "sim/handle.h"

#include <limits>

namespace stillwell::sim {

Handle HandleTable::add(EntityKind kind, std::size_t index) {
    if (free_.empty()) {
        free_.push_back(static_cast<std::uint16_t>(slots_.size()));
        slots_.emplace_back();
    }
    const std::uint32_t number = free_.back();
    free_.pop_back();
    Slot& slot = slots_[number];
    slot = {static_cast<std::uint16_t>(slot.serial + 1), kind, static_cast<std::uint32_t>(index)};
    return static_cast<Handle>(number << 16 | slot.serial);
}

void HandleTable::remove(Handle handle) {
    Slot& slot = slots_[slotOf(handle)];
    slot.kind = EntityKind::None;
    // A slot whose serials are used up is retired, or an old handle would come back to life.
    if (slot.serial < std::numeric_limits<std::uint16_t>::max()) {
        free_.push_back(static_cast<std::uint16_t>(slotOf(handle)));
    }
}

} // namespace stillwell::sim
