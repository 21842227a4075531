#include "devmenu/overlay/text_field.h"

#include "devmenu/overlay/imgui_compat.h"

#include <utility>

namespace stillwell::devmenu {

std::optional<std::string> TextField::draw(const Text& item) {
    if (!editing_ && item.get) {
        text_ = item.get();
    }
    if (std::exchange(wantsFocus_, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    item_ = &item;
    const auto callback = [](ImGuiInputTextCallbackData* data) {
        static_cast<TextField*>(data->UserData)->onEvent(*data);
        return 0;
    };
    // It is always a box of several lines, because one of a single line would drop the breaks in pasted code.
    constexpr ImGuiInputTextFlags flags = ImGuiInputTextFlags_EnterReturnsTrue |
                                          ImGuiInputTextFlags_CtrlEnterForNewLine | ImGuiInputTextFlags_CallbackResize |
                                          ImGuiInputTextFlags_CallbackAlways;
    constexpr std::ptrdiff_t mostLines = 12;
    const auto extraLines = static_cast<float>(std::min(std::ranges::count(text_, '\n'), mostLines));
    const ImVec2 size(-1, ImGui::GetFrameHeight() + extraLines * ImGui::GetTextLineHeight());
    const bool entered =
        ImGui::InputTextMultiline("##text", text_.data(), text_.capacity() + 1, size,
                                  flags | (item.complete ? ImGuiInputTextFlags_CallbackCompletion : 0), callback, this);
    editing_ = ImGui::IsItemActive();
    if (!editing_) {
        candidates_.clear();
    }
    if (!entered) {
        return std::nullopt;
    }
    entriesBack_ = 0;
    wantsFocus_ = !item.get;
    return std::exchange(text_, {});
}

void TextField::onEvent(ImGuiInputTextCallbackData& data) {
    if (data.EventFlag == ImGuiInputTextFlags_CallbackResize) {
        gui::resize(data, text_);
        return;
    }
    // The box has moved the cursor already; the history is for a key that had no line to move to.
    const std::string_view text(data.Buf, data.BufTextLen);
    const std::size_t cursor = std::min<std::size_t>(cursorBefore_, text.size());
    if (data.EventFlag == ImGuiInputTextFlags_CallbackCompletion) {
        complete(data);
    } else if (gui::keyPressed(ImGuiKey_UpArrow) && text.substr(0, cursor).find('\n') == std::string_view::npos) {
        recall(data, 1);
    } else if (gui::keyPressed(ImGuiKey_DownArrow) && text.find('\n', cursor) == std::string_view::npos) {
        recall(data, -1);
    }
    cursorBefore_ = data.CursorPos;
}

void TextField::recall(ImGuiInputTextCallbackData& data, int by) {
    if (item_->history == nullptr) {
        return;
    }
    const auto& entries = item_->history->lines();
    if (entriesBack_ == 0) {
        draft_ = data.Buf;
    }
    entriesBack_ = std::clamp<std::ptrdiff_t>(entriesBack_ + by, 0, std::ssize(entries));
    data.DeleteChars(0, data.BufTextLen);
    data.InsertChars(0, (entriesBack_ == 0 ? draft_ : entries[entries.size() - entriesBack_]).c_str());
}

void TextField::complete(ImGuiInputTextCallbackData& data) {
    const std::string typed(data.Buf, data.CursorPos);
    Completion completion = item_->complete(typed);
    data.DeleteChars(0, data.CursorPos);
    data.InsertChars(0, completion.appliedTo(typed).c_str());
    candidates_ = completion.candidates.size() > 1 ? std::move(completion.candidates) : Lines{};
}

} // namespace stillwell::devmenu
