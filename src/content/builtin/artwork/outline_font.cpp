#include "content/builtin/artwork/outline_font.h"

#include "content/builtin/embedded.h"

#include <array>

namespace stillwell::content {
namespace {

/// Appends a Bezier curve of any degree, less its first point, as a few straight pieces.
template <std::size_t Count>
void appendCurve(std::vector<Vec2>& points, const std::array<Vec2, Count>& controls) {
    constexpr int pieces = 6;
    for (int piece = 1; piece <= pieces; ++piece) {
        auto blend = controls;
        for (std::size_t left = Count - 1; left > 0; --left) {
            for (std::size_t i = 0; i < left; ++i) {
                blend[i] = glm::mix(blend[i], blend[i + 1], static_cast<float>(piece) / pieces);
            }
        }
        points.push_back(blend[0]);
    }
}

} // namespace

OutlineFont::OutlineFont(std::string_view embeddedName) {
    stbtt_InitFont(&font_, reinterpret_cast<const unsigned char*>(embeddedFile(embeddedName).value().data()), 0);
    int top = 0;
    stbtt_GetCodepointBox(&font_, 'H', nullptr, nullptr, nullptr, &top);
    capitalUnits_ = static_cast<float>(top);
}

bool OutlineFont::has(char32_t character) const {
    return stbtt_FindGlyphIndex(&font_, static_cast<int>(character)) != 0;
}

float OutlineFont::advance(char32_t character) const {
    int units = 0;
    stbtt_GetCodepointHMetrics(&font_, static_cast<int>(character), &units, nullptr);
    return static_cast<float>(units) / capitalUnits_;
}

void OutlineFont::addCharacter(Outline& outline, char32_t character, Vec2 pen, float capitalHeight) const {
    const auto place = [&](int x, int y) { return pen + Vec2(x, -y) * (capitalHeight / capitalUnits_); };
    stbtt_vertex* vertices = nullptr;
    const int count = stbtt_GetCodepointShape(&font_, static_cast<int>(character), &vertices);
    std::vector<Vec2> contour;
    for (const stbtt_vertex& vertex : std::span(vertices, count)) {
        const Vec2 end = place(vertex.x, vertex.y);
        if (vertex.type == STBTT_vmove) {
            outline.addPolygon(contour);
            contour = {end};
        } else if (vertex.type == STBTT_vcurve) {
            appendCurve(contour, std::array{contour.back(), place(vertex.cx, vertex.cy), end});
        } else if (vertex.type == STBTT_vcubic) {
            appendCurve(contour,
                        std::array{contour.back(), place(vertex.cx, vertex.cy), place(vertex.cx1, vertex.cy1), end});
        } else {
            contour.push_back(end);
        }
    }
    outline.addPolygon(contour);
    stbtt_FreeShape(&font_, vertices);
}

} // namespace stillwell::content
