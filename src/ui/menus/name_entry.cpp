#include "ui/menus/name_entry.h"

#include "ui/menus/widgets/choices.h"

namespace stillwell::ui {
namespace {

constexpr std::string_view nameLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890_!?.";
constexpr int letterColumns = 12;
constexpr int letterRows = 4;
constexpr int okCell = 45;
constexpr int deleteCell = 46;

bool selectable(int cell) {
    return cell < std::ssize(nameLetters) || cell == okCell || cell == deleteCell;
}

} // namespace

bool NameEntry::handle(MenuCommand command, Cues& cues) {
    if (command == MenuCommand::Accept && cell_ == okCell) {
        return true;
    }
    if (command == MenuCommand::Accept) {
        type(cues);
    } else if (stepAcross(command) != 0 || stepDown(command) != 0) {
        move(command);
        cues.play(menu_cue::move);
    }
    return false;
}

void NameEntry::move(MenuCommand command) {
    constexpr int cells = letterColumns * letterRows;
    do {
        cell_ = (cell_ + cells + stepAcross(command) + letterColumns * stepDown(command)) % cells;
    } while (!selectable(cell_));
}

void NameEntry::type(Cues& cues) {
    if (cell_ == deleteCell ? name_.empty() : name_.size() == longestName) {
        cues.play(menu_cue::refused);
        return;
    }
    cues.play(menu_cue::accept);
    if (cell_ == deleteCell) {
        name_.pop_back();
        return;
    }
    name_ += nameLetters[cell_] == '_' ? ' ' : nameLetters[cell_];
    if (name_.size() == longestName) {
        cell_ = okCell;
    }
}

void NameEntry::draw(const Page& page, float lastRowY) const {
    constexpr Vec2 cellSize{0.046F, Choices::rowPitch};
    const float top = lastRowY - cellSize.y * (letterRows - 1);
    const Rect field{0, top - 0.115F, cellSize.x * letterColumns, 0.072F};
    page.box(field, ink::plate);
    page.box({field.x, field.bottom(), field.width, 0.004F}, ink::red);
    const float typed = page.label(name_, {0.015F, field.centre().y},
                                   {.color = ink::bright, .scale = 1.4F, .big = true, .markup = false});
    if (name_.size() < longestName) {
        page.box({0.02F + typed, field.bottom() - 0.018F, 0.018F, 0.005F}, ink::gold.faded(pulseOf(page.clock(), 400)));
    }

    for (int cell = 0; cell <= deleteCell; ++cell) {
        if (!selectable(cell)) {
            continue;
        }
        // DEL takes the last, empty place of its row as well.
        const float width = cellSize.x * (cell == deleteCell ? 2 : 1);
        const int row = cell / letterColumns;
        const Vec2 at = Vec2(width / 2, top) + cellSize * Vec2(cell % letterColumns, row);
        if (cell == cell_) {
            page.box(Rect::around(at, {width, cellSize.y}), ink::rule);
        }
        page.label(
            cell == okCell       ? "OK"
            : cell == deleteCell ? "DEL"
                                 : nameLetters.substr(cell, 1),
            at, {.color = cell == cell_ ? ink::plain : ink::red, .align = Align::Centre, .width = width, .big = true});
    }
}

} // namespace stillwell::ui
