#pragma once

#include "content/disc/archive/volume.h"
#include "content/disc/byte_reader.h"

#include <unordered_map>

namespace stillwell::content::disc {

struct Entry {
    std::uint32_t index = 0;
    std::uint32_t offset = 0; ///< Bytes into WARRIORS.WAD.
    std::uint32_t size = 0;
    std::uint32_t hash = 0;
};

/// Part of a file, as a reader whose errors give `place` and count from `origin`. Throws Damage.
ByteReader readRange(const Volume& volume, const VolumeFile& file, std::uint64_t start, std::uint64_t size,
                     std::string place, std::uint64_t origin);

/// WARRIORS.WAD, by way of WARRIORS.DIR. It holds no names, so they can be tried but not listed.
class Archive {
public:
    /// Throws Damage.
    Archive(std::shared_ptr<const Volume> volume, const VolumeFile& directory, const VolumeFile& data);

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    /// In any letter case. Null if there is none.
    [[nodiscard]] const Entry* find(std::string_view name) const;
    [[nodiscard]] const Entry* findByHash(std::uint32_t hash) const;

    /// These throw Damage. `name` is for errors, where it is known.
    [[nodiscard]] ByteReader read(const Entry& entry, std::string_view name = {}) const;
    [[nodiscard]] ByteReader read(std::string_view name) const;
    /// At most `size` bytes from `offset` on.
    [[nodiscard]] ByteReader readPart(const Entry& entry, std::uint32_t offset, std::uint32_t size,
                                      std::string_view name = {}) const;

    /// Of the directory's bytes: it tells releases and rebuilt archives apart without reading the data.
    [[nodiscard]] std::uint64_t fingerprint() const { return fingerprint_; }

private:
    std::shared_ptr<const Volume> volume_;
    const VolumeFile* data_;
    std::vector<Entry> entries_;
    std::unordered_map<std::uint32_t, std::uint32_t> indexOfHash_;
    std::uint64_t fingerprint_ = 0;
};

} // namespace stillwell::content::disc
