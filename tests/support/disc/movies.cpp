// Bink's container and codecs are as the MultimediaWiki describes them, under Bink Container, Video and Audio.
#include "support/disc/movies.h"

#include <algorithm>
#include <cmath>

namespace stillwell::test {
namespace {

/// Least significant bit first, in words of 32.
class BinkBits {
public:
    BinkBits& put(std::uint32_t value, int count) {
        for (int bit = 0; bit < count; ++bit, ++used_) {
            bytes_.resize(used_ / 32 * 4 + 4);
            bytes_[used_ / 8] = static_cast<char>(bytes_[used_ / 8] | (value >> bit & 1) << used_ % 8);
        }
        return *this;
    }
    [[nodiscard]] std::string str() const { return bytes_; }

private:
    std::string bytes_;
    std::size_t used_ = 0;
};

/// Each row of blocks is filled with one value, or with a negative one is kept from the frame before.
std::string binkPlane(int width, const std::vector<int>& rows) {
    constexpr int skipBlock = 0;
    constexpr int fillBlock = 6;
    constexpr int trees = 23;
    const int blocks = width / 8;
    const auto countBits = [](int most) { return static_cast<int>(std::bit_width(static_cast<unsigned>(most) + 511)); };
    BinkBits bits;
    for (int tree = 0; tree < trees; ++tree) {
        bits.put(0, 4); // The first tree is plain nibbles.
    }
    // A bundle whose count is 0 is read no more in this plane, so rows that are kept must come last.
    bool colorsEnded = false;
    for (bool first = true; const int value : rows) {
        bits.put(blocks, countBits(blocks)).put(1, 1).put(value < 0 ? skipBlock : fillBlock, 4);
        bits.put(0, first ? countBits(blocks / 2) : 0); // The types of large blocks.
        bits.put(value < 0 ? 0 : blocks, colorsEnded ? 0 : countBits(64 * blocks));
        colorsEnded = value < 0;
        if (!colorsEnded) {
            bits.put(1, 1).put(value >> 4, 4).put(value & 15, 4);
        }
        // Patterns, motion in x and y, the two kinds of DC, and runs.
        for (const int most : {8 * blocks, blocks, blocks, blocks, blocks, 48 * blocks}) {
            bits.put(0, first ? countBits(most) : 0);
        }
        first = false;
    }
    return bits.str();
}

std::string binkPicture(const TestBink& movie, int frame) {
    const auto plane = [&](int divisor, int top, int bottom) {
        std::vector<int> rows(movie.height / divisor / 16, top);
        rows.resize(2 * rows.size(), frame == 0 ? bottom : -1);
        return binkPlane(movie.width / divisor, rows);
    };
    const std::string luma = plane(1, binkLuma(frame), 81);
    return ByteWriter().u32(luma.size() + 4).bytes(luma).bytes(plane(2, 128, 240)).bytes(plane(2, 128, 90)).str();
}

constexpr int binkBlockFrames = 1920;

/// 2,048 coefficients a channel, of which all but the first are zero.
std::string binkSoundBlock() {
    constexpr int bands = 25;
    BinkBits bits;
    bits.put(0, 2);
    for (const double level : {binkLevel, binkLevel / 2}) {
        int exponent = 0;
        const double mantissa = std::frexp(level * 16384 * std::sqrt(2048.0), &exponent);
        bits.put(exponent, 5).put(static_cast<std::uint32_t>(std::ldexp(mantissa, 23)), 23).put(0, 1).put(0, 29);
        for (int band = 0; band < bands; ++band) {
            bits.put(0, 8);
        }
        for (int run = 0; run < 4; ++run) {
            bits.put(1, 1).put(15, 4).put(0, 4); // The longest run, of 512, with no bits for each.
        }
    }
    return bits.str();
}

std::string binkSound(const TestBink& movie, int frame) {
    const auto blocksBefore = [&](std::int64_t index) {
        return (index * 48000 * movie.rateDenominator / movie.rateNumerator + binkBlockFrames - 1) / binkBlockFrames;
    };
    static const std::string block = binkSoundBlock();
    const std::int64_t blocks = blocksBefore(frame + 1) - blocksBefore(frame);
    ByteWriter packet;
    packet.u32(blocks > 0 ? 4 + blocks * block.size() : 0);
    for (std::int64_t index = 0; index < blocks; ++index) {
        (index == 0 ? packet.u32(blocks * binkBlockFrames * 4) : packet).bytes(block);
    }
    return packet.str();
}

} // namespace

std::string binkBytes(const TestBink& movie) {
    ByteWriter frames;
    ByteWriter index;
    const std::size_t start = 44 + (movie.sound ? 12 : 0) + 4 * (movie.frames + 1);
    std::size_t largest = 0;
    for (int frame = 0; frame < movie.frames; ++frame) {
        const std::string bytes = (movie.sound ? binkSound(movie, frame) : "") + binkPicture(movie, frame);
        index.u32((start + frames.size()) | (frame == 0 ? 1 : 0));
        frames.bytes(bytes);
        largest = std::max(largest, bytes.size());
    }
    ByteWriter file;
    file.bytes("BIKi").u32(start + frames.size() - 8, movie.frames, largest, movie.frames, movie.width, movie.height);
    file.u32(movie.rateNumerator, movie.rateDenominator, 0, movie.sound ? 1 : 0);
    if (movie.sound) {
        file.u32(145920).u16(48000, 0x7000).u32(0);
    }
    return file.bytes(index.u32(start + frames.size()).str()).bytes(frames.str()).str();
}

std::string captionTextBytes(const std::vector<std::pair<int, std::string>>& records) {
    ByteWriter packed;
    for (const auto& [kind, text] : records) {
        packed.u32(kind).bytes(text).u8(0);
    }
    return ByteWriter().u16(packed.size() + 2).bytes(packed.str()).str();
}

std::string captionSceneBytes(const std::vector<std::array<int, 3>>& events) {
    constexpr std::size_t firstEvent = 0x180;
    const std::size_t end = firstEvent + 24 * events.size();
    ByteWriter scene;
    scene.u32(end + 16).padTo(0x84).u32(events.empty() ? 0 : events.back()[0]).padTo(0xAC).u32(end);
    scene.padTo(0x148).u16(events.size()).padTo(firstEvent);
    for (const auto& [frame, type, action] : events) {
        scene.u16(frame, type).u32(action).junk(16);
    }
    return scene.junk(16).str();
}

} // namespace stillwell::test
