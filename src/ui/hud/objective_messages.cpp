#include "ui/hud/objective_messages.h"

#include "base/text.h"
#include "ui/hud/message_markup.h"
#include "ui/text/markup.h"

#include <algorithm>

namespace stillwell::ui {
namespace {

/// A message outlives the time that the script asked for by this much, fading out.
constexpr Milliseconds objectiveFade = 500;

struct ObjectiveIcon {
    std::string_view leadingTag;
    std::string_view icon;
    float size = 1;
    std::optional<int> colorSlot;
};

constexpr auto objectiveIcons = std::to_array<ObjectiveIcon>({
    {"<YOBJ_N>", "<YOBJ>", 0.8F, HudPalette::gold},
    {"<BOBJ_N>", "<BOBJ>", 1, HudPalette::purple},
    {"<ROBJ_N>", "<ROBJ>", 0.8F, HudPalette::red},
    {"<ARREST_N>", "<RARREST>"},
    {"<DEAD_N>", "<RDEAD>"},
    {"<FLASH_N>", "<RFLASH>"},
    {"<SPRAY_N>", "<RSPRAY>"},
    {"<PEDRAT_N>", "<RPEDRAT>"},
    {"<CALLGANG_N>", "<RCALLGANG>"},
    {"<NICON>", ""},
});

const ObjectiveIcon* iconChosenBy(std::string_view objective) {
    const auto* found = std::ranges::find_if(objectiveIcons, [objective](const ObjectiveIcon& entry) {
        return equalIgnoringCase(objective.substr(0, entry.leadingTag.size()), entry.leadingTag);
    });
    return found == objectiveIcons.end() ? nullptr : found;
}

std::string objectiveMarkup(ObjectiveSlot slot, std::string_view objective, const HudPalette& palette) {
    const bool bonus = slot == ObjectiveSlot::Bonus;
    const ObjectiveIcon* chosen = iconChosenBy(objective);
    const ObjectiveIcon& look = chosen != nullptr ? *chosen : objectiveIcons[bonus ? 1 : 0];
    const Color color = look.colorSlot ? palette.slots[*look.colorSlot] : textGrey;
    return fmt::format("{}{}<CR3 0.01>{}", leadingIcon(look.icon, look.size),
                       inColor(color, bonus ? "New Bonus Objective" : "New Objective"), objectiveWords(objective));
}

} // namespace

std::string_view objectiveWords(std::string_view objective) {
    if (const ObjectiveIcon* icon = iconChosenBy(objective)) {
        objective.remove_prefix(icon->leadingTag.size());
    }
    std::string_view rest = objective;
    return !rest.empty() && takeToken(rest).tag == Tag::WrapWidth ? rest : objective;
}

bool ObjectiveMessages::queue(ObjectiveSlot slot, std::string_view objective, Milliseconds duration,
                              const HudPalette& palette) {
    TimedText text(objectiveMarkup(slot, objective, palette));
    if (showing() && queue_.front().text.markup() == text.markup()) {
        return true;
    }
    if (queue_.size() >= capacity) {
        return false;
    }
    if (showing()) {
        queue_.erase(queue_.begin());
    }
    queue_.push_back({slot, std::string(objective), std::move(text), duration + objectiveFade, std::nullopt});
    return true;
}

void ObjectiveMessages::remove(ObjectiveSlot slot, std::string_view objective) {
    std::erase_if(queue_,
                  [&](const Message& message) { return message.slot == slot && message.objective == objective; });
}

void ObjectiveMessages::update(const TextTick& tick, Cues& cues) {
    if (queue_.empty()) {
        return;
    }
    Message& message = queue_.front();
    message.steps = message.steps ? *message.steps + (tick.frozen ? 0 : 1) : 0;
    if (tick.visible && !message.text.seen()) {
        cues.play(cue::objective);
    }
    message.text.update(tick, cues);
    if (message.text.expired() || millisecondsAfter(*message.steps) >= message.lifetime) {
        queue_.erase(queue_.begin());
    }
}

float ObjectiveMessages::draw(Canvas& canvas, const HudLayout& layout) const {
    if (!showing()) {
        return 0;
    }
    const Message& message = queue_.front();
    const auto left = static_cast<float>(message.lifetime - millisecondsAfter(*message.steps));
    const TextStyle style{.wrapWidth = layout.splitScreen || layout.armies ? 0.52F : 0.7F,
                          .opacity = std::min(left / objectiveFade, 1.0F)};
    const Painter painter(canvas, "objective", layout.splitScreen ? Anchor::Middle : Anchor::Left);
    const TextLayout& text = painter.layOut(message.text.markup(), message.text.faded(style));
    // Centred on its y, but a long message grows upward and stays on screen.
    const float y = std::min(0.88F - text.bounds().centre().y, 1 - text.bounds().bottom());
    painter.text(text, {layout.splitScreen ? 0.245F : 0.025F, y});
    return text.bounds().height;
}

} // namespace stillwell::ui
