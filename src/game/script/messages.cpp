#include "game/script/messages.h"

#include "game/script/runtime.h"

namespace stillwell::game {
namespace {

struct MessageForm {
    sim::EventKind event;
    int id;
    std::size_t argumentCount; ///< Of subject, other and value.
};

constexpr auto messageForms = std::to_array<MessageForm>({
    {sim::EventKind::Used, 0, 2},
    {sim::EventKind::Damaged, 1, 3},
    {sim::EventKind::Broken, 2, 2},
    {sim::EventKind::Entered, 3, 2},
    {sim::EventKind::Left, 4, 2},
    {sim::EventKind::StillInside, 5, 2},
    {sim::EventKind::Stole, 7, 2},
    {sim::EventKind::Arrived, 8, 2},
    {sim::EventKind::Spotted, 11, 2},
    {sim::EventKind::Tagged, 14, 3},
    {sim::EventKind::Attacked, 16, 3},
    {sim::EventKind::Cuffed, 17, 3},
    {sim::EventKind::Freed, 17, 3},
    {sim::EventKind::KnockedOut, 18, 2},
    {sim::EventKind::Revived, 19, 2},
});

void deliver(Game& game, const sim::Event& event, int id, std::size_t argumentCount) {
    const auto handler = game.script.messageHandlers.find({event.subject, id});
    if (handler != game.script.messageHandlers.end() && game.level.outcome == LevelOutcome::Playing) {
        const std::array<lua::Value, 3> arguments{toLua(event.subject), toLua(event.other), event.value};
        fireCallback(game, handler->second, std::span(arguments).first(argumentCount));
    }
}

} // namespace

void deliverMessages(Game& game) {
    constexpr int sawThePlayer = 10;
    if (game.script.messageHandlers.empty()) {
        return;
    }
    for (const sim::Event& event : game.world.events) {
        if (event.kind == sim::EventKind::Spotted) {
            if (const auto* seen = game.world.find<sim::Human>(event.other); seen != nullptr && seen->isPlayer()) {
                deliver(game, event, sawThePlayer, 1);
            }
        }
        if (const auto* form = std::ranges::find(messageForms, event.kind, &MessageForm::event);
            form != messageForms.end()) {
            deliver(game, event, form->id, form->argumentCount);
        }
    }
}

} // namespace stillwell::game
