#pragma once

#include "devmenu/channel.h"
#include "devmenu/pad/typeface.h"
#include "devmenu/value.h"

namespace stillwell::devmenu {

/// Where the pad menu is drawn.
struct Screen {
    /// The draw list is then in pixels, from the top left.
    Screen(int width, int height) : Screen(width, height, Rect(0, 0, width, height)) {}
    /// For a host whose 2D coordinates are not pixels: `whole` is the screen in those.
    Screen(int width, int height, const Rect& whole) : pixels(width, height), area(whole) {}

    Vec2 pixels;
    Rect area;
    float coveredTop = 0; ///< Pixels that something else has taken, such as the overlay's bar.
};

struct Lettering {
    float size = 20; ///< The height of a line.
    Color color = white;
};

/// Draws boxes, text and plots on whole pixels. It is addressed in units, of which a screen is 1080 high.
class Brush {
public:
    Brush(DrawList& list, Typeface& typeface, const Screen& screen);

    [[nodiscard]] float screenWidth() const { return screen_.pixels.x / pixelsPerUnit_; }
    [[nodiscard]] float width(std::string_view text, float size) const;
    /// At spaces where it can. The last line holds all that did not fit on the others.
    [[nodiscard]] Lines wrapped(std::string_view text, float size, float width, std::size_t mostLines) const;

    void box(const Rect& rect, Color color) const;
    /// One line, in the middle of the rect's height, cut short with an ellipsis if it is too wide. Returns its width.
    float text(std::string_view text, const Rect& rect, const Lettering& lettering) const;
    float textAtRight(std::string_view text, const Rect& rect, const Lettering& lettering) const;
    void plot(const Channel& channel, const Rect& rect, Color color) const;

private:
    [[nodiscard]] int pixelSize(float size) const;
    [[nodiscard]] float advance(char32_t character, float size) const;
    [[nodiscard]] std::u32string fitted(std::string_view text, float size, float width) const;
    [[nodiscard]] Rect snapped(const Rect& units) const;
    [[nodiscard]] Rect toArea(const Rect& pixels) const;

    DrawList& list_;
    Typeface& typeface_;
    Screen screen_;
    float pixelsPerUnit_;
};

} // namespace stillwell::devmenu
