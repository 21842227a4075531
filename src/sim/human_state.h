#pragma once

#include "assets/clip_id.h"
#include "sim/fixed_vector.h"
#include "sim/handle.h"
#include "sim/intent.h"

#include <string_view>
#include <variant>

// What a body is doing. Each state's rules are its overloads of `update`, `finish` and `obey` (see step.cpp).
namespace stillwell::sim {

enum class Stride : std::uint8_t { Still, Starting, Moving, Skidding, Landing, Strafing };

struct OnFoot {
    Stride stride = Stride::Still;
    std::uint8_t wait = 0;     ///< Updates before he may start again.
    bool stickWasFull = false; ///< Past the run threshold, last update.
    STILLWELL_FIELDS(stride, wait, stickWasFull)
};

struct Airborne {
    bool jumped = false;
    bool landing = false;     ///< He has sunk into a floor, and lands next update.
    std::uint8_t stalled = 0; ///< Updates for which walls have kept him from dropping.
    float floorHeight = 0;
    STILLWELL_FIELDS(jumped, landing, stalled, floorHeight)
};

enum class ClimbKind : std::uint8_t { Fence, ShortFence, Wall, ShortWall };

struct Climbing {
    ClimbKind kind = ClimbKind::Fence;
    bool running = false;
    std::uint8_t phase = 0; ///< 0 closes in, 1 goes over, 2 recovers.
    Vec3 face{};            ///< Where the face was found, at the height of his feet.
    Vec2 normal{};
    float top = 0; ///< Metres above `face`.
    Vec3 start{};  ///< His feet as the phase began.
    Vec3 exit{};
    STILLWELL_FIELDS(kind, running, phase, face, normal, top, start, exit)
};

enum class Move : std::uint8_t {
    S1,
    SS2,
    SSS3,
    SSX3,
    SX2,
    X1,
    XX2,
    XS2,
    SnapRight,
    SnapBack,
    SnapLeft,
    WalkAttack,
    RunAttack,
    Charge,
    Dive,
    Special,
    Kick,
    Stomp,
    DuckCounter,
    WeaponSwing,
    WeaponBackswing,
    WeaponOverhead,
    WeaponGroundStrike,
};

struct Attacking {
    Move move = Move::S1;
    Command buffered = Command::None;
    Handle target = Handle::None; ///< A human or a panel.
    Vec2 limbAtHit{};             ///< In his own frame.
    Vec3 shapeFrom{};             ///< The strike shape's path in this update.
    Vec3 shapeTo{};
    FixedVector<Handle, 6> struck;
    STILLWELL_FIELDS(move, buffered, target, limbAtHit, shapeFrom, shapeTo, struck)
};

struct Blocking {};

struct Ducking {
    Handle attacker = Handle::None;
    STILLWELL_FIELDS(attacker)
};

enum class Aftermath : std::uint8_t { Recover, Stun, Floor };

struct Reeling {
    Aftermath then = Aftermath::Recover;
    STILLWELL_FIELDS(then)
};

struct Stunned {};
struct Down {};
struct KnockedOut {};
struct Cuffed {};

enum class GrabKind : std::uint8_t { Grab, Strong, Tackle };

struct Reaching {
    GrabKind kind = GrabKind::Grab;
    Handle target = Handle::None;
    STILLWELL_FIELDS(kind, target)
};

enum class Grip : std::uint8_t { Front, Rear, Mount };
enum class HoldMove : std::uint8_t { Rest, Shift, Strike, Finisher, Mug };

struct Holding {
    Handle victim = Handle::None;
    Grip grip = Grip::Front;
    HoldMove move = HoldMove::Rest;
    int strikes = 0;
    STILLWELL_FIELDS(victim, grip, move, strikes)
};

/// Where a paired clip wants its second person. He closes on it, walls allowing.
struct Mark {
    Vec2 position{};
    float heading = 0;
    STILLWELL_FIELDS(position, heading)
};

struct Held {
    Handle holder = Handle::None;
    Mark mark;
    bool lying = false;
    STILLWELL_FIELDS(holder, mark, lying)
};

struct Thrown {
    Handle thrower = Handle::None;
    Mark mark;
    STILLWELL_FIELDS(thrower, mark)
};

enum class Act : std::uint8_t { Recover, Rise, Heave, Rage, Heal, Revive, PickUp, ThrowItem };

/// Plays one clip through, which may do something on the way.
struct Acting {
    Act act = Act::Recover;
    Handle object = Handle::None;
    STILLWELL_FIELDS(act, object)
};

/// Stays at a stick game until it ends.
struct Working {};

/// Noclip.
struct Flying {};

/// Plays a clip for a script or a debug page.
struct Posing {
    bool loop = false;
    bool inPlace = false;
    STILLWELL_FIELDS(loop, inPlace)
};

using HumanState = std::variant<OnFoot, Airborne, Climbing, Attacking, Blocking, Ducking, Reeling, Stunned, Down,
                                KnockedOut, Cuffed, Reaching, Holding, Held, Thrown, Acting, Working, Flying, Posing>;

/// By the index of a `HumanState`.
constexpr std::array<std::string_view, std::variant_size_v<HumanState>> stateNames{
    "on foot", "airborne", "climbing", "attacking", "blocking", "ducking", "reeling", "stunned", "down",  "knocked out",
    "cuffed",  "reaching", "holding",  "held",      "thrown",   "acting",  "working", "flying",  "posing"};

} // namespace stillwell::sim
