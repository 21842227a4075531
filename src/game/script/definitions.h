#pragma once

#include "assets/character_type.h"
#include "base/geometry.h"
#include "sim/world.h"

#include <map>
#include <optional>
#include <vector>

namespace stillwell::game {

struct CharacterDefinition {
    std::string model;
    bool warrior = false;
    int powerClass = 0;
    int warriorClass = 0;
    int health = 1;
    int damagePercent = 100;
    std::string weapon;
    int category = 0;
    bool wearsHat = false;
    AttackTable damages;
    AttackTable weights;
    AttackTable ranges;
    STILLWELL_FIELDS(model, warrior, powerClass, warriorClass, health, damagePercent, weapon, category, wearsHat,
                     damages, weights, ranges)

    /// One of the original's own, which it treats by rules that no script declares.
    [[nodiscard]] bool isRetailWarrior() const { return warrior && model.starts_with("warr_"); }
};

struct WarriorClass {
    int healthPercent = 100;
    CharacterType figures; ///< Its damage, rage and skills.
    STILLWELL_FIELDS(healthPercent, figures)
};

struct ObjectDefinition {
    int hitpoints = 0;
    std::uint32_t kind = 0;    ///< As scripts number them: 3 is a bat.
    std::optional<Vec3> solid; ///< The size of its box, if people meet one.
    Vec3 offset{};             ///< Of the middle of that box's base, in its own frame.
    bool hat = false;
    STILLWELL_FIELDS(hitpoints, kind, solid, offset, hat)
};

/// Places round a leader, in metres: x to his right and y ahead. One that is zero is unused.
using FollowSlots = std::array<Vec2, 9>;
constexpr std::size_t followSlotSets = 4;

/// The types that scripts have declared. They outlast levels.
struct Definitions {
    static constexpr std::size_t mostOfAKind = 4096;

    std::map<int, CharacterDefinition> characters;
    std::map<int, CharacterType> powerClasses; ///< Of each, its meters and its times.
    std::map<int, WarriorClass> warriorClasses;
    std::map<std::string, ObjectDefinition, std::less<>> objects;
    std::map<std::string, ItemKind, std::less<>> pickUps; ///< By object type.
    std::map<int, int> moneyByCategory;
    std::map<int, sim::Swinging> gangKinds;
    std::map<int, bool> alarmedGlass; ///< By glass type.
    std::array<FollowSlots, followSlotSets> followSlots{};

    STILLWELL_FIELDS(characters, powerClasses, warriorClasses, objects, pickUps, moneyByCategory, gangKinds,
                     alarmedGlass, followSlots)

    /// Changes the types that have been declared, and adds those that are new. No type's index moves.
    void applyTo(std::vector<CharacterType>& types) const;
    /// Likewise, for one declared type.
    void applyTo(std::vector<CharacterType>& types, int id) const;
};

} // namespace stillwell::game
