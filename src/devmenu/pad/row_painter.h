#pragma once

#include "devmenu/pad/brush.h"
#include "devmenu/pad/line_editor.h"

namespace stillwell::devmenu {

/// Draws one row of the pad menu. It has a case for each kind of item, which draws the right-hand end.
class RowPainter {
public:
    RowPainter(const Brush& brush, const Rect& row, bool selected);

    void draw(const Item& item, bool pinned);
    void drawTyping(const Caption& caption, const LineEditor& editor);

    void operator()(const Action& action);
    void operator()(const Toggle& toggle);
    void operator()(const Number& number);
    void operator()(const Choice& choice);
    void operator()(const Text& text);
    void operator()(const Submenu& submenu);
    void operator()(const Watch& watch);
    void operator()(const Log& log);

private:
    /// Draws at the right of the room that is left, and takes that room.
    void takeRight(std::string_view text, const Lettering& lettering, float mostWidth);
    void value(std::string_view text, Color color);
    void adjustable(std::string_view text);

    const Brush& brush_;
    Rect room_;
    bool selected_;
    float valueWidth_ = 0; ///< What the label leaves, or at least a fair share.
    std::string shown_;
};

} // namespace stillwell::devmenu
