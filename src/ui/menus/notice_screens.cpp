#include "ui/menus/notice_screens.h"

#include "ui/menus/widgets/menu_input.h"
#include "ui/menus/widgets/page.h"

#include <fmt/core.h>

namespace stillwell::ui {

void drawLegalScreen(Canvas& canvas, Milliseconds age) {
    constexpr Milliseconds fade = 400;
    Page(canvas).cover(black);
    const Page page = Page(canvas).faded(progressOf(age, 0, fade) - progressOf(age, legalScreenTime - fade, fade));
    page.heading("Stillwell", {0.5F, 0.33F}, 3.4F);
    page.box({0.44F, 0.425F, 0.12F, 0.008F}, ink::red);
    page.label("An independent engine for the scripts of The Warriors", {0.5F, 0.5F},
               {.color = ink::bright, .scale = 1.05F, .align = Align::Centre});
    page.paragraph("It is not made, endorsed or supported by that game's makers or owners, "
                   "and it holds none of their data.",
                   {0.14F, 0.57F, 0.72F, 0.14F}, {.scale = 0.9F, .align = Align::Centre});
    page.label("Built on the public research of the Coney project.", {0.5F, 0.76F},
               {.color = ink::dim, .scale = 0.9F, .align = Align::Centre});
}

void drawDamagedProfilesNotice(Canvas& canvas, int count) {
    const Page page(canvas);
    page.cover(black);
    page.band(0.36F, 0.6F);
    page.heading(count == 1 ? "A profile cannot be read" : fmt::format("{} profiles cannot be read", count),
                 {0.5F, 0.44F}, 1.6F);
    page.label("Nothing was changed or removed. The log gives the file and the line.", {0.5F, 0.53F},
               {.align = Align::Centre});
}

void drawSubtitle(Canvas& canvas, std::string_view text) {
    Painter(canvas, "subtitle", Anchor::Middle).text(text, {0.5F, 0.75F}, {.align = Align::Centre, .wrapWidth = 0.7F});
}

void drawCaption(Canvas& canvas, std::string_view text) {
    const Painter painter(canvas, "caption", Anchor::Middle);
    const TextLayout& lines = painter.layOut(text, {.align = Align::Centre, .wrapWidth = 0.7F, .markup = false});
    painter.text(lines, {0.5F, 0.75F - lines.bounds().centre().y});
}

} // namespace stillwell::ui
