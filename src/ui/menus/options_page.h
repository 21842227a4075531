#pragma once

#include "ui/menus/player_options.h"
#include "ui/menus/widgets/list.h"

namespace stillwell::ui {

/// Seven titles, each with a page of settings. Edits act at once, but only accept keeps them.
class OptionsPage {
public:
    OptionsPage() = default;
    explicit OptionsPage(bool offersMerging) : offersMerging_(offersMerging) {}

    /// False when the player backs out of the titles.
    bool handle(MenuCommand command, PlayerOptions& live, Cues& cues);
    /// Undoes the edits of a page that is still open.
    void abandon(PlayerOptions& live);

    [[nodiscard]] bool editingAudio() const;
    [[nodiscard]] bool editingPicture() const;
    [[nodiscard]] std::string_view usage() const;
    void draw(const Page& page, const PlayerOptions& live, bool focused) const;

private:
    struct Edit {
        PlayerOptions before;
        PlayerOptions draft;
        bool restore = false;
        ListCursor row;
        STILLWELL_FIELDS(before, draft, restore, row)
    };
    struct Setting;

    [[nodiscard]] std::vector<Setting> settingsOf(Edit& edit) const;
    void edit(MenuCommand command, PlayerOptions& live, Cues& cues);

    bool offersMerging_ = true;
    ListCursor title_;
    std::optional<Edit> edit_;

public:
    STILLWELL_FIELDS(offersMerging_, title_, edit_)
};

/// Moves a percentage by one notch for left or right. False if it stays as it is.
bool adjustPercent(int& percent, MenuCommand command, Cues& cues);

} // namespace stillwell::ui
