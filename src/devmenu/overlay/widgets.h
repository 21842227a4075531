#pragma once

#include "devmenu/menu.h"
#include "devmenu/overlay/text_field.h"
#include "devmenu/overlay/theme.h"

namespace stillwell::devmenu {

/// Draws items as widgets: one way for each kind, and nothing about any one feature.
class Widgets {
public:
    Widgets(Menu& menu, const Theme& theme) : menu_(menu), theme_(theme) {}

    /// With words, only the items that match them, and the submenus that lead to such items.
    void drawItems(const Node& page, const Lines& words);
    void drawItem(const Node& node, const Lines& words);
    /// Has the next frame unfold the submenus on the way to this path.
    void reveal(const std::string& path) { revealed_.push_back(path + '/'); }

    /// Makes the changes that the user asked for in this frame. They wait until now because one may end a
    /// registration whose items are still to be drawn.
    void finishFrame();
    /// The window in which the last change was made.
    [[nodiscard]] const std::string& changedIn() const { return changedIn_; }
    void beginWindow(std::string name) { window_ = std::move(name); }

    /// Help when the last widget is hovered, and pin and reset on a right click.
    void decorate(const Node& node);

private:
    void draw(const Node& node, const Action& action);
    void draw(const Node& node, const Toggle& toggle);
    void draw(const Node& node, const Number& number);
    void draw(const Node& node, const Choice& choice);
    void draw(const Node& node, const Text& text);
    void draw(const Node& node, const Submenu& submenu);
    void draw(const Node& node, const Watch& watch);
    void draw(const Node& node, const Log& log);

    bool leadsToMatch(const Node& node, const Lines& words);
    /// Draws the label, and moves to the column of values.
    void label(const Node& node, bool fullRow = false);
    void drawTag(const Node& node, float from, float to) const;
    void later(std::function<void()> change);
    void setLater(const Node& node, Value value);

    Menu& menu_;
    const Theme& theme_;
    const Lines* words_ = nullptr; ///< Those that the item being drawn is filtered by.
    std::vector<std::function<void()>> changes_;
    std::map<ImGuiID, TextField> fields_;
    bool endsWindow_ = false;
    std::optional<double> typedNumber_;
    Lines revealed_;
    std::string window_;
    std::string changedIn_;
};

} // namespace stillwell::devmenu
