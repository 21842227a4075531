#pragma once

#include "assets/character_type.h"
#include "base/geometry.h"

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
    STILLWELL_FIELDS(model, warrior, powerClass, warriorClass, health, damagePercent, weapon)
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
    STILLWELL_FIELDS(hitpoints, kind, solid)
};

/// The types that scripts have declared. They outlast levels.
struct Definitions {
    static constexpr std::size_t mostOfAKind = 4096;

    std::map<int, CharacterDefinition> characters;
    std::map<int, CharacterType> powerClasses; ///< Of each, its meters and its times.
    std::map<int, WarriorClass> warriorClasses;
    std::map<std::string, ObjectDefinition, std::less<>> objects;
    STILLWELL_FIELDS(characters, powerClasses, warriorClasses, objects)

    /// Changes the types that have been declared, and adds those that are new. No type's index moves.
    void applyTo(std::vector<CharacterType>& types) const;
};

} // namespace stillwell::game
