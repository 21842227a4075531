#pragma once

#include "ui/painter.h"

namespace stillwell::ui {

namespace ink {
constexpr Color bright{240, 236, 228};
constexpr Color plain = textGrey;
constexpr Color dim{128, 128, 134};
constexpr Color off{84, 84, 90};
constexpr Color red{170, 43, 43};
constexpr Color alarm{226, 64, 56};
constexpr Color gold{226, 180, 62};
constexpr Color purple{176, 132, 214};
constexpr Color night{9, 9, 13};
constexpr Color plate{255, 255, 255, 14};
constexpr Color rule{255, 255, 255, 44};
} // namespace ink

/// The menus' own drawings in data/sprites.txt.
namespace menu_sprite {
constexpr SpriteWord disc = spriteWord(100, 0);
constexpr SpriteWord arrow = spriteWord(100, 1); ///< It points right.
constexpr SpriteWord tick = spriteWord(100, 2);
constexpr SpriteWord pad = spriteWord(100, 3);
constexpr SpriteWord bust = spriteWord(100, 4);
} // namespace menu_sprite

struct Lettering {
    Color color = ink::plain;
    float scale = 1;
    Align align = Align::Left;
    float width = 1; ///< A longer text is made smaller.
    bool big = false;
    bool markup = true;
};

/// A Painter for screens, which fits every text to the room that it is given.
class Page {
public:
    explicit Page(Canvas& canvas, Anchor anchor = Anchor::Middle, std::string_view part = "menu");
    [[nodiscard]] Page faded(float opacity) const;

    [[nodiscard]] Rect window() const { return painter_.window(); }
    [[nodiscard]] Milliseconds clock() const { return painter_.setting().clock; }
    [[nodiscard]] bool showsKeys() const { return painter_.setting().keys != nullptr; }

    /// One line, whose middle is at the height of `at`. Returns its width.
    float label(std::string_view text, Vec2 at, const Lettering& lettering = {}) const;
    [[nodiscard]] float widthOf(std::string_view text, const Lettering& lettering) const;
    /// Wrapped to the box's width, from its top. Returns the height taken.
    float paragraph(std::string_view text, const Rect& box, const Lettering& lettering = {}) const;

    void box(const Rect& rect, Color color) const;
    /// A box that changes colour from its left to its right.
    void wash(const Rect& rect, Color left, Color right) const;
    /// A box that changes colour from its top to its bottom.
    void fall(const Rect& rect, Color top, Color bottom) const;
    /// `thickness` is a share of the screen's height.
    void line(Vec2 from, Vec2 to, float thickness, Color color) const;
    void sprite(SpriteWord word, Vec2 centre, float size, Color color, float angle = 0) const;

    // The parts that screens share.

    void cover(Color color) const { box(window(), color); }
    /// Night, with a glow that goes round red, green and blue.
    void backdrop(Milliseconds age) const;
    /// A dark strip right across the window, behind a message.
    void band(float top, float bottom) const;
    void header(std::string_view title, std::string_view aside = {}) const;
    void heading(std::string_view text, Vec2 at, float scale, Color color = ink::bright) const;
    /// What the buttons do.
    void usage(std::string_view text, float y, Align align = Align::Centre) const;
    /// A name at the left of `row` and its value at the right, over a thin rule.
    void fact(std::string_view name, std::string_view value, const Rect& row, Color color = ink::gold) const;
    /// `share` is 0 to 1.
    void meter(const Rect& rect, float share, Color color) const;
    /// A word or number on a coloured disc.
    void badge(std::string_view text, Vec2 centre, float size, Color color) const;
    /// Arrows at either side of something that left and right change.
    void arrows(Vec2 centre, float apart, Color color) const;

private:
    explicit Page(const Painter& painter) : painter_(painter) {}
    static TextStyle styleOf(const Lettering& lettering);
    void quad(const std::array<Vec2, 4>& corners, const std::array<Color, 4>& colors) const;

    Painter painter_;
};

/// The colour of a level's area, by its number in the level table.
Color lineColor(int line);

} // namespace stillwell::ui
