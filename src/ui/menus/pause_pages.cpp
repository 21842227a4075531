#include "ui/menus/pause_pages.h"

namespace stillwell::ui {

void drawObjectivesPage(const Page& page, const ObjectiveLines& lines, int expanded, bool isRumble) {
    const std::array<std::string_view, 3> headers{"Current Objective", "Bonus Objective",
                                                  isRumble ? "Rules" : "Overview"};
    constexpr std::array colors{ink::gold, ink::purple, ink::bright};
    constexpr std::array heights{0.22F, 0.46F, 0.68F};
    constexpr std::array rooms{0.15F, 0.13F, 0.085F};
    for (int slot = 0; slot < std::ssize(lines); ++slot) {
        const ObjectiveLine& line = lines[slot];
        const bool open = slot == expanded;
        const float y = heights[slot];
        const Rect card{0.04F, y - 0.038F, 0.92F, rooms[slot] + 0.075F};
        page.wash(card, ink::plate.faded(open ? 1.6F : 0.7F), ink::plate.faded(0.2F));
        page.box({card.x, card.y, 0.006F, card.height}, colors[slot].faded(open ? 1 : 0.3F));

        const Page section = page.faded(open ? 1 : 0.8F);
        const float width = section.label(headers[slot], {0.07F, y}, {.color = colors[slot], .big = true});
        if (line.done && !line.text.empty()) {
            section.sprite(menu_sprite::tick, {0.095F + width, y}, 0.038F, {96, 200, 104});
        }
        section.paragraph(line.text.empty() ? "None" : line.text, {0.07F, y + 0.028F, 0.86F, rooms[slot]},
                          {.color = line.text.empty() ? ink::dim
                                    : line.done       ? ink::plain
                                                      : ink::bright,
                           .scale = open ? 1.1F : 0.9F});
    }
}

void drawFighterPage(const Page& page, const FighterCard& card) {
    constexpr std::array<std::string_view, 4> ratingNames{"Strength", "Stamina", "Health", "Rage"};
    constexpr Rect frame{0.06F, 0.24F, 0.3F, 0.46F};
    page.fall(frame, ink::plate, ink::red.faded(0.55F));
    constexpr float portraitSize = 0.39F;
    page.sprite(card.portrait, {frame.centre().x, frame.bottom() - portraitSize / 2}, portraitSize, white);
    page.box({frame.x, frame.bottom(), frame.width, 0.006F}, ink::red);

    constexpr float left = 0.41F;
    page.label(card.name, {left, 0.275F}, {.color = ink::bright, .scale = 1.7F, .width = 0.53F, .big = true});
    page.paragraph(card.description, {left, 0.33F, 0.53F, 0.13F});
    for (std::size_t i = 0; i < ratingNames.size(); ++i) {
        const float y = 0.51F + 0.06F * static_cast<float>(i);
        page.label(ratingNames[i], {left, y}, {.scale = 0.85F, .big = true});
        page.meter({left + 0.15F, y - 0.01F, 0.38F, 0.02F}, card.ratings[i], ink::gold);
    }
}

} // namespace stillwell::ui
