#pragma once

#include "base/draw_list.h"

#include <memory>

namespace stillwell::devmenu {

/// The letters that the pad menu is drawn in. Implement it to draw the menu in a game's own font.
class Typeface {
public:
    /// In pixels, from the pen on the baseline, y down.
    struct Glyph {
        const DrawTexture* texture = nullptr;
        Rect uv;
        Rect box;
        float advance = 0;
    };

    virtual ~Typeface() = default;
    /// `size` is the height of a line of text in pixels. Textures must stay valid until the frame has been drawn.
    virtual Glyph glyph(char32_t character, int size) = 0;
};

/// Inter, drawn at exactly the size asked for into plain RGBA textures: Latin-1 and the menu's symbols.
std::unique_ptr<Typeface> builtinTypeface();

} // namespace stillwell::devmenu
