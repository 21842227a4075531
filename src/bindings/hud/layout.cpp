#include "bindings/hud/hud_bindings.h"
#include "ui/text/markup.h"

#include <numeric>

namespace stillwell::bindings {
namespace {

void getScreenDimensions(const Game& /*game*/, std::array<double, 2>& size) {
    size = {logicalScreen.width, logicalScreen.height};
}

void getDefaultFont(const Game& /*game*/, float /*ignored*/, std::array<double, 5>& metrics) {
    metrics = {ui::fontCell.x, ui::fontCell.y, ui::letterSpacing, ui::linePitch, 3};
}

Result<> centreComponents(const Game& /*game*/, std::uint32_t count, const std::array<double, 10>& widths,
                          std::array<double, 10>& centres, float centre) {
    const auto row = std::span(widths).first(std::min<std::size_t>(count, widths.size()));
    double left = centre - std::accumulate(row.begin(), row.end(), 0.0) / 2;
    for (std::size_t i = 0; i < row.size(); ++i) {
        centres[i] = left + row[i] / 2;
        left += row[i];
    }
    if (count > widths.size()) {
        return fail("only the first {} of the {} items are laid out", widths.size(), count);
    }
    return {};
}

Result<> setHudColor(Game& game, std::int32_t slot, std::string_view text) {
    auto& slots = game.hud.palette.slots;
    if (slot < 0 || slot >= std::ssize(slots)) {
        return fail("there is no colour slot {}; they run from 0 to {}", slot, slots.size() - 1);
    }
    std::string_view rest = text;
    const auto color = parseHexColor(text.starts_with('<') ? ui::takeToken(rest).argument : text);
    if (!color) {
        return fail("'{}' is no colour; write RRGGBB, RRGGBBAA or <COLOR RRGGBBAA>", text);
    }
    slots[slot] = *color;
    return {};
}

} // namespace

void bindHudLayout(BindingTable& table) {
    table.bind("GetScreenDimensions", &getScreenDimensions);
    table.bind("GetDefaultFont", &getDefaultFont);
    table.bind("HUDCenterComponents", &centreComponents);
    table.bind("CfgHUDColor", &setHudColor);
}

} // namespace stillwell::bindings
