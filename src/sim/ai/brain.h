#pragma once

#include "assets/clip_id.h"
#include "sim/fixed_vector.h"
#include "sim/handle.h"
#include "sim/intent.h"
#include "sim/movement/gait.h"

#include <optional>
#include <string_view>
#include <variant>

namespace stillwell::sim {

/// The step for a goal that never runs out.
constexpr std::uint32_t forever = 0xffffffff;

/// Restarts the fight for as long as there is an enemy.
struct FindEnemy {
    bool hunts = false;           ///< Looks far, all round and through walls, and never gives up.
    Handle quarry = Handle::None; ///< If set, the only enemy that he cares about.
    STILLWELL_FIELDS(hunts, quarry)
};

/// Picks the best enemy and goes for him. It ends when there is none.
struct Melee {
    bool hunts = false;
    STILLWELL_FIELDS(hunts)
};

/// Runs in on the target.
struct EngageEnemy {
    bool mayCharge = false; ///< The run is long enough to end in a moving attack.
    int stepsLeft = 150;
    STILLWELL_FIELDS(mayCharge, stepsLeft)
};

/// Trades blows with the target.
struct Fight {
    int stepsLeft = 120;
    STILLWELL_FIELDS(stepsLeft)
};

enum class OnArrival : std::uint8_t { Stop, Vanish, PickUp, Cuff };

/// Goes to an object (a flag, a human, anything with a position) offset by `point`, or else to the point itself.
struct MoveTo {
    Handle object = Handle::None;
    Vec3 point{};
    float radius = 0.5F;
    Gait gait = Gait::Run;
    OnArrival then = OnArrival::Stop;
    STILLWELL_FIELDS(object, point, radius, gait, then)
};

enum class PathMode : std::uint8_t { Once, Loop, BackAndForth };

struct TravelPath {
    Handle path = Handle::None;
    int point = -1; ///< The next one; negative starts at the first, or at the last in reverse.
    float radius = 0.7F;
    PathMode mode = PathMode::Once;
    bool reverse = false;
    Gait gait = Gait::Walk;
    Handle chaser = Handle::None; ///< If set, he walks when `lead` metres ahead of him, and waits at twice that.
    float lead = 0;
    STILLWELL_FIELDS(path, point, radius, mode, reverse, gait, chaser, lead)
};

/// Keeps near someone or something, and fights enemies who come within `guardRadius` of him.
struct Follow {
    Handle leader = Handle::None;
    float distance = 2.5F;
    float guardRadius = 6;
    Vec2 slot{};          ///< His place in the leader's frame, if it is not zero: x to the right and y ahead.
    bool watches = false; ///< He faces the leader, and moves only to get within `distance` of his slot.
    STILLWELL_FIELDS(leader, distance, guardRadius, slot, watches)
};

/// Stands on a point, and fights enemies who come within `radius` of it.
struct Guard {
    Vec3 point{};
    float radius = 3;
    std::optional<float> heading;  ///< Radians, at his post.
    std::uint32_t until = forever; ///< The step at which it ends.
    STILLWELL_FIELDS(point, radius, heading, until)
};

/// Runs until he is `distance` from someone.
struct Flee {
    Handle from = Handle::None;
    float distance = 15;
    STILLWELL_FIELDS(from, distance)
};

/// Breaks every pane, barrier and breakable door nearby.
struct Wreck {
    Handle panel = Handle::None;
    STILLWELL_FIELDS(panel)
};

/// Stands and takes no notice of enemies, for a number of steps or, if that is negative, until the goal is removed.
struct Wait {
    int stepsLeft = -1;
    STILLWELL_FIELDS(stepsLeft)
};

/// Turns to an object, or else to a heading, until the step `until`. With 0 it ends once he faces that way.
struct TurnTo {
    Handle object = Handle::None;
    float heading = 0; ///< Radians.
    std::uint32_t until = 0;
    float endsWithin = 0; ///< It also ends when the object is nearer than this, in metres.
    STILLWELL_FIELDS(object, heading, until, endsWithin)
};

/// Plays a clip once, or over and over until the step `until`.
struct Perform {
    ClipId clip = ClipId::Idle;
    bool begun = false;
    std::uint32_t until = 0;
    STILLWELL_FIELDS(clip, begun, until)
};

/// Stays `distance` from someone or, with nobody named, from whoever is his nearest enemy.
struct KeepAway {
    Handle from = Handle::None;
    float distance = 7;
    std::uint32_t until = forever;
    STILLWELL_FIELDS(from, distance, until)
};

/// Walks from spot to spot within `radius` of a flag or, with no radius, along the links between flags.
struct Roam {
    Handle flag = Handle::None;
    float radius = 0;
    Gait gait = Gait::Walk;
    int pauseSteps = 0;
    std::uint32_t until = forever;
    STILLWELL_FIELDS(flag, radius, gait, pauseSteps, until)
};

/// Throws what he holds at an object, from within `range` of it.
struct ThrowAt {
    Handle object = Handle::None;
    float range = 16;
    Gait gait = Gait::Walk;
    STILLWELL_FIELDS(object, range, gait)
};

/// Paints a tag wall from where he stands.
struct Spray {
    Handle wall = Handle::None;
    STILLWELL_FIELDS(wall)
};

using Goal = std::variant<FindEnemy, Melee, EngageEnemy, Fight, MoveTo, TravelPath, Follow, Guard, Flee, Wreck, Wait,
                          TurnTo, Perform, KeepAway, Roam, ThrowAt, Spray>;

/// By the index of a `Goal`.
constexpr std::array<std::string_view, std::variant_size_v<Goal>> goalNames{
    "FindEnemy", "Melee", "EngageEnemy", "Fight",   "MoveTo",   "TravelPath", "Follow",  "Guard", "Flee",
    "Wreck",     "Wait",  "TurnTo",      "Perform", "KeepAway", "Roam",       "ThrowAt", "Spray"};

inline bool isFight(const Goal& goal) {
    return goal.index() <= Goal(Fight{}).index();
}

/// The way to a destination, kept as points so that it refers to nothing outside the world.
struct Route {
    std::uint32_t expires = 0; ///< The step at which it is planned again.
    Vec3 destination{};
    FixedVector<Vec3, 6> corners; ///< The next is last. With none, the way is straight.
    STILLWELL_FIELDS(expires, destination, corners)
};

struct Brain {
    float alertRange = 5;  ///< Metres within which an idle fighter takes an enemy on.
    float sightRange = 30; ///< Metres within which he keeps track of one.
    float viewCosine = -1; ///< Of half his field of view, outside which he notices only those who are close.
    std::optional<std::uint8_t> blockPercent; ///< In place of `Rules::blockPercent`.
    std::uint32_t nextAttack = 0;             ///< Steps, as the world counts them.
    std::uint32_t nextScan = 0;
    int closingSteps = 0;            ///< Left for the attack whose turn has come.
    std::int8_t circling = 0;        ///< While waiting: -1 left, 0 still, 1 right.
    FixedVector<Command, 8> actions; ///< Presses still to make; the next is last.
    FixedVector<Goal, 10> goals;     ///< The top is last.
    FixedVector<Handle, 16> enemies;
    Route route;
    STILLWELL_FIELDS(alertRange, sightRange, viewCosine, blockPercent, nextAttack, nextScan, closingSteps, circling,
                     actions, goals, enemies, route)
};

} // namespace stillwell::sim
