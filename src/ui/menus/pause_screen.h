#pragma once

#include "ui/menus/controls_page.h"
#include "ui/menus/options_page.h"
#include "ui/menus/pause_pages.h"
#include "ui/menus/widgets/departure_menu.h"

namespace stillwell::ui {

enum class PauseKind : std::uint8_t { Story, Hub, Rumble, Armies };

struct PauseFacts {
    PauseKind kind = PauseKind::Story;
    std::string title;
    std::string area;
    ObjectiveLines objectives;
    std::optional<FighterCard> fighter;
    std::vector<Exit> quits; ///< What Quit offers: at least one.
    bool offersMerging = true;
    STILLWELL_FIELDS(kind, title, area, objectives, fighter, quits, offersMerging)
};

class PauseScreen {
public:
    PauseScreen(PauseFacts facts, bool opensOnOptions);

    /// Gives the player's choice once the screen has faded away.
    std::optional<Departure> update(const Pads& pads, PlayerOptions& options, Cues& cues);
    void draw(Canvas& canvas, const PlayerOptions& options) const;

    void showObjectives(ObjectiveLines objectives) { facts_.objectives = std::move(objectives); }
    [[nodiscard]] bool editingAudio() const { return options_.editingAudio(); }

private:
    enum class Item : std::uint8_t { Objectives, Stats, Options, Controls, Restart, Resume, Quit };

    static Choices gridFor(const PauseFacts& facts);
    void open(Item item);
    void handlePage(MenuCommand command, PlayerOptions& options, Cues& cues);
    void handleDepartures(MenuCommand command, Cues& cues);
    void close(Departure departure);
    void drawPage(const Page& page, const PlayerOptions& options) const;
    [[nodiscard]] std::string_view usage() const;

    PauseFacts facts_;
    MenuInput input_;
    Choices grid_;
    bool pageOpen_ = false; ///< Of the grid's selected item.
    ListCursor objective_;
    OptionsPage options_;
    ControlsPage controls_;
    DepartureMenu departures_;
    bool onlyAsks_ = false; ///< `departures_` has a single way out, so No closes it.
    std::optional<Departure> chosen_;
    Milliseconds closedAt_ = 0;

public:
    STILLWELL_FIELDS(facts_, input_, grid_, pageOpen_, objective_, options_, controls_, departures_, onlyAsks_, chosen_,
                     closedAt_)
};

} // namespace stillwell::ui
