#pragma once

#include "assets/clip_state.h"
#include "assets/placements.h"
#include "sim/ai/brain.h"
#include "sim/combat/blow.h"
#include "sim/human_state.h"
#include "sim/meter.h"

#include <optional>
#include <string>

namespace stillwell::sim {

enum class Role : std::uint8_t {
    Player,
    Ai,
    Target, ///< A practice dummy: he reacts, but has no brain and nobody bumps into him.
};

/// Switches for scripts and debug pages.
struct Traits {
    bool invulnerable = false;
    bool endless = false; ///< Heals where he would be knocked out, and returns if he falls out of the level.
    bool frozen = false;  ///< A player ignores the pad; anyone else is not moved, animated or made to react.
    bool brainOff = false;
    bool untargetable = false;
    bool ungrabbable = false;
    bool ungroundable = false;
    bool unstunnable = false;
    bool unpushable = false;
    bool tireless = false;
    bool untackleable = false;
    bool unflinching = false; ///< Blows hurt him, but do not interrupt him.
    bool sturdy = false;      ///< Blows throw him as if they were weaker by one strength.
    bool forceful = false;    ///< His own throw their victims as if they were stronger by one.
    bool demigod = false;     ///< Becomes invulnerable at `Rules::demigodShare` of his health.
    bool killer = false;      ///< Any strike of his knocks out.
    bool doubleDamage = false;
    bool keepsWeapon = false; ///< When he is floored or grabbed.
    bool neverThrows = false;
    bool neverJumps = false;
    bool neverClimbs = false;
    bool neverRages = false;
    bool neverEscapes = false;
    bool unrevivable = false;
    bool unmuggable = false;
    bool unlockable = false; ///< A player locks on to him only by holding L1.
    bool staysDown = false;
    bool rooted = false;      ///< Does not walk, whatever his pad or his brain asks.
    bool stickLocked = false; ///< Likewise, for the left stick alone.
    bool buttonsLocked = false;
    bool brainDead = false; ///< Runs the errands that he is given, and puts every fight off.
    bool pacifist = false;  ///< Likewise, but gives fights up.
    bool keepsHat = false;
    bool wantsWeapon = false; ///< He fetches one that lies near, on his way to a fight.
    bool aloof = false;       ///< He does not join a fight that one of his gang starts.
    bool marked = false;      ///< Drawn with a glow, as someone to go to.
    bool leaving = false;     ///< He is removed as the step ends.
    STILLWELL_FIELDS(invulnerable, endless, frozen, brainOff, untargetable, ungrabbable, ungroundable, unstunnable,
                     unpushable, tireless, untackleable, unflinching, sturdy, forceful, demigod, killer, doubleDamage,
                     keepsWeapon, neverThrows, neverJumps, neverClimbs, neverRages, neverEscapes, unrevivable,
                     unmuggable, unlockable, staysDown, rooted, stickLocked, buttonsLocked, brainDead, pacifist,
                     keepsHat, wantsWeapon, aloof, marked, leaving)
};

using GangId = std::uint8_t;

/// What a beaten man drops, and a mugger gets.
struct Pocket {
    ItemKind kind = ItemKind::Money;
    std::uint8_t count = 0;
    STILLWELL_FIELDS(kind, count)
};

struct Human {
    static constexpr EntityKind entityKind = EntityKind::Human;
    static constexpr float height = 2; ///< Of the capsule that others meet, in metres.

    Handle handle = Handle::None;
    Role role = Role::Ai;
    std::uint8_t port = 0; ///< A player's index in `World::players`.
    GangId gang = 0;
    Gait gait = Gait::Idle;
    Vec3 position{}; ///< Of his feet. `drawnFeet` differs during a climb.
    Vec3 velocity{};
    float heading = 0; ///< Radians. `face` sets it and `facing` together.
    Vec2 facing{0, 1};
    float scale = 1;
    std::uint16_t type = 0; ///< His index in `World::types`.
    Traits traits;

    int health = 1;
    int maxHealth = 1;
    Meter power;
    Meter stamina;
    Handle target = Handle::None; ///< Whom he is locked on, or fights.
    Handle item = Handle::None;   ///< In his right hand.
    Handle hat = Handle::None;

    int stateAge = 0;    ///< Updates since the state began.
    int stateLength = 0; ///< The age at which it ends, or 0 if it does not end by itself.
    HumanState state;
    AnimationState animation;
    Intent intent;
    std::optional<Blow> pendingBlow;

    float lastTurn = 0; ///< Radians, in the last update.
    float lean = 0;     ///< Radians of roll about his forward axis; positive tips him to his left.
    Vec2 shove{};       ///< Metres that others have pushed him since he last moved.
    Vec3 groundNormal{0, 0, 1};
    std::uint8_t groundMaterial = 0;
    FixedVector<Vec2, 3> contacts;   ///< Normals that his last move slid along.
    Handle blockedBy = Handle::None; ///< The object among them, if any.

    FixedVector<Handle, 4> attackers; ///< Who holds his attack slots.
    std::uint32_t shutUntil = 0;      ///< The step before which no fresh attacker may start on him.
    Brain brain;

    int money = 0;
    Pocket pocket;
    float damageScale = 1;        ///< Of the damage that he deals.
    Vec3 home{};                  ///< Where he was made.
    std::uint32_t placements = 0; ///< Counts teleports, across which drawing should not blend.
    std::string name;

    STILLWELL_FIELDS(handle, role, port, gang, gait, position, velocity, heading, facing, scale, type, traits, health,
                     maxHealth, power, stamina, target, item, hat, stateAge, stateLength, state, animation, intent,
                     pendingBlow, lastTurn, lean, shove, groundNormal, groundMaterial, contacts, blockedBy, attackers,
                     shutUntil, brain, money, pocket, damageScale, home, placements, name)

    template <typename... States>
    [[nodiscard]] bool is() const {
        return (std::holds_alternative<States>(state) || ...);
    }
    template <typename State>
    [[nodiscard]] const State* as() const {
        return std::get_if<State>(&state);
    }
    template <typename State>
    State* as() {
        return std::get_if<State>(&state);
    }

    [[nodiscard]] bool isPlayer() const { return role == Role::Player; }
    /// Neither knocked out nor cuffed.
    [[nodiscard]] bool inAction() const { return health > 0 && !is<Cuffed>(); }
    [[nodiscard]] bool lying() const;
    [[nodiscard]] bool inStance() const;
    /// Over the ground, in m/s.
    [[nodiscard]] float speed() const { return glm::length(Vec2(velocity)); }

    void face(float newHeading);
    /// Turns by at most `limit` radians.
    void turnToward(Vec2 direction, float limit);
};

} // namespace stillwell::sim
