#include "ui/text/markup.h"

#include "base/text.h"

#include <utf8.h>

#include <algorithm>

namespace stillwell::ui {
namespace {

constexpr char32_t firstButtonByte = 0x91;
constexpr std::array buttonsByByte{L3,       R3,       Select, R2, L2,     Triangle, StartButton, DpadRight,
                                   DpadDown, DpadLeft, DpadUp, R1, Circle, Cross,    Square,      L1};

constexpr char32_t characterOf(Button button) {
    return buttonCharacters + firstButtonByte + (std::ranges::find(buttonsByByte, button) - buttonsByByte.begin());
}

struct TagName {
    std::string_view name;
    Tag tag;
    char32_t character = 0;
};

constexpr auto tagNames = std::to_array<TagName>({
    {"COLOR", Tag::Color},
    {"SIZE", Tag::Size},
    {"MONEYFONT", Tag::MoneyFont},
    {"BIGFONT", Tag::BigFont},
    {"BGFONT", Tag::BackedFont},
    {"PULSE", Tag::Pulse},
    {"BOLD", Tag::Ignored},
    {"LEFT", Tag::Left},
    {"CENTER", Tag::Centre},
    {"RIGHT", Tag::Right},
    {"CCENTER", Tag::CentreRun},
    {"RRIGHT", Tag::RightRun},
    {"CR", Tag::Break},
    {"CR2", Tag::BreakForOnePlayer},
    {"CR3", Tag::BreakAndDrop},
    {"CRM", Tag::SoftBreak},
    {"AUTOINDENT", Tag::WrapWidth},
    {"SOUND", Tag::Sound},
    {"DISPLAYTIME", Tag::DisplayTime},
    {"FREEZE", Tag::Freeze},
    {"LAS", Tag::Ignored},
    {"RAS", Tag::Ignored},
    {"SDD", Tag::MovingStick, 3},
    {"SDL", Tag::MovingStick, 4},
    {"SDR", Tag::MovingStick, 5},
    {"SDU", Tag::MovingStick, 6},
    // These characters are pictures in the money font, and themselves elsewhere.
    {"MONEYPLUS", Tag::Character, '='},
    {"MONEYMINUS", Tag::Character, '<'},
    {"FIST", Tag::Character, ':'},
    {"RARREST", Tag::Character, '>'},
    {"RDEAD", Tag::Character, '?'},
    {"BOBJ", Tag::Character, ';'},
    {"ROBJ", Tag::Character, '@'},
    {"YOBJ", Tag::Character, 'A'},
    {"RFLASH", Tag::Character, 'B'},
    {"RSPRAY", Tag::Character, 'C'},
    {"RPEDRAT", Tag::Character, 'E'},
    {"RCALLGANG", Tag::Character, 'F'},
    {"BGCIRCLE", Tag::Character, 'y'},
    {"ST", Tag::Character, 'n'},
    {"S", Tag::Character, characterOf(Square)},
    {"O", Tag::Character, characterOf(Circle)},
    {"T", Tag::Character, characterOf(Triangle)},
    {"X", Tag::Character, characterOf(Cross)},
    {"START", Tag::Character, characterOf(StartButton)},
    {"SELECT", Tag::Character, characterOf(Select)},
    {"R1", Tag::Character, characterOf(R1)},
    {"R2", Tag::Character, characterOf(R2)},
    {"R3", Tag::Character, characterOf(R3)},
    {"L1", Tag::Character, characterOf(L1)},
    {"L2", Tag::Character, characterOf(L2)},
    {"L3", Tag::Character, characterOf(L3)},
    {"DU", Tag::Character, characterOf(DpadUp)},
    {"DD", Tag::Character, characterOf(DpadDown)},
    {"DL", Tag::Character, characterOf(DpadLeft)},
    {"DR", Tag::Character, characterOf(DpadRight)},
});

std::optional<MarkupToken> takeTag(std::string_view& text) {
    // Bounded, so that a text full of '<' is not searched to its end for each.
    constexpr std::size_t longestTag = 128;
    const std::size_t end = text.substr(0, longestTag).find('>');
    if (end == std::string_view::npos) {
        return std::nullopt;
    }
    const bool closes = text[1] == '/';
    const std::string_view inside = text.substr(0, end).substr(closes ? 2 : 1);
    const std::string_view name = inside.substr(0, inside.find(' '));
    const auto* known = std::ranges::find_if(tagNames, [name](const TagName& entry) {
        return entry.name.size() == name.size() && equalIgnoringCase(entry.name, name);
    });
    const bool plain = !closes && name.size() == inside.size();
    if (known == tagNames.end() || (known->character != 0 && !plain)) {
        return std::nullopt;
    }
    text.remove_prefix(end + 1);
    return MarkupToken{known->tag, known->character, closes, true, trimmed(inside.substr(name.size()))};
}

} // namespace

float MarkupToken::number(float otherwise) const {
    const auto value = parseNumber<float>(argument);
    return value && *value >= 0 ? *value : otherwise;
}

MarkupToken takeToken(std::string_view& text) {
    if (text.front() == '<') {
        if (const auto tag = takeTag(text)) {
            return *tag;
        }
    }
    return {.character = takeCharacter(text)};
}

std::vector<std::string_view> markupTagNames() {
    std::vector<std::string_view> names(tagNames.size());
    std::ranges::transform(tagNames, names.begin(), &TagName::name);
    return names;
}

char32_t takeCharacter(std::string_view& text) {
    const auto byte = static_cast<unsigned char>(text.front());
    if (byte >= 0x80) {
        const std::string_view head = text.substr(0, 4);
        if (const char* next = head.begin(); utf8::find_invalid(next, head.end()) != next) {
            const char32_t character = utf8::unchecked::next(next);
            text.remove_prefix(next - head.begin());
            return character;
        }
    }
    text.remove_prefix(1);
    constexpr unsigned char unbreakableSpaceByte = 0xAC;
    if (byte == unbreakableSpaceByte) {
        return U'\u00A0';
    }
    return buttonOf(buttonCharacters + byte) ? buttonCharacters + byte : byte;
}

std::optional<Button> buttonOf(char32_t character) {
    const char32_t index = character - buttonCharacters - firstButtonByte;
    return index < buttonsByByte.size() ? std::optional(buttonsByByte[index]) : std::nullopt;
}

} // namespace stillwell::ui
