#pragma once

#include "assets/level.h"
#include "base/hasher.h"
#include "ui/menus/rumble_intro.h"

#include <memory>
#include <optional>

namespace stillwell::game {

constexpr int firstArmiesLevel = 60;
constexpr int hubLevel = 95;
constexpr int frontEndLevel = 100;

constexpr bool isArmiesLevel(int number) {
    return number >= firstArmiesLevel && number < firstArmiesLevel + 10;
}

enum class LevelOutcome : std::uint8_t { Playing, Failed, Completed, Leaving };

/// What a level's screens and ending keep between steps. Every load starts it afresh.
struct LevelRun {
    int endCountdown = 0; ///< Steps from a failure or a win to its screen.
    bool failsWhenBeaten = true;
    bool wantsOptions = false; ///< The pause menu is to open, on its Options.
    bool viewsMerged = false;  ///< Two players stand close enough to share player 1's view.
    std::int64_t steps = 0;
    std::optional<ui::RumbleIntro> rumbleIntro;
    std::string onRumbleIntroDone;
    std::string subtitle;
    Milliseconds subtitleEnd = 0;
    STILLWELL_FIELDS(endCountdown, failsWhenBeaten, wantsOptions, viewsMerged, steps, rumbleIntro, onRumbleIntroDone,
                     subtitle, subtitleEnd)
};

struct LevelState {
    std::string name;
    int number = 0;     ///< The N of "levelN"; 0 for a sandbox.
    std::string chosen; ///< The one to load next.
    int checkpoint = 1;
    LevelOutcome outcome = LevelOutcome::Playing;
    std::uint32_t loads = 0;
    std::string onRetry; ///< Called in place of a reload, when a failed mission is retried.
    LevelRun run;
    std::shared_ptr<const Level> asset;
    std::uint64_t groundHash = 0; ///< Of the asset's collision.

    /// A level counts by what it is, not by its name, which may be a path on one machine.
    void hashInto(Hasher& hasher) const {
        const std::string_view next = chosen == name ? std::string_view() : chosen;
        hasher.add(std::tie(groundHash, number, next, checkpoint, outcome, loads, onRetry, run));
    }

    [[nodiscard]] bool isSandbox() const { return number == 0; }
    [[nodiscard]] bool isArmies() const { return isArmiesLevel(number); }
    [[nodiscard]] bool isHub() const { return number == hubLevel; }
    [[nodiscard]] bool isFrontEnd() const { return number == frontEndLevel; }
    [[nodiscard]] bool isRumble() const { return number >= frontEndLevel; }
};

} // namespace stillwell::game
