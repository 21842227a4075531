#include "game/hud/prompts.h"

namespace stillwell::game {
namespace {

const UsePrompt* usePromptOf(const Game& game, int port) {
    const sim::Prompt& prompt = game.world.players[port].prompt;
    const auto& usePrompts = game.script.hud.usePrompts;
    const auto found = prompt.kind == sim::PromptKind::Use ? usePrompts.find(prompt.object) : usePrompts.end();
    return found == usePrompts.end() ? nullptr : &found->second;
}

std::string_view pickUpText(const sim::Item* item) {
    // By ItemKind.
    constexpr std::array<std::string_view, itemNames.size()> texts{
        "<T> Pick up the money", "<T> Pick up the flash",  "<T> Pick up the spray paint",  "<T> Pick up the bat",
        "<T> Pick up the pipe",  "<T> Pick up the bottle", "<T> Pick up the cinder block", "<T> Put on the hat"};
    return item != nullptr ? texts[static_cast<std::size_t>(item->kind)] : "";
}

} // namespace

std::string_view promptText(const Game& game, int port) {
    using enum sim::PromptKind;
    const sim::Prompt& prompt = game.world.players[port].prompt;
    const UsePrompt* use = usePromptOf(game, port);
    if (const sim::Human* human = game.world.playerHuman(port);
        human != nullptr && human->is<sim::Held>() && human->health > 0 && !human->traits.neverEscapes) {
        return "<S> Struggle   <O> Break free";
    }
    switch (prompt.kind) {
    case Mug: return "<T> Mug";
    case Revive: return "<T> Revive with flash";
    case Use: return use != nullptr ? std::string_view(use->text) : "";
    case Uncuff: return "<T> Break the cuffs";
    case StealStereo: return "<T> Steal the stereo";
    case Tag: return "<T> Spray a tag";
    case PickUp: return pickUpText(game.world.find<sim::Item>(prompt.object));
    case OpenDoor: return "<T> Open the door";
    case CloseDoor: return "<T> Close the door";
    case SwapWeapons: return "<T> Swap weapons";
    case Respawn: return "<T> Start over";
    case None: break;
    }
    return {};
}

void offerUseHints(Game& game) {
    constexpr std::uint32_t useHintPriority = 0;
    auto& offered = game.script.hud.offeredHints;
    for (int port = 0; port < portCount; ++port) {
        const UsePrompt* use = usePromptOf(game, port);
        const std::string_view hint = use != nullptr ? std::string_view(use->hint) : "";
        if (hint == offered[port]) {
            continue;
        }
        // Two players at one object share its hint.
        const std::string& others = offered[1 - port];
        if (!offered[port].empty() && offered[port] != others) {
            game.hud.hints.withdraw(offered[port], game.cues);
        }
        if (!hint.empty() && hint != others) {
            game.hud.hints.queue(hint, useHintPriority, game.cues);
        }
        offered[port] = hint;
    }
}

} // namespace stillwell::game
