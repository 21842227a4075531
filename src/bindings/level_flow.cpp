#include "bindings/topics.h"
#include "game/levels.h"

namespace stillwell::bindings {
namespace {

int getCheckPoint(const Game& game) {
    return game.level.checkpoint;
}

void setCheckPoint(Game& game, std::int32_t checkpoint) {
    game.level.checkpoint = checkpoint;
}

Milliseconds getGameTime(const Game& game) {
    return game.now();
}

int getLanguage(const Game& game) {
    return static_cast<int>(game.start->language);
}

std::string levelName(const Game& game) {
    return game.level.name;
}

} // namespace

void bindLevelFlow(BindingTable& table) {
    table.bind("GetCheckPoint", &getCheckPoint);
    table.bind("SetCheckPoint", &setCheckPoint);
    table.bind("GetGameTime", &getGameTime);
    table.bind("GetLanguage", &getLanguage);
    table.bind("MenuLoadLevel", &game::chooseLevel);
    table.add("Dev.LevelName() -> str", &levelName);
}

} // namespace stillwell::bindings
