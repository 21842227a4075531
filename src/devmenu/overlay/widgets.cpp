#include "devmenu/overlay/widgets.h"

#include "devmenu/overlay/imgui_compat.h"
#include "devmenu/palette.h"

#include <fmt/format.h>

#include <span>

namespace stillwell::devmenu {
namespace {

/// Where values begin, as a share of the window's width.
constexpr float valueColumn = 0.46F;

float rightEdge() {
    return ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
}

/// As printf reads it.
std::string dragFormat(const Number& number) {
    std::string format = number.whole ? "%.0f" : "%.10g";
    // The digits stay, because ImGui reads a typed value by this format.
    for (const char character : number.showsName() ? " (" + number.valueName + ")" : withUnit("", number.unit)) {
        format.append(character == '%' ? 2 : 1, character);
    }
    return format;
}

/// A drag lands on the item's fine steps, and so never shows a long tail of digits.
double draggedTo(const Number& number, double wanted) {
    const double from = number.get();
    const double fine = std::max(stepped(number, 1, true) - from, from - stepped(number, -1, true));
    constexpr double mostSteps = 1e9;
    return fine > 0
               ? stepped(number,
                         static_cast<int>(std::clamp(std::round((wanted - from) / fine), -mostSteps, mostSteps)), true)
               : from;
}

void drawShareBar(const Number& number) {
    const double share = std::clamp((number.get() - number.minimum) / (number.maximum - number.minimum), 0.0, 1.0);
    const ImVec2 low = ImGui::GetItemRectMin();
    const ImVec2 high = ImGui::GetItemRectMax();
    ImGui::GetWindowDrawList()->AddRectFilled(low, {low.x + (high.x - low.x) * static_cast<float>(share), high.y},
                                              gui::packed(palette::accent.faded(0.2F)),
                                              ImGui::GetStyle().FrameRounding);
}

/// Over the last item. ImGui's own line is one pixel wide at any scale, which all but vanishes at 4K.
void drawCurve(const Channel& channel, float low, float high) {
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const ImVec2 origin(ImGui::GetItemRectMin().x + padding.x, ImGui::GetItemRectMax().y - padding.y);
    const ImVec2 size(ImGui::GetItemRectSize().x - 2 * padding.x, ImGui::GetItemRectSize().y - 2 * padding.y);
    const auto point = [&](std::size_t index) {
        return ImVec2(origin.x + size.x * static_cast<float>(index) / (Channel::capacity - 1),
                      origin.y - size.y * (channel[index] - low) / (high - low));
    };
    const float thickness = ImGui::GetFontSize() / 12;
    for (std::size_t index = 1; index < Channel::capacity; ++index) {
        ImGui::GetWindowDrawList()->AddLine(point(index - 1), point(index), gui::packed(palette::reading), thickness);
    }
}

void drawPlot(const Channel& channel) {
    const auto sample = [](void* data, int index) { return (*static_cast<const Channel*>(data))[index]; };
    const auto [low, high] = channel.range();
    const float top = high + (high - low) / 2; // Room for the range's text.
    ImGui::PushStyleColor(ImGuiCol_FrameBg, gui::vec(palette::well));
    ImGui::PushStyleColor(ImGuiCol_PlotLines, ImVec4());
    ImGui::PlotLines("##samples", sample, const_cast<Channel*>(&channel), Channel::capacity, 0,
                     fmt::format("{:.4g} to {:.4g}", low, high).c_str(), low, top,
                     {ImGui::GetContentRegionAvail().x, 3 * ImGui::GetFrameHeight()});
    ImGui::PopStyleColor(2);
    if (ImGui::IsItemVisible()) {
        drawCurve(channel, low, top);
    }
}

/// Labels are never handed to ImGui as names, where `##` would cut them short.
void drawClipped(std::string_view text, ImVec2 at, float right, Color color) {
    const ImVec4 clip(at.x, at.y, right, at.y + ImGui::GetFrameHeight());
    ImGui::GetWindowDrawList()->AddText(ImGui::GetFont(), ImGui::GetFontSize(), at, gui::packed(color), text.data(),
                                        text.data() + text.size(), 0, &clip);
}

float textTopOfLastItem() {
    return std::floor((ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y - ImGui::GetFontSize()) / 2);
}

} // namespace

void Widgets::drawItems(const Node& page, const Lines& words) {
    const auto items = menu_.children(page);
    for (const NodePtr& node : *items) {
        endsWindow_ = node == items->back() && node->parentPath() == window_;
        if (node->matches(words)) {
            drawItem(*node, {});
        } else if (leadsToMatch(*node, words)) {
            drawItem(*node, words);
        }
    }
    if (items->empty()) {
        ImGui::TextDisabled(page.path == Menu::favourites ? "Right-click any item to pin it here" : "Nothing here yet");
    }
}

bool Widgets::leadsToMatch(const Node& node, const Lines& words) {
    if (node.submenu() == nullptr || node.submenu()->isSealed) {
        return false;
    }
    return std::ranges::any_of(*menu_.children(node), [&](const NodePtr& child) {
        return child->matches(words) || leadsToMatch(*child, words);
    });
}

void Widgets::drawItem(const Node& node, const Lines& words) {
    words_ = &words;
    ImGui::PushID(node.path.c_str());
    std::visit([&](const auto& kind) { draw(node, kind); }, node.item);
    ImGui::PopID();
}

void Widgets::drawTag(const Node& node, float from, float to) const {
    const float y = textTopOfLastItem();
    const float space = ImGui::GetStyle().ItemInnerSpacing.x;
    if (menu_.isPinned(node)) {
        drawClipped("★", {from + space, y}, to, palette::accent);
        from += space + gui::widthOf("★");
    }
    const std::string& tag = node.caption().tag;
    drawClipped(tag, {std::max(to - gui::widthOf(tag), from + space), y}, to, palette::dim);
}

void Widgets::label(const Node& node, bool fullRow) {
    const std::string& text = node.caption().label;
    const float left = ImGui::GetCursorScreenPos().x;
    const float column = ImGui::GetWindowPos().x + std::floor(ImGui::GetWindowWidth() * valueColumn);
    // A long label pushes its value to the right, up to a point.
    const float room = ImGui::GetContentRegionAvail().x;
    const float width = fullRow ? room : std::max(column - left, std::min(gui::widthOf(text), room * 0.7F));
    ImGui::InvisibleButton("##label", {std::max(width, 1.0F), ImGui::GetFrameHeight()});
    if (ImGui::IsItemVisible()) {
        drawClipped(text, {left, textTopOfLastItem()}, left + width, palette::text);
        drawTag(node, left + gui::widthOf(text), left + width);
    }
    decorate(node);
    if (!fullRow) {
        ImGui::SameLine();
        ImGui::SetNextItemWidth(-1);
    }
}

void Widgets::decorate(const Node& node) {
    const Caption& caption = node.caption();
    if (ImGui::IsItemHovered() && !ImGui::IsAnyItemActive()) {
        ImGui::BeginTooltip();
        ImGui::PushTextWrapPos(ImGui::GetFontSize() * 28);
        if (!caption.help.empty()) {
            ImGui::TextUnformatted(caption.help.c_str());
        }
        ImGui::TextDisabled("%s", node.path.c_str());
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
    }
    if (ImGui::BeginPopupContextItem()) {
        const bool pinned = menu_.isPinned(node);
        if (ImGui::MenuItem(pinned ? "Unpin from Favourites" : "Pin to Favourites")) {
            later([this, path = node.path, pinned] { menu_.pin(path, !pinned); });
        }
        if (caption.initial != Value() && ImGui::MenuItem(("Reset to " + toText(caption.initial)).c_str())) {
            later([this, path = node.path] { menu_.reset(path); });
        }
        if (ImGui::MenuItem("Copy path")) {
            ImGui::SetClipboardText(node.path.c_str());
        }
        ImGui::EndPopup();
    }
}

void Widgets::draw(const Node& node, const Action& action) {
    const float left = ImGui::GetCursorScreenPos().x;
    const float right = rightEdge();
    const float inset = ImGui::GetStyle().FramePadding.x;
    const float least = ImGui::GetWindowPos().x + std::floor(ImGui::GetWindowWidth() * valueColumn) - left;
    const float width = std::min(std::max(gui::widthOf(action.label) + 2 * inset, least), right - left);
    if (ImGui::Button("##run", {width, ImGui::GetFrameHeight()})) {
        later([this, path = node.path] { menu_.activate(path); });
    }
    if (ImGui::IsItemVisible()) {
        drawClipped(action.label, {left + inset, textTopOfLastItem()}, left + width, palette::text);
        drawTag(node, left + width, right);
    }
    decorate(node);
}

void Widgets::draw(const Node& node, const Toggle& toggle) {
    label(node);
    const bool labelClicked = ImGui::IsItemClicked();
    if (bool on = toggle.get(); ImGui::Checkbox("##on", &on) || labelClicked) {
        setLater(node, !toggle.get());
    }
    decorate(node);
}

void Widgets::draw(const Node& node, const Number& number) {
    label(node);
    double value = number.get();
    constexpr double stepsPerPixel = 0.2;
    const bool changed =
        ImGui::DragScalar("##value", ImGuiDataType_Double, &value, static_cast<float>(number.step * stepsPerPixel),
                          &number.minimum, &number.maximum, dragFormat(number).c_str());
    const bool dragged = ImGui::IsMouseDragging(ImGuiMouseButton_Left, 0);
    // A typed value counts once it is whole, not at each key on the way to it.
    if (changed && dragged) {
        setLater(node, draggedTo(number, value));
    } else if (changed) {
        typedNumber_ = value;
    }
    if (ImGui::IsItemDeactivated() && typedNumber_) {
        setLater(node, *std::exchange(typedNumber_, std::nullopt));
    }
    if (number.bounded && number.maximum > number.minimum && !(ImGui::IsItemActive() && ImGui::GetIO().WantTextInput)) {
        drawShareBar(number);
    }
    decorate(node);
}

void Widgets::draw(const Node& node, const Choice& choice) {
    label(node);
    if (!ImGui::BeginCombo("##choice", shown(node.item).c_str(), ImGuiComboFlags_HeightLarge)) {
        decorate(node);
        return;
    }
    const std::size_t chosen = choice.get();
    for (std::size_t index = 0; index < choice.options.size(); ++index) {
        ImGui::PushID(static_cast<int>(index));
        if (ImGui::Selectable(choice.options[index].c_str(), index == chosen)) {
            setLater(node, choice.options[index]);
        }
        if (index == chosen) {
            ImGui::SetItemDefaultFocus();
        }
        ImGui::PopID();
    }
    ImGui::EndCombo();
}

void Widgets::draw(const Node& node, const Text& text) {
    label(node, !text.get);
    TextField& field = fields_[ImGui::GetID("##text")];
    theme_.pushCodeFont();
    if (auto entered = field.draw(text)) {
        setLater(node, std::move(*entered));
    }
    if (const Lines& candidates = field.candidates(); !candidates.empty()) {
        constexpr std::size_t mostListed = 40;
        const auto listed = std::span(candidates).first(std::min(candidates.size(), mostListed));
        gui::paragraph(fmt::format("{}{}", fmt::join(listed, "  "), listed.size() < candidates.size() ? " …" : ""),
                       palette::reading);
    }
    ImGui::PopFont();
}

void Widgets::draw(const Node& node, const Submenu& submenu) {
    const Lines& words = *words_;
    const bool onTheWay =
        std::ranges::any_of(revealed_, [&](const std::string& path) { return path.starts_with(node.path + '/'); });
    if (!words.empty() || onTheWay) {
        ImGui::SetNextItemOpen(true);
    }
    const float left = ImGui::GetCursorScreenPos().x + ImGui::GetTreeNodeToLabelSpacing();
    const float right = rightEdge() - ImGui::GetStyle().FramePadding.x;
    // A filter has nodes of its own, so that clearing it gives back the tree as it was.
    const bool open = ImGui::TreeNodeEx(words.empty() ? "##node" : "##filtered",
                                        ImGuiTreeNodeFlags_SpanAvailWidth | ImGuiTreeNodeFlags_FramePadding);
    if (ImGui::IsItemVisible()) {
        drawClipped(submenu.label, {left, textTopOfLastItem()}, right, open ? palette::accent : palette::text);
        drawTag(node, left + gui::widthOf(submenu.label), right);
        decorate(node);
    }
    if (open) {
        drawItems(node, words);
        ImGui::TreePop();
    }
}

void Widgets::draw(const Node& node, const Watch& watch) {
    label(node);
    bool plotted = false;
    if (watch.channel != nullptr) {
        const ImVec2 start = ImGui::GetCursorScreenPos();
        const float width = gui::widthOf("Plot") + 2 * ImGui::GetStyle().FramePadding.x;
        ImGui::SetCursorScreenPos({rightEdge() - width, start.y});
        ImGuiStorage& storage = *ImGui::GetStateStorage();
        const ImGuiID id = ImGui::GetID("plotted");
        plotted = storage.GetBool(id, true);
        ImGui::PushStyleColor(ImGuiCol_Text, gui::vec(plotted ? palette::reading : palette::dim));
        if (ImGui::Button("Plot")) {
            storage.SetBool(id, !plotted);
        }
        ImGui::PopStyleColor();
        ImGui::SameLine();
        ImGui::SetCursorScreenPos(start);
    }
    ImGui::AlignTextToFramePadding();
    // A watch may be costly to read, and one that is scrolled out of view is not.
    ImGuiStorage& heights = *ImGui::GetStateStorage();
    const ImGuiID heightId = ImGui::GetID("height");
    if (const ImVec2 size(1, heights.GetFloat(heightId, ImGui::GetFontSize())); ImGui::IsRectVisible(size)) {
        gui::paragraph(shown(node.item), palette::reading);
        heights.SetFloat(heightId, ImGui::GetItemRectSize().y);
    } else {
        ImGui::Dummy(size);
    }
    if (plotted) {
        drawPlot(*watch.channel);
    }
}

void Widgets::draw(const Node& node, const Log& log) {
    label(node, true);
    const Lines lines = log.get();
    // A log that ends its window takes the rest of it; any other, a few lines.
    constexpr std::size_t mostLines = 8;
    const auto shownLines = static_cast<float>(std::clamp<std::size_t>(lines.size(), 1, mostLines));
    const float least = shownLines * ImGui::GetTextLineHeight() + 2 * ImGui::GetStyle().WindowPadding.y +
                        ImGui::GetStyle().ScrollbarSize;
    const float height =
        std::max(std::exchange(endsWindow_, false) ? ImGui::GetContentRegionAvail().y - ImGui::GetScrollY() : 0, least);
    theme_.pushCodeFont();
    if (ImGui::BeginChild("##lines", {0, height}, 1, ImGuiWindowFlags_HorizontalScrollbar)) {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2(0, 0));
        ImGuiListClipper clipper;
        for (clipper.Begin(static_cast<int>(lines.size())); clipper.Step();) {
            for (int line = clipper.DisplayStart; line < clipper.DisplayEnd; ++line) {
                ImGui::TextUnformatted(lines[line].c_str());
            }
        }
        if (ImGui::GetScrollY() >= ImGui::GetScrollMaxY()) {
            ImGui::SetScrollHereY(1);
        }
        ImGui::PopStyleVar();
    }
    ImGui::EndChild();
    ImGui::PopFont();
}

void Widgets::later(std::function<void()> change) {
    changes_.push_back(std::move(change));
    changedIn_ = window_;
}

void Widgets::setLater(const Node& node, Value value) {
    later([this, path = node.path, value = std::move(value)] { menu_.set(path, value); });
}

void Widgets::finishFrame() {
    revealed_.clear();
    for (const auto& change : std::exchange(changes_, {})) {
        change();
    }
}

} // namespace stillwell::devmenu
