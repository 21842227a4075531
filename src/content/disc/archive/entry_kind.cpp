#include "content/disc/archive/entry_kind.h"

#include "content/disc/archive/container.h"
#include "content/disc/formats/renderware.h"

#include <algorithm>
#include <array>

namespace stillwell::content::disc {
namespace {

using namespace std::string_view_literals;

bool hasWordAt(const ByteReader& entry, std::size_t offset, std::uint64_t word) {
    return entry.size() >= offset + 4 && entry.at(offset).u32() == word;
}

bool hasDictionaryAt(const ByteReader& entry, std::size_t offset) {
    return hasWordAt(entry, offset, static_cast<std::uint32_t>(SectionType::TextureDictionary)) &&
           hasWordAt(entry, offset + sectionHeaderBytes, static_cast<std::uint32_t>(SectionType::Data)) &&
           hasWordAt(entry, offset + sectionHeaderBytes + 4, 4);
}

/// By its header alone, so that one with a damaged chunk is still read as a resource, and the damage named.
bool looksLikeResource(const ByteReader& entry) {
    if (!hasWordAt(entry, 8, 0)) {
        return false;
    }
    const std::uint64_t chunks = entry.at(0).u32();
    return chunks > 0 && 16 * (chunks + 1) + entry.at(4).u32() == entry.size();
}

bool looksLikeManifest(const ByteReader& entry) {
    return entry.size() >= 12 && entry.size() % 8 == 4 && hasWordAt(entry, 8, (entry.size() - 12) / 8);
}

bool looksLikeObjectList(std::string_view bytes) {
    const auto isText = [](char c) {
        return static_cast<unsigned char>(c) >= ' ' || c == '\r' || c == '\n' || c == '\t';
    };
    return !bytes.empty() && bytes.front() >= '0' && bytes.front() <= '9' && std::ranges::all_of(bytes, isText);
}

/// Pairs of a hash and an offset, in ascending order of whole frames, and last a pair of zeros.
bool looksLikeBankIndex(ByteReader entry) {
    if (entry.size() % 8 != 0) {
        return false;
    }
    for (std::uint32_t last = 0; !entry.atEnd();) {
        const std::uint32_t hash = entry.u32();
        const std::uint32_t offset = entry.u32();
        if (hash == 0 && offset == 0) {
            return entry.atEnd();
        }
        if (offset < last || offset % 16 != 0) {
            return false;
        }
        last = offset;
    }
    return false;
}

/// Nearly every frame must name one of the five filters, and have only the three flags.
bool looksLikeBank(ByteReader entry) {
    if (entry.atEnd() || entry.size() % 16 != 0) {
        return false;
    }
    std::size_t strange = 0;
    while (!entry.atEnd()) {
        const std::uint8_t filter = entry.u8() >> 4;
        const std::uint8_t flags = entry.u8();
        strange += filter > 4 || flags > 7 ? 1 : 0;
        entry.skip(14);
    }
    return strange * 10 <= entry.size() / 16;
}

} // namespace

EntryKind kindOf(const ByteReader& entry) {
    const std::string_view bytes = entry.rest();
    const std::array<std::pair<EntryKind, bool>, 9> byStart{{
        {EntryKind::Pack, isPack(entry)},
        {EntryKind::Script, bytes.starts_with("\x1BLua")},
        {EntryKind::Resource, looksLikeResource(entry)},
        // The four parts of the one world in an older format have no header.
        {EntryKind::WorldPart, (hasWordAt(entry, 0, 1) && hasDictionaryAt(entry, 16)) || hasDictionaryAt(entry, 0)},
        {EntryKind::World, hasDictionaryAt(entry, 4)},
        {EntryKind::Scene, hasWordAt(entry, 0, entry.size())},
        {EntryKind::WorldManifest, looksLikeManifest(entry)},
        {EntryKind::FontMetrics, bytes.starts_with("METRICS1")},
        {EntryKind::ObjectList, looksLikeObjectList(bytes)},
    }};
    if (const auto found = std::ranges::find(byStart, true, &std::pair<EntryKind, bool>::second);
        found != byStart.end()) {
        return found->first;
    }
    if (looksLikeBankIndex(entry)) {
        return EntryKind::SoundBankIndex;
    }
    if (looksLikeBank(entry)) {
        return EntryKind::SoundBank;
    }
    if (bytes.starts_with("BM")) {
        return EntryKind::Bitmap;
    }
    return bytes.starts_with("\0\0\1\0"sv) ? EntryKind::Icon : EntryKind::Unknown;
}

std::string_view nameOf(EntryKind kind) {
    constexpr std::array names{"pack",    "resource", "scene",      "world-part", "world",   "manifest", "script",
                               "objects", "bank",     "bank-index", "bitmap",     "metrics", "icon",     "unknown"};
    return names.at(static_cast<std::size_t>(kind));
}

} // namespace stillwell::content::disc
