#pragma once

#include "base/pad.h"

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace stillwell::ui {

enum class Tag : std::uint8_t {
    Character, ///< A typed character, or a tag that stands for one.
    Ignored,
    Color,
    Size,
    Pulse,
    Sound,
    DisplayTime,
    Freeze,
    BigFont,
    MoneyFont,
    BackedFont,
    Left,
    Centre,
    Right,
    CentreRun,
    RightRun,
    Break,
    BreakForOnePlayer,
    BreakAndDrop,
    SoftBreak,
    WrapWidth,
    MovingStick,
};

struct MarkupToken {
    Tag tag = Tag::Character;
    char32_t character = 0;
    bool closes = false;
    bool fromTag = false;
    std::string_view argument;

    /// The argument as a number that is not negative, or `otherwise`.
    [[nodiscard]] float number(float otherwise) const;
};

/// Takes the next tag or character off `text`, which is not empty. A `<` that opens no known tag is a character.
MarkupToken takeToken(std::string_view& text);

/// In capitals, without their brackets.
std::vector<std::string_view> markupTagNames();

/// Takes the next character off `text`: a UTF-8 sequence, or else one byte of the game's own single-byte text.
char32_t takeCharacter(std::string_view& text);

/// The game keeps its button pictures at bytes 0x91 to 0xA0. They are moved here, to keep them apart from Unicode's.
constexpr char32_t buttonCharacters = 0xE000;
std::optional<Button> buttonOf(char32_t character);

} // namespace stillwell::ui
