#include "content/disc/figures/clip_sets.h"

#include "assets/pose.h"
#include "content/disc/figures/packed_clip.h"

#include <cmath>

namespace stillwell::content::disc {
namespace {

/// Ids that lie together are of one kind, so a clip that we lack is filed with the nearest below it that we have.
void describeClip(Clip& clip, int id, const AnimationSet& ours) {
    clip.id = static_cast<ClipId>(id);
    clip.loops = ours[clip.id].loops;
    while (id > 0 && ours.find(static_cast<ClipId>(id)) == nullptr) {
        --id;
    }
    clip.category = ours[static_cast<ClipId>(id)].category;
}

/// By the cosine of half the angle between them.
bool areAlike(const Quat& a, const Quat& b, float leastCosine) {
    return std::abs(glm::dot(a, b)) >= leastCosine;
}

bool holdTheBodyAlike(const Pose& a, const Pose& b) {
    constexpr float heightTolerance = 0.4F; // m
    constexpr float within90Degrees = 0.707F;
    return std::abs(a.hips.z - b.hips.z) < heightTolerance &&
           areAlike(a.rotations[Joint::Hips], b.rotations[Joint::Hips], within90Degrees);
}

/// A victim's clip is named as one, and comes next after his attacker's unless that names it.
bool isHalfOfAPair(ClipId id, const AnimationSet& set) {
    return set[id].partner || set[id].name.ends_with("_victim") || set[id + 1].name.ends_with("_victim");
}

} // namespace

AnimationSet readClipSet(const Disc& disc, std::uint32_t data, const AnimationSet& ours) {
    constexpr std::string_view placeholder = "missing_anim_filler";
    constexpr int mostFrames = 200'000; // The generic set has about a sixth as many.
    const Resource resource = disc.resource(data);
    const std::vector<ClipChunks> chunks = clipChunksOf(resource);
    const auto table = readClipTable(resource, chunks.size());
    AnimationSet set;
    int frames = 0;
    for (int id = 0; id < clipIdCount; ++id) {
        const auto packed =
            table[id] ? disc.unlessDamaged([&] { return readPackedClip(chunks[*table[id]]); }) : std::nullopt;
        if (packed && packed->name != placeholder) {
            frames += packed->frames;
            resource.header.require(frames <= mostFrames, "these clips have over 200,000 frames");
            Clip clip = unpackClip(*packed);
            describeClip(clip, id, ours);
            set.add(std::move(clip));
        }
    }
    return set;
}

bool canStandIn(const Clip& drawn, const AnimationSet& set) {
    const Clip& simulated = set[drawn.id];
    constexpr float within60Degrees = 0.866F;
    const auto endOf = [](const Clip& clip) { return samplePose(clip, static_cast<float>(clip.length)); };
    return !isHalfOfAPair(drawn.id, set) && holdTheBodyAlike(samplePose(drawn, 0), samplePose(simulated, 0)) &&
           holdTheBodyAlike(endOf(drawn), endOf(simulated)) &&
           areAlike(rootAfter(drawn, drawn.length).rotation, rootAfter(simulated, simulated.length).rotation,
                    within60Degrees);
}

} // namespace stillwell::content::disc
