#include "bindings/topics.h"
#include "game/levels.h"
#include "game/modes/level_end.h"

namespace stillwell::bindings {
namespace {

int getCheckPoint(const Game& game) {
    return game.level.checkpoint;
}

void setCheckPoint(Game& game, std::int32_t checkpoint) {
    game.level.checkpoint = checkpoint;
    game.statistics.countsAtCheckpoint = game.statistics.counts;
}

void completeMission(Game& game) {
    game::endLevel(game, game::LevelOutcome::Completed);
}

bool gameIsOver(const Game& game) {
    return game.level.outcome != game::LevelOutcome::Playing;
}

void enableGameOverCheck(Game& game, bool on) {
    game.level.run.failsWhenBeaten = on;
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
    table.bind("MissionComplete", &completeMission);
    table.bind("Quit", &game::quitToFrontEnd);
    table.bind("GameIsOver", &gameIsOver);
    table.bind("EnableGameOverCheck", &enableGameOverCheck);
    table.add("Dev.LevelName() -> str", &levelName);
}

} // namespace stillwell::bindings
