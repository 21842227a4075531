#pragma once

#include "assets/clip_id.h"
#include "assets/skeleton.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace stillwell {

/// What a blow is dealt with.
enum class Limb : std::uint8_t { LeftHand, RightHand, LeftFoot, RightFoot, Weapon, Body };

/// The centre of a limb's strike shape. A weapon's is 0.5 m along it from the right fist; the body's is in the chest.
BodyPoint strikePoint(Limb limb);

/// When an attack's strike shape is on, in updates from the clip's first.
struct StrikeWindow {
    Limb limb = Limb::RightHand;
    int first = 0;
    int last = 0;    ///< Inclusive.
    int hit = 0;     ///< The update on which the limb arrives.
    float reach = 0; ///< Metres from where the attacker began to a victim who is touched at `hit`.
};

struct ClipEvent {
    enum class Kind : std::uint8_t {
        Footstep,
        Whoosh,
        Impact,   ///< A paired move's blow lands.
        BodyFall, ///< The body meets the ground.
        Use,      ///< The hand does its job: takes, lets go, opens.
    };

    int update = 0;
    Kind kind = Kind::Footstep;
};

/// One update's root motion at body scale 1. Move first, then turn.
struct RootStep {
    Vec2 move{0};   ///< Metres, in the body's frame: x right, y forward.
    float turn = 0; ///< Radians, anticlockwise from above.
};

/// The other person of a paired move, and where he stands as both clips begin. Each then follows his own root motion.
struct ClipPartner {
    ClipId clip = ClipId::Idle;
    Vec2 offset{0};    ///< Metres, in this body's frame.
    float heading = 0; ///< Radians, relative to this body's.
};

/// An animation, sampled once an update (1/30 s). Time k is the clip's k-th update; it ends, or wraps, at `length`.
struct Clip {
    static constexpr std::uint8_t noChannel = 0xff;

    ClipId id = ClipId::Idle;
    std::string name;
    std::string category;
    int length = 1;
    bool loops = false;
    bool imported = false; ///< Made for the original's bodies, and not for the standard skeleton.

    PerJoint<std::uint8_t> channelOf{}; ///< Each joint's place within a sample, or `noChannel`.
    std::size_t channelCount = 0;
    std::vector<Quat> rotations;     ///< length + 1 samples of `channelCount` rotations, relative to the parents.
    std::vector<Vec3> hips;          ///< length + 1 positions in model space.
    std::vector<RootStep> rootSteps; ///< The motion from time k to k + 1, or empty for a clip that stays put.

    std::vector<ClipEvent> events; ///< In order of time.
    std::optional<StrikeWindow> strike;
    std::optional<ClipPartner> partner;

    /// The motion that arrives at an update: none at 0 (unless the clip loops) and none past the end.
    [[nodiscard]] RootStep rootStep(int update) const;
};

/// A body on level ground, with its heading in radians.
RigidTransform standingAt(Vec2 place, float heading);

/// Where so many updates of root motion leave a body that began at the origin.
RigidTransform rootAfter(const Clip& clip, int updates);

/// The clips that a body can play. Copies share the clips.
class AnimationSet {
public:
    /// Adds a clip under its id, in place of any that was there.
    void add(Clip clip);
    /// Likewise, sharing the clip that `from` has under `id`. It must have one.
    void borrow(const AnimationSet& from, ClipId id);
    /// Shares that clip under a spare id, past the original's, which it returns: so it can play beside this set's own.
    ClipId lodge(const AnimationSet& from, ClipId id);

    [[nodiscard]] const Clip* find(ClipId id) const {
        const auto index = static_cast<std::size_t>(id);
        return index < clips_.size() ? clips_[index].get() : nullptr;
    }

    /// An id with no clip gives one update of the default pose.
    const Clip& operator[](ClipId id) const {
        const Clip* clip = find(id);
        return clip != nullptr ? *clip : restClip();
    }

    /// Every clip but the lodgers, in order of id.
    [[nodiscard]] std::vector<const Clip*> all() const;

private:
    static const Clip& restClip();
    void put(std::size_t index, std::shared_ptr<const Clip> clip);

    std::vector<std::shared_ptr<const Clip>> clips_;
};

} // namespace stillwell
