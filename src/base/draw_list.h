#pragma once

#include "base/color.h"
#include "base/geometry.h"
#include "base/image.h"

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stillwell {

/// The logical screen, in its own pixels. It is shown at 4:3, so they are not square.
constexpr Rect logicalScreen{0, 0, 640, 448};

/// The part of the logical plane that a window shows: the whole logical screen in its middle, and more at the
/// sides of a wide window or above and below in a tall one.
Rect visibleArea(int windowWidth, int windowHeight);

/// A picture for 2D drawing. A renderer uploads it again when its id or revision is new.
struct DrawTexture {
    Image image;
    /// Alpha holds distance from an outline (128 on it, more inside), so edges stay sharp at any size.
    bool distanceField = false;
    std::uint32_t revision = 0;
    std::uint64_t id = newId();

    static std::uint64_t newId();
};

struct DrawVertex {
    Vec2 position{}; ///< Logical pixels, y down.
    Vec2 uv{};
    Color color;
};

/// Corners go round the quad. Without a texture it is filled with their colours.
struct DrawQuad {
    std::array<DrawVertex, 4> corners;
    const DrawTexture* texture = nullptr;
    float swell = 0; ///< Moves a distance field's edge outward, by this share of how far the field reaches.

    static DrawQuad of(const Rect& rect, Color color, const DrawTexture* texture, const Rect& uv) {
        return {{{{{rect.x, rect.y}, {uv.x, uv.y}, color},
                  {{rect.right(), rect.y}, {uv.right(), uv.y}, color},
                  {{rect.right(), rect.bottom()}, {uv.right(), uv.bottom()}, color},
                  {{rect.x, rect.bottom()}, {uv.x, uv.bottom()}, color}}},
                texture};
    }
};

/// One visible thing, as a person would name it: a whole text, a sprite or a plain quad.
struct DrawItem {
    enum class Kind : std::uint8_t { Text, Sprite, Quad };

    std::string_view part; ///< "hint", "radar"...: always a literal.
    Kind kind = Kind::Quad;
    Rect rect;
    Color color;
    std::uint32_t textStart = 0;
    std::uint32_t textLength = 0;
};

/// A frame's 2D picture twice over: quads for a renderer, in drawing order, and items for tools and tests.
/// Clearing keeps its memory, so a steady frame allocates nothing.
class DrawList {
public:
    void clear();
    void addQuad(const DrawQuad& quad) { quads_.push_back(quad); }
    void addQuads(std::span<const DrawQuad> quads) { quads_.insert(quads_.end(), quads.begin(), quads.end()); }
    /// A plain quad that lies beneath all the others, whenever they were added.
    void addUnderlay(const DrawQuad& quad) { underlay_.push_back(quad); }
    void addRect(const Rect& rect, Color color, const DrawTexture* texture = nullptr, const Rect& uv = {0, 0, 1, 1}) {
        addQuad(DrawQuad::of(rect, color, texture, uv));
    }
    void addItem(std::string_view part, DrawItem::Kind kind, const Rect& rect, Color color, std::string_view text = {});

    [[nodiscard]] std::span<const DrawQuad> underlay() const { return underlay_; }
    [[nodiscard]] std::span<const DrawQuad> quads() const { return quads_; }
    [[nodiscard]] std::span<const DrawItem> items() const { return items_; }
    [[nodiscard]] std::string_view textOf(const DrawItem& item) const {
        return std::string_view(texts_).substr(item.textStart, item.textLength);
    }

private:
    std::vector<DrawQuad> underlay_;
    std::vector<DrawQuad> quads_;
    std::vector<DrawItem> items_;
    std::string texts_;
};

} // namespace stillwell
