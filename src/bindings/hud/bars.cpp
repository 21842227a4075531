#include "bindings/hud/hud_bindings.h"
#include "ui/hud/hud_look.h"
#include "ui/text/markup.h"

namespace stillwell::bindings {
namespace {

using ui::Bar;

enum BarKind : std::uint8_t { TopBar, HealthBar, GaugeBar, StackedBars };

tl::unexpected<Error> noSuchBarKind(std::uint32_t kind) {
    return fail("there is no kind {}; 0 is the top bar, 1 the health bar, 2 the gauge and 3 a stack", kind);
}

Result<Bar*> barIn(Game& game, std::uint32_t slot) {
    Bar* bar = game.hud.bars.find(slot);
    if (bar == nullptr) {
        return fail("there is no bar in slot {}; make one with HUDEnableBar", slot);
    }
    return bar;
}

template <typename Part>
Result<> enablePart(std::optional<Part>& place, bool on, Part part) {
    if (on && place) {
        return fail("a bar is in its place already, and stays as it is; remove that one first");
    }
    place = on ? std::optional(std::move(part)) : std::nullopt;
    return {};
}

Result<> enableStack(Game& game, bool on, const TextTable<4>& labels, std::uint32_t count) {
    auto& slots = game.hud.bars.slots;
    if (!on) {
        slots = {};
        return {};
    }
    Result<> made;
    for (std::size_t slot = 0; slot < std::min<std::size_t>(count, slots.size()); ++slot) {
        if (auto one = enablePart(slots[slot], true, Bar::labelled(labels[slot].value_or(""))); !one) {
            made = std::move(one);
        }
    }
    if (count > slots.size()) {
        return fail("{} bars were asked for, and there are slots for {}", count, slots.size());
    }
    return made;
}

Result<> enableBar(Game& game, std::uint32_t kind, bool on, const TextTable<4>& labels, std::uint32_t count,
                   bool justOne, std::uint32_t endIcon, std::uint32_t track) {
    switch (kind) {
    case TopBar: return enablePart(game.hud.bars.slots[0], on, Bar::atTheTop());
    case HealthBar: return enablePart(game.hud.bars.slots[0], on, Bar::forHealth(labels[0].value_or("")));
    case GaugeBar: return enablePart(game.hud.chaseGauge, on, {endIcon, track});
    case StackedBars:
        return justOne ? barIn(game, count).map([on](Bar* bar) { bar->hidden = !on; })
                       : enableStack(game, on, labels, count);
    default: return noSuchBarKind(kind);
    }
}

Result<> enableGenericBar(Game& game, bool on, std::string_view label, std::uint32_t index, std::uint32_t style) {
    if (index > 1) {
        return fail("there is no generic bar {}; use 0 or 1", index);
    }
    return enablePart(game.hud.bars.slots[index], on,
                      Bar::labelled(std::string(label), style == 0 ? Bar::Place::Left : Bar::Place::Right));
}

Result<> setBarPercentage(Game& game, std::uint32_t kind, float fill, float maximum, std::uint32_t index,
                          float minimum) {
    if (kind > StackedBars) {
        return noSuchBarKind(kind);
    }
    // Kind 1 falls through into the gauge, as it does in the game.
    auto& gauge = game.hud.chaseGauge;
    if (gauge && (kind == HealthBar || kind == GaugeBar)) {
        const auto settled = [](float value) { return std::isnan(value) ? 0 : value; };
        *gauge = {gauge->endIcon, gauge->track, settled(fill), settled(maximum), settled(minimum)};
    }
    if (kind == GaugeBar) {
        return gauge ? Result<>() : fail("there is no gauge; make one with HUDEnableBar(2, true)");
    }
    return barIn(game, kind == TopBar ? 0 : index).map([fill](Bar* bar) { bar->fill = ui::bounded(fill); });
}

Result<> setBarProperty(Game& game, std::uint32_t index, bool colorFollowsFill, const ColorTable<4>& color,
                        float width) {
    return barIn(game, index).map([&](Bar* bar) {
        bar->colorFollowsFill = colorFollowsFill;
        bar->color = colorOf(color);
        bar->width = ui::bounded(width);
    });
}

Result<> createChaseDial(Game& game, std::uint32_t /*untraced*/, std::string_view label) {
    if (game.hud.chaseDial) {
        return fail("the chase HUD exists already, and stays as it is");
    }
    game.hud.chaseDial.emplace(std::string(label));
    return {};
}

Result<ui::ChaseDial*> chaseDialOf(Game& game) {
    if (!game.hud.chaseDial) {
        return fail("there is no chase HUD; make one with HUDSetChaseHUDState_CREATE");
    }
    return &*game.hud.chaseDial;
}

Result<> fillChaseDial(Game& game) {
    return chaseDialOf(game).map([](ui::ChaseDial* dial) { dial->showFull(); });
}

std::string firstCharacters(std::string_view text, std::size_t count) {
    std::string_view rest = text;
    for (; count > 0 && !rest.empty(); --count) {
        ui::takeCharacter(rest);
    }
    return std::string(text.substr(0, text.size() - rest.size()));
}

Result<> timeChaseDial(Game& game, std::uint32_t /*untraced*/, float seconds, bool positive, std::string_view label) {
    constexpr std::size_t longestLabel = 31;
    return chaseDialOf(game).map([&](ui::ChaseDial* dial) {
        dial->startTimeout(positive ? seconds : -seconds, firstCharacters(label, longestLabel));
    });
}

void destroyChaseDial(Game& game) {
    game.hud.chaseDial.reset();
}

} // namespace

void bindBars(BindingTable& table) {
    table.bind("HUDEnableBar", &enableBar);
    table.bind("HUDEnableGenBar", &enableGenericBar);
    table.bind("HUDSetBarPercentage", &setBarPercentage);
    table.bind("HUDSetBarProperty", &setBarProperty);
    table.bind("HUDSetChaseHUDState_CREATE", &createChaseDial);
    table.bind("HUDSetChaseHUDState_NORMAL", &fillChaseDial);
    table.bind("HUDSetChaseHUDState_TIMEOUT", &timeChaseDial);
    table.bind("HUDSetChaseHUDState_DESTROY", &destroyChaseDial);
}

} // namespace stillwell::bindings
