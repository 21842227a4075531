#pragma once

#include "assets/sound.h"
#include "content/disc/disc.h"
#include "content/disc/formats/sound_tables.h"

#include <list>

namespace stillwell::content::disc {

/// The disc's effects, speech and music, by their own names: "vags/misc/checkpoint", "music/credit1".
class DiscSounds {
public:
    explicit DiscSounds(std::shared_ptr<const Disc> disc) : disc_(std::move(disc)) {}

    /// At its volume in the game. One of our "interface/" names gives the disc's sound for that cue.
    /// Null if there is none, or it is damaged.
    [[nodiscard]] std::shared_ptr<const Sound> sound(std::string_view name) const;

    [[nodiscard]] bool has(std::string_view name) const { return tables().find(name) != nullptr; }
    /// Sample for sample as it is stored. Throws Damage.
    [[nodiscard]] Sound decode(std::string_view name) const;

private:
    struct BankSlot {
        const Entry* bank = nullptr;
        std::uint32_t offset = 0;
    };

    [[nodiscard]] const SoundTables& tables() const;
    [[nodiscard]] const std::map<std::uint32_t, BankSlot>& bankSlots() const;
    [[nodiscard]] bool lacksFileOf(const SoundRecord& record) const;
    [[nodiscard]] ByteReader storedBytes(const SoundRecord& record, std::string_view name) const;
    [[nodiscard]] std::shared_ptr<const Sound> load(std::string_view name) const;

    std::shared_ptr<const Disc> disc_;
    mutable std::optional<SoundTables> tables_;
    mutable std::optional<std::map<std::uint32_t, BankSlot>> bankSlots_;
    mutable std::list<std::pair<std::string, std::shared_ptr<const Sound>>> recent_; ///< The latest first.
};

} // namespace stillwell::content::disc
