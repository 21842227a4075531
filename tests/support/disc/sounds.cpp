#include "support/disc/sounds.h"

#include <algorithm>

namespace stillwell::test {

std::string steadyAdpcm(int frames, int nibble) {
    ByteWriter data;
    for (int frame = 0; frame < frames; ++frame) {
        data.u8(0, 0).bytes(std::string(14, static_cast<char>((nibble & 0xF) * 0x11)));
    }
    return data.str();
}

void setSounds(TestDisc& disc, std::vector<TestSound> sounds) {
    std::ranges::stable_sort(sounds, {}, [](const TestSound& sound) { return crcOf(sound.name); });
    // Class 0 is for banks, and class 1 is streamed.
    disc.soundClasses = ByteWriter().u8(0, 0, 0x00, 12, 1).u8(0, 0, 0x04, 12, 1).str();
    ByteWriter records = ByteWriter().u32(sounds.size());
    ByteWriter streams = ByteWriter().zeros(2048);
    std::map<std::string, std::pair<ByteWriter, ByteWriter>> banks;
    for (const TestSound& sound : sounds) {
        const bool streamed = sound.bank.empty();
        ByteWriter& data = streamed ? streams : banks[sound.bank].first;
        records.u32(sound.adpcm.size(), data.size(), crcOf(sound.name)).u8(0, sound.volume, sound.rateIndex, streamed);
        if (!streamed) {
            banks[sound.bank].second.u32(crcOf(sound.name), data.size());
        }
        data.bytes(sound.adpcm).align(streamed ? 2048 : 16);
    }
    disc.soundRecords = records.str();
    disc.files["IOP/BFW.SND"] = streams.str();
    for (auto& [name, bank] : banks) {
        disc.entry(name + ".msb") = bank.first.str();
        disc.entry(name + ".msd") = bank.second.u32(0, 0).str();
    }
}

void setMusic(TestDisc& disc, std::string_view name, std::string_view left, std::string_view right,
              std::size_t blockBytes) {
    const std::size_t blocks = (left.size() + blockBytes - 1) / blockBytes;
    ByteWriter data = ByteWriter().zeros(2048);
    for (std::size_t block = 0; block < blocks; ++block) {
        for (const std::string_view channel : {left, right}) {
            const std::string_view part = channel.substr(block * blockBytes, blockBytes);
            data.bytes(part).junk(blockBytes - part.size());
        }
    }
    disc.files["IOP/MUSIC.SND"] = data.align(2048).str();
    const std::size_t lastBytes = left.size() - (blocks - 1) * blockBytes;
    disc.musicList = ByteWriter()
                         .u32(1)
                         .f32(1)
                         .u32(30000, 64, 32, 2048, 2, blockBytes, blocks, lastBytes, crcOf(name))
                         .text(name, 64)
                         .str();
}

} // namespace stillwell::test
