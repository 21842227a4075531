#include "content/builtin/artwork/sprite_drawings.h"

#include "base/portable_math.h"
#include "base/text.h"

#include <algorithm>
#include <limits>

namespace stillwell::content {
namespace {

constexpr float drawingHeight = 20; ///< The file's units in a sprite's height.

/// Every number among the words, whether commas or spaces part them.
std::optional<std::vector<float>> drawingNumbers(std::span<const std::string_view> words) {
    std::vector<float> numbers;
    for (const auto word : words) {
        for (const auto field : splitAt(word, ',')) {
            const auto number = parseNumber<float>(field);
            if (!number) {
                return std::nullopt;
            }
            numbers.push_back(*number);
        }
    }
    return numbers;
}

SpriteWord wordOf(const std::vector<float>& numbers) {
    return spriteWord(static_cast<std::uint32_t>(numbers[0]), static_cast<std::uint32_t>(numbers[1]));
}

/// Angles are degrees clockwise from up.
std::vector<Vec2> arcPoints(Vec2 centre, float radius, float from, float to) {
    constexpr int pieces = 48;
    std::vector<Vec2> points;
    for (int i = 0; i <= pieces; ++i) {
        const float angle = toRadians(glm::mix(from, to, static_cast<float>(i) / pieces));
        points.push_back(centre + Vec2(portable::sin(angle), -portable::cos(angle)) * radius);
    }
    return points;
}

void addCentredWord(Outline& outline, std::string_view word, Vec2 centre, float height, const OutlineFont& font) {
    Vec2 pen = centre + Vec2(0, height / 2);
    for (const char letter : word) {
        pen.x -= font.advance(letter) * height / 2;
    }
    for (const char letter : word) {
        font.addCharacter(outline, letter, pen, height);
        pen.x += font.advance(letter) * height;
    }
}

std::optional<Outline> parseOutline(std::span<const std::string_view> words, const OutlineFont& font) {
    const bool lettered = words.size() > 1 && words[0] == "text";
    const auto numbers = words.empty() ? std::nullopt : drawingNumbers(words.subspan(lettered ? 2 : 1));
    if (!numbers) {
        return std::nullopt;
    }
    const std::vector<float>& n = *numbers;
    std::vector<Vec2> points;
    for (std::size_t i = 0; i + 1 < n.size(); i += 2) {
        points.push_back(Vec2(n[i], n[i + 1]) / drawingHeight);
    }

    Outline outline;
    if (lettered && n.size() == 3) {
        addCentredWord(outline, words[1], points[0], n[2] / drawingHeight, font);
    } else if (words[0] == "circle" && n.size() == 3) {
        outline.addPolygon(arcPoints(points[0], n[2] / drawingHeight, 0, 360));
    } else if (words[0] == "arc" && n.size() == 5) {
        outline.addLine(arcPoints(points[0], n[2] / drawingHeight, n[3], n[4]));
    } else if (words[0] == "box" && n.size() == 4) {
        outline.addPolygon(
            std::array{points[0], Vec2(points[1].x, points[0].y), points[1], Vec2(points[0].x, points[1].y)});
    } else if (words[0] == "polygon" && n.size() % 2 == 0) {
        outline.addPolygon(points);
    } else if (words[0] == "line" && n.size() % 2 == 0) {
        outline.addLine(points);
    }
    return outline.empty() ? std::nullopt : std::optional(outline);
}

std::optional<DrawingLayer::Shape> parseDrawingShape(std::string_view text, const OutlineFont& font) {
    DrawingLayer::Shape shape;
    std::vector<std::string_view> outlineWords;
    for (const auto word : splitWords(text)) {
        const auto setting = splitAt(word, '=');
        const auto width = parseNumber<float>(setting.back());
        if (word == "cut") {
            shape.cuts = true;
        } else if (width && (setting[0] == "grow" || setting[0] == "stroke")) {
            (setting[0] == "grow" ? shape.grow : shape.stroke) = *width / drawingHeight;
        } else {
            outlineWords.push_back(word);
        }
    }
    auto outline = parseOutline(outlineWords, font);
    if (!outline) {
        return std::nullopt;
    }
    shape.outline = std::move(*outline);
    return shape;
}

} // namespace

float DrawingLayer::signedDistance(Vec2 point) const {
    float combined = std::numeric_limits<float>::max();
    for (const Shape& shape : shapes) {
        const float toEdge = shape.outline.signedDistance(point) - shape.grow;
        const float distance = shape.stroke > 0 ? std::abs(toEdge) - shape.stroke / 2 : toEdge;
        combined = shape.cuts ? std::max(combined, -distance) : std::min(combined, distance);
    }
    return combined;
}

Rect DrawingLayer::bounds() const {
    Vec2 low(std::numeric_limits<float>::max());
    Vec2 high = -low;
    for (const Shape& shape : shapes) {
        if (!shape.cuts) {
            const Rect box = shape.outline.bounds();
            const float margin = shape.grow + shape.stroke / 2;
            low = glm::min(low, Vec2(box.x, box.y) - margin);
            high = glm::max(high, Vec2(box.right(), box.bottom()) + margin);
        }
    }
    return Rect::around((low + high) / 2.0F, high - low);
}

Result<std::map<SpriteWord, SpriteDrawing>> parseSpriteDrawings(std::string_view text, std::string_view file,
                                                                const OutlineFont& lettering) {
    const auto lines = statementLines(text, file);
    if (!lines) {
        return fail(lines.error());
    }
    std::map<SpriteWord, SpriteDrawing> drawings;
    SpriteDrawing* drawing = nullptr;
    for (auto [number, rest] : *lines) {
        const auto first = takeWord(rest);
        if (first == "sprite") {
            const auto n = drawingNumbers(splitWords(rest));
            if (!n || n->size() != 4) {
                return fail("{}:{}: expected sprite SHEET,RECTANGLE WIDTH,HEIGHT", file, number);
            }
            drawing = &drawings[wordOf(*n)];
            drawing->texels = {(*n)[2], (*n)[3]};
            continue;
        }
        if (first == "like" && drawing != nullptr) {
            const auto n = drawingNumbers(splitWords(rest));
            const auto model = n && n->size() == 2 ? drawings.find(wordOf(*n)) : drawings.end();
            if (model == drawings.end() || &model->second == drawing) {
                return fail("{}:{}: expected like SHEET,RECTANGLE, naming an earlier sprite", file, number);
            }
            std::ranges::copy(model->second.layers, std::back_inserter(drawing->layers));
            continue;
        }
        const auto color = parseHexColor(first);
        if (!color || drawing == nullptr) {
            return fail("{}:{}: expected a sprite line, or after one a colour such as ffb700", file, number);
        }
        DrawingLayer& layer = drawing->layers.emplace_back(DrawingLayer{*color, {}});
        for (const auto shapeText : splitAt(rest, ';')) {
            auto shape = parseDrawingShape(shapeText, lettering);
            if (!shape) {
                return fail("{}:{}: '{}' is no shape; the head of the file lists them", file, number,
                            trimmed(shapeText));
            }
            layer.shapes.push_back(std::move(*shape));
        }
    }
    return drawings;
}

} // namespace stillwell::content
