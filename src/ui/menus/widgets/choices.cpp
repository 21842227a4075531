#include "ui/menus/widgets/choices.h"

namespace stillwell::ui {
namespace {

constexpr Lettering choiceLettering{.big = true, .markup = false};

int wrapped(int index, std::size_t count) {
    return static_cast<int>((index + count) % count);
}

} // namespace

Choices::Choices(ChoiceRows rows) : rows_(std::move(rows)) {
    std::erase_if(rows_, [](const auto& row) { return row.empty(); });
}

void Choices::selectId(int id) {
    for (int row = 0; row < rowCount(); ++row) {
        if (const auto found = std::ranges::find(rows_[row], id, &Choice::id); found != rows_[row].end()) {
            row_ = row;
            column_ = static_cast<int>(found - rows_[row].begin());
        }
    }
}

bool Choices::handle(MenuCommand command, Cues& cues) {
    if (rows_.empty()) {
        return false;
    }
    if (command == MenuCommand::Accept) {
        const bool enabled = rows_[row_][column_].enabled;
        cues.play(enabled ? menu_cue::accept : menu_cue::refused);
        return enabled;
    }
    const std::pair before{row_, column_};
    move(command);
    if (before != std::pair{row_, column_}) {
        cues.play(menu_cue::move);
    }
    return false;
}

void Choices::move(MenuCommand command) {
    const auto lastColumn = [this] { return static_cast<int>(rows_[row_].size()) - 1; };
    column_ += stepAcross(command);
    if (column_ < 0) {
        row_ = wrapped(row_ - 1, rows_.size());
        column_ = lastColumn();
    } else if (column_ > lastColumn()) {
        row_ = wrapped(row_ + 1, rows_.size());
        column_ = 0;
    }
    row_ = wrapped(row_ + stepDown(command), rows_.size());
    column_ = std::min(column_, lastColumn());
}

void Choices::draw(const Page& page, Vec2 top, bool focused) const {
    constexpr float padding = 0.022F;
    constexpr float plateHeight = 0.048F;
    Vec2 pen = top;
    for (const auto& row : rows_) {
        pen.x = top.x;
        for (const Choice& choice : row) {
            pen.x -= page.widthOf(choice.label, choiceLettering) / 2 + padding;
        }
        for (const Choice& choice : row) {
            const float width = page.widthOf(choice.label, choiceLettering) + 2 * padding;
            if (isSelected(choice)) {
                page.box({pen.x, pen.y - plateHeight / 2, width, plateHeight},
                         focused && choice.enabled ? ink::red : ink::rule);
            }
            Lettering lettering = choiceLettering;
            lettering.color = !choice.enabled ? ink::off : isSelected(choice) ? ink::bright : ink::plain;
            page.faded(focused || isSelected(choice) ? 1 : 0.45F)
                .label(choice.label, pen + Vec2(padding, 0), lettering);
            pen.x += width;
        }
        pen.y += rowPitch;
    }
}

void Choices::drawAtLeft(const Page& page, float lastRowY) const {
    constexpr float gap = 0.014F;
    Lettering lettering = choiceLettering;
    lettering.scale = 1.05F;
    Vec2 pen{0, lastRowY - rowPitch * static_cast<float>(rowCount() - 1)};
    for (const auto& row : rows_) {
        for (const Choice& choice : row) {
            if (&choice != &row.front()) {
                lettering.color = ink::off;
                pen.x += page.label(":", pen + Vec2(gap, 0), lettering) + 2 * gap;
            }
            lettering.color = isSelected(choice) ? ink::plain : ink::red;
            const float width = page.label(choice.label, pen, lettering);
            if (isSelected(choice)) {
                page.box({pen.x, pen.y + 0.0225F, width, 0.004F}, ink::bright);
            }
            pen.x += width;
        }
        pen = {0, pen.y + rowPitch};
    }
}

} // namespace stillwell::ui
