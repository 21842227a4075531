#include "pages/hud_setters.h"

#include "base/hasher.h"

namespace stillwell::pages {
namespace {

using game::Game;
using ui::PlayerHud;

template <typename... Fields>
std::uint64_t hashOfAll(const Fields&... fields) {
    Hasher hasher;
    (hasher.add(fields), ...);
    return hasher.value();
}

/// A part that each player has, with what else decides its look.
template <typename Part, typename... Shared>
std::uint64_t hashOfBoth(const Game& game, Part PlayerHud::* part, const Shared&... shared) {
    return hashOfAll(game.hud.players[0].*part, game.hud.players[1].*part, shared...);
}

template <auto Field>
std::uint64_t hashOfField(const Game& game) {
    return hashOf(game.hud.*Field);
}

struct WatchedPart {
    std::string_view name;
    std::uint64_t (*state)(const Game&);
};

/// The first three are messages, which come and go.
constexpr auto watchedParts = std::to_array<WatchedPart>({
    {"objective", hashOfField<&ui::Hud::objectiveMessages>},
    {"announcement", hashOfField<&ui::Hud::announcements>},
    {"hint", hashOfField<&ui::Hud::hints>},
    {"panel", [](const Game& g) { return hashOfBoth(g, &PlayerHud::panel, g.hud.shown, g.script.hud.shownValues); }},
    {"radar",
     [](const Game& g) {
         return g.hud.radars.visitFields(
             [](const ui::Blips& /*blips*/, const auto&... own) { return hashOfAll(own...); });
     }},
    {"blip", [](const Game& g) { return hashOf(g.hud.radars.blips); }},
    {"counter", hashOfField<&ui::Hud::counters>},
    {"bar", hashOfField<&ui::Hud::bars>},
    {"gauge", hashOfField<&ui::Hud::chaseGauge>},
    {"chase", hashOfField<&ui::Hud::chaseDial>},
    {"scoreboard", hashOfField<&ui::Hud::scoreboard>},
    {"stopwatch", hashOfField<&ui::Hud::stopwatch>},
    {"tally", [](const Game& g) { return hashOfBoth(g, &PlayerHud::tally, g.hud.sharedTally); }},
    {"arrow", hashOfField<&ui::Hud::arrow>},
    {"prompt",
     [](const Game& g) { return hashOfBoth(g, &PlayerHud::prompt, g.hud.promptsAtTheTop, g.script.hud.usePrompts); }},
    {"war-commands", [](const Game& g) { return hashOfBoth(g, &PlayerHud::warCommands); }},
    {"camera-icon", [](const Game& g) { return hashOfBoth(g, &PlayerHud::cameraIcon); }},
    {"credits", hashOfField<&ui::Hud::credits>},
    {"armies", hashOfField<&ui::Hud::armies>},
    {"rumble-intro", [](const Game& g) { return hashOf(g.level.run.rumbleIntro); }},
    {"fade", [](const Game& g) { return hashOf(g.hud.screen.fade); }},
    {"letterbox", [](const Game& g) { return hashOf(g.hud.screen.letterbox); }},
});

constexpr auto watchedNames = [] {
    std::array<std::string_view, watchedParts.size()> names;
    std::ranges::transform(watchedParts, names.begin(), &WatchedPart::name);
    return names;
}();

} // namespace

std::span<const std::string_view> HudSetters::parts() {
    return watchedNames;
}

HudSetters::HudSetters() : setters_(watchedParts.size()) {}

void HudSetters::beforeCall(const Game& game) {
    for (std::size_t part = 0; part < watchedParts.size(); ++part) {
        setters_[part].state = watchedParts[part].state(game);
    }
}

bool HudSetters::afterCall(const Game& game, const std::function<std::string()>& describe) {
    std::string call;
    for (std::size_t part = 0; part < watchedParts.size(); ++part) {
        if (const std::uint64_t state = watchedParts[part].state(game); state != setters_[part].state) {
            if (call.empty()) {
                call = describe();
            }
            setters_[part] = {state, call, game.level.loads, game.stepCount};
        }
    }
    return !call.empty();
}

void HudSetters::afterStep(const Game& game) {
    const ui::Hud& hud = game.hud;
    const std::array gone{hud.objectiveMessages.empty(), hud.announcements.empty(), hud.hints.empty()};
    for (std::size_t part = 0; part < gone.size(); ++part) {
        if (gone[part]) {
            setters_[part].call.clear();
        }
    }
}

std::string_view HudSetters::lastCall(const Game& game, std::string_view part) const {
    const auto* found = std::ranges::find(watchedNames, part);
    if (found == watchedNames.end()) {
        return {};
    }
    const Setter& setter = setters_[found - watchedNames.begin()];
    return setter.levelLoads == game.level.loads && setter.step <= game.stepCount ? setter.call : std::string_view();
}

} // namespace stillwell::pages
