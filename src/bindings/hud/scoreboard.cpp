#include "bindings/hud/hud_bindings.h"

namespace stillwell::bindings {
namespace {

using ui::Scoreboard;

Result<> enableTextProgress(Game& game, bool on, const TextTable<Scoreboard::capacity>& labels, std::uint32_t count,
                            std::uint32_t slot) {
    game.hud.scoreboard.recordCount(slot != 0, count);
    if (!on) {
        game.hud.scoreboard.clear();
        return {};
    }
    std::array<std::string, Scoreboard::capacity> texts;
    std::ranges::transform(labels, texts.begin(), [](const auto& label) { return label.value_or(""); });
    game.hud.scoreboard.show(std::span(texts).first(std::min<std::size_t>(count, texts.size())));
    if (count == 0 || count > texts.size()) {
        return fail("{} rows were asked for; the scoreboard has 1 to {}", count, texts.size());
    }
    return {};
}

Result<> setTextProgress(Game& game, std::string_view label, WrappingUnsigned score, const ColorTable<3>& color,
                         std::uint32_t slot) {
    if (!game.hud.scoreboard.setScore(label, score.value, colorOf(color), slot != 0)) {
        return fail("no row is labelled '{}'; make the rows with HUDEnableTextProgress", label);
    }
    return {};
}

} // namespace

void bindScoreboard(BindingTable& table) {
    table.bind("HUDEnableTextProgress", &enableTextProgress);
    table.bind("HUDSetTextProgress", &setTextProgress);
}

} // namespace stillwell::bindings
