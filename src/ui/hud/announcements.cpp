#include "ui/hud/announcements.h"

#include "ui/hud/message_markup.h"

namespace stillwell::ui {
namespace {

struct BuiltInAnnouncement {
    std::string_view icon;
    std::string_view words;
    int colorSlot;
};

constexpr std::array<BuiltInAnnouncement, announcementCount> builtInAnnouncements{{
    {"<YOBJ>", "Objective complete", HudPalette::gold},
    {"<ROBJ>", "Objective complete", HudPalette::red},
    {"<BOBJ>", "Bonus complete", HudPalette::purple},
    {"", "Checkpoint", HudPalette::red},
    {"", "Objective/Checkpoint complete", HudPalette::purple},
}};

void age(std::optional<TimedText>& text, const TextTick& tick, Cues& cues) {
    if (text) {
        text->update(tick, cues);
        if (text->expired()) {
            text.reset();
        }
    }
}

} // namespace

void Announcements::announce(Announcement kind, Cues& cues) {
    const auto& [icon, words, colorSlot] = builtInAnnouncements[static_cast<std::size_t>(kind)];
    builtIn_.emplace("<DISPLAYTIME 2000>" + leadingIcon(icon, 0.8F) + inColor(HudPalette{}.slots[colorSlot], words));
    cues.play(cue::announcement);
}

void Announcements::showCentred(std::string_view text) {
    centred_ = text.empty() ? std::nullopt : std::optional(TimedText(std::string(text)));
}

void Announcements::update(const TextTick& tick, Cues& cues) {
    age(builtIn_, tick, cues);
    TextTick centredTick = tick;
    centredTick.visible = tick.visible || centredWhenHidden_;
    age(centred_, centredTick, cues);
}

void Announcements::drawBuiltIn(Canvas& canvas, const HudLayout& layout) const {
    if (builtIn_) {
        Painter(canvas, "announcement", layout.twoPlayers ? Anchor::Middle : Anchor::Left)
            .text(builtIn_->markup(), {layout.twoPlayers ? 0.22F : 0.02F, 0.9F}, builtIn_->faded({}));
    }
}

void Announcements::drawCentred(Canvas& canvas, bool hudShown) const {
    if (centred_ && (hudShown || centredWhenHidden_)) {
        const TextStyle style{.color = {255, 191, 96}, .align = Align::Centre, .wrapWidth = 1};
        Painter(canvas, "announcement", Anchor::Middle).text(centred_->markup(), {0.5F, 0.25F}, centred_->faded(style));
    }
}

} // namespace stillwell::ui
