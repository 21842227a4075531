#include "content/builtin/characters.h"

#include "assets/placements.h"
#include "base/text.h"
#include "content/builtin/embedded.h"
#include "content/builtin/layout/statement.h"

#include <algorithm>
#include <stdexcept>

namespace stillwell::content {
namespace {

/// What a statement starts from: the type that `like=` names, or else the defaults with a figure of its own name.
CharacterType characterBase(Statement& statement, const std::string& name, const std::vector<CharacterType>& known) {
    if (!statement.has("like")) {
        return {.figure = name};
    }
    const std::string model = lowerCase(statement.text("like"));
    const auto found = std::ranges::find(known, model, &CharacterType::name);
    if (found == known.end()) {
        refuse("like={} names no character above this line", excerpt(model));
    }
    return *found;
}

void readCharacterMeter(Statement& statement, std::string_view key, int& maximum, int& refill) {
    const Vec2 meter = statement.pair(key, {"MAXIMUM,REFILL", "200,32", 1, 100'000}, Vec2(maximum, refill));
    maximum = static_cast<int>(meter.x);
    refill = static_cast<int>(meter.y);
}

void readCharacterFigures(Statement& statement, CharacterType& type) {
    constexpr Quantity points{"POINTS", "600", 1, 1'000'000};
    constexpr Quantity milliseconds{"MILLISECONDS", "750", 0, 600'000};
    type.scale = statement.number("scale", {"FACTOR", "1", 0.5, 2}, type.scale);
    type.health = statement.integer("health", points, type.health);
    readCharacterMeter(statement, "power", type.power, type.powerRefill);
    readCharacterMeter(statement, "stamina", type.stamina, type.staminaRefill);
    type.damagePercent = statement.integer("damage", {"PERCENT", "100", 0, 10'000}, type.damagePercent);
    type.money = statement.integer("money", {"DOLLARS", "10", 0, 1'000'000}, type.money);
    type.hurtPercent = statement.integer("hurt", {"PERCENT", "30", 0, 100}, type.hurtPercent);
    type.stunTime = statement.integer("stun", milliseconds, type.stunTime);
    type.downTime = statement.integer("down", milliseconds, type.downTime);
    type.rage = statement.integer("rage", points, type.rage);
    type.mashFactor = statement.number("mash", {"FACTOR", "1", 0, 100}, type.mashFactor);
    type.theftTurns = statement.integer("theft_turns", {"TURNS", "3", 1, 100}, type.theftTurns);
    type.attackDelay = statement.integer("delay", {"FACTOR", "7", 0, 1000}, type.attackDelay);

    const Vec3 hurt = statement.vector("hurt_factors", {"POWER,STUN,DOWN", "0.5,3,1.5", 0, 100},
                                       Vec3{type.hurtPowerFactor, type.hurtStunFactor, type.hurtDownFactor});
    type.hurtPowerFactor = hurt.x;
    type.hurtStunFactor = hurt.y;
    type.hurtDownFactor = hurt.z;
    const Vec3 rage = statement.vector("rage_rates", {"GAIN,DECAY,DRAIN", "100,100,200", 0, 10'000},
                                       Vec3(type.rageGainPercent, type.rageDecayPercent, type.rageDrainPercent));
    type.rageGainPercent = static_cast<int>(rage.x);
    type.rageDecayPercent = static_cast<int>(rage.y);
    type.rageDrainPercent = static_cast<int>(rage.z);
}

CharacterType readCharacter(std::string_view line, const std::vector<CharacterType>& known) {
    Statement statement(line);
    if (statement.keyword() != "character") {
        refuse("'{}' is not a statement; a line is: character NAME id=NUMBER ...", excerpt(statement.keyword()));
    }
    const std::string name = lowerCase(statement.word("NAME"));
    CharacterType type = characterBase(statement, name, known);
    type.name = name;
    type.id = statement.integer("id", {"NUMBER", "50", 0, 65'535});
    if (std::ranges::any_of(known, [&](const auto& other) { return other.name == name || other.id == type.id; })) {
        refuse("the name {} or the id {} is taken; choose another", excerpt(name), type.id);
    }
    type.figure = statement.text("figure", type.figure);
    type.gang = statement.text("gang", type.gang);
    type.warrior = statement.yesOrNo("warrior", type.warrior);
    if (statement.has("weapon")) {
        const auto weapons = std::span(itemNames).subspan(static_cast<std::size_t>(ItemKind::Bat));
        type.weapon = weapons[statement.choice("weapon", weapons)];
    }
    readCharacterFigures(statement, type);
    statement.finish();
    return type;
}

} // namespace

Result<std::vector<CharacterType>> parseCharacters(std::string_view text, std::string_view file) {
    constexpr std::size_t mostTypes = 4096;
    const auto lines = statementLines(text, file);
    if (!lines) {
        return fail(lines.error());
    }
    if (lines->size() > mostTypes) {
        return fail("{}:{}: a file holds at most {} characters; remove some", file, (*lines)[mostTypes].number,
                    mostTypes);
    }
    std::vector<CharacterType> types;
    for (const TextLine& line : *lines) {
        try {
            types.push_back(readCharacter(line.text, types));
        } catch (const LayoutMistake& mistake) {
            return fail("{}:{}: {}", file, line.number, mistake.message);
        }
    }
    return types;
}

const std::vector<CharacterType>& builtinCharacters() {
    static const std::vector<CharacterType> types = [] {
        auto parsed = parseCharacters(embeddedFile("characters.txt").value(), "characters.txt");
        if (!parsed) {
            throw std::logic_error(parsed.error().message);
        }
        return *std::move(parsed);
    }();
    return types;
}

} // namespace stillwell::content
