#pragma once

#include <imgui.h>

#include <map>

namespace stillwell::devmenu {

/// The overlay's fonts and style at one scale. Every size is worked out from 1x each time, so none drifts.
class Theme {
public:
    /// Puts the theme on the current context for as long as it lives.
    class Scope {
    public:
        explicit Scope(const Theme& theme);
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope();

    private:
        ImGuiStyle hostStyle_;
    };

    /// Outside a frame. True if that changed the font atlas, so that its texture must be made again.
    bool setScale(float scale);
    /// Undo it with `ImGui::PopFont`.
    void pushCodeFont() const;

private:
    struct Fonts {
        ImFont* text = nullptr;
        ImFont* code = nullptr;
    };

    float scale_ = 1;
    Fonts fonts_;
    std::map<float, Fonts> fontsByScale_;
};

} // namespace stillwell::devmenu
