#pragma once

#include "assets/attack_table.h"
#include "base/fields.h"

#include <string>

namespace stillwell {

/// What a kind of person looks like and how well he fights. The defaults are a civilian's.
struct CharacterType {
    static constexpr int unnumbered = -1; // the id of a model that no script has declared as a type yet

    int id = 0; // the number by which scripts name the type
    std::string name;
    std::string figure;
    std::string gang;
    std::string weapon; // the item that he starts with, if any
    float scale = 1;
    bool warrior = false; // takes the Warriors' column of base damage

    int health = 600;
    int power = 200;
    int powerRefill = 32; // per second
    int stamina = 95;
    int staminaRefill = 20; // per second
    int damagePercent = 100;
    int money = 0; // dollars

    int hurtPercent = 35; // of full health; under it the three hurt factors apply
    int stunTime = 750;   // ms
    int downTime = 2000;  // ms
    float hurtPowerFactor = 0.55F;
    float hurtStunFactor = 3;
    float hurtDownFactor = 1.25F;

    int rage = 100;
    int rageGainPercent = 100;
    int rageDecayPercent = 100; // of a full meter in 20 s
    int rageDrainPercent = 200; // likewise, while raging

    float mashFactor = 1;
    int theftTurns = 3;        // stick turns to a screw
    int attackDelay = 7;       // multiplies an AI's wait between attacks
    int groundAttackDelay = 0; // likewise, against someone who is down; 0 for the same

    AttackTable damages; // hit points, before `damagePercent`
    AttackTable ranges;  // cm within which he slides to his target
    AttackTable weights; // how often an AI chooses each

    // What he starts with.
    bool wearsHat = false;
    bool ungroundable = false;
    bool neverEscapes = false;
    bool sturdy = false;
    bool forceful = false;

    STILLWELL_FIELDS(id, name, figure, gang, weapon, scale, warrior, health, power, powerRefill, stamina, staminaRefill,
                     damagePercent, money, hurtPercent, stunTime, downTime, hurtPowerFactor, hurtStunFactor,
                     hurtDownFactor, rage, rageGainPercent, rageDecayPercent, rageDrainPercent, mashFactor, theftTurns,
                     attackDelay, groundAttackDelay, damages, ranges, weights, wearsHat, ungroundable, neverEscapes,
                     sturdy, forceful)
};

} // namespace stillwell
