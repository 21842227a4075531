#pragma once

#include "support/disc/test_disc.h"

namespace stillwell::test {

/// ADPCM frames that hold a steady level: filter 0 and shift 0, so every sample is `nibble` x 4096.
std::string steadyAdpcm(int frames, int nibble);

struct TestSound {
    std::string name;
    std::string adpcm;
    std::string bank;   ///< Empty for one in IOP/BFW.SND.
    int rateIndex = 34; ///< 22,050 Hz.
    int volume = 100;
};

/// Writes the banks, IOP/BFW.SND and the tables, in place of any that the disc had.
void setSounds(TestDisc& disc, std::vector<TestSound> sounds);

/// Writes IOP/MUSIC.SND and the music list with one track, whose channels take turns in blocks of `blockBytes`.
void setMusic(TestDisc& disc, std::string_view name, std::string_view left, std::string_view right,
              std::size_t blockBytes);

} // namespace stillwell::test
