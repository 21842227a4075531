#include "bindings/play/objects.h"
#include "bindings/play/play_bindings.h"

namespace stillwell::bindings {
namespace {

using Int = std::int32_t;
using Unsigned = std::uint32_t;
using MoveTable = std::array<float, 45>;

int shortOf(std::int64_t value, int least = 0) {
    return static_cast<int>(std::clamp<std::int64_t>(value, least, 32767));
}

int percentOf(float factor) {
    return static_cast<int>(std::lround(within(factor, 0, 100) * 100));
}

template <typename Map, typename Key>
Result<> define(Map& definitions, const Key& key, typename Map::mapped_type definition) {
    if (definitions.size() >= game::Definitions::mostOfAKind && !definitions.contains(key)) {
        return fail("{} of these are declared, which is the most", definitions.size());
    }
    definitions[typename Map::key_type(key)] = std::move(definition);
    return {};
}

/// People who are made from now on have the new figures, and those already made have most of them.
template <typename Map>
Result<> defineForCharacters(Game& game, Map& definitions, int id, typename Map::mapped_type definition) {
    return define(definitions, id, std::move(definition)).map([&] {
        game.charge(game.catalogue.definitions.characters.size() * (20 + game.world.types.size() / 8));
        game.catalogue.definitions.applyTo(game.world.types);
    });
}

Result<> defineCharacter(Game& game, Int id, Int /*behaviour*/, Int category, Int /*speedClass*/, Int powerClass,
                         Int health, const MoveTable& /*damages*/, const MoveTable& /*weights*/, float damageScale,
                         std::string_view model, std::string_view /*hat*/, Int warriorClass, Int /*female*/,
                         const MoveTable& /*ranges*/, std::string_view /*drop*/, Int /*dropChance*/,
                         std::string_view weapon) {
    constexpr int warriorsCategory = 14;
    const auto item = itemKindOfType(game, weapon);
    return defineForCharacters(game, game.catalogue.definitions.characters, id,
                               {.model = std::string(model),
                                .warrior = category == warriorsCategory,
                                .powerClass = powerClass,
                                .warriorClass = warriorClass,
                                .health = shortOf(health, 1),
                                .damagePercent = percentOf(damageScale),
                                .weapon = std::string(item ? itemNames[static_cast<std::size_t>(*item)] : "")});
}

Result<> definePowerClass(Game& game, Int id, Int power, Int powerRefill, Int stamina, Int staminaRefill, Int downTime,
                          Int stunTime, Int, float, float hurtShare, float, float, float hurtStun, float hurtDown,
                          float hurtPower, float attackDelay, float, Int, Int, float, Int, Int, Int, Int, Int, Int, Int,
                          Int, Int, Int, Int) {
    return defineForCharacters(game, game.catalogue.definitions.powerClasses, id,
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
                                .attackDelay = static_cast<int>(within(attackDelay, 0, 1000))});
}

Result<> defineWarriorClass(Game& game, Int id, Unsigned healthPercent, Unsigned damagePercent, Unsigned rage,
                            Unsigned gain, Unsigned decay, Unsigned drain, Unsigned, Unsigned, Unsigned, Unsigned,
                            Unsigned, Unsigned, Unsigned) {
    const auto byteOf = [](Unsigned value) { return static_cast<int>(std::min(value, 255U)); };
    return defineForCharacters(game, game.catalogue.definitions.warriorClasses, id,
                               {byteOf(healthPercent),
                                {.damagePercent = byteOf(damagePercent),
                                 .rage = shortOf(rage, 1),
                                 .rageGainPercent = byteOf(gain),
                                 .rageDecayPercent = byteOf(decay),
                                 .rageDrainPercent = byteOf(drain)}});
}

/// What its numbers mean is not known.
void defineGangKind(Game&, Unsigned, Unsigned, Unsigned, Unsigned, Unsigned, const std::array<float, 7>&, Unsigned,
                    Unsigned, Unsigned) {}

Result<> defineObject(Game& game, std::string_view name, std::string_view /*class*/, Int hitpoints, Int, Int, Int,
                      Vec3 /*centre*/, Vec3 size, Unsigned shape, Unsigned /*axis*/, float /*mass*/, Unsigned,
                      Unsigned /*material*/, Unsigned /*pickUpClip*/, float, float, float, float, Unsigned kind,
                      Int /*clipSet*/, Vec3 /*heldAt*/, const Rotation& /*heldTurn*/) {
    constexpr Unsigned boxShape = 1;
    const Vec3 box{within(size.x, 0.05F, 100), within(size.y, 0.05F, 100), within(size.z, 0.05F, 100)};
    return define(game.catalogue.definitions.objects, name,
                  {shortOf(hitpoints), kind, shape == boxShape ? std::optional(box) : std::nullopt});
}

/// Sets each in turn, and stops at the first that is refused.
Result<> tune(Game& game, std::initializer_list<std::pair<std::string_view, double>> settings) {
    Result<> outcome;
    for (const auto& setting : settings) {
        outcome = outcome.and_then([&] { return sim::setTunable(game.world.tunables, setting.first, setting.second); });
    }
    return outcome;
}

Result<> tuneRunThreshold(Game& game, float /*unused*/, float travel) {
    return tune(game, {{"Movement/Run threshold", travel}});
}

Result<> tuneHeldFrames(Game& game, Unsigned frames) {
    return tune(game, {{"Combat/History hold", std::clamp(frames, 2U, 7U)}});
}

Result<> tunePowerEndurance(Game& game, float share) {
    return tune(game, {{"Combat/Power endurance", share}});
}

Result<> tuneRagePoints(Game& game, float cap, float under, float over) {
    return tune(game, {{"Combat/Rage points cap", std::trunc(cap)},
                       {"Combat/Rage factor under cap", under},
                       {"Combat/Rage factor over cap", over}});
}

Result<> tuneButtonMash(Game& game, Int decay, Int gain, Int target) {
    return tune(game, {{"Combat/Button mash decay", decay},
                       {"Combat/Button mash gain", gain},
                       {"Combat/Button mash target", target}});
}

} // namespace

void bindConfig(BindingTable& table) {
    table.bind("CfgChar", &defineCharacter, Status::Partial);
    table.bind("CfgPowerClass", &definePowerClass, Status::Partial);
    table.bind("CfgWarriorClass", &defineWarriorClass, Status::Partial);
    table.bind("CfgGang", &defineGangKind, Status::Stub);
    table.bind("CfgObj", &defineObject, Status::Partial);
    table.bind("CfgStickDeflection", &tuneRunThreshold);
    table.bind("CfgButtonHeldFrames", &tuneHeldFrames);
    table.bind("CfgPowerEndurance", &tunePowerEndurance);
    table.bind("CfgRagePoints", &tuneRagePoints);
    table.bind("CfgButtonMash", &tuneButtonMash);
}

} // namespace stillwell::bindings
