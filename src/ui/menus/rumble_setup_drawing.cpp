#include "ui/menus/rumble_setup_screen.h"

#include <fmt/core.h>

namespace stillwell::ui {
namespace {

/// A card with a title over a line or two of description.
void drawSetupCard(const Page& page, const Rect& card, std::string_view title, std::string_view description,
                   Color color) {
    constexpr float margin = 0.025F;
    page.label(title, {card.x + margin, card.y + 0.046F},
               {.color = color, .scale = 1.35F, .width = 0.55F, .big = true});
    page.paragraph(description, {card.x + margin, card.y + 0.082F, card.width - 2 * margin, card.height - 0.09F},
                   {.color = color, .scale = 0.95F});
}

constexpr ListLayout setupCards{{0.1F, 0.225F, 0.8F, 0.18F}, 0.195F, 3};

/// Stands in for a picture of an arena: a row of buildings that follows from its number.
void drawSkyline(const Page& page, const Rect& frame, int level, Color sky) {
    constexpr int buildings = 9;
    page.fall(frame, mix(ink::night, sky, 0.2F), mix(ink::night, sky, 0.9F));
    const float width = frame.width / buildings;
    for (int i = 0; i < buildings; ++i) {
        const int storeys = 2 + (level * (i + 3) + i * i * 7) % 6;
        const float height = frame.height * static_cast<float>(storeys) / 9;
        const Rect building{frame.x + width * static_cast<float>(i), frame.bottom() - height, width, height};
        page.fall(building, ink::night, ink::night);
        const Color lit = ink::gold.faded((level + i) % 3 == 0 ? 0.8F : 0);
        page.fall({building.x + width * 0.3F, building.y + 0.012F, width * 0.22F, 0.009F}, lit, lit);
    }
}

} // namespace

void RumbleSetupScreen::draw(Canvas& canvas) const {
    constexpr std::array<std::string_view, 7> titles{"Game Mode",    "Game Type",   "Game Type",  "Choose Gangs",
                                                     "Choose Gangs", "Choose Area", "Choose Area"};
    const Page page(canvas);
    page.backdrop(input_.age());
    page.heading(titles[static_cast<std::size_t>(stage_)], {0.5F, 0.08F}, 2);
    page.box({0.44F, 0.135F, 0.12F, 0.008F}, ink::red);
    page.label(stage_ == Stage::Mode ? "Rumble" : mode().title, {0.5F, 0.175F},
               {.color = ink::gold, .scale = 0.9F, .align = Align::Centre});

    std::string_view usage = "<X> Select     <T> Back";
    if (stage_ == Stage::Mode) {
        drawModes(page);
    } else if (stage_ <= Stage::SecondPad) {
        drawSeatings(page);
    } else if (stage_ <= Stage::SecondGang) {
        drawSide(page, 0);
        page.heading("vs", {0.5F, 0.5F}, 1.6F, ink::alarm);
        drawSide(page, 1);
        usage = seating() == RumbleSeating::Cooperative
                    ? "<DU><DD> Gang     <X> Select     <T> Back"
                    : "<DU><DD> Gang     <DL><DR> Leader     <X> Select     <T> Back";
    } else {
        drawArenas(page);
    }
    page.label(obstacle(), {0.5F, offer_.modes.empty() ? 0.5F : 0.855F}, {.color = ink::alarm, .align = Align::Centre});
    page.usage(offer_.modes.empty() ? "<T> Back" : usage, 0.91F);
    curtain_.draw(canvas);
}

void RumbleSetupScreen::drawModes(const Page& page) const {
    mode_.draw(page, offer_.modes.size(), setupCards, true, [&](int index, const Rect& card, Color color) {
        const OfferedMode& offered = offer_.modes[index];
        drawSetupCard(page, card, offered.title, offered.description, color);
        page.label(fmt::format("{} a side", offered.sideSize), {card.right() - 0.025F, card.y + 0.046F},
                   {.color = color, .scale = 0.9F, .align = Align::Right});
    });
}

void RumbleSetupScreen::drawSeatings(const Page& page) const {
    constexpr std::array<std::string_view, 3> titles{"One Player", "Co-op", "Versus"};
    constexpr std::array<std::string_view, 3> descriptions{"You against the computer.", "Two players on one side.",
                                                           "Two players, one on each side."};
    const bool waiting = stage_ == Stage::SecondPad;
    seating_.draw(page, mode().seatings.size(), setupCards, !waiting, [&](int index, const Rect& card, Color color) {
        const auto kind = static_cast<std::size_t>(mode().seatings[index]);
        drawSetupCard(page, card, titles[kind], descriptions[kind], color);
    });
    if (waiting) {
        page.heading("Player 2: press <START>", {0.5F, 0.848F}, 1.1F, ink::gold);
    }
}

void RumbleSetupScreen::drawSide(const Page& page, int side) const {
    const bool focused = stage_ == (side == 0 ? Stage::FirstGang : Stage::SecondGang);
    const OfferedGang& gang = offer_.gangs[gangs_[side].index];
    const Rect panel{side == 0 ? 0.03F : 0.57F, 0.225F, 0.4F, 0.595F};
    const float middle = panel.centre().x;
    page.box(panel, ink::plate);

    const std::string_view firstSeat = seating() == RumbleSeating::Cooperative ? "Players 1 and 2" : "Player 1";
    const std::string_view secondSeat = seating() == RumbleSeating::Versus ? "Player 2" : "Computer";
    page.label(side == 0 ? firstSeat : secondSeat, {panel.x + 0.015F, 0.253F}, {.scale = 0.85F});
    if (side == 0 && !focused) {
        page.sprite(menu_sprite::tick, {panel.right() - 0.025F, 0.253F}, 0.036F, ink::gold);
    }

    const ListLayout nameRow{{panel.x, 0.29F, panel.width, 0.075F}, 0, 1};
    const Color color = ListCursor::drawPlate(page, nameRow.firstRow, true, focused);
    page.label(gang.name, nameRow.firstRow.centre(),
               {.color = color, .scale = 1.3F, .align = Align::Centre, .width = 0.37F, .big = true});
    if (focused) {
        ListCursor{.top = gangs_[side].index}.drawScrollMarks(page, offer_.gangs.size(), nameRow);
    }

    const std::size_t shown = std::min<std::size_t>(mode().sideSize, gang.members.size());
    const auto member = [&](std::size_t place) -> const std::string& {
        return gang.members[(leaders_[side] + place) % gang.members.size()];
    };
    page.label(member(0), {middle, 0.43F},
               {.color = ink::gold, .scale = 1.1F, .align = Align::Centre, .width = 0.3F, .big = true});
    if (focused && seating() != RumbleSeating::Cooperative) {
        page.arrows({middle, 0.43F}, 0.35F, ink::plain);
    }
    if (shown == 1) {
        page.sprite(menu_sprite::bust, {middle, panel.bottom() - 0.15F}, 0.3F, white.faded(focused ? 1 : 0.5F));
    }
    for (std::size_t place = 1; place < shown; ++place) {
        page.label(member(place), {middle, 0.445F + 0.043F * static_cast<float>(place)},
                   {.color = focused ? ink::plain : ink::dim,
                    .scale = 0.78F,
                    .align = Align::Centre,
                    .width = 0.36F,
                    .big = true});
    }
}

void RumbleSetupScreen::drawArenas(const Page& page) const {
    constexpr Rect firstCard{0.02F, 0.235F, 0.305F, 0.285F};
    constexpr Vec2 pitch{0.3275F, 0.305F};
    const auto count = static_cast<int>(mode().arenas.size());
    const int first = topArenaRow_ * arenaColumns;
    const Vec2 centring = count > arenaColumns ? Vec2(0) : pitch * Vec2(arenaColumns - count, 1) / 2.0F;
    for (int index = first; index < std::min(count, first + arenaColumns * visibleArenaRows); ++index) {
        const OfferedArena& arena = mode().arenas[index];
        const int row = index / arenaColumns - topArenaRow_;
        const Rect card = firstCard.movedBy(pitch * Vec2(index % arenaColumns, row) + centring);
        const Color color = ListCursor::drawPlate(page, card, index == arena_, true);
        drawSkyline(page, {card.x + 0.008F, card.y + 0.01F, card.width - 0.016F, 0.17F}, arena.level,
                    lineColor(arena.line));
        drawRowTitle(page, arena.title, {card.x, card.y + 0.19F, card.width, 0.048F}, color, 0.012F);
        page.label(arena.area, {card.x + 0.012F, card.y + 0.258F}, {.color = color, .scale = 0.8F, .width = 0.28F});
    }
    ListCursor{.top = topArenaRow_}.drawScrollMarks(page, (count + arenaColumns - 1) / arenaColumns,
                                                    {firstCard.movedBy({pitch.x, 0}), pitch.y, visibleArenaRows});
}

} // namespace stillwell::ui
