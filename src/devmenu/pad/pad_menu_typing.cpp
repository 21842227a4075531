// The half of PadMenu that is in charge while a line is being typed.
#include "devmenu/pad/pad_menu.h"

namespace stillwell::devmenu {

void PadMenu::typeWithPad(std::uint16_t direction) {
    LineEditor& editor = typing_->editor;
    if (gate_.pressed(Cross | Circle)) {
        press(gate_.pressed(Cross) ? EditKey::Enter : EditKey::Escape);
    } else if (gate_.pressed(Square)) {
        editor.eraseBefore();
        editor.moveCaret(editor.caret() == 0 ? 1 : 0);
    } else if (gate_.pressed(Triangle)) {
        press(EditKey::Tab);
    } else if (gate_.pressed(L1 | R1)) {
        press(gate_.pressed(L1) ? EditKey::Up : EditKey::Down);
    } else if ((direction & (DpadUp | DpadDown)) != 0) {
        editor.turn(direction == DpadUp ? 1 : -1);
    } else if (direction != 0) {
        direction == DpadLeft ? editor.padLeft() : editor.padRight();
    }
}

void PadMenu::type(std::string_view text) {
    if (typing_) {
        typing_->editor.insert(text);
    }
}

std::optional<Text> PadMenu::typedItem() {
    const auto node = menu_.find(typing_->path);
    const Text* text = node ? std::get_if<Text>(&(*node)->item) : nullptr;
    return text != nullptr ? std::optional(*text) : std::nullopt;
}

void PadMenu::press(EditKey key) {
    if (!typing_) {
        return;
    }
    LineEditor& editor = typing_->editor;
    const std::optional<Text> item = typedItem();
    const int length = static_cast<int>(editor.characters().size());
    candidates_.clear();
    switch (key) {
    case EditKey::Enter: {
        const Typing entered = *std::exchange(typing_, std::nullopt);
        menu_.set(entered.path, entered.editor.text());
        break;
    }
    case EditKey::Escape: typing_.reset(); break;
    case EditKey::Backspace: editor.eraseBefore(); break;
    case EditKey::Delete: editor.eraseAfter(); break;
    case EditKey::Left: editor.moveCaret(-1); break;
    case EditKey::Right: editor.moveCaret(1); break;
    case EditKey::Home: editor.moveCaret(-length); break;
    case EditKey::End: editor.moveCaret(length); break;
    case EditKey::Up:
    case EditKey::Down:
        if (item && item->history != nullptr) {
            editor.recall(*item->history, key == EditKey::Up ? -1 : 1);
        }
        break;
    case EditKey::Tab:
        if (item && item->complete) {
            candidates_ = editor.complete(item->complete);
        }
        break;
    }
}

} // namespace stillwell::devmenu
