#include "ui/menus/profile_screens.h"

#include <fmt/core.h>

namespace stillwell::ui {
namespace {

constexpr float lastMenuRow = 0.81F;

/// Shade at the left and the foot of the window, where the words stand.
void drawFrontEndShade(const Page& page) {
    const Rect all = page.window();
    const Color shade = ink::night.withAlpha(225);
    page.box({all.x, all.y, 0.12F - all.x, all.height}, shade);
    page.wash({0.12F, all.y, 0.8F, all.height}, shade, shade.withAlpha(0));
    page.fall({all.x, 0.55F, all.width, all.bottom() - 0.55F}, shade.withAlpha(0), shade.withAlpha(170));
}

void drawLogo(const Page& page, std::string_view title) {
    const float width = page.label(title, {0, 0.2F}, {.color = ink::bright, .scale = 4.4F, .width = 0.9F, .big = true});
    page.wash({0, 0.315F, width, 0.012F}, ink::red, ink::red.faded(0.15F));
}

} // namespace

std::string_view ProfileScreens::caption() const {
    switch (screen()) {
    case Screen::Extras: return "Extras";
    case Screen::Players:
    case Screen::SecondPad: return "How many players?";
    case Screen::Profile: return "Profile";
    case Screen::Create: return "Enter a name";
    case Screen::Difficulty: return "Difficulty";
    case Screen::Light: return "Brightness";
    case Screen::Subtitles: return "Subtitles";
    case Screen::Load: return "Choose a profile";
    case Screen::ChooseDoomed: return "Delete which profile?";
    case Screen::Delete:
        return listed(*choice_.slot)->damaged ? "This profile cannot be read. Remove it?" : "Delete this profile?";
    default: return "";
    }
}

void ProfileScreens::draw(Canvas& canvas, const PlayerOptions& options) const {
    const Page page(canvas, Anchor::Left);
    drawFrontEndShade(page);
    drawLogo(page, title_);
    if (screen() == Screen::Greet) {
        page.faded(pulseOf(input_.age() - idleSince_, 1500))
            .label("Press <START>", {0, lastMenuRow}, {.color = ink::bright, .scale = 1.3F, .big = true});
    } else {
        drawBody(page, options);
        page.usage(screen() == Screen::Light       ? "<DL><DR> Change     <X> Accept     <T> Back"
                   : screen() == Screen::SecondPad ? "<T> Back"
                                                   : "<X> Select     <T> Back",
                   0.88F, Align::Left);
    }
    curtain_.draw(canvas);
}

void ProfileScreens::drawBody(const Page& page, const PlayerOptions& options) const {
    float top = lastMenuRow - Choices::rowPitch * static_cast<float>(std::max(choices_.rowCount() - 1, 0));
    choices_.drawAtLeft(page, lastMenuRow);
    if (screen() == Screen::Create) {
        nameEntry_.draw(page, lastMenuRow);
        page.label(refusal_, {0, 0.94F}, {.color = ink::alarm});
        top = 0.565F;
    } else if (screen() == Screen::SecondPad) {
        page.label("Player 2: press <START>", {0, lastMenuRow}, {.big = true});
    } else if (screen() == Screen::Light) {
        page.meter({0.03F, lastMenuRow - 0.008F, 0.3F, 0.016F}, static_cast<float>(options.brightness) / 100, ink::red);
        page.arrows({0.18F, lastMenuRow}, 0.345F, ink::plain);
        page.label(fmt::format("{}", options.brightness), {0.385F, lastMenuRow}, {.big = true});
    } else if (screen() == Screen::Delete) {
        top -= 0.065F;
        page.label(listed(*choice_.slot)->name, {0, top},
                   {.color = ink::bright, .scale = 1.2F, .big = true, .markup = false});
    }
    page.label(caption(), {0, top - 0.065F}, {.color = ink::gold});
}

} // namespace stillwell::ui
