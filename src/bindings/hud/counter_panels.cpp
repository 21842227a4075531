#include "bindings/hud/hud_bindings.h"

namespace stillwell::bindings {
namespace {

using ui::CounterPanel;

tl::unexpected<Error> noSuchPanel(std::int32_t index) {
    return fail("panel {} is not in use; take one with HUDGetNewPH", index);
}

std::uint32_t getNewPanel(Game& game, std::uint32_t kind, std::string_view label, float width) {
    constexpr std::uint32_t noPanel = 0xFFFFFFFF;
    if (kind > static_cast<std::uint32_t>(CounterPanel::Kind::Bar)) {
        game.warn("HUDGetNewPH: there is no kind {}, so the panel shows nothing; use 0 to 3", kind);
    }
    const auto panelKind =
        static_cast<CounterPanel::Kind>(std::min(kind, static_cast<std::uint32_t>(CounterPanel::Kind::Blank)));
    const auto index = game.hud.counters.take({panelKind, std::string(label), std::min(std::max(0.0F, width), 1.0F)});
    if (!index) {
        game.warn("HUDGetNewPH: all five panels are in use; free one with HUDReleasePH");
    }
    return index ? static_cast<std::uint32_t>(*index) : noPanel;
}

Result<> releasePanel(Game& game, std::int32_t index) {
    if (game.hud.counters.find(index) == nullptr) {
        return noSuchPanel(index);
    }
    game.hud.counters.panels[index].reset();
    return {};
}

Result<> setPanelValue(Game& game, std::int32_t index, std::int32_t field, float value, bool /*show*/,
                       std::uint32_t duration, bool sound) {
    CounterPanel* panel = game.hud.counters.find(index);
    if (panel == nullptr) {
        return noSuchPanel(index);
    }
    if (field == 1) {
        panel->setValue(value, game.now(), duration);
    } else if (field == 2) {
        panel->target = value;
    } else {
        return fail("there is no field {}; 1 is the value and 2 the target", field);
    }
    if (sound) {
        game.cues.play(ui::cue::bonus);
    }
    return {};
}

Result<> setPanelLabelFlashing(Game& game, std::int32_t index, bool on) {
    CounterPanel* panel = game.hud.counters.find(index);
    if (panel == nullptr) {
        return noSuchPanel(index);
    }
    panel->labelFlashes = on;
    return {};
}

} // namespace

void bindCounterPanels(BindingTable& table) {
    table.bind("HUDGetNewPH", &getNewPanel);
    table.bind("HUDReleasePH", &releasePanel);
    table.bind("HUDSetPHValue", &setPanelValue);
    table.bind("HUDSetPHLabelFlashing", &setPanelLabelFlashing);
}

} // namespace stillwell::bindings
