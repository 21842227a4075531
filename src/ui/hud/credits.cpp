#include "ui/hud/credits.h"

#include "ui/hud/hud_look.h"

namespace stillwell::ui {
namespace {

constexpr float creditsEnterAt = 1.1F;
constexpr float creditsLeaveAt = -0.1F;
constexpr float creditsRisePerStep = 0.0025F;

float creditScale(CreditStyle style) {
    return style == CreditStyle::Heading ? 1.8F : 0.9F;
}

} // namespace

void Credits::load() {
    if (loaded_) {
        *this = {};
    }
    loaded_ = true;
}

bool Credits::add(CreditStyle style, std::string_view role, std::string_view name) {
    if (lines_.size() >= capacity) {
        return false;
    }
    Line line{style, std::string(role), std::string(name)};
    if (!lines_.empty()) {
        const Line& above = lines_.back();
        line.repeatsRole = style == CreditStyle::RoleAndName && above.style == style && above.role == role;
        line.below =
            above.below + linePitch * (creditScale(above.style) + creditScale(style)) / 2 + gapBetween(above, line);
    }
    lines_.push_back(std::move(line));
    return true;
}

bool Credits::update() {
    if (!rolling_) {
        return false;
    }
    ++steps_;
    if (!lines_.empty() && heightOf(lines_.back()) >= creditsLeaveAt) {
        return false;
    }
    *this = {};
    return true;
}

void Credits::draw(Canvas& canvas) const {
    // Lines fade in and out at the screen's edges, since a tall window shows what lies past them.
    constexpr float edgeFade = 0.05F;
    constexpr float gutter = 0.01F;
    for (const Line& line : std::span(lines_).first(rolling_ ? lines_.size() : 0)) {
        const float y = heightOf(line);
        const float opacity = bounded(std::min(creditsEnterAt - y, y - creditsLeaveAt) / edgeFade - 0.5F);
        if (opacity == 0) {
            continue;
        }
        const Painter painter = Painter(canvas, "credits", Anchor::Middle).faded(opacity);
        const float scale = creditScale(line.style);
        if (line.style == CreditStyle::RoleAndName) {
            painter.text(line.repeatsRole ? std::string_view() : line.role, {0.5F - gutter, y},
                         {.scale = scale, .align = Align::Right});
            painter.text(line.name, {0.5F + gutter, y}, {.scale = scale});
        } else {
            const Typeface typeface = line.style == CreditStyle::Text ? Typeface::Small : Typeface::Big;
            drawFormatted(painter, {0.5F, y}, {.scale = scale, .align = Align::Centre, .typeface = typeface}, "{}{}{}",
                          line.role, line.name.empty() ? "" : gapAfter(line.role), line.name);
        }
    }
}

float Credits::gapBetween(const Line& above, const Line& line) {
    if (above.style == CreditStyle::Heading) {
        return 0.05F;
    }
    if (above.style != CreditStyle::Subheading &&
        (line.style == CreditStyle::Heading || line.style == CreditStyle::Subheading)) {
        return 0.08F;
    }
    return above.repeatsRole && !line.repeatsRole ? 0.04F : 0;
}

float Credits::heightOf(const Line& line) const {
    return creditsEnterAt + line.below - creditsRisePerStep * static_cast<float>(steps_);
}

} // namespace stillwell::ui
