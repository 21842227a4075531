#pragma once

#include "base/fields.h"

#include <cstdint>
#include <vector>

namespace stillwell {

/// The numbers by which scripts know attacks, of those that we have. `Other` is in no table.
enum class AttackKind : std::uint8_t {
    X1 = 0,
    S1 = 1,
    XX2 = 2,
    SX2 = 3,
    XS2 = 4,
    SS2 = 5,
    SSX3 = 6,
    SSS3 = 7,
    Snap = 10,
    Kick = 12,
    Stomp = 13,
    Special = 16,
    Charge = 19,
    Dive = 20,
    Tackle = 21,
    Grab = 22,
    HoldStrike = 24,
    Throw = 25,
    WallThrow = 29,
    Other = 45,
};

/// A number for each kind of attack, or none at all.
struct AttackTable {
    static constexpr int size = static_cast<int>(AttackKind::Other);

    std::vector<std::uint16_t> byKind;

    STILLWELL_FIELDS(byKind)

    /// `usual` stands in for an entry that is 0 or absent.
    [[nodiscard]] float valueOr(AttackKind kind, float usual) const {
        const auto index = static_cast<std::size_t>(kind);
        return index < byKind.size() && byKind[index] != 0 ? static_cast<float>(byKind[index]) : usual;
    }
};

} // namespace stillwell
