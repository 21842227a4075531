// The `Cfg` calls that declare types.
#include "bindings/play/declaring.h"
#include "bindings/play/objects.h"
#include "bindings/play/play_bindings.h"

namespace stillwell::bindings {
namespace {

using game::CharacterDefinition;
using Int = std::int32_t;
using Unsigned = std::uint32_t;
using MoveTable = std::array<float, AttackTable::size>;

int shortOf(std::int64_t value, int least = 0) {
    return static_cast<int>(std::clamp<std::int64_t>(value, least, 32767));
}

int percentOf(float factor) {
    return static_cast<int>(std::lround(within(factor, 0, 100) * 100));
}

/// One of nothing but zeros was not given.
AttackTable attackTableOf(const MoveTable& numbers) {
    AttackTable table;
    if (std::ranges::any_of(numbers, [](float number) { return number >= 1; })) {
        for (const float number : numbers) {
            table.byKind.push_back(static_cast<std::uint16_t>(within(number, 0, 32767)));
        }
    }
    return table;
}

/// People who are made from now on have the new figures, and those already made have most of them.
void applyCharacter(Game& game, int id) {
    game.charge(200 + game.world.types.size() * 2);
    game.catalogue.definitions.applyTo(game.world.types, id);
}

/// Declares a class, and changes the types whose `member` names it.
template <typename Map>
Result<> defineClass(Game& game, Map& classes, int CharacterDefinition::* member, int id,
                     typename Map::mapped_type figures) {
    return define(classes, id, std::move(figures)).map([&] {
        game.charge(game.catalogue.definitions.characters.size() * 2);
        for (const auto& [type, definition] : game.catalogue.definitions.characters) {
            if (definition.*member == id) {
                applyCharacter(game, type);
            }
        }
    });
}

/// The original picks the classes of its nine Warriors by their types' numbers, whatever `CfgChar` says.
void useRetailClasses(int id, CharacterDefinition& definition) {
    struct Run {
        int first;
        int last;
        int warrior;
    };
    constexpr auto runs = std::to_array<Run>({{1, 4, 1},
                                              {5, 10, 8},
                                              {11, 14, 0},
                                              {15, 17, 2},
                                              {18, 20, 3},
                                              {21, 25, 4},
                                              {26, 29, 5},
                                              {30, 32, 6},
                                              {33, 37, 7},
                                              {38, 40, 6},
                                              {188, 188, 3},
                                              {189, 189, 1},
                                              {190, 190, 7},
                                              {191, 191, 5}});
    constexpr int anyOtherWarrior = 9;
    constexpr int firstPowerClass = 58;
    const auto* run = std::ranges::find_if(runs, [&](const Run& any) { return id >= any.first && id <= any.last; });
    definition.warriorClass = run != runs.end() ? run->warrior : anyOtherWarrior;
    definition.powerClass = run != runs.end() ? firstPowerClass + run->warrior : definition.powerClass;
}

Result<> defineCharacter(Game& game, Int id, Int /*behaviour*/, Int category, Int /*speedClass*/, Int powerClass,
                         Int health, const MoveTable& damages, const MoveTable& weights, float damageScale,
                         std::string_view model, std::string_view hat, Int warriorClass, Int /*female*/,
                         const MoveTable& ranges, std::string_view /*drop*/, Int /*dropChance*/,
                         std::string_view weapon) {
    constexpr int warriorsCategory = 14;
    const auto item = itemKindOfType(game, weapon);
    CharacterDefinition definition{.model = std::string(model),
                                   .warrior = category == warriorsCategory,
                                   .powerClass = powerClass,
                                   .warriorClass = warriorClass,
                                   .health = shortOf(health, 1),
                                   .damagePercent = percentOf(damageScale),
                                   .weapon = std::string(item ? itemNames[static_cast<std::size_t>(*item)] : ""),
                                   .category = category,
                                   .wearsHat = itemNamed(hat) == ItemKind::Hat,
                                   .damages = attackTableOf(damages),
                                   .weights = attackTableOf(weights),
                                   .ranges = attackTableOf(ranges)};
    if (definition.isRetailWarrior()) {
        useRetailClasses(id, definition);
    }
    return define(game.catalogue.definitions.characters, id, std::move(definition)).map([&] {
        applyCharacter(game, id);
    });
}

Result<> definePowerClass(Game& game, Int id, Int power, Int powerRefill, Int stamina, Int staminaRefill, Int downTime,
                          Int stunTime, Int, float, float hurtShare, float, float, float hurtStun, float hurtDown,
                          float hurtPower, float attackDelay, float groundAttackDelay, Int, Int, float, Int, Int,
                          Int ungroundable, Int, Int neverEscapes, Int, Int reaction, Int force, Int, Int, Int) {
    return defineClass(game, game.catalogue.definitions.powerClasses, &CharacterDefinition::powerClass, id,
                       {.power = shortOf(power, 1),
                        .powerRefill = shortOf(powerRefill),
                        .stamina = shortOf(stamina, 1),
                        .staminaRefill = shortOf(staminaRefill),
                        .hurtPercent = percentOf(hurtShare),
                        .stunTime = shortOf(stunTime),
                        .downTime = shortOf(downTime),
                        .hurtPowerFactor = within(hurtPower, 0, 100),
                        .hurtStunFactor = within(hurtStun, 0, 100),
                        .hurtDownFactor = within(hurtDown, 0, 100),
                        .attackDelay = static_cast<int>(within(attackDelay, 0, 1000)),
                        .groundAttackDelay = static_cast<int>(within(groundAttackDelay, 0, 1000)),
                        .ungroundable = ungroundable == 1,
                        .neverEscapes = neverEscapes == 1,
                        .sturdy = reaction == -1,
                        .forceful = force == 1});
}

Result<> defineWarriorClass(Game& game, Int id, Unsigned healthPercent, Unsigned damagePercent, Unsigned rage,
                            Unsigned gain, Unsigned decay, Unsigned drain, Unsigned /*cuffing*/, Unsigned mash,
                            Unsigned /*tagging*/, Unsigned /*lockPicking*/, Unsigned theft, Unsigned /*mugging*/,
                            Unsigned /*unknown*/) {
    // By skill, from 1, the best, to 3.
    constexpr std::array<float, 4> mashFactors{0, 1.5F, 1, 0.7F};
    constexpr std::array<int, 4> theftTurns{0, 1, 3, 6};
    const auto byteOf = [](Unsigned value) { return static_cast<int>(std::min(value, 255U)); };
    return defineClass(game, game.catalogue.definitions.warriorClasses, &CharacterDefinition::warriorClass, id,
                       {byteOf(healthPercent),
                        {.damagePercent = byteOf(damagePercent),
                         .rage = shortOf(rage, 1),
                         .rageGainPercent = byteOf(gain),
                         .rageDecayPercent = byteOf(decay),
                         .rageDrainPercent = byteOf(drain),
                         .mashFactor = mashFactors[std::min(mash, 3U)],
                         .theftTurns = theftTurns[std::min(theft, 3U)]}});
}

Result<> defineCategory(Game& game, Int category, Int leastMoney, Int mostMoney, float, Int, Int, float) {
    return defineClass(game, game.catalogue.definitions.moneyByCategory, &CharacterDefinition::category, category,
                       (shortOf(leastMoney) + shortOf(mostMoney)) / 2);
}

Result<> defineGangKind(Game& game, Unsigned kind, Unsigned atAi, Unsigned atPlayer, Unsigned, Unsigned,
                        const std::array<float, 7>& /*strategy*/, Unsigned, Unsigned, Unsigned) {
    const auto slotsOf = [](Unsigned count) {
        return count == 0 ? sim::Swinging{}.atAi : static_cast<int>(std::min(count, 4U));
    };
    const sim::Swinging swinging{slotsOf(atAi), slotsOf(atPlayer)};
    return define(game.catalogue.definitions.gangKinds, shortOf(kind), swinging).map([&] {
        for (sim::Gang& gang : game.world.gangs) {
            gang.swinging = gang.kind == shortOf(kind) ? swinging : gang.swinging;
        }
    });
}

Result<> defineObject(Game& game, std::string_view name, std::string_view objectClass, Int hitpoints, Int, Int, Int,
                      Vec3 centre, Vec3 size, Unsigned shape, Unsigned /*axis*/, float /*mass*/, Unsigned,
                      Unsigned /*material*/, Unsigned /*pickUpClip*/, float, float, float, float, Unsigned kind,
                      Int /*clipSet*/, Vec3 /*heldAt*/, const Rotation& /*heldTurn*/) {
    constexpr Unsigned boxShape = 1;
    const Vec3 box{within(size.x, 0.05F, 100), within(size.y, 0.05F, 100), within(size.z, 0.05F, 100)};
    // A box stands on its place unless its middle is higher than that needs.
    const Vec3 offset{within(centre.x, -100, 100), within(centre.y, -100, 100), within(centre.z - box.z / 2, 0, 100)};
    return define(game.catalogue.definitions.objects, name,
                  {shortOf(hitpoints), kind, shape == boxShape ? std::optional(box) : std::nullopt, offset,
                   objectClass == "hat_object"});
}

Result<> defineGlass(Game& game, Unsigned type, bool /*closesLink*/, bool alarmed, Unsigned /*sprite*/,
                     Unsigned /*brokenSprite*/) {
    return define(game.catalogue.definitions.alarmedGlass, shortOf(type), alarmed);
}

} // namespace

void bindConfig(BindingTable& table) {
    table.bind("CfgChar", &defineCharacter);
    table.bind("CfgPowerClass", &definePowerClass);
    table.bind("CfgWarriorClass", &defineWarriorClass);
    table.bind("CfgCharClassAttribs", &defineCategory, Status::Partial);
    table.bind("CfgGang", &defineGangKind);
    table.bind("CfgObj", &defineObject);
    table.bind("CfgSetGlassProperties", &defineGlass, Status::Partial);
}

} // namespace stillwell::bindings
