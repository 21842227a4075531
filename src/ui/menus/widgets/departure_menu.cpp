#include "ui/menus/widgets/departure_menu.h"

namespace stillwell::ui {

Choices yesOrNo() {
    Choices choices({{{true, "Yes"}, {false, "No"}}});
    choices.select(false);
    return choices;
}

DepartureMenu::DepartureMenu(const std::vector<std::vector<Exit>>& rows) {
    ChoiceRows choices;
    for (const auto& row : rows) {
        choices.emplace_back();
        for (const Exit& exit : row) {
            exits_.push_back(exit);
            choices.back().emplace_back(exit.departure, exit.label);
        }
    }
    choices_ = Choices(std::move(choices));
}

const Exit& DepartureMenu::selected() const {
    return *std::ranges::find(exits_, choices_.selected<Departure>(), &Exit::departure);
}

void DepartureMenu::ask() {
    answer_ = yesOrNo();
}

std::optional<Departure> DepartureMenu::handle(MenuCommand command, Cues& cues) {
    if (!answer_) {
        if (!choices_.handle(command, cues)) {
            return std::nullopt;
        }
        if (selected().question.empty()) {
            return selected().departure;
        }
        ask();
    } else if (command == MenuCommand::Back) {
        cues.play(menu_cue::back);
        answer_.reset();
    } else if (answer_->handle(command, cues)) {
        if (answer_->selected<bool>()) {
            return selected().departure;
        }
        answer_.reset();
    }
    return std::nullopt;
}

void DepartureMenu::draw(const Page& page, Vec2 top) const {
    if (answer_) {
        page.label(selected().question, top, {.color = ink::bright, .scale = 1.05F, .align = Align::Centre});
        answer_->draw(page, top + Vec2(0, 0.062F));
    } else {
        choices_.draw(page, top);
    }
}

} // namespace stillwell::ui
