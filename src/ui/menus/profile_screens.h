#pragma once

#include "ui/menus/name_entry.h"
#include "ui/menus/player_options.h"
#include "ui/menus/widgets/choices.h"
#include "ui/menus/widgets/curtain.h"

namespace stillwell::ui {

struct ListedProfile {
    int slot = 0;
    std::string name;
    bool damaged = false;
    STILLWELL_FIELDS(slot, name, damaged)

    bool operator==(const ListedProfile&) const = default;
};

struct ProfileRoster {
    std::vector<ListedProfile> profiles;
    bool hasRoom = true;
    bool offersHardest = false;
    STILLWELL_FIELDS(profiles, hasRoom, offersHardest)

    bool operator==(const ProfileRoster&) const = default;
};

/// What the player has settled on so far.
struct ProfileChoice {
    std::optional<int> slot; ///< None for a new profile.
    std::string name;
    int difficulty = 1;
    bool twoPlayers = false;
    STILLWELL_FIELDS(slot, name, difficulty, twoPlayers)
};

/// What a step of the screens asks of the game.
enum class ProfileRequest : std::uint8_t { None, QuickRumble, Trailer, Attract, Reload, Delete, Finish };

/// The front end's menus, from "press START" to a chosen profile.
class ProfileScreens {
public:
    explicit ProfileScreens(std::string title) : title_(std::move(title)) {}

    /// Brightness and subtitles are set in `options`. With `waits`, as under a script's fade, no input is taken.
    ProfileRequest update(const Pads& pads, const ProfileRoster& roster, PlayerOptions& options, bool waits,
                          Cues& cues);
    [[nodiscard]] const ProfileChoice& choice() const { return choice_; }
    void draw(Canvas& canvas, const PlayerOptions& options) const;

private:
    enum class Screen : std::uint8_t {
        Greet,
        Mode,
        Extras,
        Players,
        SecondPad,
        Profile,
        Create,
        Difficulty,
        Light,
        Subtitles,
        Load,
        ChooseDoomed,
        Delete,
    };
    enum class Item : std::uint8_t { Story, Extras, QuickRumble, Trailer, Existing, Create, Delete, Reload };

    [[nodiscard]] Screen screen() const { return trail_.back(); }
    void open(Screen next);
    void returnTo(Screen earlier);
    void resetChoices();
    [[nodiscard]] ChoiceRows rows() const;
    [[nodiscard]] const ListedProfile* listed(int slot) const;

    ProfileRequest greet(const Pads& pads, Cues& cues);
    ProfileRequest handle(MenuCommand command, const Pads& pads, PlayerOptions& options, Cues& cues);
    ProfileRequest accept(const Pads& pads, PlayerOptions& options);
    ProfileRequest acceptItem(const Pads& pads);
    ProfileRequest acceptDeletion();
    void acceptName(Cues& cues);

    [[nodiscard]] std::string_view caption() const;
    void drawBody(const Page& page, const PlayerOptions& options) const;

    std::string title_;
    MenuInput input_;
    Curtain curtain_{1.5F};
    std::vector<Screen> trail_{Screen::Greet};
    Milliseconds idleSince_ = 0;
    ProfileRoster roster_;
    Choices choices_;
    NameEntry nameEntry_;
    std::string refusal_;
    ProfileChoice choice_;

public:
    STILLWELL_FIELDS(title_, input_, curtain_, trail_, idleSince_, roster_, choices_, nameEntry_, refusal_, choice_)
};

} // namespace stillwell::ui
