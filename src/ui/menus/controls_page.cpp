#include "ui/menus/controls_page.h"

namespace stillwell::ui {
namespace {

struct PadLabel {
    std::string_view text;
    Vec2 at;     ///< Where its line starts.
    Vec2 button; ///< In the pad drawing's own units, 20 to its height.
    std::string_view withKeys;
};

constexpr float leftLabels = 0.235F;
constexpr float rightLabels = 0.765F;
constexpr auto padLabels = std::to_array<PadLabel>({
    {"Sprint <L2>", {leftLabels, 0.27F}, {-10.5F, -9.2F}},
    {"Lock on <L1>", {leftLabels, 0.34F}, {-11.5F, -7.2F}},
    {"Use flash <DR>", {leftLabels, 0.48F}, {-7.6F, -1.6F}},
    {"Move", {leftLabels, 0.62F}, {-6.4F, 4}, "Move: W A S D"},
    {"Look ahead <L3>", {leftLabels, 0.69F}, {-4.6F, 5.4F}},
    {"<R2> Orders", {rightLabels, 0.27F}, {10.5F, -9.2F}},
    {"<R1> Block", {rightLabels, 0.34F}, {11.5F, -7.2F}},
    {"<T> Act, jump", {rightLabels, 0.41F}, {10.8F, -4.2F}},
    {"<O> Grab", {rightLabels, 0.48F}, {13.4F, -1.6F}},
    {"<X> Heavy blow", {rightLabels, 0.55F}, {10.6F, 1.6F}},
    {"<S> Light blow", {rightLabels, 0.62F}, {7.2F, -0.5F}},
    {"Camera", {rightLabels, 0.69F}, {5.6F, 5.2F}, "Camera: mouse"},
    {"Show HUD <SELECT>", {0.47F, 0.2F}, {-2.2F, -2}},
    {"<START> Pause", {0.53F, 0.2F}, {2.2F, -2}},
});

struct ControlTip {
    std::string_view name;
    std::string_view how;
};

constexpr auto controlTips = std::to_array<ControlTip>({
    {"Combo", "Chain <S> and <X>, each as the last one lands"},
    {"Snap attack", "Push toward an enemy at your side and press <S>"},
    {"Special", "Hold <X> and press <S>; it costs power"},
    {"Charge", "Sprint with <L2> and press <X>"},
    {"Dive", "Sprint with <L2> and press <S>"},
    {"Ground attack", "Press <S> or <X> over a fallen enemy"},
    {"Block", "Hold <R1>; weapons and the hardest blows break it"},
    {"Counter", "Press <S> or <X> as you duck a blow"},
    {"Grab", "Tap <O>"},
    {"Tackle", "Hold <O>"},
    {"Strong grapple", "Press <O> and <X> together"},
    {"Grab strike", "Press <S> or <X> while you hold him"},
    {"Power strike", "Press <X> and <S> together while you hold him"},
    {"Throw", "Push a direction and press <O> while you hold him"},
    {"Turn him round", "Press <R1> while you hold him; <L2> lets go"},
    {"Mug", "Press <T> while you hold him"},
    {"Break free", "Press <S> to tire him, then <O>"},
    {"Rage", "Press <L1> and <R1> together when the meter is full"},
    {"Heal", "Press <DR> to use a flash"},
    {"Uncuff a friend", "Press <T>, then <L1> and <R1> in turn"},
    {"Climb", "Run at a fence or a wall and press <T>"},
    {"Look back", "Hold <R1> as you run"},
    {"Zoom", "Press <R3> to move the camera in or out"},
});

constexpr ListLayout tipRows{{0.04F, 0.22F, 0.92F, 0.058F}, 0.064F, 8};

void drawPadDiagram(const Page& page) {
    constexpr Vec2 centre{0.5F, 0.5F};
    constexpr float size = 0.36F;
    const Vec2 unit = guiPerSpriteUnit * (size / 20);
    page.sprite(menu_sprite::pad, centre, size, white);
    for (const PadLabel& label : padLabels) {
        const bool atLeft = label.at.x < centre.x;
        const bool atTop = label.at.x != leftLabels && label.at.x != rightLabels;
        const Vec2 button = centre + label.button * unit;
        page.line(atTop ? Vec2(button.x, label.at.y + 0.03F) : label.at, button, 0.0022F, ink::gold.faded(0.75F));
        page.label(page.showsKeys() && !label.withKeys.empty() ? label.withKeys : label.text,
                   label.at + Vec2(atTop    ? 0
                                   : atLeft ? -0.01F
                                            : 0.01F,
                                   0),
                   {.color = ink::bright,
                    .scale = 0.95F,
                    .align = atLeft ? Align::Right : Align::Left,
                    .width = atTop ? 0.4F : 0.225F});
    }
}

} // namespace

void ControlsPage::handle(MenuCommand command, Cues& cues) {
    if (stepAcross(command) != 0 || (!showsTips_ && command == MenuCommand::Down)) {
        showsTips_ = !showsTips_;
        cues.play(menu_cue::move);
    } else if (showsTips_) {
        tip_.move(stepDown(command), controlTips.size(), tipRows.visible, cues);
    }
}

std::string_view ControlsPage::usage() const {
    return showsTips_ ? "<DU><DD> Scroll     <DL><DR> Buttons     <T> Back" : "<DL><DR> Moves     <T> Back";
}

void ControlsPage::draw(const Page& page, bool focused) const {
    if (!showsTips_) {
        drawPadDiagram(page);
        return;
    }
    constexpr float nameWidth = 0.26F;
    tip_.draw(page, controlTips.size(), tipRows, focused, [&](int index, const Rect& row, Color color) {
        drawRowTitle(page, controlTips[index].name, {row.x, row.y, nameWidth, row.height}, color);
        page.label(controlTips[index].how, {row.x + nameWidth, row.centre().y},
                   {.color = color, .scale = 0.92F, .width = row.width - nameWidth - 0.015F});
    });
}

} // namespace stillwell::ui
