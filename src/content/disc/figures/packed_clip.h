#pragma once

#include "assets/clip.h"
#include "content/disc/archive/container.h"

namespace stillwell::content::disc {

struct PackedKey {
    int frame = 0;
    glm::ivec3 value{0};
};

/// In order of frame, from frame 0. Empty where a clip has no such channel.
using PackedChannel = std::vector<PackedKey>;

/// A clip as the disc has it: keys that skip frames, at 30 frames a second.
struct PackedClip {
    std::string name;
    int frames = 1;
    Vec2 travel{0}; ///< Metres.
    PackedChannel velocity;
    PackedChannel hips;
    PerJoint<PackedChannel> rotations;
    std::vector<int> footsteps;
};

struct ClipChunks {
    ByteReader keys;
    ByteReader descriptor;
};

/// A resource's clips, in order.
std::vector<ClipChunks> clipChunksOf(const Resource& resource);

/// Throws Damage.
PackedClip readPackedClip(const ClipChunks& chunks);

/// With a sample on every frame.
Clip unpackClip(const PackedClip& packed);

/// For each anim id of a character's data, an index into its clips, or none. Throws Damage.
std::vector<std::optional<std::size_t>> readClipTable(const Resource& data, std::size_t clipCount);

} // namespace stillwell::content::disc
