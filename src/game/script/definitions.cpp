#include "game/script/definitions.h"

#include <algorithm>

namespace stillwell::game {
namespace {

void takePowerClass(CharacterType& type, const CharacterType& figures) {
    type.power = figures.power;
    type.powerRefill = figures.powerRefill;
    type.stamina = figures.stamina;
    type.staminaRefill = figures.staminaRefill;
    type.downTime = figures.downTime;
    type.stunTime = figures.stunTime;
    type.hurtPercent = figures.hurtPercent;
    type.hurtStunFactor = figures.hurtStunFactor;
    type.hurtDownFactor = figures.hurtDownFactor;
    type.hurtPowerFactor = figures.hurtPowerFactor;
    type.attackDelay = figures.attackDelay;
}

void takeWarriorClass(CharacterType& type, const WarriorClass& warrior) {
    type.health = std::max(1, type.health * warrior.healthPercent / 100);
    type.damagePercent = type.damagePercent * warrior.figures.damagePercent / 100;
    type.rage = warrior.figures.rage;
    type.rageGainPercent = warrior.figures.rageGainPercent;
    type.rageDecayPercent = warrior.figures.rageDecayPercent;
    type.rageDrainPercent = warrior.figures.rageDrainPercent;
}

} // namespace

void Definitions::applyTo(std::vector<CharacterType>& types) const {
    for (const auto& [id, definition] : characters) {
        // A model that names a type lends its look, and whatever the declaration does not give.
        const auto model = std::ranges::find(types, definition.model, &CharacterType::name);
        CharacterType type =
            model != types.end() ? *model : CharacterType{.name = definition.model, .figure = definition.model};
        type.id = id;
        type.warrior = definition.warrior;
        type.health = definition.health;
        type.damagePercent = definition.damagePercent;
        type.weapon = definition.weapon;
        if (const auto power = powerClasses.find(definition.powerClass); power != powerClasses.end()) {
            takePowerClass(type, power->second);
        }
        if (const auto warrior = warriorClasses.find(definition.warriorClass);
            type.warrior && warrior != warriorClasses.end()) {
            takeWarriorClass(type, warrior->second);
        }
        const auto known = std::ranges::find(types, id, &CharacterType::id);
        (known != types.end() ? *known : types.emplace_back()) = std::move(type);
    }
}

} // namespace stillwell::game
