#include "pages/hud_setters.h"

#include "base/hasher.h"

#include <bit>
#include <utility>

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

constexpr std::uint32_t everyPart = (1U << watchedParts.size()) - 1;

/// Equal for calls with the same numbers and no change of the HUD between them. 0 if it has other arguments.
std::uint64_t keyOfCall(const lua::Call& call, std::uint64_t changes) {
    Hasher hasher;
    hasher.addWord(changes);
    for (const lua::Value argument : call.arguments()) {
        if (!argument.isNumber() && !argument.isNil()) {
            return 0;
        }
        hasher.addWord(argument.identity());
    }
    return hasher.value();
}

} // namespace

std::span<const std::string_view> HudSetters::parts() {
    return watchedNames;
}

HudSetters::HudSetters(const bindings::BindingTable& table) : setters_(watchedParts.size()) {
    for (const bindings::Binding& binding : table.bindings()) {
        suspects_.push_back({.ofTheHud = binding.signature.category == "hud"});
    }
}

/// Comparing the whole HUD costs more than most calls, so a busy binding is held to the parts that it is known to set.
HudSetters::PartSet HudSetters::Suspect::partsToCompare(std::int64_t step) {
    constexpr int callsOnTrial = 16;
    constexpr int spotCheckPeriod = 1009; // A prime, so that it falls on each of a step's calls in turn.
    constexpr int mostCallsInAStep = 256; // Past that it may be a runaway, which must still end soon.
    const bool onTrial = ++calls <= callsOnTrial;
    if (!onTrial && !ofTheHud && changed == 0) {
        return 0;
    }
    callsInARow = step == lastStep || step == lastStep + 1 ? callsInARow + 1 : 1;
    callsThisStep = step == lastStep ? callsThisStep + 1 : 1;
    lastStep = step;
    if (callsThisStep > mostCallsInAStep) {
        return 0;
    }
    return callsInARow <= callsOnTrial || calls % spotCheckPeriod == 0 ? everyPart : changed;
}

bool HudSetters::beforeCall(int id, const Game& game, const lua::Call& call) {
    Suspect& suspect = suspects_[id];
    suspect.compared = suspect.partsToCompare(game.stepCount);
    if (suspect.compared == 0) {
        return false;
    }
    suspect.key = keyOfCall(call, changes_);
    if (suspect.compared != everyPart && suspect.key != 0 && std::ranges::count(suspect.idleKeys, suspect.key) > 0) {
        return false;
    }
    for (PartSet left = suspect.compared; left != 0; left &= left - 1) {
        const int part = std::countr_zero(left);
        setters_[part].state = watchedParts[part].state(game);
    }
    return true;
}

void HudSetters::afterCall(int id, const Game& game, const std::function<std::string()>& describe) {
    Suspect& suspect = suspects_[id];
    for (PartSet left = suspect.compared; left != 0; left &= left - 1) {
        const int part = std::countr_zero(left);
        if (const std::uint64_t state = watchedParts[part].state(game); state != setters_[part].state) {
            setters_[part] = {state, describe(), game.level.loads, game.stepCount};
            suspect.changed |= PartSet{1} << part;
            ++changes_;
        }
    }
    // If it did change something, no later call has this key.
    std::shift_right(suspect.idleKeys.begin(), suspect.idleKeys.end(), 1);
    suspect.idleKeys.front() = suspect.key;
}

void HudSetters::afterStep(const Game& game) {
    lastStep_ = game.stepCount;
    const ui::Hud& hud = game.hud;
    const std::array gone{hud.objectiveMessages.empty(), hud.announcements.empty(), hud.hints.empty()};
    for (std::size_t part = 0; part < gone.size(); ++part) {
        if (gone[part]) {
            setters_[part].call.clear();
        }
    }
}

void HudSetters::noteJump(const Game& game) {
    const bool forward = game.stepCount > std::exchange(lastStep_, game.stepCount);
    ++changes_;
    for (Setter& setter : setters_) {
        if (forward || setter.step > game.stepCount || (setter.step == game.stepCount && !setter.call.empty())) {
            setter = {
                .call = "not known since the jump in time", .levelLoads = game.level.loads, .step = game.stepCount};
        }
    }
}

std::string_view HudSetters::lastCall(const Game& game, std::string_view part) const {
    const auto* found = std::ranges::find(watchedNames, part);
    if (found == watchedNames.end()) {
        return {};
    }
    const Setter& setter = setters_[found - watchedNames.begin()];
    return setter.levelLoads == game.level.loads ? setter.call : std::string_view();
}

} // namespace stillwell::pages
