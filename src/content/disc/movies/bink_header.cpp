#include "content/disc/movies/bink_header.h"

#include "base/text.h"
#include "content/disc/archive/archive.h"

#include <algorithm>

namespace stillwell::content::disc {
namespace {

constexpr std::size_t binkFixedBytes = 44;
constexpr std::size_t binkTrackBytes = 12;

ByteReader readBinkPart(const Volume& volume, const VolumeFile& file, std::uint64_t offset, std::uint64_t size) {
    return readRange(volume, file, offset, std::min(size, file.size - offset), placeOf(file), offset);
}

void readBinkTables(ByteReader tables, std::uint64_t fileSize, BinkHeader& header) {
    std::uint64_t end = binkFixedBytes + tables.size();
    tables.skip(4 * header.tracks.size());
    for (BinkTrack& track : header.tracks) {
        track.rate = tables.u16();
        track.flags = tables.u16();
    }
    tables.skip(4 * header.tracks.size());
    for (std::uint32_t frame = 0; frame < header.frames; ++frame) {
        const std::uint32_t entry = tables.u32();
        const std::uint32_t offset = entry & ~1U;
        tables.require(offset >= end && offset < fileSize, "a frame lies out of order, or outside the file");
        end = offset + 1;
        if (entry != offset) {
            header.keyFrames.push_back(frame);
        }
    }
}

} // namespace

std::string placeOf(const VolumeFile& file) {
    return upperCase(file.name);
}

BinkHeader readBinkHeader(const Volume& volume, const VolumeFile& file) {
    constexpr std::uint32_t mostFrames = 1'000'000;
    constexpr std::uint32_t mostTracks = 256;
    constexpr std::uint32_t longestSide = 4096;
    ByteReader fixed = readBinkPart(volume, file, 0, binkFixedBytes);
    BinkHeader header;
    fixed.require(fixed.bytes(3) == "BIK", "this is no Bink movie");
    header.revision = static_cast<char>(fixed.u8());
    const std::uint64_t size = std::uint64_t{fixed.u32()} + 8;
    fixed.require(size <= file.size, fmt::format("the movie is cut short, at {} of its {} bytes", file.size, size));
    header.frames = fixed.u32();
    fixed.require(header.frames > 0 && header.frames <= mostFrames, "the count of frames is out of range");
    fixed.skip(8);
    header.width = fixed.u32();
    header.height = fixed.u32();
    fixed.require(std::min(header.width, header.height) > 0 && std::max(header.width, header.height) <= longestSide,
                  "the size of its pictures is out of range");
    const double frames = fixed.u32();
    const double seconds = fixed.u32();
    fixed.require(seconds > 0 && frames >= seconds, "it has less than a frame a second");
    header.framesPerSecond = frames / seconds;
    header.flags = fixed.u32();
    header.tracks.resize(fixed.checkedIndex(fixed.u32(), mostTracks, "sound track"));
    const std::uint64_t tableBytes = binkTrackBytes * header.tracks.size() + 4 * (header.frames + 1);
    readBinkTables(readBinkPart(volume, file, binkFixedBytes, tableBytes), size, header);
    return header;
}

} // namespace stillwell::content::disc
