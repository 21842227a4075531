#pragma once

#include "base/color.h"

#include <imgui.h>

#include <string>
#include <string_view>

// All that differs between versions of Dear ImGui, and a few conveniences.
namespace stillwell::devmenu::gui {

/// From 1.92, a font is drawn at any size, and the backend updates its texture by itself.
constexpr bool fontsScale = IMGUI_VERSION_NUM >= 19200;

inline void pushFont(ImFont* font, [[maybe_unused]] float size) {
#if IMGUI_VERSION_NUM >= 19200
    ImGui::PushFont(font, font != nullptr ? size : 0);
#else
    ImGui::PushFont(font != nullptr ? font : ImGui::GetFont());
#endif
}

inline bool keyPressed(ImGuiKey key) {
#if IMGUI_VERSION_NUM >= 18700
    return ImGui::IsKeyPressed(key);
#else
    return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key));
#endif
}

inline ImVec4 vec(Color color) {
    return ImColor(color.r, color.g, color.b, color.a);
}

inline ImU32 packed(Color color) {
    return IM_COL32(color.r, color.g, color.b, color.a);
}

inline float widthOf(std::string_view text) {
    return ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
}

/// Wraps at the window's edge.
inline void paragraph(std::string_view text, Color color) {
    ImGui::PushStyleColor(ImGuiCol_Text, vec(color));
    ImGui::PushTextWrapPos(0);
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

/// For a text box over a std::string, which must be `data`'s resize target.
inline void resize(ImGuiInputTextCallbackData& data, std::string& text) {
    text.resize(data.BufTextLen);
    data.Buf = text.data();
}

inline void textBox(const char* id, const char* hint, std::string& text) {
    const auto onResize = [](ImGuiInputTextCallbackData* data) {
        resize(*data, *static_cast<std::string*>(data->UserData));
        return 0;
    };
    ImGui::InputTextWithHint(id, hint, text.data(), text.capacity() + 1, ImGuiInputTextFlags_CallbackResize, onResize,
                             &text);
}

} // namespace stillwell::devmenu::gui
