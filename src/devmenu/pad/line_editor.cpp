#include "devmenu/pad/line_editor.h"

#include <utf8.h>

namespace stillwell::devmenu {
namespace {

constexpr std::u32string_view textAlphabet =
    U"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.,()=\"'+-*/:;<>[]{}~%^!?#$&@\\|` ";
constexpr std::u32string_view numberAlphabet = U"0123456789.-";

} // namespace

std::u32string decoded(std::string_view text) {
    return utf8::utf8to32(utf8::replace_invalid(text));
}

std::string encoded(std::u32string_view text) {
    return utf8::utf32to8(text);
}

LineEditor::LineEditor(std::string_view text, Alphabet alphabet)
    : text_(decoded(text)), caret_(text_.size()), alphabet_(alphabet) {}

void LineEditor::turn(int by) {
    const std::u32string_view alphabet = alphabet_ == Alphabet::Text ? textAlphabet : numberAlphabet;
    if (text_.empty()) {
        text_ = by > 0 ? alphabet.front() : alphabet.back();
        caret_ = 1;
        return;
    }
    caret_ = std::max<std::size_t>(caret_, 1);
    char32_t& character = text_[caret_ - 1];
    const std::size_t place = std::min(alphabet.find(character), alphabet.size() - 1);
    character = alphabet[(place + alphabet.size() + by) % alphabet.size()];
}

void LineEditor::padRight() {
    if (text_.empty()) {
        turn(1);
        return;
    }
    if (caret_ == text_.size()) {
        text_ += text_.back();
    }
    ++caret_;
}

void LineEditor::insert(std::string_view text) {
    const std::u32string typed = decoded(text);
    text_.insert(caret_, typed);
    caret_ += typed.size();
}

void LineEditor::eraseBefore() {
    if (caret_ > 0) {
        text_.erase(--caret_, 1);
    }
}

void LineEditor::moveCaret(int by) {
    caret_ = std::clamp<std::int64_t>(static_cast<std::int64_t>(caret_) + by, 0, std::ssize(text_));
}

void LineEditor::recall(const Journal& history, int by) {
    const auto& entries = history.lines();
    if (entriesBack_ == 0) {
        draft_ = text_;
    }
    entriesBack_ = std::clamp<std::int64_t>(static_cast<std::int64_t>(entriesBack_) - by, 0, std::ssize(entries));
    text_ = entriesBack_ == 0 ? draft_ : decoded(entries[entries.size() - entriesBack_]);
    caret_ = text_.size();
}

Lines LineEditor::complete(const Completer& completer) {
    const std::string typed = encoded(characters().substr(0, caret_));
    Completion completion = completer(typed);
    text_.erase(0, std::exchange(caret_, 0));
    insert(completion.appliedTo(typed));
    return std::move(completion.candidates);
}

std::string LineEditor::text() const {
    return encoded(text_);
}

} // namespace stillwell::devmenu
