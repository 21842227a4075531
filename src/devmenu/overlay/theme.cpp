#include "devmenu/overlay/theme.h"

#include "devmenu/fonts/fonts.h"
#include "devmenu/overlay/imgui_compat.h"
#include "devmenu/palette.h"

#include <array>
#include <cmath>

namespace stillwell::devmenu {
namespace {

constexpr float fontHeight = 16;

ImFont* addFont(std::span<const unsigned char> file, float scale) {
    // Latin-1, dashes to the ellipsis, and the star.
    static constexpr std::array<ImWchar, 7> ranges{0x20, 0xFF, 0x2013, 0x2026, 0x2605, 0x2605, 0};
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = scale < 2 ? 2 : 1;
    return ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<unsigned char*>(file.data()),
                                                      static_cast<int>(file.size()), std::round(fontHeight * scale),
                                                      &config, ranges.data());
}

void setSizes(ImGuiStyle& style, float scale) {
    const auto size = [scale](float x, float y) { return ImVec2(std::round(x * scale), std::round(y * scale)); };
    style.WindowPadding = size(10, 8);
    style.FramePadding = size(7, 3);
    style.ItemSpacing = size(8, 4);
    style.ItemInnerSpacing = size(6, 4);
    style.WindowMinSize = size(32, 24);
    style.IndentSpacing = std::round(14 * scale);
    style.ScrollbarSize = std::round(11 * scale);
    style.WindowRounding = style.PopupRounding = style.ScrollbarRounding = 6 * scale;
    style.FrameRounding = style.ChildRounding = style.GrabRounding = 3 * scale;
    style.WindowBorderSize = style.PopupBorderSize = std::floor(scale);
    style.FrameBorderSize = 0;
    style.Alpha = 1;
}

void setColors(ImGuiStyle& style) {
    const auto paint = [&](Color color, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = gui::vec(color);
        }
    };
    const Color hovered = mix(palette::control, palette::accent, 0.18F);
    const Color active = mix(palette::control, palette::accent, 0.36F);
    paint(palette::text, {ImGuiCol_Text});
    paint(palette::dim, {ImGuiCol_TextDisabled});
    paint(palette::panel.withAlpha(248), {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
    paint(palette::well, {ImGuiCol_ChildBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgCollapsed});
    paint(mix(palette::well, palette::accent, 0.26F), {ImGuiCol_TitleBgActive});
    paint(palette::control, {ImGuiCol_FrameBg, ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_ResizeGrip});
    paint(palette::control.brightened(1.45F), {ImGuiCol_Button, ImGuiCol_ScrollbarGrab});
    paint(hovered, {ImGuiCol_FrameBgHovered, ImGuiCol_Header, ImGuiCol_HeaderHovered});
    paint(active, {ImGuiCol_FrameBgActive, ImGuiCol_HeaderActive, ImGuiCol_ButtonHovered, ImGuiCol_TextSelectedBg,
                   ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ResizeGripHovered, ImGuiCol_SeparatorHovered});
    paint(palette::accent.faded(0.7F),
          {ImGuiCol_ButtonActive, ImGuiCol_ScrollbarGrabActive, ImGuiCol_ResizeGripActive, ImGuiCol_SeparatorActive});
    paint(palette::accent, {ImGuiCol_CheckMark, ImGuiCol_PlotLinesHovered});
    paint(palette::reading, {ImGuiCol_PlotLines});
    paint(black.withAlpha(0), {ImGuiCol_ScrollbarBg});
}

} // namespace

Theme::Scope::Scope(const Theme& theme) : hostStyle_(ImGui::GetStyle()) {
    gui::pushFont(theme.fonts_.text, std::round(fontHeight * theme.scale_));
    setSizes(ImGui::GetStyle(), theme.scale_);
    setColors(ImGui::GetStyle());
}

Theme::Scope::~Scope() {
    ImGui::PopFont();
    ImGui::GetStyle() = hostStyle_;
}

bool Theme::setScale(float scale) {
    scale_ = scale;
    const auto [entry, added] = fontsByScale_.try_emplace(gui::fontsScale ? 1 : scale);
    if (added) {
        // The atlas's first font is the host's default, which must not become ours.
        if (ImFontAtlas& atlas = *ImGui::GetIO().Fonts; atlas.Fonts.empty()) {
            atlas.AddFontDefault();
        }
        entry->second = {addFont(textFontFile(), scale), addFont(codeFontFile(), scale)};
    }
    fonts_ = entry->second;
    return added && !gui::fontsScale;
}

void Theme::pushCodeFont() const {
    gui::pushFont(fonts_.code, std::round(fontHeight * scale_));
}

} // namespace stillwell::devmenu
