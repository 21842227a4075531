#pragma once

#include "assets/figure.h"
#include "support/disc/geometry.h"
#include "support/disc/test_disc.h"

namespace stillwell::test {

struct TestKey {
    int frame = 0;
    glm::ivec3 value{}; ///< As it is stored.
};

struct TestClip {
    std::string name;
    int frames = 1;
    Vec2 travel{};
    std::vector<TestKey> velocity;
    std::vector<TestKey> hips;
    std::map<int, std::vector<TestKey>> rotations; ///< By pose entry.
    std::vector<int> footsteps;
};

/// Its keys and its descriptor.
std::vector<TestChunk> clipChunks(const TestClip& clip);

/// A character's data: these clips, by anim id. An id that has none takes the clip numbered `fallback`, if any.
std::vector<TestChunk> characterDataChunks(const std::map<int, TestClip>& clips, int fallback = -1);

/// One of our clips with a key on each of `frames` frames, for a body whose hips are `hipScale` times as high.
TestClip recordedClip(const Clip& clip, int frames, float hipScale = 1);

/// The model and texture of one of our figures, made `scale` times as large, and its record in the character list.
void addCharacter(TestDisc& disc, const std::string& name, const std::string& data, const Figure& figure, float scale);

/// The models warr_re, warr_re_cv and riff_lt, and the clips of generic_header and warr_re_header.
void addSampleCharacters(TestDisc& disc);

} // namespace stillwell::test
