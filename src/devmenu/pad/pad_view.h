#pragma once

#include "devmenu/pad/brush.h"
#include "devmenu/pad/pad_menu.h"

namespace stillwell::devmenu {

/// Draws a pad menu as quads, plain or textured, for any renderer. It adds to the list, and needs no graphics API.
class PadView {
public:
    explicit PadView(std::unique_ptr<Typeface> typeface = builtinTypeface()) : typeface_(std::move(typeface)) {}

    /// Nothing, while the menu is closed.
    void draw(PadMenu& pad, DrawList& list, const Screen& screen);
    /// The top right corner, for use during play: `lines`, and with a menu, the watches that are pinned in it.
    void drawCorner(const Lines& lines, Menu* pinned, DrawList& list, const Screen& screen);

private:
    std::unique_ptr<Typeface> typeface_;
};

} // namespace stillwell::devmenu
