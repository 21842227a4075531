#pragma once

#include "content/disc/archive/volume.h"

namespace stillwell::content::disc {

struct BinkTrack {
    std::uint16_t rate = 0; ///< Hertz.
    std::uint16_t flags = 0;
};

/// What a Bink file says of itself. Its codecs are FFmpeg's business.
struct BinkHeader {
    char revision = 0;
    std::uint32_t frames = 0;
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    double framesPerSecond = 0;
    std::uint32_t flags = 0;
    std::vector<BinkTrack> tracks;
    std::vector<std::uint32_t> keyFrames;
};

/// "PSS/LOGO.BIK"
std::string placeOf(const VolumeFile& file);

/// Also checks the file's size and its index of frames. Throws Damage.
BinkHeader readBinkHeader(const Volume& volume, const VolumeFile& file);

} // namespace stillwell::content::disc
