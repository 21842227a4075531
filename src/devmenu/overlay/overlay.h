#pragma once

#include "devmenu/menu.h"
#include "devmenu/overlay/window_layout.h"

namespace stillwell::devmenu {

/// 1x at 1080 pixels and below, then in eighths up to 4x.
float automaticScale(float displayHeight);

/// The menu as Dear ImGui windows, drawn into the host's own context. It leaves that context's style as it found it.
///
///     if (overlay.prepare(windowHeight)) { /* upload the font atlas again */ }
///     ImGui::NewFrame();
///     overlay.draw();
class Overlay {
public:
    /// The menu must outlive this.
    explicit Overlay(Menu& menu);
    Overlay(const Overlay&) = delete;
    Overlay& operator=(const Overlay&) = delete;
    ~Overlay();

    /// Optional, before `ImGui::NewFrame`: follows the display's height, and adds the overlay's fonts at that size.
    /// True if the backend must make its font texture again. Without it the overlay is at 1x, in the host's font.
    bool prepare(float displayHeight);
    /// Between `ImGui::NewFrame` and `ImGui::Render`. Changes are made at its end, so call it between two steps.
    void draw();

    /// Opens a page's window, and unfolds the way to an item in it.
    void show(std::string_view path);
    /// Fills the search box over all pages.
    void search(std::string text);
    /// Fills a page's filter box.
    void filter(std::string_view page, std::string text);

    /// 0 follows the display.
    void setFixedScale(float scale) { fixedScale_ = scale; }
    [[nodiscard]] float scale() const { return scale_; }
    /// How far down the screen the bar reached when it was last drawn, in ImGui's units.
    [[nodiscard]] float barHeight() const { return barHeight_; }
    /// Which windows are open, and where. Save it to have them come back.
    [[nodiscard]] WindowLayout& layout() { return layout_; }

private:
    struct State;

    float drawBar(const Nodes& pages);
    void drawWindow(const Node& page, const Rect& screen);
    void drawSearchResults(const Rect& screen);

    Menu& menu_;
    float fixedScale_ = 0;
    float scale_ = 1;
    float barHeight_ = 0;
    WindowLayout layout_;
    std::unique_ptr<State> state_;
};

} // namespace stillwell::devmenu
