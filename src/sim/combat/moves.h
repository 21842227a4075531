#pragma once

#include "sim/world.h"

namespace stillwell::sim {

enum class MoveStyle : std::uint8_t {
    Standing,
    FollowUp, ///< Part of a chain, and weaker by one strength against someone who is not hurt.
    Ground,   ///< At someone who is down.
    Moving,   ///< Carried by its clip, with no steering.
    Rush,     ///< Likewise, with the whole body; nothing makes him flinch.
};

/// When a move can chain, in updates from its first.
struct ChainWindow {
    int open = 0;
    int close = 0;    ///< The first update on which it is shut.
    int recovery = 0; ///< A block may cut in from `close` until this.
};

struct MoveRules {
    std::string_view name;
    ClipId clip;
    MoveStyle style;
    ChainWindow window;
    float reach; ///< Metres at which he would stand from his target,
    float far;   ///< and within which he slides to it.
    float warriorDamage;
    float otherDamage;
    BlowCode code;
    bool stuns;
    RageAward rage;
};

const MoveRules& rulesOf(Move move);

/// In updates from the move's first. They are its clip's, except for S1, whose clip is bent to the tunables.
struct MoveTiming {
    Limb limb = Limb::RightHand;
    int hit = 0; ///< No contact counts before it.
    int lastContact = 0;
    int end = 0;
    ChainWindow window;
};

MoveTiming timingOf(const World& world, Move move);
/// The time in its clip at an update of the move.
float clipTimeOf(const World& world, Move move, int update);

/// The move that a press chains to.
std::optional<Move> chained(Move move, Command press);

inline bool isWeaponMove(Move move) {
    return move >= Move::WeaponSwing;
}
inline bool travels(const MoveRules& rules) {
    return rules.style >= MoveStyle::Moving;
}

AttackKind kindOf(Move move);

/// Metres within which he slides to his target.
float farOf(const World& world, const Human& attacker, Move move);

/// A base damage, or what his type's table has for that kind, at the attacker's percentage.
int damageBy(const World& world, const Human& attacker, float warriorBase, float otherBase,
             AttackKind kind = AttackKind::Other);

} // namespace stillwell::sim
