#include "devmenu/overlay/overlay.h"

#include "devmenu/overlay/imgui_compat.h"
#include "devmenu/overlay/widgets.h"
#include "devmenu/palette.h"
#include "devmenu/path.h"

#include <imgui_internal.h>

namespace stillwell::devmenu {
namespace {

/// The host's settings file is the host's: places are kept in the `WindowLayout`.
constexpr ImGuiWindowFlags ownWindow = ImGuiWindowFlags_NoSavedSettings | ImGuiWindowFlags_NoCollapse;

bool samePlace(const Rect& a, const Rect& b) {
    return a.x == b.x && a.y == b.y && a.width == b.width && a.height == b.height;
}

Rect onWholePixels(const Rect& rect) {
    return {std::round(rect.x), std::round(rect.y), std::round(rect.width), std::round(rect.height)};
}

void placeNextWindow(const Rect& rect) {
    ImGui::SetNextWindowPos({rect.x, rect.y});
    ImGui::SetNextWindowSize({rect.width, rect.height});
}

Rect currentWindowRect() {
    return {ImGui::GetWindowPos().x, ImGui::GetWindowPos().y, ImGui::GetWindowWidth(), ImGui::GetWindowHeight()};
}

/// Runs `draw` in a scrolling region that leaves room for the last message, if that came from this window.
void drawBody(const Menu& menu, bool withMessage, const std::function<void()>& draw) {
    const Menu::Message& message = menu.message();
    const std::string text = withMessage ? message.text.substr(0, message.text.find('\n')) : "";
    const float textHeight = ImGui::CalcTextSize(text.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x).y;
    ImGui::PushStyleColor(ImGuiCol_ChildBg, ImVec4());
    const bool visible =
        ImGui::BeginChild("##items", {0, text.empty() ? 0 : -textHeight - ImGui::GetStyle().ItemSpacing.y});
    ImGui::PopStyleColor();
    if (visible) {
        draw();
    }
    ImGui::EndChild();
    if (!text.empty()) {
        gui::paragraph(text, message.isError ? palette::error : palette::good);
    }
}

} // namespace

struct Overlay::State {
    explicit State(Menu& menu) : widgets(menu, theme) {}

    struct Window {
        std::string filter;
        Rect seen; ///< Where it was at the end of the last frame.
        bool wantsFocus = false;
    };

    Theme theme;
    Widgets widgets;
    std::map<std::string, Window> windows;
    std::string search;
    bool typingSearch = false;
};

float automaticScale(float displayHeight) {
    constexpr float heightAt1x = 1080;
    return std::clamp(std::round(displayHeight / heightAt1x * 8) / 8, 1.0F, 4.0F);
}

Overlay::Overlay(Menu& menu) : menu_(menu), state_(std::make_unique<State>(menu)) {}

Overlay::~Overlay() = default;

bool Overlay::prepare(float displayHeight) {
    scale_ = fixedScale_ > 0 ? fixedScale_ : automaticScale(displayHeight);
    return state_->theme.setScale(scale_);
}

void Overlay::show(std::string_view path) {
    if (const auto node = menu_.find(path); node && !(*node)->path.empty()) {
        const std::string page = joinPath("", splitPath((*node)->path).front());
        layout_[page].open = true;
        state_->windows[page].wantsFocus = true;
        state_->widgets.reveal((*node)->path);
    }
}

void Overlay::search(std::string text) {
    state_->search = std::move(text);
}

void Overlay::filter(std::string_view page, std::string text) {
    state_->windows[std::string(page)].filter = std::move(text);
}

void Overlay::draw() {
    {
        const Theme::Scope themed(state_->theme);
        const auto pages = menu_.children(**menu_.find(""));
        const float top = drawBar(*pages);
        const ImGuiViewport& viewport = *ImGui::GetMainViewport();
        barHeight_ = top - viewport.Pos.y;
        const Rect screen{viewport.WorkPos.x, top, viewport.WorkSize.x,
                          std::max(viewport.WorkPos.y + viewport.WorkSize.y - top, 1.0F)};
        for (const NodePtr& page : *pages) {
            if (layout_[page->path].open) {
                drawWindow(*page, screen);
            }
        }
        drawSearchResults(screen);
    }
    state_->widgets.finishFrame();
}

/// The search box and the pages, on as many rows as they need. Returns where the bar ends.
float Overlay::drawBar(const Nodes& pages) {
    const ImGuiViewport& viewport = *ImGui::GetMainViewport();
    ImGui::SetNextWindowPos(viewport.WorkPos);
    ImGui::SetNextWindowSize({viewport.WorkSize.x, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, ImVec2(std::round(8 * scale_), std::round(5 * scale_)));
    ImGui::Begin("##devmenu bar", nullptr, ownWindow | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar(2);
    const ImGuiStyle& style = ImGui::GetStyle();
    const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
    ImGui::SetNextItemWidth(10 * ImGui::GetFontSize());
    gui::textBox("##search", "Search all pages", state_->search);
    state_->typingSearch = ImGui::IsItemActive();
    state_->widgets.beginWindow("");
    for (const NodePtr& page : pages) {
        const std::string& label = page->caption().label;
        if (ImGui::GetItemRectMax().x + gui::widthOf(label) + 3 * style.FramePadding.x < right) {
            ImGui::SameLine(0, std::round(2 * scale_));
        }
        bool& open = layout_[page->path].open;
        ImGui::PushStyleColor(ImGuiCol_Button, gui::vec(palette::accent.faded(open ? 0.18F : 0)));
        ImGui::PushStyleColor(ImGuiCol_Text, gui::vec(open ? palette::accent : palette::text));
        if (ImGui::Button(label.c_str())) {
            open = !open;
            menu_.refresh();
        }
        ImGui::PopStyleColor(2);
        state_->widgets.decorate(*page);
    }
    const float bottom = ImGui::GetItemRectMax().y + std::round(5 * scale_);
    ImGui::End();
    return bottom;
}

void Overlay::drawWindow(const Node& page, const Rect& screen) {
    WindowLayout::Window& kept = layout_[page.path];
    State::Window& window = state_->windows[page.path];
    layout_.placeIfNew(kept, screen.scaledBy(Vec2(1 / scale_)));
    const Rect wanted = onWholePixels(keptInside(kept.place.scaledBy(Vec2(scale_)), screen));
    const bool placing = !ImGui::IsMouseDown(ImGuiMouseButton_Left) && !samePlace(wanted, window.seen);
    if (placing || window.seen.width == 0) {
        placeNextWindow(wanted);
    }
    if (std::exchange(window.wantsFocus, false)) {
        ImGui::SetNextWindowFocus();
    }
    if (ImGui::Begin((page.caption().label + "###devmenu " + page.path).c_str(), &kept.open, ownWindow)) {
        const float refreshWidth = gui::widthOf("Refresh") + 2 * ImGui::GetStyle().FramePadding.x;
        ImGui::SetNextItemWidth(-refreshWidth - ImGui::GetStyle().ItemSpacing.x);
        gui::textBox("##filter", "Filter", window.filter);
        ImGui::SameLine();
        if (ImGui::Button("Refresh")) {
            menu_.refresh();
        }
        ImGui::Separator();
        Widgets& widgets = state_->widgets;
        widgets.beginWindow(page.path);
        drawBody(menu_, widgets.changedIn() == page.path, [&] {
            page.submenu() != nullptr ? widgets.drawItems(page, searchWords(window.filter))
                                      : widgets.drawItem(page, {});
        });
    }
    const Rect now = currentWindowRect();
    if (!placing && window.seen.width > 0 && !samePlace(now, window.seen)) {
        kept.place = keptInside(now, screen).scaledBy(Vec2(1 / scale_));
    }
    window.seen = now;
    ImGui::End();
}

void Overlay::drawSearchResults(const Rect& screen) {
    constexpr std::size_t mostResults = 200;
    if (searchWords(state_->search).empty()) {
        return;
    }
    const Nodes found = menu_.search(state_->search, mostResults);
    const float gap = 8 * scale_;
    placeNextWindow(onWholePixels(keptInside({screen.x + gap, screen.y + gap, 560 * scale_, 640 * scale_}, screen)));
    const std::string title =
        fmt::format("{}{} found###devmenu search", found.size(), found.size() == mostResults ? " or more" : "");
    bool open = true;
    constexpr ImGuiWindowFlags fixed =
        ImGuiWindowFlags_NoFocusOnAppearing | ImGuiWindowFlags_NoResize | ImGuiWindowFlags_NoMove;
    if (ImGui::Begin(title.c_str(), &open, ownWindow | fixed)) {
        // In front of the pages, without taking the keyboard from the search box.
        if (state_->typingSearch) {
            ImGui::BringWindowToDisplayFront(ImGui::GetCurrentWindow());
        }
        Widgets& widgets = state_->widgets;
        widgets.beginWindow("/");
        drawBody(menu_, widgets.changedIn() == "/", [&] {
            std::string_view heading;
            for (const NodePtr& node : found) {
                if (node->parentPath() != std::exchange(heading, node->parentPath())) {
                    ImGui::Spacing();
                    gui::paragraph(heading.empty() ? "Pages" : heading, palette::dim);
                }
                widgets.drawItem(*node, {});
            }
        });
    }
    ImGui::End();
    if (!open) {
        state_->search.clear();
    }
}

} // namespace stillwell::devmenu
