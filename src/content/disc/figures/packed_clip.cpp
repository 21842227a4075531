#include "content/disc/figures/packed_clip.h"

#include "assets/pose.h"
#include "base/game_time.h"
#include "base/portable_math.h"

#include <algorithm>
#include <cmath>

namespace stillwell::content::disc {
namespace {

constexpr std::size_t packedKeyBytes = 8;
constexpr std::size_t packedEventBytes = 24;

/// It ends where the next begins, with a key that comes no frames after the last.
PackedChannel readChannel(ByteReader& keys) {
    PackedChannel channel;
    for (int frame = 0; channel.empty() || (!keys.atEnd() && keys.rest().front() != 0);) {
        frame += keys.u8();
        keys.require(!channel.empty() || frame == 0, "a channel's first key is not on frame 0");
        keys.require(channel.size() <= std::numeric_limits<std::uint16_t>::max(), "a channel has too many keys");
        keys.skip(1);
        channel.push_back({frame, glm::ivec3{keys.i16(), keys.i16(), keys.i16()}});
    }
    return channel;
}

std::vector<int> readFootsteps(ByteReader& events, std::size_t count) {
    std::vector<int> frames;
    for (std::size_t left = events.checkedCount(count, packedEventBytes); left > 0; --left) {
        constexpr int soundEvent = 11;
        const ByteReader event = events.take(packedEventBytes);
        if (event.at(2).u16() == soundEvent && event.at(12).rest().starts_with("footstep")) {
            frames.push_back(event.at(0).u16());
        }
    }
    std::ranges::sort(frames);
    return frames;
}

Vec3 unpackPosition(const PackedKey& key) {
    return Vec3(key.value) / Vec3{1023, 1023, 2047};
}

Quat unpackRotation(const PackedKey& key) {
    const Vec3 axis = Vec3(key.value) / 32767.0F;
    return glm::normalize(Quat{std::sqrt(std::max(0.0F, 1 - glm::dot(axis, axis))), axis});
}

/// The keys on either side of a frame. Past the last key, both are that one.
struct KeySpan {
    KeySpan(const PackedChannel& channel, int frame)
        : before(&*std::prev(std::ranges::upper_bound(channel, frame, {}, &PackedKey::frame))),
          after(before == &channel.back() ? before : before + 1),
          share(static_cast<float>(frame - before->frame) /
                static_cast<float>(std::max(after->frame - before->frame, 1))) {}

    [[nodiscard]] Vec3 position() const {
        return unpackPosition(*before) + (unpackPosition(*after) - unpackPosition(*before)) * share;
    }
    [[nodiscard]] Quat rotation() const {
        return share == 0 || before == after ? unpackRotation(*before)
                                             : blendRotations(unpackRotation(*before), unpackRotation(*after), share);
    }

    const PackedKey* before;
    const PackedKey* after;
    float share;
};

/// A key gives the motion that arrives at its frame: so the published turns add up to their clips' names.
RootStep rootStepTo(const PackedClip& packed, int frame) {
    RootStep step;
    if (!packed.velocity.empty()) {
        step.move = Vec2(KeySpan(packed.velocity, frame).position()) * stepSeconds;
    }
    if (const PackedChannel& turns = packed.rotations[Joint::Root]; !turns.empty()) {
        const Quat turn = unpackRotation(*KeySpan(turns, frame).before);
        step.turn = static_cast<float>(2 * portable::atan2(turn.z, turn.w));
    }
    return step;
}

} // namespace

std::vector<ClipChunks> clipChunksOf(const Resource& resource) {
    std::vector<ClipChunks> clips;
    for (std::size_t index = 1; index < resource.chunks.size(); ++index) {
        const Chunk& before = resource.chunks[index - 1];
        if (resource.chunks[index].type == ChunkType::ClipDescriptor) {
            clips.push_back({before.type == ChunkType::ClipKeys ? before.payload : before.payload.at(0).take(0),
                             resource.chunks[index].payload});
        }
    }
    return clips;
}

PackedClip readPackedClip(const ClipChunks& chunks) {
    constexpr float longestClip = 40; // seconds; the disc's longest has 23
    ByteReader descriptor = chunks.descriptor.at(4);
    PackedClip clip{.name = std::string(descriptor.at(0x25).text(30)), .travel = {descriptor.f32(), descriptor.f32()}};
    const float seconds = descriptor.f32();
    descriptor.require(seconds >= 0 && seconds <= longestClip, "a clip lasts from 0 to 40 seconds");
    clip.frames = std::max(1, static_cast<int>(std::lround(seconds * stepsPerSecond)));

    ByteReader keys = chunks.keys;
    if (ByteReader velocity = keys.take(descriptor.u16()); !velocity.atEnd()) {
        clip.velocity = readChannel(velocity);
    }
    ByteReader hips = keys.take(descriptor.u16());
    clip.hips = readChannel(hips);
    ByteReader rotations = keys.take(descriptor.u32());
    const std::uint64_t mask = descriptor.at(0x20).u64();
    for (std::size_t joint = 0; joint < jointCount; ++joint) {
        if ((mask >> joint & 1) != 0) {
            clip.rotations[joint] = readChannel(rotations);
        }
    }
    rotations.require(rotations.left() < packedKeyBytes, "the clip has more channels than its mask has bits");
    clip.footsteps = readFootsteps(keys, descriptor.at(0x1A).u16());
    return clip;
}

Clip unpackClip(const PackedClip& packed) {
    Clip clip{.name = packed.name, .length = packed.frames, .imported = true};
    clip.channelOf.fill(Clip::noChannel);
    std::vector<const PackedChannel*> channels;
    for (auto joint = static_cast<std::size_t>(Joint::Hips); joint < jointCount; ++joint) {
        if (!packed.rotations[joint].empty()) {
            clip.channelOf[joint] = static_cast<std::uint8_t>(clip.channelCount++);
            channels.push_back(&packed.rotations[joint]);
        }
    }
    clip.rotations.reserve(channels.size() * (packed.frames + 1));
    const bool moves = !packed.velocity.empty() || !packed.rotations[Joint::Root].empty();
    for (int frame = 0; frame <= packed.frames; ++frame) {
        clip.hips.push_back(KeySpan(packed.hips, frame).position());
        for (const PackedChannel* channel : channels) {
            clip.rotations.push_back(KeySpan(*channel, frame).rotation());
        }
        if (moves && frame > 0) {
            clip.rootSteps.push_back(rootStepTo(packed, frame));
        }
    }
    for (const int frame : packed.footsteps) {
        clip.events.push_back({frame, ClipEvent::Kind::Footstep});
    }
    return clip;
}

std::vector<std::optional<std::size_t>> readClipTable(const Resource& data, std::size_t clipCount) {
    ByteReader table = data.chunk(ChunkType::ClipTable).at(8);
    std::vector<std::optional<std::size_t>> clips(clipIdCount);
    for (std::optional<std::size_t>& clip : clips) {
        if (const std::int32_t fromLast = table.i32(); fromLast >= 0) {
            clip = clipCount - 1 - table.checkedIndex(fromLast, clipCount, "clip");
        }
    }
    return clips;
}

} // namespace stillwell::content::disc
