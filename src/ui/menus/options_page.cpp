#include "ui/menus/options_page.h"

#include <fmt/core.h>

namespace stillwell::ui {
namespace {

enum class OptionGroup : std::uint8_t { Lighting, Camera, Audio, Video, Subtitles, Vibration, Restore };

struct OptionTitle {
    std::string_view title;
    std::string_view help;
};

constexpr auto optionTitles = std::to_array<OptionTitle>({
    {"Lighting", "How bright the streets are."},
    {"Camera", "Auto Adjust swings the camera round behind you."},
    {"Audio", "Surround is for a matrix decoder: sounds behind you go to its rear speakers."},
    {"Video", "Wide shows a third more of the street."},
    {"Subtitles", "Shows what is said."},
    {"Vibration", "The controller shakes with each blow."},
    {"Restore Default", "Puts back everything except Video."},
});

constexpr ListLayout optionTitleRows{{0.09F, 0.275F, 0.34F, 0.05F}, 0.055F, optionTitles.size()};
constexpr ListLayout settingRows{{0.45F, 0.275F, 0.46F, 0.05F}, 0.055F, optionTitles.size()};

} // namespace

/// One of its two pointers is set.
struct OptionsPage::Setting {
    std::string_view label;
    bool* flag = nullptr;
    int* percent = nullptr;
    std::array<std::string_view, 2> words{"Off", "On"};
};

bool adjustPercent(int& percent, MenuCommand command, Cues& cues) {
    constexpr int notch = 5;
    const int before = percent;
    percent = std::clamp(percent + notch * stepAcross(command), 0, 100);
    if (stepAcross(command) != 0) {
        cues.play(percent != before ? menu_cue::move : menu_cue::refused);
    }
    return percent != before;
}

std::vector<OptionsPage::Setting> OptionsPage::settingsOf(Edit& edit) const {
    PlayerOptions& draft = edit.draft;
    switch (static_cast<OptionGroup>(title_.index)) {
    case OptionGroup::Lighting: return {{.label = "Brightness", .percent = &draft.brightness}};
    case OptionGroup::Camera: {
        std::vector<Setting> settings{{"Invert P1", &draft.inverted[0]},
                                      {"Invert P2", &draft.inverted[1]},
                                      {"Auto Adjust P1", &draft.autoAdjust[0]},
                                      {"Auto Adjust P2", &draft.autoAdjust[1]}};
        if (offersMerging_) {
            settings.push_back({"Split Screen Merge", &draft.mergesViews});
        }
        return settings;
    }
    case OptionGroup::Audio:
        return {{.label = "Music", .percent = &draft.musicVolume},
                {.label = "SoundFX", .percent = &draft.soundVolume},
                {"Surround", &draft.surround}};
    case OptionGroup::Video: return {{.label = "Picture", .flag = &draft.wide, .words = {"Normal", "Wide"}}};
    case OptionGroup::Subtitles: return {{"Subtitles", &draft.subtitles}};
    case OptionGroup::Vibration: return {{"Player 1", &draft.vibration[0]}, {"Player 2", &draft.vibration[1]}};
    case OptionGroup::Restore: break;
    }
    return {{.label = "Restore", .flag = &edit.restore, .words = {"No", "Yes"}}};
}

bool OptionsPage::handle(MenuCommand command, PlayerOptions& live, Cues& cues) {
    if (edit_) {
        edit(command, live, cues);
        return true;
    }
    title_.move(stepDown(command), optionTitles.size(), optionTitleRows.visible, cues);
    if (command == MenuCommand::Accept) {
        cues.play(menu_cue::accept);
        edit_ = Edit{live, live};
    }
    return command != MenuCommand::Back;
}

void OptionsPage::edit(MenuCommand command, PlayerOptions& live, Cues& cues) {
    if (command == MenuCommand::Back) {
        cues.play(menu_cue::back);
        abandon(live);
        return;
    }
    if (command == MenuCommand::Accept) {
        cues.play(menu_cue::accept);
        live = edit_->restore ? PlayerOptions{.wide = live.wide} : edit_->draft;
        edit_.reset();
        return;
    }
    const std::vector<Setting> settings = settingsOf(*edit_);
    edit_->row.move(stepDown(command), settings.size(), settingRows.visible, cues);
    if (const Setting& setting = settings[edit_->row.index]; setting.percent != nullptr) {
        adjustPercent(*setting.percent, command, cues);
    } else if (stepAcross(command) != 0) {
        *setting.flag = !*setting.flag;
        cues.play(menu_cue::move);
    }
    if (static_cast<OptionGroup>(title_.index) != OptionGroup::Video) {
        live = edit_->draft;
    }
}

void OptionsPage::abandon(PlayerOptions& live) {
    if (edit_) {
        live = edit_->before;
        edit_.reset();
    }
}

bool OptionsPage::editingAudio() const {
    return edit_ && static_cast<OptionGroup>(title_.index) == OptionGroup::Audio;
}

bool OptionsPage::editingPicture() const {
    return edit_ && static_cast<OptionGroup>(title_.index) == OptionGroup::Lighting;
}

std::string_view OptionsPage::usage() const {
    return edit_ ? "<DL><DR> Change     <X> Keep     <T> Undo" : "<X> Select     <T> Back";
}

void OptionsPage::draw(const Page& page, const PlayerOptions& live, bool focused) const {
    title_.draw(
        page, optionTitles.size(), optionTitleRows, focused && !edit_,
        [&](int index, const Rect& row, Color color) { drawRowTitle(page, optionTitles[index].title, row, color); });

    Edit shown = edit_.value_or(Edit{.draft = live, .row = {.index = -1}});
    const std::vector<Setting> settings = settingsOf(shown);
    shown.row.draw(page, settings.size(), settingRows, focused, [&](int index, const Rect& row, Color color) {
        const Setting& setting = settings[index];
        const Vec2 middle{row.right() - 0.115F, row.centre().y};
        page.label(setting.label, {row.x + 0.018F, middle.y}, {.color = color, .scale = 0.95F, .width = 0.215F});
        if (setting.percent != nullptr) {
            page.meter({middle.x - 0.082F, middle.y - 0.005F, 0.11F, 0.01F}, static_cast<float>(*setting.percent) / 100,
                       color);
            page.label(fmt::format("{}", *setting.percent), {middle.x + 0.085F, middle.y},
                       {.color = color, .scale = 0.9F, .align = Align::Right});
        } else {
            page.label(setting.words[*setting.flag ? 1 : 0], middle, {.color = color, .align = Align::Centre});
        }
        if (index == shown.row.index) {
            page.arrows(middle, 0.2F, color);
        }
    });
    page.label(optionTitles[title_.index].help, {0.5F, 0.71F},
               {.color = ink::dim, .scale = 0.9F, .align = Align::Centre, .width = 0.82F});
}

} // namespace stillwell::ui
