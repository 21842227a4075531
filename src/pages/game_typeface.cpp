#include "pages/game_typeface.h"

#include "ui/gui_space.h"

namespace stillwell::pages {
namespace {

class GameTypeface final : public devmenu::Typeface {
public:
    explicit GameTypeface(const game::Game& game) : game_(game) {}

    Glyph glyph(char32_t character, int size) override {
        // Our own font is made to be scaled, and the menu's is sharper at its small sizes.
        if (!isBitmap(lookUp('A')) || (character != ' ' && !isBitmap(lookUp(character)))) {
            return own_->glyph(character, size);
        }
        constexpr float middleAboveBaseline = 0.3F; // Of a line's height.
        constexpr float cellAspect = 0.92F;         // On a 4:3 screen.
        constexpr float spaceCells = 0.3F;
        const auto line = static_cast<float>(size);
        const Vec2 cell = Vec2(cellAspect, 1) * line * ui::fontCell.y / ui::linePitch;
        if (character == ' ') {
            return {.advance = spaceCells * cell.x};
        }
        const stillwell::Glyph& theirs = lookUp(character);
        return {theirs.picture.texture, theirs.picture.uv,
                theirs.picture.box.scaledBy(cell).movedBy({0, -line * middleAboveBaseline}), theirs.advance * cell.x};
    }

private:
    static bool isBitmap(const stillwell::Glyph& letter) {
        return letter.picture.texture != nullptr && !letter.picture.texture->distanceField;
    }

    [[nodiscard]] const stillwell::Glyph& lookUp(char32_t character) const {
        return game_.content->artwork().glyph(stillwell::Typeface::Small, character);
    }

    const game::Game& game_;
    std::unique_ptr<devmenu::Typeface> own_ = devmenu::builtinTypeface();
};

} // namespace

std::unique_ptr<devmenu::Typeface> gameTypeface(const game::Game& game) {
    return std::make_unique<GameTypeface>(game);
}

} // namespace stillwell::pages
