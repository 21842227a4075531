#include "bindings/topics.h"

namespace stillwell::bindings {
namespace {

Result<SpriteWord> pictureWord(const Game& game, std::string_view name) {
    return game.content->picture(name);
}

} // namespace

void bindPictures(BindingTable& table) {
    table.add("Dev.Picture(name:str) -> num", &pictureWord);
}

} // namespace stillwell::bindings
