#include "ui/menus/rumble_intro.h"

#include "ui/menus/widgets/menu_input.h"
#include "ui/menus/widgets/page.h"

namespace stillwell::ui {
namespace {

constexpr std::string_view introPart = "rumble-intro";
constexpr Milliseconds nameSlide = 500;
constexpr Milliseconds timePerName = 1000; ///< With the hold that stands for its announcer's line.
constexpr Milliseconds promptFade = 1000;
constexpr Milliseconds timePerWord = 1000;
constexpr std::array<std::string_view, 4> countdownWords{"3", "2", "1", "Fight!"};

} // namespace

Milliseconds RumbleIntro::promptTime() const {
    return timePerName * std::ssize(names_);
}

bool RumbleIntro::update(const Pads& pads, Cues& cues) {
    const Milliseconds before = millisecondsAfter(steps_++);
    const Milliseconds now = millisecondsAfter(steps_);
    if (confirmed_) {
        const Milliseconds word = now / timePerWord;
        if (word != before / timePerWord && word < std::ssize(countdownWords)) {
            cues.play(word + 1 == std::ssize(countdownWords) ? "interface/fight" : menu_cue::countdown);
        }
        return word >= std::ssize(countdownWords);
    }
    if (now < promptTime() && now % timePerName == nameSlide) {
        cues.play(cue::announcement);
    }
    if (now >= promptTime() && (pads[0].released(Cross) || pads[1].released(Cross))) {
        cues.play(menu_cue::countdown);
        confirmed_ = true;
        steps_ = 0;
    }
    return false;
}

void RumbleIntro::draw(Canvas& canvas) const {
    const Milliseconds now = millisecondsAfter(steps_);
    if (!confirmed_) {
        drawNames(canvas, progressOf(now, 0, 200));
        return;
    }
    const auto word = std::min<std::size_t>(now / timePerWord, countdownWords.size() - 1);
    const float gone = progressOf(now % timePerWord, 0, timePerWord);
    Page(canvas, Anchor::Middle, introPart)
        .faded(1 - gone * gone)
        .heading(countdownWords[word], {0.5F, 0.45F}, 5 + gone,
                 word + 1 == countdownWords.size() ? ink::alarm : ink::gold);
}

void RumbleIntro::drawNames(Canvas& canvas, float opacity) const {
    const Milliseconds now = millisecondsAfter(steps_);
    const auto count = static_cast<float>(names_.size());
    const float pitch = std::min(0.17F, 0.6F / std::max(count, 1.0F));
    const float top = 0.44F - pitch * (count - 1) / 2;
    const float bottom = top + pitch * (count - 1);
    const Page page = Page(canvas, Anchor::Middle, introPart).faded(opacity);
    page.band(top - 0.09F, bottom + 0.16F);
    for (int i = 0; i < std::ssize(names_); ++i) {
        const float arrived = progressOf(now, timePerName * i, nameSlide);
        const float away = (1 - arrived) * (1 - arrived) * (i % 2 == 0 ? -0.6F : 0.6F);
        const float y = top + pitch * static_cast<float>(i);
        page.faded(arrived).heading(names_[i], {0.5F + away, y}, pitch * 14);
        if (i > 0) {
            page.faded(arrived).heading("vs", {0.5F, y - pitch / 2}, pitch * 6.5F, ink::alarm);
        }
    }
    page.faded(progressOf(now, promptTime(), promptFade))
        .label("Press <X> to rumble", {0.5F, bottom + 0.11F},
               {.color = ink::gold, .scale = 1.1F, .align = Align::Centre});
}

} // namespace stillwell::ui
