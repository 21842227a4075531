#include "content/disc/archive/global_lists.h"

#include "content/disc/archive/name_hash.h"

#include <algorithm>

namespace stillwell::content::disc {
namespace {

/// Each list starts with its count.
struct ListLayout {
    ChunkType type;
    std::size_t headerBytes;
    std::size_t recordBytes;
};

template <typename ReadRecord>
auto readList(const Resource& resource, ListLayout layout, ReadRecord readRecord) {
    std::vector<decltype(readRecord(resource.header))> list;
    if (!resource.fills(layout.type)) {
        return list;
    }
    const ByteReader chunk = resource.chunk(layout.type);
    ByteReader records = chunk.at(layout.headerBytes);
    list.resize(records.checkedCount(chunk.at(0).u32(), layout.recordBytes));
    for (auto& each : list) {
        each = readRecord(records.take(layout.recordBytes));
    }
    return list;
}

template <typename Record>
const Record* firstNamed(const std::vector<Record>& records, std::string_view name) {
    const auto found = std::ranges::find(records, nameHash(name), &Record::name);
    return found == records.end() ? nullptr : &*found;
}

} // namespace

const CharacterRecord* GlobalLists::character(std::string_view name) const {
    return firstNamed(characters, name);
}

const ObjectRecord* GlobalLists::object(std::string_view name) const {
    return firstNamed(objects, name);
}

GlobalLists readGlobalLists(const Resource& resource) {
    const auto character = [](ByteReader in) { return CharacterRecord{in.u32(), in.u32(), in.u32(), in.u32()}; };
    const auto object = [](ByteReader in) { return ObjectRecord{in.u32(), in.u32(), in.u32(), in.u32(), in.u32()}; };
    const auto sheet = [](const ByteReader& in) { return in.at(4).u32(); };
    const auto looseClip = [](ByteReader in) { return in.u32(); };
    const auto dependency = [](ByteReader in) { return Dependency{in.u32(), in.u32()}; };
    return {
        .characters = readList(resource, {ChunkType::CharacterList, 16, 32}, character),
        .objects = readList(resource, {ChunkType::ObjectList, 16, 36}, object),
        .sheets = readList(resource, {ChunkType::SheetList, 4, 8}, sheet),
        .looseClips = readList(resource, {ChunkType::LooseClipList, 4, 8}, looseClip),
        .dependencies = readList(resource, {ChunkType::DependencyList, 16, 12}, dependency),
    };
}

} // namespace stillwell::content::disc
