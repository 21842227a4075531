#include "ui/hud/health_rings.h"

namespace stillwell::ui {

void HealthRings::update(const HudPlayer& player, const Pad& pad) {
    constexpr float lowHealth = 0.2F;
    if (pad.pressed(Select)) {
        call();
    }
    const bool wanted = holdSteps_ > 0 || player.fighting || player.health <= lowHealth;
    holdSteps_ = std::max(holdSteps_ - 1, 0);
    fadeSteps_ = std::clamp(fadeSteps_ + (wanted ? 1 : -1), 0, fadeLength);
}

} // namespace stillwell::ui
