#include "game/modes/boot.h"

#include "game/levels.h"
#include "game/modes/screens.h"
#include "ui/menus/notice_screens.h"

namespace stillwell::game {
namespace {

struct LegalMode {
    static constexpr std::string_view name = "legal";
    static constexpr bool yieldsToLevelChange = true;

    std::int64_t steps = 0;
    STILLWELL_FIELDS(steps)

    static void enter(Game& game) { runPreloadScripts(game); }
    ModeResult update(Game& /*game*/) { return leaveIf(millisecondsAfter(++steps) >= ui::legalScreenTime); }
    void draw(const Game& /*game*/, ui::Canvas& canvas) const { ui::drawLegalScreen(canvas, millisecondsAfter(steps)); }
};

struct ProfileCheckMode {
    static constexpr std::string_view name = "memory-card";
    static constexpr bool yieldsToLevelChange = true;

    int damaged = 0;
    int stepsLeft = 3 * stepsPerSecond;
    STILLWELL_FIELDS(damaged, stepsLeft)

    ModeResult update(Game& /*game*/) { return leaveIf(--stepsLeft == 0); }
    void draw(const Game& /*game*/, ui::Canvas& canvas) const { ui::drawDamagedProfilesNotice(canvas, damaged); }
};

} // namespace

void pushBootScreens(Game& game) {
    if (const auto damaged = std::ranges::count(game.profiles.slots, true, &ProfileSlot::damaged); damaged > 0) {
        game.modes.push(game, ProfileCheckMode{.damaged = static_cast<int>(damaged)});
    }
    game.modes.push(game, LegalMode{});
}

} // namespace stillwell::game
