#include "ui/menus/pause_screen.h"

namespace stillwell::ui {
namespace {

constexpr Milliseconds pauseFadeOut = 1500;
constexpr Milliseconds pauseLinger = 500;

} // namespace

PauseScreen::PauseScreen(PauseFacts facts, bool opensOnOptions)
    : facts_(std::move(facts)), grid_(gridFor(facts_)), objective_{.index = facts_.kind == PauseKind::Rumble ? 2 : 0},
      options_(facts_.offersMerging) {
    if (opensOnOptions) {
        facts_.kind = facts_.kind == PauseKind::Armies ? PauseKind::Hub : facts_.kind;
        grid_ = gridFor(facts_);
        grid_.select(Item::Options);
        open(Item::Options);
    }
}

Choices PauseScreen::gridFor(const PauseFacts& facts) {
    const Choice options{Item::Options, "Options"};
    const Choice controls{Item::Controls, "Controls"};
    const Choice resume{Item::Resume, "Resume"};
    const Choice quit{Item::Quit, "Quit"};
    const std::vector<Choice> storyRow{
        {Item::Objectives, "Objectives"}, {Item::Stats, "Stats", facts.fighter.has_value()}, options};
    switch (facts.kind) {
    case PauseKind::Story: return Choices({storyRow, {controls, {Item::Restart, "Restart"}, resume, quit}});
    case PauseKind::Hub: return Choices({storyRow, {controls, resume, quit}});
    case PauseKind::Rumble:
        return Choices({{{Item::Objectives, "Rules"}, options, controls}, {{Item::Restart, "Replay"}, resume, quit}});
    case PauseKind::Armies: break;
    }
    return Choices(ChoiceRows{{resume, quit}});
}

std::optional<Departure> PauseScreen::update(const Pads& pads, PlayerOptions& options, Cues& cues) {
    constexpr Milliseconds startIgnoredFor = 1500;
    const MenuCommand command = input_.read(pads);
    if (chosen_) {
        return input_.age() - closedAt_ >= pauseFadeOut + pauseLinger ? chosen_ : std::nullopt;
    }
    if ((startPressed(pads) && input_.age() > startIgnoredFor) || (!pageOpen_ && command == MenuCommand::Back)) {
        cues.play(menu_cue::back);
        options_.abandon(options);
        close(Departure::Resume);
    } else if (pageOpen_) {
        handlePage(command, options, cues);
    } else if (grid_.handle(command, cues)) {
        open(grid_.selected<Item>());
    }
    return std::nullopt;
}

void PauseScreen::open(Item item) {
    if (item == Item::Resume) {
        close(Departure::Resume);
        return;
    }
    pageOpen_ = true;
    std::vector<Exit> exits = facts_.quits;
    if (item == Item::Restart && facts_.kind == PauseKind::Rumble) {
        exits = {{Departure::RestartLevel, "Replay", "Start this Rumble again?"}};
    } else if (item == Item::Restart) {
        exits = {{Departure::RestartLevel, "Level", "Start this level again from the beginning?"},
                 {Departure::LastCheckpoint, "Last Checkpoint", "Go back to the last checkpoint?"}};
    }
    departures_ = DepartureMenu({exits});
    departures_.select(Departure::LastCheckpoint);
    onlyAsks_ = exits.size() == 1;
    if (onlyAsks_) {
        departures_.ask();
    }
}

void PauseScreen::handlePage(MenuCommand command, PlayerOptions& options, Cues& cues) {
    pageOpen_ = command != MenuCommand::Back;
    switch (grid_.selected<Item>()) {
    case Item::Objectives: objective_.move(stepDown(command), facts_.objectives.size(), 3, cues); break;
    case Item::Options: pageOpen_ = options_.handle(command, options, cues); break;
    case Item::Controls: controls_.handle(command, cues); break;
    case Item::Restart:
    case Item::Quit: handleDepartures(command, cues); break;
    case Item::Stats:
    case Item::Resume: break;
    }
    if (!pageOpen_ && command == MenuCommand::Back) {
        cues.play(menu_cue::back);
    }
}

void PauseScreen::handleDepartures(MenuCommand command, Cues& cues) {
    const bool wasAsking = departures_.asking();
    if (const auto departure = departures_.handle(command, cues)) {
        close(*departure);
    } else {
        pageOpen_ = onlyAsks_ ? departures_.asking() : wasAsking || command != MenuCommand::Back;
    }
}

void PauseScreen::close(Departure departure) {
    chosen_ = departure;
    closedAt_ = input_.age();
}

std::string_view PauseScreen::usage() const {
    if (!pageOpen_) {
        return "<X> Select     <T> Resume";
    }
    switch (grid_.selected<Item>()) {
    case Item::Objectives: return "<DU><DD> Move     <T> Back";
    case Item::Options: return options_.usage();
    case Item::Controls: return controls_.usage();
    case Item::Stats: return "<T> Back";
    default: return "<X> Select     <T> Back";
    }
}

void PauseScreen::draw(Canvas& canvas, const PlayerOptions& options) const {
    const Milliseconds age = input_.age();
    const float gone = chosen_ ? progressOf(age, closedAt_, pauseFadeOut) : 0;
    const bool resumes = chosen_ == Departure::Resume || chosen_ == Departure::DropSecondPlayer;

    // Brightness is judged on the world, so the veil lifts while it is being set.
    const Page veil = Page(canvas).faded(resumes ? 1 - gone : options_.editingPicture() ? 0.25F : 1);
    veil.cover(black.faded(0.45F + 0.15F * progressOf(age, 0, 1400)));
    veil.faded(0.4F + 0.4F * progressOf(age, 0, 3000)).backdrop(age);
    Page(canvas).cover(black.faded(resumes ? 0 : gone));

    const Page page = Page(canvas).faded(progressOf(age, 0, 130) * (1 - gone) * (1 - gone));
    page.header(facts_.title, facts_.area);
    drawPage(page, options);
    grid_.draw(page, {0.5F, grid_.rowCount() == 1 ? 0.885F : 0.86F}, !pageOpen_);
    page.usage(usage(), 0.975F);
}

void PauseScreen::drawPage(const Page& page, const PlayerOptions& options) const {
    const auto item = grid_.selected<Item>();
    if (item == Item::Options) {
        options_.draw(page, options, pageOpen_);
    } else if (item == Item::Controls) {
        controls_.draw(page, pageOpen_);
    } else if (item == Item::Stats && facts_.fighter) {
        drawFighterPage(page, *facts_.fighter);
    } else if (pageOpen_ && (item == Item::Restart || item == Item::Quit)) {
        page.band(0.33F, 0.62F);
        page.heading(item == Item::Quit                 ? "Quit"
                     : facts_.kind == PauseKind::Rumble ? "Replay"
                                                        : "Restart",
                     {0.5F, 0.405F}, 1.7F);
        departures_.draw(page, {0.5F, departures_.asking() ? 0.495F : 0.53F});
    } else if (facts_.kind == PauseKind::Armies) {
        page.heading("Paused", {0.5F, 0.47F}, 3);
    } else {
        drawObjectivesPage(page, facts_.objectives, objective_.index, facts_.kind == PauseKind::Rumble);
    }
}

} // namespace stillwell::ui
