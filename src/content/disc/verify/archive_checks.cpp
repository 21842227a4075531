#include "content/disc/verify/archive_checks.h"

#include <algorithm>
#include <array>

namespace stillwell::content::disc {
namespace {

class VolumeCheck final : public FormatCheck {
public:
    VolumeCheck() : FormatCheck("Disc", {{"sectors", 2'097'616}, {"files", 29}, {"bytes in files", 4'274'269'343}}) {}

    void finish(const Disc& disc) override {
        for (const VolumeFile& file : disc.volume()->files()) {
            count("files");
            count("bytes in files", file.size);
        }
        if (const auto& label = disc.volume()->label()) {
            count("sectors", label->sectors);
            return;
        }
        if (!tally("files").agrees()) {
            noneApplies("a folder may have more files, or fewer");
        }
        tally("sectors").notApplicableBecause = "only an image has sectors";
    }
};

struct PublishedEntry {
    std::string_view name;
    std::uint32_t index;
    std::uint32_t offset;
    std::uint32_t size;
};

constexpr auto publishedEntries = std::to_array<PublishedEntry>({
    {"1001742108", 0, 0, 17'840},
    {"accoustic.anm", 3'615, 160'950'272, 7'856},
    {"armies.msb", 3'616, 160'958'464, 1'330'592},
    {"level101_objs.txt", 6'914, 420'075'520, 3},
    {"level64_1.pak", 8'614, 918'982'656, 5'658'864},
    {"warriors.glr", 10'671, 1'494'011'904, 635'488},
});

/// In the order of EntryKind.
constexpr std::array publishedKindCounts{881, 4'246, 2'765, 1'915, 160, 159, 467, 63, 21, 21, 1, 1, 1, 0};

std::string labelOfKind(EntryKind kind) {
    return fmt::format("entries of kind {}", nameOf(kind));
}

std::vector<Tally> archiveTallies() {
    std::vector<Tally> tallies{{"entries", 10'701},
                               {"distinct hashes", 10'701},
                               {"bytes in entries", 1'484'729'244},
                               {"entries that do not follow the last", 0},
                               {"named entries at their published places", std::ssize(publishedEntries)}};
    for (std::uint8_t kind = 0; const int expected : publishedKindCounts) {
        tallies.push_back({labelOfKind(EntryKind{kind++}), expected});
    }
    return tallies;
}

class ArchiveCheck final : public FormatCheck {
public:
    ArchiveCheck() : FormatCheck("Archive", archiveTallies()) {}

    void seeEntry(const Disc& /*disc*/, const Entry& /*entry*/, EntryKind kind, const ByteReader& /*bytes*/) override {
        count(labelOfKind(kind));
    }

    void finish(const Disc& disc) override {
        const Archive& archive = disc.archive();
        std::uint64_t next = 0;
        for (const Entry& entry : archive.entries()) {
            count("entries");
            count("distinct hashes", archive.findByHash(entry.hash) == &entry);
            count("bytes in entries", entry.size);
            count("entries that do not follow the last", entry.offset != next);
            next = (std::uint64_t{entry.offset} + entry.size + sectorBytes - 1) / sectorBytes * sectorBytes;
        }
        for (const PublishedEntry& known : publishedEntries) {
            const Entry* entry = archive.find(known.name);
            count("named entries at their published places", entry != nullptr && entry->index == known.index &&
                                                                 entry->offset == known.offset &&
                                                                 entry->size == known.size);
        }
    }
};

constexpr auto publishedChunkCounts = std::to_array<std::pair<std::uint32_t, int>>({
    {0x00, 31'274}, {0x02, 31'274}, {0x03, 64}, {0x04, 64}, {0x05, 64},    {0x06, 64},
    {0x07, 64},     {0x08, 1'209},  {0x15, 64}, {0x17, 64}, {0x28, 2'370}, {0x29, 2},
    {0x2A, 18'244}, {0x31, 2},      {0x40, 64}, {0x43, 1},  {0x44, 2},     {0x45, 1'209},
    {0x46, 2},      {0x47, 21'456}, {0x48, 2},  {0x49, 2},  {0x4C, 1'335}, {0x4D, 2},
    {0x4E, 2},      {0x4F, 2},      {0x51, 64}, {0x52, 64}, {0x53, 64},
});

std::string labelOfChunk(std::uint32_t type) {
    const bool known = std::ranges::any_of(publishedChunkCounts, [type](const auto& row) { return row.first == type; });
    return known ? fmt::format("chunks of type {:02X}", type) : "chunks of other types";
}

std::vector<Tally> containerTallies() {
    std::vector<Tally> tallies{{"resources", 43'143},
                               {"resources in packs", 38'897},
                               {"distinct resource hashes", 4'211},
                               {"chunks", 109'094}};
    for (const auto& [type, expected] : publishedChunkCounts) {
        tallies.push_back({labelOfChunk(type), expected});
    }
    tallies.insert(tallies.end(), {{"chunks of other types", 0},
                                   {"listed characters", 543},
                                   {"listed objects", 1'406},
                                   {"listed sheets", 576},
                                   {"listed loose clips", 564},
                                   {"listed dependencies", 9'223}});
    return tallies;
}

class ContainerCheck final : public FormatCheck {
public:
    ContainerCheck() : FormatCheck("Containers", containerTallies()) {}

    void seeEntry(const Disc& /*disc*/, const Entry& /*entry*/, EntryKind kind, const ByteReader& /*bytes*/) override {
        inPack_ = kind == EntryKind::Pack;
    }

    void seeResource(const Disc& /*disc*/, const Entry& /*entry*/, const Resource& resource) override {
        count("resources");
        count("resources in packs", inPack_);
        count("distinct resource hashes", hashes_.insert(resource.hash).second);
        count("chunks", resource.chunks.size());
        for (const Chunk& chunk : resource.chunks) {
            count(labelOfChunk(static_cast<std::uint32_t>(chunk.type)));
        }
    }

    void finish(const Disc& disc) override {
        const GlobalLists lists = readGlobalLists(disc.resource(globalListsEntry));
        count("listed characters", lists.characters.size());
        count("listed objects", lists.objects.size());
        count("listed sheets", lists.sheets.size());
        count("listed loose clips", lists.looseClips.size());
        count("listed dependencies", lists.dependencies.size());
    }

private:
    bool inPack_ = false;
    std::set<std::uint32_t> hashes_;
};

} // namespace

std::unique_ptr<FormatCheck> makeVolumeCheck() {
    return std::make_unique<VolumeCheck>();
}

std::unique_ptr<FormatCheck> makeArchiveCheck() {
    return std::make_unique<ArchiveCheck>();
}

std::unique_ptr<FormatCheck> makeContainerCheck() {
    return std::make_unique<ContainerCheck>();
}

} // namespace stillwell::content::disc
