#include "content/disc/formats/dictionary_places.h"

#include "content/disc/archive/container.h"
#include "content/disc/formats/renderware.h"

namespace stillwell::content::disc {

std::vector<ByteReader> dictionariesIn(const ByteReader& entry, EntryKind kind) {
    if (kind == EntryKind::World) {
        return {entry.at(4)};
    }
    if (kind == EntryKind::WorldPart) {
        const bool hasHeader = SectionType{entry.at(0).u32()} != SectionType::TextureDictionary;
        return {entry.at(hasHeader ? 16 : 0)};
    }
    std::vector<ByteReader> dictionaries;
    if (kind == EntryKind::Pack || kind == EntryKind::Resource) {
        for (const Resource& resource : readContainer(entry)) {
            for (const Chunk& chunk : resource.chunks) {
                if (chunk.type == ChunkType::TextureDictionary) {
                    dictionaries.push_back(chunk.payload);
                }
            }
        }
    }
    return dictionaries;
}

} // namespace stillwell::content::disc
