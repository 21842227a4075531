#pragma once

#include "ui/menus/widgets/menu_input.h"
#include "ui/menus/widgets/page.h"

namespace stillwell::ui {

struct ListLayout {
    Rect firstRow;
    float pitch = 0.06F;
    int visible = 5;
};

/// A place in a list that does not wrap, and the part of the list that is in view.
struct ListCursor {
    int index = 0;
    int top = 0;
    STILLWELL_FIELDS(index, top)

    /// False if it stays where it is.
    bool move(int by, std::size_t count, int visible, Cues& cues);

    /// Draws each visible row's plate, then calls `drawRow(index, rect, color)` for what stands on it.
    template <typename DrawRow>
    void draw(const Page& page, std::size_t count, const ListLayout& layout, bool focused, DrawRow drawRow) const {
        for (int row = top; row < std::min(top + layout.visible, static_cast<int>(count)); ++row) {
            const Rect rect = layout.firstRow.movedBy({0, layout.pitch * static_cast<float>(row - top)});
            drawRow(row, rect, drawPlate(page, rect, row == index, focused));
        }
        drawScrollMarks(page, count, layout);
    }

    /// Returns the colour for the row's words.
    static Color drawPlate(const Page& page, const Rect& rect, bool selected, bool focused);
    void drawScrollMarks(const Page& page, std::size_t count, const ListLayout& layout) const;
};

/// A row's words, from `indent` inside its left edge.
void drawRowTitle(const Page& page, std::string_view text, const Rect& row, Color color, float indent = 0.018F);

} // namespace stillwell::ui
