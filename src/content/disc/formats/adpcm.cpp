#include "content/disc/formats/adpcm.h"

#include <algorithm>
#include <array>
#include <utility>

namespace stillwell::content::disc {

void AdpcmDecoder::decode(ByteReader frames) {
    // In 64ths of the last two samples.
    constexpr std::array<std::array<int, 2>, 5> filters{{{0, 0}, {60, 0}, {115, -52}, {98, -55}, {122, -60}}};
    // The chip stays on a frame with all three flags. Its nibbles, and the frame after it, are no sound.
    constexpr std::uint8_t stopFlags = 7;
    std::size_t next = samples_.size();
    samples_.resize(next + frames.left() / adpcmFrameBytes * adpcmFrameSamples);
    while (next < samples_.size()) {
        const std::uint8_t coding = frames.u8();
        stopped_ = stopped_ || frames.u8() == stopFlags;
        if (stopped_) {
            return;
        }
        // Some sounds close with a frame of junk.
        const bool junk = coding >> 4U >= static_cast<int>(filters.size());
        const auto [ofLast, ofBeforeLast] = filters[junk ? 0 : coding >> 4U];
        for (const char pair : frames.bytes(adpcmFrameBytes - 2)) {
            for (const int bits : {pair << 12, (pair & 0xF0) << 8}) {
                const int step = junk ? 0 : static_cast<std::int16_t>(bits) >> (coding & 0xF);
                const int sample = std::clamp(step + (ofLast * last_ + ofBeforeLast * beforeLast_) / 64, -32768, 32767);
                beforeLast_ = std::exchange(last_, sample);
                samples_[next++] = static_cast<std::int16_t>(sample);
            }
        }
    }
}

} // namespace stillwell::content::disc
