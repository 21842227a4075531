#include "content/disc/formats/sound_tables.h"

#include "content/disc/archive/name_hash.h"

#include <algorithm>

namespace stillwell::content::disc {
namespace {

constexpr std::size_t soundClassBytes = 5;
constexpr std::uint8_t streamedClassFlag = 0x04;

std::map<std::uint32_t, Interleave> readStereoTable(const Resource& lists) {
    std::map<std::uint32_t, Interleave> table;
    const ByteReader chunk = lists.chunk(ChunkType::StereoTable);
    ByteReader records = chunk.at(16);
    for (std::size_t left = records.checkedCount(chunk.at(0).u32(), 16); left > 0; --left) {
        Interleave& interleave = table[records.u32()];
        interleave.blockBytes = records.u32();
        interleave.lastBlockBytes = records.u32();
        interleave.blocks = records.u32();
    }
    return table;
}

SoundRecord readSoundRecord(ByteReader& records, const ByteReader& classes) {
    SoundRecord sound;
    sound.bytes = records.u32();
    sound.offset = records.u32();
    sound.hash = records.u32();
    records.skip(1); // How far its pitch may wander.
    sound.volume = records.u8();
    sound.rate = sampleRateOf(records.u8());
    const std::size_t index = records.checkedIndex(records.u8(), classes.size() / soundClassBytes, "sound class");
    const bool streamed = (classes.at(index * soundClassBytes + 2).u8() & streamedClassFlag) != 0;
    sound.home = streamed ? SoundRecord::Home::Streams : SoundRecord::Home::Bank;
    return sound;
}

std::vector<SoundRecord> readMusicList(ByteReader chunk) {
    constexpr std::size_t recordBytes = 104;
    std::vector<SoundRecord> tracks(chunk.checkedCount(chunk.u32(), recordBytes));
    for (SoundRecord& track : tracks) {
        const ByteReader record = chunk.take(recordBytes);
        track = {.hash = record.at(0x24).u32(),
                 .home = SoundRecord::Home::Music,
                 .offset = record.at(0x10).u32(),
                 .rate = record.at(0x04).i32(),
                 .stereo = Interleave{record.at(0x18).u32(), record.at(0x1C).u32(), record.at(0x20).u32()}};
    }
    return tracks;
}

} // namespace

const SoundRecord* SoundTables::find(std::string_view name) const {
    const std::uint32_t hash = nameHash(name);
    for (const std::vector<SoundRecord>* list : {&music, &sounds}) {
        if (const auto found = std::ranges::find(*list, hash, &SoundRecord::hash); found != list->end()) {
            return &*found;
        }
    }
    return nullptr;
}

SoundTables readSoundTables(const Resource& globalLists) {
    SoundTables tables;
    if (globalLists.fills(ChunkType::MusicList)) {
        tables.music = readMusicList(globalLists.chunk(ChunkType::MusicList));
    }
    if (!globalLists.fills(ChunkType::SoundRecords)) {
        return tables;
    }
    std::map<std::uint32_t, Interleave> stereo;
    if (globalLists.fills(ChunkType::StereoTable)) {
        stereo = readStereoTable(globalLists);
    }
    const ByteReader classes = globalLists.chunk(ChunkType::SoundClasses);
    tables.classCount = classes.size() / soundClassBytes;
    ByteReader records = globalLists.chunk(ChunkType::SoundRecords);
    tables.sounds.resize(records.checkedCount(records.u32(), 16));
    for (SoundRecord& sound : tables.sounds) {
        sound = readSoundRecord(records, classes);
        if (const auto found = stereo.find(sound.hash); found != stereo.end()) {
            sound.stereo = found->second;
        }
    }
    return tables;
}

std::map<std::uint32_t, std::uint32_t> readBankIndex(ByteReader entry) {
    std::map<std::uint32_t, std::uint32_t> offsets;
    for (std::uint32_t hash = entry.u32(); hash != 0; hash = entry.u32()) {
        offsets.emplace(hash, entry.u32());
    }
    return offsets;
}

int sampleRateOf(std::size_t index) {
    static const std::vector<int> rates = [] {
        std::vector<int> all{8000, 11000, 11025, 16000, 22050, 22250, 44100};
        for (int rate = 0; rate <= 48000; rate += 750) {
            all.push_back(rate);
        }
        std::ranges::sort(all);
        return all;
    }();
    return index < rates.size() ? rates[index] : 0;
}

} // namespace stillwell::content::disc
