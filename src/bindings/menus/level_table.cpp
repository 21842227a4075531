#include "bindings/menus/topics.h"

namespace stillwell::bindings {
namespace {

/// `label` is "MARK:AREA", such as "1:Boardwalk".
Result<> configureLevel(Game& game, std::int32_t index, std::string_view name, std::string_view label,
                        std::string_view /*world*/, std::string_view title, std::int32_t number,
                        std::int32_t checkpoints, std::uint32_t order, std::uint32_t /*intro*/, std::uint32_t /*outro*/,
                        std::uint32_t /*flag*/, std::int32_t /*lock*/, float /*x*/, float /*y*/, float /*z*/,
                        std::uint32_t /*mapSprite*/, std::uint32_t line, std::uint32_t /*picture*/) {
    if (index < 0 || index >= static_cast<int>(game::Catalogue::mostLevels)) {
        return fail("there is no row {}; the level table's run from 0 to {}", index, game::Catalogue::mostLevels - 1);
    }
    const std::size_t colon = label.find(':');
    const bool marked = colon != std::string_view::npos;
    std::vector<game::LevelRecord>& levels = game.catalogue.levels;
    levels.resize(std::max<std::size_t>(levels.size(), index + 1));
    levels[index] = {.name = std::string(name),
                     .number = number,
                     .title = std::string(title),
                     .mark = marked ? std::string(label.substr(0, colon)) : std::to_string(order),
                     .area = std::string(marked ? label.substr(colon + 1) : label),
                     .checkpoints = checkpoints,
                     .order = static_cast<std::uint8_t>(order),
                     .line = static_cast<std::uint8_t>(line)};
    return {};
}

std::ptrdiff_t currentLevelIndex(const Game& game) {
    const game::LevelRecord* record = game.catalogue.level(game.level.number);
    return record != nullptr ? record - game.catalogue.levels.data() : 0;
}

Result<int> levelId(const Game& game, std::uint32_t index) {
    if (index >= game.catalogue.levels.size()) {
        return fail("the level table has no row {}; CfgLevelName has filled {}", index, game.catalogue.levels.size());
    }
    return game.catalogue.levels[index].number;
}

std::size_t levelCount(const Game& game) {
    return game.catalogue.levels.size();
}

Result<std::string> levelNameOf(const Game& game, std::uint32_t number) {
    const game::LevelRecord* record = game.catalogue.level(static_cast<int>(number));
    if (record == nullptr) {
        return fail("the level table has no level {}", number);
    }
    return record->name;
}

} // namespace

void bindLevelTable(BindingTable& table) {
    table.bind("CfgLevelName", &configureLevel);
    table.bind("GetCurrentLevelIndex", &currentLevelIndex);
    table.bind("GetLevelId", &levelId);
    table.bind("GetNumberOfLevelsPacked", &levelCount);
    table.bind("GetLevelNamePacked", &levelNameOf);
}

} // namespace stillwell::bindings
