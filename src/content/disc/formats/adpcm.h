#pragma once

#include "content/disc/byte_reader.h"

#include <vector>

namespace stillwell::content::disc {

constexpr std::size_t adpcmFrameBytes = 16;
constexpr std::size_t adpcmFrameSamples = 28;

/// One channel of the console's ADPCM. It keeps its last samples, so a channel may come in several blocks.
class AdpcmDecoder {
public:
    /// Adds 28 samples for each whole frame.
    void decode(ByteReader frames);

    [[nodiscard]] const std::vector<std::int16_t>& samples() const { return samples_; }

private:
    std::vector<std::int16_t> samples_;
    int last_ = 0;
    int beforeLast_ = 0;
    bool stopped_ = false;
};

} // namespace stillwell::content::disc
