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
    type.groundAttackDelay = figures.groundAttackDelay;
    type.ungroundable = figures.ungroundable;
    type.neverEscapes = figures.neverEscapes;
    type.sturdy = figures.sturdy;
    type.forceful = figures.forceful;
}

void takeWarriorClass(CharacterType& type, const WarriorClass& warrior) {
    type.health = std::max(1, type.health * warrior.healthPercent / 100);
    type.damagePercent = type.damagePercent * warrior.figures.damagePercent / 100;
    type.rage = warrior.figures.rage;
    type.rageGainPercent = warrior.figures.rageGainPercent;
    type.rageDecayPercent = warrior.figures.rageDecayPercent;
    type.rageDrainPercent = warrior.figures.rageDrainPercent;
    // A skill of 0 was not given.
    type.mashFactor = warrior.figures.mashFactor > 0 ? warrior.figures.mashFactor : type.mashFactor;
    type.theftTurns = warrior.figures.theftTurns > 0 ? warrior.figures.theftTurns : type.theftTurns;
}

} // namespace

void Definitions::applyTo(std::vector<CharacterType>& types) const {
    // A type that wears its own model comes first, since it lends its figures to others that wear it.
    std::vector<int> borrowers;
    for (const auto& [id, definition] : characters) {
        const auto known = std::ranges::find(types, id, &CharacterType::id);
        known != types.end() && known->name == definition.model ? applyTo(types, id) : borrowers.push_back(id);
    }
    for (const int id : borrowers) {
        applyTo(types, id);
    }
}

void Definitions::applyTo(std::vector<CharacterType>& types, int id) const {
    const CharacterDefinition& definition = characters.at(id);
    // A model that names a type lends its look, and whatever the declaration does not give.
    const auto model = std::ranges::find(types, definition.model, &CharacterType::name);
    CharacterType type =
        model != types.end() ? *model : CharacterType{.name = definition.model, .figure = definition.model};
    type.id = id;
    type.warrior = definition.warrior;
    type.health = definition.health;
    type.damagePercent = definition.damagePercent;
    type.weapon = definition.weapon;
    type.wearsHat = definition.wearsHat;
    type.damages = definition.damages;
    type.weights = definition.weights;
    type.ranges = definition.ranges;
    if (const auto money = moneyByCategory.find(definition.category); money != moneyByCategory.end()) {
        type.money = money->second;
    }
    if (const auto power = powerClasses.find(definition.powerClass); power != powerClasses.end()) {
        takePowerClass(type, power->second);
    }
    if (const auto warrior = warriorClasses.find(definition.warriorClass);
        type.warrior && warrior != warriorClasses.end()) {
        takeWarriorClass(type, warrior->second);
    }
    auto known = std::ranges::find(types, id, &CharacterType::id);
    if (known == types.end() && model != types.end() && model->id == CharacterType::unnumbered) {
        known = model;
    }
    (known != types.end() ? *known : types.emplace_back()) = std::move(type);
}

} // namespace stillwell::game
