#include "viewer/scene.h"

#include "base/game_time.h"

#include <algorithm>

namespace stillwell::viewer {
namespace {

/// Nothing travels this far in a step (the fastest fall covers 1.7 m), so it was put there.
constexpr float leapDistance = 2.5F;

bool leapt(Vec3 from, Vec3 to) {
    return glm::distance(from, to) > leapDistance;
}

void blendPlacement(const RigidTransform& from, RigidTransform& to, float share) {
    const float signedShare = glm::dot(from.rotation, to.rotation) < 0 ? -share : share;
    to.rotation = glm::normalize(from.rotation * (1 - share) + to.rotation * signedShare);
    to.position = glm::mix(from.position, to.position, share);
}

/// Calls `blend(earlier, entry)` for each entry that was also there a step earlier.
template <typename Entry, typename Blend>
void forEachTracked(const std::vector<Entry>& before, std::vector<Entry>& entries, const Blend& blend) {
    for (Entry& entry : entries) {
        const auto earlier = std::ranges::lower_bound(before, entry.track, {}, &Entry::track);
        if (earlier != before.end() && earlier->track == entry.track &&
            !leapt(earlier->placement.position, entry.placement.position)) {
            blend(*earlier, entry);
        }
    }
}

} // namespace

void blendScenes(const Scene& before, const Scene& after, float share, Scene& blended) {
    blended = after;
    if (before.level != after.level || share >= 1) {
        return;
    }
    blended.stepsAhead = share - 1;
    blended.seconds += blended.stepsAhead * stepSeconds;

    for (std::size_t i = 0; i < std::min(before.views.size(), after.views.size()); ++i) {
        const SceneView& earlier = before.views[i];
        SceneView& view = blended.views[i];
        if (earlier.track == view.track && !leapt(earlier.target, view.target)) {
            view.eye = glm::mix(earlier.eye, view.eye, share);
            view.target = glm::mix(earlier.target, view.target, share);
            view.fieldOfView = glm::mix(earlier.fieldOfView, view.fieldOfView, share);
        }
    }
    forEachTracked(before.figures, blended.figures, [share](const SceneFigure& earlier, SceneFigure& figure) {
        blendPlacement(earlier.placement, figure.placement, share);
        figure.groundHeight = glm::mix(earlier.groundHeight, figure.groundHeight, share);
    });
    forEachTracked(before.objects, blended.objects, [share](const SceneObject& earlier, SceneObject& object) {
        blendPlacement(earlier.placement, object.placement, share);
    });
    for (SceneBurst& burst : blended.bursts) {
        burst.age = std::max(0.0F, burst.age + blended.stepsAhead * stepSeconds);
    }
}

} // namespace stillwell::viewer
