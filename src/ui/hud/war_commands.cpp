#include "ui/hud/war_commands.h"

#include "base/portable_math.h"
#include "ui/hud/hud_look.h"

namespace stillwell::ui {
namespace {

struct WheelSlot {
    float from; ///< Degrees clockwise from up.
    float to;
    int order;
    std::string_view name;
    Vec2 position;
    SpriteWord icon;

    [[nodiscard]] bool covers(float degrees, float slack) const {
        return std::abs(std::remainder(degrees - (from + to) / 2, 360.0F)) <= (to - from) / 2 + slack;
    }
};

constexpr std::array<WheelSlot, 6> wheelSlots{{
    {-22.5F, 22.5F, 0, "Follow me", {0, 0.795F}, 86},
    {22.5F, 87.75F, 2, "Defend me", {0.069F, 0.795F}, 90},
    {92.25F, 157.5F, 4, "Scatter", {0.071F, 0.93F}, 88},
    {157.5F, 202.5F, 3, "Hold here", {0, 0.93F}, 85},
    {202.5F, 267.75F, 5, "Wreck the place", {-0.071F, 0.93F}, 89},
    {272.25F, 337.5F, 1, "Attack", {-0.069F, 0.795F}, 91},
}};

constexpr int orderHoldSteps = 10;
constexpr Milliseconds chosenFade = 1500;
constexpr Milliseconds othersFade = 500;

void drawWheelSlot(const Painter& painter, const WheelSlot& slot, bool selected, bool lit, bool refused) {
    constexpr SpriteWord disc = 84;
    painter.sprite(disc, slot.position, {0.077F, selected ? spriteGrey : black});
    painter.sprite(disc, slot.position, {0.07F, lit ? amber : Color{35, 35, 35}});
    painter.sprite(slot.icon, slot.position, {0.08F, refused ? Color{30, 30, 30} : white});
}

} // namespace

void WarCommands::allow(bool allowed) {
    allowed_ = allowed;
    close();
}

bool WarCommands::takesStick() const {
    return open_ || stepsSinceOrder_.value_or(orderHoldSteps) < orderHoldSteps;
}

std::optional<int> WarCommands::update(const Pad& pad, bool mayCommand, bool hudShown, Cues& cues) {
    if (!mayCommand || (stepsSinceOrder_ && millisecondsAfter(++*stepsSinceOrder_ - orderHoldSteps) >= chosenFade)) {
        close();
    }
    if (pad.pressed(R2) && mayCommand && allowed_ && hudShown) {
        close();
        open_ = true;
    }
    if (!open_) {
        return std::nullopt;
    }
    if (pad.held(R2) && hudShown) {
        pick(pad.now.right.value(), cues);
        return std::nullopt;
    }
    close();
    const int order = wheelSlots[slot_].order;
    if (refused[order]) {
        cues.play(cue::commandRefused);
        return std::nullopt;
    }
    stepsSinceOrder_ = 0;
    return order;
}

void WarCommands::draw(const Painter& painter) const {
    if (!visible()) {
        return;
    }
    const int fadingSteps = std::max(stepsSinceOrder_.value_or(0) - orderHoldSteps, 0);
    const Painter chosen = painter.faded(opacityAfter(fadingSteps, 0, chosenFade));
    const Painter others = painter.faded(opacityAfter(fadingSteps, 0, othersFade));
    for (std::size_t i = 0; i < wheelSlots.size(); ++i) {
        const bool selected = i == slot_;
        drawWheelSlot(selected ? chosen : others, wheelSlots[i], selected, selected && blinkedOn(fadingSteps, 2),
                      refused[wheelSlots[i].order]);
    }
    constexpr Vec2 nameAt{0, 0.86F};
    chosen.panel(Rect::around(nameAt, {0.215F, 0.046F}), black.withAlpha(143));
    chosen.text(wheelSlots[slot_].name, nameAt,
                {.color = spriteGrey, .align = Align::Centre, .typeface = Typeface::Big});
}

void WarCommands::close() {
    open_ = false;
    stepsSinceOrder_.reset();
}

void WarCommands::pick(Vec2 stick, Cues& cues) {
    constexpr float leastTravel = 0.87F;
    constexpr float hysteresis = 11.25F; // degrees
    const float degrees = toDegrees(static_cast<float>(portable::atan2(stick.x, stick.y)));
    if (glm::length(stick) <= leastTravel || wheelSlots[slot_].covers(degrees, hysteresis)) {
        return;
    }
    const auto* picked =
        std::ranges::find_if(wheelSlots, [&](const WheelSlot& slot) { return slot.covers(degrees, 0); });
    if (picked != wheelSlots.end()) {
        slot_ = picked - wheelSlots.begin();
        cues.play(cue::command);
    }
}

} // namespace stillwell::ui
