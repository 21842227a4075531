#pragma once

#include "base/fields.h"

#include <cstdint>
#include <vector>

namespace stillwell::sim {

/// Names one thing in a world, as slot * 65536 + serial. Once the thing is gone its handle never names anything again.
enum class Handle : std::uint32_t { None = 0xffffffff };

enum class EntityKind : std::uint8_t {
    None,
    Human,
    Panel,
    Item,
    Car,
    TagWall,
    Obstacle,
    Flag,
    Path,
    VolumeBox,
    Camera
};

/// Says which of the world's lists a handle's thing is in, and where.
class HandleTable {
public:
    struct Slot {
        std::uint16_t serial = 0;
        EntityKind kind = EntityKind::None;
        std::uint32_t index = 0;
        STILLWELL_FIELDS(serial, kind, index)
    };

    [[nodiscard]] bool full() const { return free_.empty() && slots_.size() == mostSlots; }

    /// The table must not be full.
    Handle add(EntityKind kind, std::size_t index);
    void remove(Handle handle);
    void moved(Handle handle, std::size_t index) { slots_[slotOf(handle)].index = static_cast<std::uint32_t>(index); }

    /// Its kind is `None` for a stale or made-up handle.
    [[nodiscard]] Slot find(Handle handle) const {
        const std::size_t slot = slotOf(handle);
        const bool live = slot < slots_.size() && slots_[slot].serial == static_cast<std::uint16_t>(handle);
        return live ? slots_[slot] : Slot{};
    }

    static std::uint32_t slotOf(Handle handle) { return static_cast<std::uint32_t>(handle) >> 16; }

private:
    static constexpr std::size_t mostSlots = 0xffff; // The next one would make `Handle::None`.

    std::vector<Slot> slots_;
    std::vector<std::uint16_t> free_;

public:
    STILLWELL_FIELDS(slots_, free_)
};

} // namespace stillwell::sim
