#include "content/disc/archive/archive.h"

#include "base/files.h"
#include "base/hasher.h"
#include "content/disc/archive/name_hash.h"

#include <algorithm>

namespace stillwell::content::disc {
namespace {

constexpr std::size_t directoryHeaderBytes = 16;
constexpr std::size_t directoryRecordBytes = 12;

} // namespace

ByteReader readRange(const Volume& volume, const VolumeFile& file, std::uint64_t start, std::uint64_t size,
                     std::string place, std::uint64_t origin) {
    Result<std::string> bytes = fail("its size is given as {} bytes, and the limit is {} MB", size, maxFileBytes >> 20);
    if (size <= maxFileBytes) {
        bytes = volume.read(file, start, size);
    }
    if (!bytes) {
        ByteReader(place, {}, origin).reject(bytes.error().message);
    }
    return {std::move(place), std::move(*bytes), origin};
}

Archive::Archive(std::shared_ptr<const Volume> volume, const VolumeFile& directory, const VolumeFile& data)
    : volume_(std::move(volume)), data_(&data) {
    const ByteReader whole = readRange(*volume_, directory, 0, directory.size, "WARRIORS.DIR", 0);
    fingerprint_ = hashOf(whole.rest());
    ByteReader records = whole.at(directoryHeaderBytes);
    entries_.resize(records.checkedCount(whole.at(0).u32(), directoryRecordBytes));
    indexOfHash_.reserve(entries_.size());
    for (std::uint32_t index = 0; index < entries_.size(); ++index) {
        entries_[index] = {index, records.u32(), records.u32(), records.u32()};
        indexOfHash_.emplace(entries_[index].hash, index);
    }
}

const Entry* Archive::find(std::string_view name) const {
    return findByHash(entryHash(name));
}

const Entry* Archive::findByHash(std::uint32_t hash) const {
    const auto found = indexOfHash_.find(hash);
    return found == indexOfHash_.end() ? nullptr : &entries_[found->second];
}

ByteReader Archive::read(const Entry& entry, std::string_view name) const {
    return readPart(entry, 0, entry.size, name);
}

ByteReader Archive::read(std::string_view name) const {
    const Entry* entry = find(name);
    if (entry == nullptr) {
        throw Damage(fmt::format("WARRIORS.WAD has no entry called '{}'", name));
    }
    return read(*entry, name);
}

ByteReader Archive::readPart(const Entry& entry, std::uint32_t offset, std::uint32_t size,
                             std::string_view name) const {
    const std::string known = name.empty() ? fmt::format("hash {:08X}", entry.hash) : std::string(name);
    const std::uint32_t start = std::min(offset, entry.size);
    return readRange(*volume_, *data_, std::uint64_t{entry.offset} + start, std::min(size, entry.size - start),
                     fmt::format("WARRIORS.WAD entry {} ({})", entry.index, known), start);
}

} // namespace stillwell::content::disc
