#include "game/script/messages.h"

#include "game/script/runtime.h"
#include "sim/gangs.h"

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

constexpr int brokenMessage = 2;
constexpr int damageFromBoxMessage = 6;
constexpr int sawThePlayerMessage = 10;
constexpr int arrestMessage = 17;

template <typename Handlers, typename Key>
std::string handlerIn(const Handlers& handlers, const Key& key) {
    const auto found = handlers.find(key);
    return found != handlers.end() ? found->second : std::string();
}

std::string zoneHandler(const PlayHooks& hooks, sim::Handle object, int id) {
    const auto record = hooks.objects.find(object);
    const auto zone = record != hooks.objects.end() ? hooks.zones.find(record->second.zone) : hooks.zones.end();
    return zone != hooks.zones.end() ? handlerIn(zone->second.handlers, id) : std::string();
}

std::string gangHandler(const PlayHooks& hooks, int gang, int id) {
    const auto found = hooks.gangs.find(gang);
    return found != hooks.gangs.end() ? handlerIn(found->second.handlers, id) : std::string();
}

/// True if the handler has consumed the message.
bool tell(Game& game, std::string_view handler, int id, std::span<const lua::Value> arguments) {
    constexpr std::array consumable{0, 9, 12, 14, 15, 16};
    return game.level.outcome == LevelOutcome::Playing && fireCallback(game, handler, arguments) &&
           std::ranges::find(consumable, id) != consumable.end();
}

/// A zone's handler comes first, and then the object's own. True if either has consumed the message.
bool tellObject(Game& game, sim::Handle object, int id, std::span<const lua::Value> arguments) {
    return tell(game, zoneHandler(game.script.play, object, id), id, arguments) ||
           tell(game, handlerIn(game.script.messageHandlers, std::pair(object, id)), id, arguments);
}

/// The event names his gang, since one who fell out of the level is gone by now.
void tellGangOfKnockOut(Game& game, const sim::Event& event, int id) {
    const auto gang = static_cast<sim::GangId>(event.value);
    for (const int message : {id, brokenMessage}) {
        if (const std::string handler = gangHandler(game.script.play, gang, message); !handler.empty()) {
            const std::array<lua::Value, 3> arguments{toLua(event.subject), toLua(event.other),
                                                      sim::headCount(game.world, gang, true)};
            tell(game, handler, message, arguments);
        }
    }
}

void deliver(Game& game, const sim::Event& event, int id, std::size_t argumentCount) {
    const int value = id == arrestMessage ? static_cast<int>(event.kind == sim::EventKind::Cuffed) : event.value;
    const std::array<lua::Value, 3> all{toLua(event.subject), toLua(event.other), value};
    const auto arguments = std::span(all).first(argumentCount);
    const auto* human = game.world.find<sim::Human>(event.subject);
    const int gang = human != nullptr ? human->gang : -1;
    if (tellObject(game, event.subject, id, arguments)) {
        return;
    }
    if (event.kind == sim::EventKind::KnockedOut) {
        tellGangOfKnockOut(game, event, id);
    } else {
        tell(game, gangHandler(game.script.play, gang, id), id, arguments);
    }
}

void tellBoxesOfDamage(Game& game, const sim::Event& event) {
    // By index, since a handler may add or remove boxes.
    for (std::size_t index = 0; index < game.world.volumeBoxes.size(); ++index) {
        const sim::VolumeBox& box = game.world.volumeBoxes[index];
        const auto* attacker = game.world.find<sim::Human>(event.other);
        if (attacker != nullptr && box.trigger.enabled && box.contains(attacker->position)) {
            const std::array arguments{toLua(event.other), toLua(box.handle), toLua(event.subject)};
            tellObject(game, box.handle, damageFromBoxMessage, arguments);
        }
    }
}

} // namespace

void deliverMessages(Game& game) {
    const PlayHooks& hooks = game.script.play;
    if (game.script.messageHandlers.empty() && hooks.gangs.empty() && hooks.objects.empty()) {
        return;
    }
    for (const sim::Event& event : game.world.events) {
        if (event.kind == sim::EventKind::Spotted) {
            if (const auto* seen = game.world.find<sim::Human>(event.other); seen != nullptr && seen->isPlayer()) {
                deliver(game, event, sawThePlayerMessage, 1);
            }
        }
        if (const auto* form = std::ranges::find(messageForms, event.kind, &MessageForm::event);
            form != messageForms.end()) {
            deliver(game, event, form->id, form->argumentCount);
        }
        if (event.kind == sim::EventKind::Damaged && game.world.find<sim::Human>(event.subject) == nullptr) {
            tellBoxesOfDamage(game, event);
        }
    }
}

Result<> checkMessage(int id) {
    if (id < 0 || id >= messageCount) {
        return fail("there is no message {}; they run from 0 to {}", id, messageCount - 1);
    }
    return {};
}

} // namespace stillwell::game
