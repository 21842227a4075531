#pragma once

#include "ui/menus/widgets/menu_input.h"
#include "ui/menus/widgets/page.h"

namespace stillwell::ui {

struct Choice {
    /// `id` is a number or an enumerator.
    template <typename Id>
    Choice(Id choiceId, std::string text, bool canBeChosen = true)
        : id(static_cast<int>(choiceId)), label(std::move(text)), enabled(canBeChosen) {}

    int id;
    std::string label; ///< Drawn as it is, never as markup.
    bool enabled;
    STILLWELL_FIELDS(id, label, enabled)
};

using ChoiceRows = std::vector<std::vector<Choice>>;

/// Short words in rows, one of them selected. Left and right run through them all, and every direction wraps.
class Choices {
public:
    static constexpr float rowPitch = 0.0505F;

    Choices() = default;
    explicit Choices(ChoiceRows rows);

    template <typename Id>
    void select(Id id) {
        selectId(static_cast<int>(id));
    }
    template <typename Id = int>
    [[nodiscard]] Id selected() const {
        return static_cast<Id>(rows_[row_][column_].id);
    }
    [[nodiscard]] int rowCount() const { return static_cast<int>(rows_.size()); }

    /// True when the selected one is accepted.
    bool handle(MenuCommand command, Cues& cues);

    /// Centred rows from `top` down, with the selected word on a red plate.
    void draw(const Page& page, Vec2 top, bool focused = true) const;
    /// The front end's look: red words at the left, with the selected one grey.
    void drawAtLeft(const Page& page, float lastRowY) const;

private:
    void selectId(int id);
    void move(MenuCommand command);
    [[nodiscard]] bool isSelected(const Choice& choice) const { return &choice == &rows_[row_][column_]; }

    ChoiceRows rows_;
    int row_ = 0;
    int column_ = 0;

public:
    STILLWELL_FIELDS(rows_, row_, column_)
};

} // namespace stillwell::ui
