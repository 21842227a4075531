#pragma once

#include "content/disc/archive/container.h"

#include <map>
#include <optional>

namespace stillwell::content::disc {

/// How the two channels of a stereo sound take turns in their file.
struct Interleave {
    std::uint32_t blockBytes = 0;
    std::uint32_t blocks = 0;         ///< Of each channel.
    std::uint32_t lastBlockBytes = 0; ///< What is sound in each channel's last block.
};

struct SoundRecord {
    enum class Home : std::uint8_t { Bank, Streams, Music };

    std::uint32_t hash = 0;
    Home home = Home::Bank;
    std::uint32_t offset = 0; ///< In its stream file. A bank's own index gives that of a sound in it.
    std::uint32_t bytes = 0;  ///< Of a mono sound.
    int rate = 0;             ///< Hertz.
    int volume = 100;         ///< Per cent.
    std::optional<Interleave> stereo;
};

struct SoundTables {
    std::vector<SoundRecord> sounds; ///< One that several banks hold has a record for each.
    std::vector<SoundRecord> music;
    std::size_t classCount = 0;

    /// Null if there is none.
    [[nodiscard]] const SoundRecord* find(std::string_view name) const;
};

/// From warriors.glr. Throws Damage.
SoundTables readSoundTables(const Resource& globalLists);

/// A bank's .msd: the offset in its .msb of each sound, by hash. Throws Damage.
std::map<std::uint32_t, std::uint32_t> readBankIndex(ByteReader entry);

/// Hertz; 0 for an index past the table.
int sampleRateOf(std::size_t index);

} // namespace stillwell::content::disc
