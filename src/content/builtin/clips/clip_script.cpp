#include "content/builtin/clips/clip_script.h"

#include "base/game_time.h"
#include "content/builtin/clips/key_curve.h"
#include "content/builtin/clips/pose_solver.h"

#include <algorithm>
#include <cmath>

namespace stillwell::content::keying {

namespace {

constexpr Vec3 verticalAxis{0, 0, 1};

using PoseCurve = KeyCurve<std::tuple_size_v<decltype(KeyPose::values)>>;

PoseCurve poseCurve(const ClipScript& script) {
    const auto length = static_cast<float>(script.header.length);
    std::vector<PoseCurve::Key> keys;
    keys.reserve(2 * script.keys.size() + 1);
    const auto addKey = [&keys](float time, KeyPose pose, bool snaps) {
        completeHands(pose);
        keys.push_back({time, pose.values, snaps});
    };
    for (const auto& [update, key] : script.keys) {
        addKey(static_cast<float>(update), key.pose, key.snaps);
    }
    if (script.secondHalfMirrors) {
        for (const auto& [update, key] : script.keys) {
            addKey(static_cast<float>(update) + length / 2, key.pose.mirrored(), key.snaps);
        }
    }
    if (keys.back().time < length) {
        keys.push_back(script.header.loops ? keys.front() : keys.back());
        keys.back().time = length;
    }
    return {std::move(keys), script.header.loops};
}

/// The root at each update, in the frame that the clip began in: x, y and degrees turned.
std::vector<Vec3> rootPath(const ClipScript& script) {
    std::vector<Vec3> path(static_cast<std::size_t>(script.header.length) + 1, Vec3{0});
    if (!script.speeds.empty()) {
        const Vec3 direction = turnAbout(verticalAxis, -script.bearing) * Vec3{0, 1, 0};
        for (std::size_t update = 1; update < path.size(); ++update) {
            const float speed = script.speeds[std::min(update, script.speeds.size()) - 1];
            path[update] = path[update - 1] + direction * (speed * stepSeconds);
        }
    } else if (!script.path.empty()) {
        std::vector<KeyCurve<1>::Key> keys{{0, {Vec3{0}}}};
        for (const auto& [update, place] : script.path) {
            keys.push_back({static_cast<float>(update), {place}});
        }
        const KeyCurve<1> curve(std::move(keys), false);
        for (std::size_t update = 1; update < path.size(); ++update) {
            path[update] = curve.at(static_cast<float>(update))[0];
        }
    }
    return path;
}

std::vector<RootStep> stepsAlong(const std::vector<Vec3>& path) {
    std::vector<RootStep> steps;
    steps.reserve(path.size());
    for (std::size_t update = 1; update < path.size(); ++update) {
        const Vec3 change = path[update] - path[update - 1];
        const Vec3 move = turnAbout(verticalAxis, -path[update - 1].z) * Vec3{change.x, change.y, 0};
        steps.push_back({{move.x, move.y}, toRadians(change.z)});
    }
    return steps;
}

std::vector<FootPlant> allPlants(const ClipScript& script) {
    std::vector<FootPlant> plants = script.plants;
    if (script.secondHalfMirrors) {
        const float half = static_cast<float>(script.header.length) / 2;
        for (const FootPlant& plant : script.plants) {
            plants.push_back({otherSide(plant.side), plant.from + half, plant.to + half});
        }
    }
    return plants;
}

/// Keeps one foot from sliding: it is held still through its plants, and lifted whenever it moves.
class Footwork {
public:
    Footwork(const ClipScript& script, const PoseCurve& curve, const std::vector<Vec3>& path, Side side)
        : script_(&script), curve_(&curve), path_(&path), side_(side),
          length_(static_cast<float>(script.header.length)) {
        const int laps = script.header.loops ? 1 : 0;
        for (const FootPlant& plant : allPlants(script)) {
            for (int lap = -laps; lap <= laps && plant.side == side; ++lap) {
                addHold(plant.from + static_cast<float>(lap) * length_, plant.to + static_cast<float>(lap) * length_);
            }
        }
        std::ranges::sort(holds_, {}, [](const Hold& hold) { return std::pair{hold.from, hold.to}; });
    }

    /// Where the foot goes, given where the keys put it.
    [[nodiscard]] Vec3 place(Vec3 keyed, float time) const {
        if (holds_.empty()) {
            return keyed + verticalAxis * keyedStepLift(time);
        }
        const auto next = std::ranges::find_if(holds_, [time](const Hold& hold) { return hold.to >= time; });
        if (next != holds_.end() && next->from <= time) {
            return next->spot - travel(time);
        }
        // Between plants the keys rule, but for the errors at the two ends, which are blended.
        const bool first = next == holds_.begin();
        const bool last = next == holds_.end();
        const float from = first ? 0 : (next - 1)->to;
        const float u = (time - from) / ((last ? length_ : next->from) - from);
        const Vec3 error = glm::mix(first ? Vec3{0} : (next - 1)->errorAtEnd, last ? Vec3{0} : next->errorAtStart,
                                    u * u * (3 - 2 * u));
        return keyed + error + verticalAxis * (script_->lift * 4 * u * (1 - u));
    }

private:
    struct Hold {
        float from;
        float to;
        Vec3 spot; ///< In the frame that the clip began in.
        Vec3 errorAtStart;
        Vec3 errorAtEnd;
    };

    void addHold(float from, float to) {
        // A plant at either end of a clip must agree with the pose that comes before or after the clip.
        const bool once = !script_->header.loops;
        const float anchor = once && from <= 0 ? 0 : once && to >= length_ ? length_ : (from + to) / 2;
        const Vec3 spot = keyedSpot(anchor) * Vec3{1, 1, 0};
        holds_.push_back({from, to, spot, spot - keyedSpot(from), spot - keyedSpot(to)});
    }

    [[nodiscard]] float lapsBefore(float time) const { return script_->header.loops ? std::floor(time / length_) : 0; }

    [[nodiscard]] Vec3 travel(float time) const {
        const float laps = lapsBefore(time);
        const float within = std::clamp(time - laps * length_, 0.0F, length_);
        const std::size_t update = std::min(static_cast<std::size_t>(within), path_->size() - 2);
        const Vec3 place = glm::mix((*path_)[update], (*path_)[update + 1], within - static_cast<float>(update));
        return (place + path_->back() * laps) * Vec3{1, 1, 0};
    }

    [[nodiscard]] Vec3 keyedSpot(float time) const {
        return KeyPose{curve_->at(time - lapsBefore(time) * length_)}(Control::Foot, side_) + travel(time);
    }

    /// A foot keyed at two places on the ground steps from one to the other.
    [[nodiscard]] float keyedStepLift(float time) const {
        const std::size_t span = curve_->spanAt(time);
        const PoseCurve::Key& from = curve_->key(span);
        const PoseCurve::Key& to = curve_->key(span + 1);
        const Vec3 start = KeyPose{from.values}(Control::Foot, side_);
        const Vec3 end = KeyPose{to.values}(Control::Foot, side_);
        if (start.z > 0 || end.z > 0) {
            return 0;
        }
        const float u = (time - from.time) / (to.time - from.time);
        return std::min(glm::distance(start, end) * 0.3F, script_->lift) * 4 * u * (1 - u);
    }

    const ClipScript* script_;
    const PoseCurve* curve_;
    const std::vector<Vec3>* path_;
    Side side_;
    float length_;
    std::vector<Hold> holds_;
};

void addImpliedEvents(const ClipScript& script, Clip& clip) {
    for (const FootPlant& plant : allPlants(script)) {
        if (const int update = static_cast<int>(plant.from); clip.loops || (update > 0 && update < clip.length)) {
            clip.events.push_back({update % clip.length, ClipEvent::Kind::Footstep});
        }
    }
    if (clip.strike) {
        constexpr int whooshLead = 3;
        clip.events.push_back({std::max(clip.strike->hit - whooshLead, 1), ClipEvent::Kind::Whoosh});
    }
    std::ranges::sort(clip.events, {}, [](const ClipEvent& event) { return std::pair{event.update, event.kind}; });
}

} // namespace

Clip bakeClip(const ClipScript& script) {
    Clip clip = script.header;
    addImpliedEvents(script, clip);
    const std::vector<Vec3> path = rootPath(script);
    if (!script.speeds.empty() || !script.path.empty()) {
        clip.rootSteps = stepsAlong(path);
    }
    clip.channelOf.fill(Clip::noChannel);
    for (const Joint joint : solvedJoints) {
        clip.channelOf[joint] = static_cast<std::uint8_t>(clip.channelCount++);
    }
    clip.rotations.reserve(path.size() * clip.channelCount);
    clip.hips.reserve(path.size());

    const PoseCurve curve = poseCurve(script);
    const Footwork left(script, curve, path, Side::Left);
    const Footwork right(script, curve, path, Side::Right);
    Pose pose = restPose(standardSkeleton());
    for (int update = 0; update <= clip.length; ++update) {
        const auto time = static_cast<float>(update);
        KeyPose key{curve.at(time)};
        key(Control::Foot, Side::Left) = left.place(key(Control::Foot, Side::Left), time);
        key(Control::Foot, Side::Right) = right.place(key(Control::Foot, Side::Right), time);
        solvePose(key, pose);
        clip.hips.push_back(pose.hips);
        for (const Joint joint : solvedJoints) {
            clip.rotations.push_back(pose.rotations[joint]);
        }
    }
    return clip;
}

} // namespace stillwell::content::keying
