#pragma once

#include "ui/menus/widgets/list.h"

namespace stillwell::ui {

/// The pad with its labels, and to the right of that a list of tips.
class ControlsPage {
public:
    void handle(MenuCommand command, Cues& cues);
    [[nodiscard]] std::string_view usage() const;
    void draw(const Page& page, bool focused) const;

private:
    bool showsTips_ = false;
    ListCursor tip_;

public:
    STILLWELL_FIELDS(showsTips_, tip_)
};

} // namespace stillwell::ui
