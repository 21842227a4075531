#include "ui/hud/player_panel.h"

#include "ui/hud/hud_look.h"

#include <utility>

namespace stillwell::ui {
namespace {

constexpr float panelLeft = -0.003F;
constexpr float scoreRow = 0.114F;
constexpr float moneyRow = 0.154F;
constexpr float secondItemRow = 0.196F;
constexpr TextStyle panelText{.color = white, .scale = 1.05F};

struct ItemLook {
    SpriteWord icon;
    Color color;
};
constexpr std::array<ItemLook, 4> itemLooks{{{29, itemGreen}, {30, itemGreen}, {25, itemBlue}, {35, itemBlue}}};

/// The items make room for the money's digits.
Vec2 itemSlot(std::int64_t money, std::size_t slot) {
    constexpr std::array<std::array<Vec2, 4>, 4> byDigits{{
        {{{0.005F, moneyRow}, {0.055F, moneyRow}, {0.105F, moneyRow}, {0.155F, moneyRow}}},
        {{{0.055F, moneyRow}, {0.105F, moneyRow}, {0.155F, moneyRow}, {0.01F, secondItemRow}}},
        {{{0.072F, moneyRow}, {0.12F, moneyRow}, {0.17F, moneyRow}, {0.01F, secondItemRow}}},
        {{{0.095F, moneyRow}, {0.142F, moneyRow}, {0.008F, secondItemRow}, {0.06F, secondItemRow}}},
    }};
    return byDigits[money <= 0 ? 0 : money < 10 ? 1 : money < 100 ? 2 : 3][slot];
}

void drawItems(const Painter& painter, const HudPlayer& player, std::int64_t money) {
    constexpr int mostShown = 9;
    std::size_t slot = 0;
    for (std::size_t item = 0; item < itemLooks.size(); ++item) {
        if (player.items[item] > 0) {
            const Vec2 at = itemSlot(money, slot++);
            painter.sprite(itemLooks[item].icon, at, {0.04F, itemLooks[item].color});
            drawFormatted(painter, at + Vec2(0.013F, 0), {.color = white, .scale = 0.9F}, "{}",
                          std::min(player.items[item], mostShown));
        }
    }
}

bool rageIsFull(const HudPlayer& player) {
    return player.mostRage > 0 && player.rage >= player.mostRage && !player.raging;
}

void drawRageMeter(const Painter& painter, const HudPlayer& player, const PlayerPanel::Look& look, Milliseconds now) {
    constexpr float wholeMeter = 150;
    constexpr Milliseconds fullPeriod = 400;
    constexpr float height = 0.009F;
    const float wave = triangleWave(now, fullPeriod);
    const Color fullColor = wave * wave * wave < 0.2F ? rageGold : rageRed;
    painter.meter({-0.007F, 0.085F - height / 2, look.narrow ? 0.27F : 0.3F, height},
                  bounded(static_cast<float>(std::min(player.rage, player.mostRage)) / wholeMeter),
                  {.fill = rageIsFull(player) ? fullColor : PlayerPanel::rageColor(player, look),
                   .background = {80, 80, 80},
                   .capacity = bounded(static_cast<float>(player.mostRage) / wholeMeter)});
}

float popupOpacity(const RollingNumber& number) {
    return opacityAfter(number.changeAge(), 700, 300);
}

} // namespace

bool RollingNumber::set(std::int64_t value) {
    const std::optional<std::int64_t> before = std::exchange(real_, value);
    if (!before) {
        shown_ = value;
    } else if (value != *before) {
        change_ += value - *before;
        changeAge_ = 0;
    } else if (change_ != 0 && ++changeAge_ >= popupSteps) {
        change_ = 0;
    }
    return before && value != *before;
}

bool RollingNumber::roll() {
    const std::int64_t gap = real_.value_or(0) - shown_;
    shown_ += gap / 16 + std::clamp<std::int64_t>(gap, -1, 1);
    return gap != 0;
}

void PlayerPanel::allow(bool allowed) {
    allowed_ = allowed;
    wake();
}

void PlayerPanel::force(bool forced) {
    forced_ = forced;
    idleSteps_ = forced ? 0 : idleSteps_;
}

void PlayerPanel::blinkMeter(std::uint32_t frames) {
    blinkFrames_ = frames;
    blinkSteps_ = 0;
}

bool PlayerPanel::meterLit() const {
    return blinkedOn(blinkSteps_, blinkFrames_);
}

float PlayerPanel::opacity() const {
    return allowed_ ? opacityAfter(idleSteps_, 2000, 1000) : 0;
}

float PlayerPanel::roomBelow(const HudPlayer& player) const {
    constexpr float row = 0.045F;
    const auto kinds = std::ranges::count_if(player.items, [](int count) { return count > 0; });
    if (kinds > 0 && itemSlot(money(player), kinds - 1).y == secondItemRow) {
        return 2 * row;
    }
    return kinds > 0 || money(player) > 0 ? row : 0;
}

Color PlayerPanel::rageColor(const HudPlayer& player, const Look& look) {
    return player.raging != look.swapsColors ? rageGold : rageRed;
}

void PlayerPanel::update(const HudPlayer& player, const Pad& pad, Cues& cues) {
    const bool scored = score_.set(player.score);
    const bool paid = money_.set(player.money);
    const bool itemsChanged = std::exchange(items_, player.items) != player.items;
    idleSteps_ = scored || paid || itemsChanged || forced_ || pad.pressed(Select) ? 0 : idleSteps_ + 1;
    ++blinkSteps_;

    score_.roll();
    // The counting sound lasts two steps.
    if (money_.change() == 0 && money_.roll() && blinkSteps_ % 2 == 0) {
        cues.play(cue::moneyCount);
    }
    if (!std::exchange(rageWasFull_, rageIsFull(player)) && rageWasFull_) {
        cues.play(cue::rageFull);
    }
}

void PlayerPanel::draw(const Painter& painter, const HudPlayer& player, const Look& look, Milliseconds now) const {
    if (opacity() == 0) {
        return;
    }
    const Painter fading = painter.faded(opacity());
    fading.text(player.name, {-0.005F, 0.045F},
                {.color = rageColor(player, look), .scale = 1.5F, .typeface = Typeface::Big, .markup = false});
    if (meterLit()) {
        drawRageMeter(fading, player, look, now);
    }
    if (look.showsScore) {
        drawScore(fading, player, look.dim);
    }
    drawMoney(fading, player);
    drawItems(fading, player, money(player));
}

std::int64_t PlayerPanel::money(const HudPlayer& player) const {
    return std::clamp<std::int64_t>(money_.shown(player.money), -99, 9999);
}

void PlayerPanel::drawScore(const Painter& painter, const HudPlayer& player, Color dim) const {
    drawScoreDigits(painter, score(player), {panelLeft, scoreRow}, panelText, dim);
    if (score_.change() != 0) {
        const float scale = 0.85F + 0.35F * opacityAfter(score_.changeAge(), 0, 400);
        drawFormatted(painter.faded(popupOpacity(score_)), {0.135F, scoreRow}, {.color = amber, .scale = scale}, "{:+}",
                      score_.change());
    }
}

void PlayerPanel::drawMoney(const Painter& painter, const HudPlayer& player) const {
    if (money(player) > 0) {
        // Four digits have no more room than three.
        const float scale = money(player) < 1000 ? 1 : 0.9F;
        drawFormatted(painter, {panelLeft, moneyRow}, {.color = itemGreen, .scale = scale}, "${}", money(player));
    }
    if (money_.change() != 0) {
        drawFormatted(painter.faded(popupOpacity(money_)), {0.265F, moneyRow},
                      {.color = {190, 192, 166}, .scale = 0.85F, .align = Align::Right}, "{}${}",
                      money_.change() > 0 ? '+' : '-', std::abs(money_.change()));
    }
}

void drawScoreDigits(const Painter& painter, std::int64_t score, Vec2 position, const TextStyle& style, Color dim) {
    constexpr std::string_view zeros = "0000000";
    const fmt::format_int digits(std::clamp<std::int64_t>(score, 0, 9'999'999));
    const auto rgba = static_cast<std::uint32_t>(dim.r) << 24 | dim.g << 16 | dim.b << 8 | dim.a;
    drawFormatted(painter, position, style, "<COLOR {:08X}>{}</COLOR>{}", rgba, zeros.substr(digits.size()),
                  digits.c_str());
}

} // namespace stillwell::ui
