#pragma once

#include "support/disc/test_disc.h"

namespace stillwell::test {

/// A Bink movie of flat blocks. Its top half is grey, of luma `binkLuma(frame)`. Its bottom half is red, and is drawn
/// only by the first frame, which the others leave alone. Its sound is the steady level `binkLevel` on the left, and
/// half of that on the right.
struct TestBink {
    int frames = 31;
    int width = 64; ///< Both sides are multiples of 32.
    int height = 64;
    int rateNumerator = 30;
    int rateDenominator = 1;
    bool sound = true;
};

constexpr int binkLuma(int frame) {
    return 16 + 7 * frame % 220;
}
constexpr float binkLevel = 0.5F;

std::string binkBytes(const TestBink& movie);

/// The payload of a level's chunk 0x51, from kinds and Latin-1 texts.
std::string captionTextBytes(const std::vector<std::pair<int, std::string>>& records);
/// A `.scn` entry, from the frame, type and action of each event.
std::string captionSceneBytes(const std::vector<std::array<int, 3>>& events);

} // namespace stillwell::test
