#include "sim/combat/moves.h"

namespace stillwell::sim {
namespace {

constexpr auto makeMoveTable() {
    using enum MoveStyle;
    using enum Ending;
    using enum ClipId;
    // In the order of `Move`. Where only Rembrandt's final damage is known, the base is the one that gives it.
    // clang-format off
    return std::to_array<MoveRules>({
        // name               clip                style     window        reach  far    damage        code    stuns  rage
        {"S1",                S1,                 Standing, {},           0.94F, 1.8F,  15,    16,    {0x0a}, false, {1, 0, Light}},
        {"SS2",               SS2,                Standing, {6, 19, 20},  1.09F, 1.8F,  31,    32,    {0x0b}, false, {1, 0, Light}},
        {"SSS3",              SSS3,               FollowUp, {0, 0, 17},   1.14F, 1.7F,  46,    48,    {0x26}, true,  {3, 0, Light}},
        {"SSX3",              SSX3,               FollowUp, {0, 0, 25},   1.47F, 1.7F,  53,    57,    {0x25}, false, {3, 8, Heavy}},
        {"SX2",               SX2,                FollowUp, {0, 0, 15},   1.37F, 1.9F,  38,    41,    {0x1a}, true,  {2, 8, Heavy}},
        {"X1",                X1,                 Standing, {10, 20, 21}, 1.02F, 1.9F,  23,    25,    {0x09}, false, {4, 0, Heavy}},
        {"XX2",               XX2,                FollowUp, {0, 0, 19},   1.12F, 1.9F,  46,    50,    {0x1b}, false, {1, 4, Heavy}},
        {"XS2",               XS2,                FollowUp, {0, 0, 24},   0.88F, 1.9F,  38,    41,    {0x2b}, false, {4, 4, Light}},
        {"snap right",        SnapRight,          Standing, {},           0.95F, 1.3F,  27,    20,    {0x1b}, true,  {3, 0, Light}},
        {"snap back",         SnapBack,           Standing, {},           0.95F, 1.3F,  27,    20,    {0x1b}, true,  {3, 0, Light}},
        {"snap left",         SnapLeft,           Standing, {},           0.95F, 1.3F,  27,    20,    {0x19}, true,  {3, 0, Light}},
        {"walk attack",       WalkAttack,         Moving,   {},           1.54F, 1.65F, 17,    17,    {0x1a}, true,  {1}},
        {"run attack",        RunAttack,          Moving,   {},           2.15F, 2.69F, 17,    17,    {0x2a}, true,  {1}},
        {"charge",            Charge,             Rush,     {},           3.29F, 4.11F, 27,    27,    {0x36}, false, {6}},
        {"dive",              Dive,               Rush,     {},           2.22F, 3.0F,  23,    23,    {0x3a}, false, {6}},
        {"special",           Special,            Standing, {},           1.58F, 1.97F, 5,     5,     {0x26}, false, {12}},
        {"kick",              Kick,               Ground,   {},           0.9F,  2.0F,  30,    30,    {0x0a}, false, {4, 0, Light}},
        {"stomp",             Stomp,              Ground,   {},           0.85F, 2.2F,  30,    30,    {0x0a}, false, {4, 0, Heavy}},
        {"duck counter",      DuckCounter,        Standing, {},           1.2F,  1.5F,  43.5F, 43.5F, {0x26}, true,  {75}},
        {"weapon swing",      WeaponSwing,        Standing, {11, 20, 21}, 1.4F,  2.2F,  60,    45,    {0x1b}, false, {4}},
        {"weapon backswing",  WeaponBackswing,    Standing, {},           1.4F,  2.2F,  75,    55,    {0x29}, false, {6}},
        {"weapon overhead",   WeaponOverhead,     Standing, {},           1.4F,  2.2F,  110,   80,    {0x2a}, false, {8}},
        {"weapon down",       WeaponGroundStrike, Ground,   {},           1.2F,  2.2F,  70,    50,    {0x0a}, false, {4}},
    });
    // clang-format on
}

constexpr auto moveTable = makeMoveTable();
static_assert(moveTable.size() == static_cast<std::size_t>(Move::WeaponGroundStrike) + 1);

MoveTiming clipTiming(const World& world, const MoveRules& rules) {
    const Clip& clip = world.clip(rules.clip);
    const StrikeWindow strike = clip.strike.value_or(StrikeWindow{});
    return {strike.limb, travels(rules) ? strike.first : strike.hit, strike.last, clip.length, rules.window};
}

} // namespace

const MoveRules& rulesOf(Move move) {
    return moveTable[static_cast<std::size_t>(move)];
}

MoveTiming timingOf(const World& world, Move move) {
    MoveTiming timing = clipTiming(world, rulesOf(move));
    if (move == Move::S1) {
        const Tunables& tunables = world.tunables;
        timing.lastContact += tunables.s1Hit - timing.hit;
        timing.hit = tunables.s1Hit;
        timing.end = std::max(tunables.s1End, tunables.s1Hit + 1);
        timing.window = {tunables.s1WindowOpen, tunables.s1WindowClose, tunables.s1Recovery};
    }
    return timing;
}

float clipTimeOf(const World& world, Move move, int update) {
    if (move != Move::S1) {
        return static_cast<float>(update);
    }
    const MoveTiming clip = clipTiming(world, rulesOf(move));
    const MoveTiming wanted = timingOf(world, move);
    if (update <= wanted.hit) {
        return static_cast<float>(update * clip.hit) / static_cast<float>(wanted.hit);
    }
    return static_cast<float>(clip.hit) + static_cast<float>((update - wanted.hit) * (clip.end - clip.hit)) /
                                              static_cast<float>(wanted.end - wanted.hit);
}

std::optional<Move> chained(Move move, Command press) {
    if (press != Command::Light && press != Command::Heavy) {
        return std::nullopt;
    }
    const bool light = press == Command::Light;
    switch (move) {
    case Move::S1: return light ? Move::SS2 : Move::SX2;
    case Move::SS2: return light ? Move::SSS3 : Move::SSX3;
    case Move::X1: return light ? Move::XS2 : Move::XX2;
    case Move::WeaponSwing: return light ? Move::WeaponBackswing : Move::WeaponOverhead;
    default: return std::nullopt;
    }
}

AttackKind kindOf(Move move) {
    using enum AttackKind;
    // In the order of `Move`, as far as scripts have numbers for them.
    constexpr std::array kinds{S1,   SS2,  SSS3,  SSX3,  SX2,    X1,   XX2,     XS2,  Snap,
                               Snap, Snap, Other, Other, Charge, Dive, Special, Kick, Stomp};
    const auto index = static_cast<std::size_t>(move);
    return index < kinds.size() ? kinds[index] : Other;
}

float farOf(const World& world, const Human& attacker, Move move) {
    const float centimetres = world.typeOf(attacker).ranges.valueOr(kindOf(move), 0);
    return centimetres > 0 ? centimetres / 100 : rulesOf(move).far;
}

int damageBy(const World& world, const Human& attacker, float warriorBase, float otherBase, AttackKind kind) {
    const CharacterType& type = world.typeOf(attacker);
    const float base = type.damages.valueOr(kind, type.warrior ? warriorBase : otherBase) * attacker.damageScale;
    const int damage = (static_cast<int>(base * static_cast<float>(type.damagePercent)) + 49) / 100;
    return attacker.traits.doubleDamage ? 2 * damage : damage;
}

} // namespace stillwell::sim
