#pragma once

#include "devmenu/items.h"

#include <imgui.h>

#include <optional>

namespace stillwell::devmenu {

/// A text item's box. Enter commits it, Ctrl+Enter starts another line, Up and Down recall, and Tab completes.
class TextField {
public:
    /// Returns what was entered. A command line then keeps the keyboard, empty.
    std::optional<std::string> draw(const Text& item);
    /// What the last Tab could have finished the line with, while the box has the keyboard.
    [[nodiscard]] const Lines& candidates() const { return candidates_; }

private:
    void onEvent(ImGuiInputTextCallbackData& data);
    void recall(ImGuiInputTextCallbackData& data, int by);
    void complete(ImGuiInputTextCallbackData& data);

    const Text* item_ = nullptr; ///< During `draw`.
    std::string text_;
    std::string draft_;
    std::ptrdiff_t entriesBack_ = 0;
    int cursorBefore_ = 0;
    Lines candidates_;
    bool editing_ = false;
    bool wantsFocus_ = false;
};

} // namespace stillwell::devmenu
