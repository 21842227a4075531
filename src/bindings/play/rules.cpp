// The `Cfg` calls that set a tunable or a rule of the level.
#include "bindings/play/play_bindings.h"

namespace stillwell::bindings {
namespace {

/// Sets each in turn, and stops at the first that is refused.
Result<> tune(Game& game, std::initializer_list<std::pair<std::string_view, double>> settings) {
    Result<> outcome;
    for (const auto& setting : settings) {
        outcome = outcome.and_then([&] { return sim::setTunable(game.world.tunables, setting.first, setting.second); });
    }
    return outcome;
}

Result<> tuneRunThreshold(Game& game, float /*unused*/, float travel) {
    return tune(game, {{"Movement/Run threshold", travel}});
}

Result<> tuneHeldFrames(Game& game, std::uint32_t frames) {
    return tune(game, {{"Combat/History hold", std::clamp(frames, 2U, 7U)}});
}

Result<> tunePowerEndurance(Game& game, float share) {
    return tune(game, {{"Combat/Power endurance", share}});
}

Result<> tuneRagePoints(Game& game, float cap, float under, float over) {
    return tune(game, {{"Combat/Rage points cap", std::trunc(cap)},
                       {"Combat/Rage factor under cap", under},
                       {"Combat/Rage factor over cap", over}});
}

Result<> tuneButtonMash(Game& game, std::int32_t decay, std::int32_t gain, std::int32_t target) {
    return tune(game, {{"Combat/Button mash decay", decay},
                       {"Combat/Button mash gain", gain},
                       {"Combat/Button mash target", target}});
}

void tuneTurnLimits(Game& game, float /*unknown*/, float sprinting, float running, float jogging, float walking,
                    float inStance) {
    sim::Tunables& tunables = game.world.tunables;
    const auto limit = [](float& tunable, float degrees) {
        tunable = degrees >= 0 && degrees < 90 ? degrees : tunable;
    };
    limit(tunables.turnSprinting, sprinting);
    limit(tunables.turnRunning, running);
    limit(tunables.turnJogging, jogging);
    limit(tunables.turnWalking, walking);
    limit(tunables.turnInStance, inStance);
}

Result<> tuneTurnEase(Game& game, bool /*first*/, bool /*second*/, float ease, float carry) {
    return tune(game, {{"Movement/Turn ease", ease}, {"Movement/Turn carry", carry}});
}

Result<> tunePowerDrain(Game& game, std::uint32_t /*blocking*/, std::uint32_t holding, std::uint32_t /*mounting*/,
                        std::uint32_t /*dragging*/, std::uint32_t /*unknown*/) {
    return tune(game, {{"Combat/Power drain", holding}});
}

Result<> tuneMugging(Game& game, std::uint32_t, std::uint32_t, std::uint32_t, std::uint32_t required,
                     std::uint32_t period, std::uint32_t failTime, float tolerance, float, std::uint32_t, std::uint32_t,
                     std::uint32_t set) {
    constexpr std::uint32_t muggingSets = 3;
    const sim::Tunables& usual = game.start->world.tunables;
    const auto given = [&](double value, double otherwise) { return required != 0 ? value : otherwise; };
    if (set >= muggingSets) {
        return {};
    }
    return tune(game, {{"Combat/Mugging required", given(required, usual.mugRequired)},
                       {"Combat/Mugging period", given(period, usual.mugPeriod)},
                       {"Combat/Mugging fail time", given(failTime, usual.mugFailTime)},
                       {"Combat/Mugging tolerance", given(tolerance, usual.mugTolerance)}});
}

Result<> setAttackDelay(Game& game, std::int32_t kind, std::int32_t milliseconds) {
    constexpr int aMinute = 60'000;
    if (kind < 0 || kind >= AttackTable::size) {
        return fail("there is no attack {}; they run from 0 to {}", kind, AttackTable::size - 1);
    }
    game.world.rules.attackDelays[static_cast<AttackKind>(kind)] = std::clamp(milliseconds, 0, aMinute);
    return {};
}

void setActionReach(Game& game, std::uint32_t action, float metres) {
    enum Action : std::uint8_t { Uncuff = 0, Use = 1, StealStereo = 3 };
    constexpr float furthest = 20;
    sim::Rules& rules = game.world.rules;
    const float reach = within(metres, 0, furthest);
    switch (action) {
    case Uncuff: rules.uncuffReach = reach; break;
    case Use: rules.useReach = reach; break;
    case StealStereo: rules.stereoReach = reach; break;
    default: break;
    }
}

void allowPlayerMugging(Game& game, bool allowed) {
    game.world.rules.playerMugging = allowed;
}

void allowJoining(Game& game, bool allowed) {
    game.script.play.joiningAllowed = allowed;
}

void showSubtitles(Game& game, bool shown) {
    game.profiles.active.options.subtitles = shown;
}

} // namespace

void bindRules(BindingTable& table) {
    table.bind("CfgStickDeflection", &tuneRunThreshold);
    table.bind("CfgButtonHeldFrames", &tuneHeldFrames);
    table.bind("CfgPowerEndurance", &tunePowerEndurance);
    table.bind("CfgRagePoints", &tuneRagePoints);
    table.bind("CfgButtonMash", &tuneButtonMash);
    table.bind("CfgSetTurnRates", &tuneTurnLimits);
    table.bind("CfgTurnRate", &tuneTurnEase, Status::Partial);
    table.bind("CfgBurnRates", &tunePowerDrain, Status::Partial);
    table.bind("SetInterrogateParam", &tuneMugging, Status::Partial);
    table.bind("CfgAttackDelay", &setAttackDelay);
    table.bind("CfgActionDistance", &setActionReach);
    table.bind("CfgPlayerMugging", &allowPlayerMugging);
    table.bind("CfgMultiplayerJoin", &allowJoining);
    table.bind("CfgSubtitles", &showSubtitles);
}

} // namespace stillwell::bindings
