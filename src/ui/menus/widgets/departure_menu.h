#pragma once

#include "ui/menus/widgets/choices.h"

namespace stillwell::ui {

/// How a player leaves a screen that has stopped play.
enum class Departure : std::uint8_t {
    Resume,
    LastCheckpoint,
    RestartLevel,
    FrontEnd,
    Hangout,
    RumbleMenu,
    DropSecondPlayer,
    More, ///< Not a way out: it shows other ones.
};

struct Exit {
    Departure departure;
    std::string label;
    std::string question; ///< Asked first, with No selected. Without one it acts at once.
    STILLWELL_FIELDS(departure, label, question)
};

/// Ways out of a screen, with their Yes or No.
class DepartureMenu {
public:
    DepartureMenu() = default;
    explicit DepartureMenu(const std::vector<std::vector<Exit>>& rows);

    void select(Departure departure) { choices_.select(departure); }
    /// As though the selected one had been accepted.
    void ask();
    [[nodiscard]] bool asking() const { return answer_.has_value(); }

    std::optional<Departure> handle(MenuCommand command, Cues& cues);
    void draw(const Page& page, Vec2 top) const;

private:
    [[nodiscard]] const Exit& selected() const;

    std::vector<Exit> exits_;
    Choices choices_;
    std::optional<Choices> answer_;

public:
    STILLWELL_FIELDS(exits_, choices_, answer_)
};

/// Yes and No, as true and false, with No selected.
Choices yesOrNo();

} // namespace stillwell::ui
