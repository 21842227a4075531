#pragma once

#include "devmenu/items.h"

namespace stillwell::devmenu {

/// A line being typed with a pad, a keyboard or both. The character "under the cursor" is the one before the caret.
class LineEditor {
public:
    enum class Alphabet : std::uint8_t { Text, Number };

    LineEditor(std::string_view text, Alphabet alphabet);

    /// Turns the character under the cursor through the alphabet. On an empty line, makes the first.
    void turn(int by);
    /// The pad's moves: the cursor stays on a character, and going past the end adds a copy of the last.
    void padLeft() { caret_ -= caret_ > 1 ? 1 : 0; }
    void padRight();

    void insert(std::string_view text);
    void eraseBefore();
    void eraseAfter() { text_.erase(caret_, 1); }
    void moveCaret(int by);
    /// Shows an older entry (-1) or a newer one (+1). Past the newest is the line that was being typed.
    void recall(const Journal& history, int by);
    /// Finishes the text before the caret. Returns the candidates.
    Lines complete(const Completer& completer);

    [[nodiscard]] std::string text() const;
    [[nodiscard]] std::u32string_view characters() const { return text_; }
    [[nodiscard]] std::size_t caret() const { return caret_; }

private:
    std::u32string text_;
    std::size_t caret_;
    Alphabet alphabet_;
    std::u32string draft_;
    std::size_t entriesBack_ = 0;
};

/// Bytes that are not UTF-8 become U+FFFD.
std::u32string decoded(std::string_view text);
std::string encoded(std::u32string_view text);

} // namespace stillwell::devmenu
