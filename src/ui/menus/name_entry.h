#pragma once

#include "ui/menus/widgets/menu_input.h"
#include "ui/menus/widgets/page.h"

namespace stillwell::ui {

/// A grid of letters, from which a name is spelled.
class NameEntry {
public:
    static constexpr std::size_t longestName = 8;

    /// True when OK is accepted.
    bool handle(MenuCommand command, Cues& cues);
    [[nodiscard]] const std::string& name() const { return name_; }
    void draw(const Page& page, float lastRowY) const;

private:
    void move(MenuCommand command);
    void type(Cues& cues);

    std::string name_;
    int cell_ = 0;

public:
    STILLWELL_FIELDS(name_, cell_)
};

} // namespace stillwell::ui
