#include "ui/text/text_cells.h"

#include "ui/text/markup.h"

#include <utf8.h>

#include <bit>

namespace stillwell::ui {
namespace {

constexpr float spaceAdvance = 0.28F * (fontCell.x + letterSpacing);
constexpr float maxTextScale = 32;
/// More than the screen holds at the smallest readable size.
constexpr std::size_t maxCells = 8192;

std::optional<SpriteWord> iconOf(char32_t character, Typeface typeface, bool moneyFont) {
    constexpr std::uint32_t firstSmallGlyph = 94;
    constexpr std::uint32_t bigFontSheet = 13;
    if (buttonOf(character)) {
        return spriteWord(0, firstSmallGlyph + character - buttonCharacters);
    }
    if (!moneyFont) {
        return std::nullopt;
    }
    return typeface == Typeface::Big ? spriteWord(bigFontSheet, 256 + character - 1)
                                     : spriteWord(0, 11 + character - '0');
}

/// Ramps from 1.5 to 0.5 and back, turning round every `period`.
float pulseFactor(Milliseconds clock, float period) {
    return 0.5F + std::abs(1 - std::fmod(static_cast<float>(clock) / period, 2.0F));
}

class CellReader {
public:
    CellReader(TextCells& out, const TextStyle& style, const TextSetting& setting)
        : out_(out), style_(style), setting_(setting), color_(style.color), typeface_(style.typeface),
          next_{.lineAlign = style.align, .color = style.color, .scale = style.scale} {}

    void take(const MarkupToken& token, bool first) {
        if (token.tag == Tag::Character) {
            addCharacter(token.character);
            return;
        }
        next_.startsRun = true;
        out_.changeable = out_.changeable || token.tag == Tag::Pulse || token.tag == Tag::MovingStick;
        if (token.tag == Tag::WrapWidth && first) {
            out_.wrapWidth = token.number(out_.wrapWidth);
        }
        token.closes ? close(token.tag) : open(token);
        next_.color = pulsePeriod_ > 0 ? color_.brightened(pulseFactor(setting_.clock, pulsePeriod_)) : color_;
    }

private:
    void open(const MarkupToken& token) {
        switch (token.tag) {
        case Tag::Color: color_ = parseHexColor(token.argument).value_or(color_); break;
        case Tag::Size: next_.scale = std::min(next_.scale * token.number(1), maxTextScale); break;
        case Tag::Pulse: pulsePeriod_ = std::floor(token.number(0)); break;
        case Tag::BigFont: typeface_ = Typeface::Big; break;
        case Tag::MoneyFont: moneyFont_ = true; break;
        case Tag::BackedFont: next_.backed = true; break;
        case Tag::Left: align(Align::Left, Align::Left); break;
        case Tag::Centre: align(Align::Centre, Align::Left); break;
        case Tag::Right: align(Align::Right, Align::Left); break;
        case Tag::CentreRun: align(Align::Left, Align::Centre); break;
        case Tag::RightRun: align(Align::Left, Align::Right); break;
        case Tag::Break: addBreak(0); break;
        case Tag::BreakAndDrop: addBreak(std::min(token.number(0), 1.0F)); break;
        case Tag::BreakForOnePlayer: style_.onePlayerBreaks ? addBreak(0) : addGap(); break;
        case Tag::SoftBreak: out_.wrapWidth > 0 ? addBreak(0) : addGap(); break;
        case Tag::MovingStick: addMovingStick(token.character); break;
        default: break;
        }
    }

    void close(Tag tag) {
        switch (tag) {
        case Tag::Color: color_ = style_.color; break;
        case Tag::Size: next_.scale = 1; break;
        case Tag::Pulse: pulsePeriod_ = 0; break;
        case Tag::BigFont: typeface_ = Typeface::Small; break;
        case Tag::MoneyFont: moneyFont_ = false; break;
        case Tag::BackedFont: next_.backed = false; break;
        case Tag::Left:
        case Tag::Centre:
        case Tag::Right:
        case Tag::CentreRun:
        case Tag::RightRun: align(style_.align, Align::Left); break;
        default: break;
        }
    }

    void align(Align line, Align run) {
        next_.lineAlign = line;
        next_.runAlign = run;
    }

    TextCell& add(TextCell::Kind kind, float advance) {
        TextCell& cell = out_.cells.emplace_back(next_);
        cell.kind = kind;
        cell.advance = advance;
        next_.startsRun = false;
        return cell;
    }

    void addBreak(float drop) {
        add(TextCell::Kind::Break, drop);
        out_.plain += '\n';
    }

    /// Keeps apart the words on either side of a break that does not act.
    void addGap() {
        if (!out_.plain.empty() && !out_.plain.ends_with(' ')) {
            addCharacter(' ');
        }
    }

    void addMovingStick(char32_t pushed) {
        constexpr Milliseconds swapPeriod = 500;
        constexpr char32_t atRest = 2;
        addIcon(*iconOf(setting_.clock / swapPeriod % 2 == 0 ? pushed : atRest, Typeface::Big, true));
    }

    void addCharacter(char32_t character) {
        constexpr char32_t unbreakableSpace = U'\u00A0';
        const bool spacing = character == ' ' || character == '\t' || character == unbreakableSpace;
        if (character == '\n') {
            addBreak(0);
        } else if (spacing) {
            add(character == unbreakableSpace ? TextCell::Kind::Letter : TextCell::Kind::Space,
                spaceAdvance * next_.scale);
            // The space after a leading icon is not part of the words.
            if (!out_.plain.empty() || out_.cells.front().kind != TextCell::Kind::Icon) {
                out_.plain += ' ';
            }
        } else if (character > ' ' || (moneyFont_ && typeface_ == Typeface::Big)) {
            // The big money font keeps pictures at the control codes.
            addVisible(character);
        }
    }

    void addVisible(char32_t character) {
        const auto button = moneyFont_ && character == 'n' ? Triangle : buttonOf(character);
        if (button && setting_.keys != nullptr) {
            addKeyCap((*setting_.keys)[std::countr_zero(static_cast<std::uint16_t>(*button))]);
        } else if (const auto icon = iconOf(character, typeface_, moneyFont_); !icon || !addIcon(*icon)) {
            const Glyph& glyph = setting_.artwork->glyph(typeface_, character);
            add(TextCell::Kind::Letter, glyph.advance * fontCell.x * next_.scale).glyph = &glyph;
            utf8::unchecked::append(character, std::back_inserter(out_.plain));
        }
    }

    bool addIcon(SpriteWord word) {
        const Sprite* icon = setting_.artwork->sprite(word);
        if (icon != nullptr) {
            const float width = fontCell.x * icon->texels.x / icon->texels.y;
            add(TextCell::Kind::Icon, (width + letterSpacing) * next_.scale).icon = icon;
        }
        return icon != nullptr;
    }

    void addKeyCap(std::string_view label) {
        constexpr float letterScale = 0.8F;
        const float margin = 0.26F * fontCell.x * next_.scale;
        const std::size_t cap = out_.cells.size();
        add(TextCell::Kind::KeyCap, margin);
        out_.changeable = true;
        float width = 2 * margin;
        while (!label.empty()) {
            const Glyph& glyph = setting_.artwork->glyph(Typeface::Small, takeCharacter(label));
            TextCell& letter = add(TextCell::Kind::KeyLetter, glyph.advance * fontCell.x * next_.scale * letterScale);
            letter.glyph = &glyph;
            letter.scale *= letterScale;
            width += letter.advance;
        }
        out_.cells[cap].width = width;
        out_.cells.back().advance += margin + letterSpacing;
    }

    TextCells& out_;
    const TextStyle& style_;
    const TextSetting& setting_;
    Color color_;
    Typeface typeface_;
    TextCell next_;
    float pulsePeriod_ = 0;
    bool moneyFont_ = false;
};

} // namespace

void TextCells::read(std::string_view text, const TextStyle& style, const TextSetting& setting) {
    cells.clear();
    plain.clear();
    wrapWidth = style.wrapWidth;
    changeable = false;
    CellReader reader(*this, style, setting);
    for (bool first = true; !text.empty() && cells.size() < maxCells; first = false) {
        reader.take(style.markup ? takeToken(text) : MarkupToken{.character = takeCharacter(text)}, first);
    }
}

} // namespace stillwell::ui
