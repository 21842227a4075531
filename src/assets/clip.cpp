#include "assets/clip.h"

#include "base/portable_math.h"

#include <algorithm>
#include <span>
#include <utility>

namespace stillwell {

BodyPoint strikePoint(Limb limb) {
    constexpr Vec3 fist{0.07F, 0, 0};
    constexpr Vec3 instep{0.04F, 0, 0.08F};
    switch (limb) {
    case Limb::LeftHand: return {Joint::LeftHand, fist};
    case Limb::RightHand: return {Joint::RightHand, fist};
    case Limb::LeftFoot: return {Joint::LeftFoot, instep};
    case Limb::RightFoot: return {Joint::RightFoot, instep};
    case Limb::Weapon: return {Joint::RightHand, {fist.x, -0.5F, 0}};
    case Limb::Body: break;
    }
    return spineTop;
}

RootStep Clip::rootStep(int update) const {
    if (rootSteps.empty() || update < 0 || (!loops && (update == 0 || update > length))) {
        return {};
    }
    return rootSteps[static_cast<std::size_t>((update + length - 1) % length)];
}

RigidTransform standingAt(Vec2 place, float heading) {
    return {Quat(portable::cos(heading / 2), 0, 0, portable::sin(heading / 2)), {place, 0}};
}

RigidTransform rootAfter(const Clip& clip, int updates) {
    RigidTransform root;
    for (int update = 1; update <= updates; ++update) {
        const RootStep step = clip.rootStep(update);
        root = root * standingAt(step.move, step.turn);
    }
    return root;
}

void AnimationSet::put(std::size_t index, std::shared_ptr<const Clip> clip) {
    clips_.resize(std::max(clips_.size(), index + 1));
    clips_[index] = std::move(clip);
}

void AnimationSet::add(Clip clip) {
    const auto index = static_cast<std::size_t>(clip.id);
    put(index, std::make_shared<const Clip>(std::move(clip)));
}

void AnimationSet::borrow(const AnimationSet& from, ClipId id) {
    const auto index = static_cast<std::size_t>(id);
    put(index, from.clips_.at(index));
}

ClipId AnimationSet::lodge(const AnimationSet& from, ClipId id) {
    const std::shared_ptr<const Clip>& clip = from.clips_.at(static_cast<std::size_t>(id));
    std::size_t index = clipIdCount + 1; // The first id past the original's stands for "no such clip".
    while (index < clips_.size() && clips_[index] != clip) {
        ++index;
    }
    put(index, clip);
    return static_cast<ClipId>(index);
}

std::vector<const Clip*> AnimationSet::all() const {
    std::vector<const Clip*> clips;
    for (const auto& clip : std::span(clips_).first(std::min<std::size_t>(clips_.size(), clipIdCount))) {
        if (clip) {
            clips.push_back(clip.get());
        }
    }
    return clips;
}

const Clip& AnimationSet::restClip() {
    static const Clip rest = [] {
        Clip clip;
        clip.name = "rest";
        clip.channelOf.fill(Clip::noChannel);
        clip.hips.assign(2, standardSkeleton().offsets[Joint::Hips]);
        return clip;
    }();
    return rest;
}

} // namespace stillwell
