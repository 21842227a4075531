#include "bindings/play/play_bindings.h"
#include "sim/ai/senses.h"
#include "sim/entities.h"
#include "sim/objects/items.h"

namespace stillwell::bindings {
namespace {

constexpr int noGang = 65535;

bool isAlive(const Game& /*game*/, const Human& human) {
    return human.inAction();
}

bool isDead(const Game& game, Handle handle) {
    const auto* human = game.world.find<Human>(handle);
    return human == nullptr || human->health <= 0;
}

bool isAPlayer(const Game& /*game*/, const Human& human) {
    return human.isPlayer();
}

template <typename State>
bool isInState(const Game& /*game*/, const Human& human) {
    return human.is<State>();
}

bool isProne(const Game& /*game*/, const Human& human) {
    return human.lying();
}

bool isBeingMugged(const Game& game, const Human& human) {
    return std::ranges::any_of(game.world.players, [&](const sim::Player& player) {
        return player.game && std::holds_alternative<sim::Mugging>(player.game->rules) &&
               player.game->object == human.handle;
    });
}

bool isTagging(const Game& /*game*/, const Human& human) {
    return human.is<sim::Working, sim::Posing>() && human.animation.clip == ClipId::Tag;
}

bool isBusy(const Game& /*game*/, const Human& human) {
    return !human.is<sim::OnFoot, sim::Attacking, sim::Blocking, sim::Ducking>();
}

bool hasAttackers(const Game& game, const Human& human) {
    return std::ranges::any_of(human.attackers, [&](Handle handle) {
        const auto* attacker = game.world.find<Human>(handle);
        return attacker != nullptr && attacker->target == human.handle && attacker->inAction();
    });
}

bool isInCombat(const Game& game, const Human& human) {
    return hasAttackers(game, human) || game.world.find<Human>(human.target) != nullptr;
}

bool sees(const Game& game, const Human& human, Handle target) {
    constexpr std::size_t rayCost = 100;
    game.charge(rayCost);
    const auto position = sim::positionOf(game.world, target);
    return position && sim::canSee(game.world, human, *position);
}

int characterTypeOf(const Game& game, const Human& human) {
    return game.world.typeOf(human).id;
}

int gangOfHuman(const Game& game, Handle handle) {
    const auto* human = game.world.find<Human>(handle);
    return human != nullptr ? human->gang : noGang;
}

int gangKindOfHuman(const Game& game, Handle handle) {
    const auto* human = game.world.find<Human>(handle);
    const int kind = human != nullptr ? game.world.gangs[human->gang].kind : -1;
    return kind >= 0 ? kind : noGang;
}

float compassHeadingOf(const Game& /*game*/, const Human& human) {
    return toDegrees(human.heading) + (human.heading < 0 ? 360.0F : 0.0F);
}

double healthPercentOf(const Game& /*game*/, const Human& human) {
    return 100.0 * human.health / human.maxHealth;
}

int moneyCarriedBy(const Game& /*game*/, const Human& human) {
    return human.money;
}

Vec3 feetOf(const Game& /*game*/, const Human& human) {
    return human.position;
}

Handle heldObjectOf(const Game& /*game*/, const Human& human) {
    return human.item;
}

int heldKindOf(const Game& game, const Human& human) {
    // By ItemKind. A pipe counts as a bat, and a cinder block has no published number.
    constexpr std::array<int, itemNames.size()> kinds{0, 0, 16, 3, 3, 4, 1};
    const auto* item = game.world.find<sim::Item>(human.item);
    return item != nullptr ? kinds[static_cast<std::size_t>(item->kind)] : 0;
}

double hudOf(const Game& game, Handle handle) {
    const auto* human = game.world.find<Human>(handle);
    return human != nullptr && human->isPlayer() ? human->port : static_cast<double>(Handle::None);
}

Handle humanAt(const Game& game, std::int32_t index) {
    return index >= 0 && index < std::ssize(game.world.humans) ? game.world.humans[index].handle : Handle::None;
}

Handle humanOfPlayer(const Game& game, std::uint32_t player) {
    return player < portCount ? game.world.players[player].human : Handle::None;
}

Handle humanNamed(const Game& game, std::string_view name) {
    game.charge(game.world.humans.size());
    const auto found = std::ranges::find(game.world.humans, name, &Human::name);
    return found != game.world.humans.end() ? found->handle : Handle::None;
}

Result<float> distanceBetween(const Game& game, Handle first, Handle second) {
    const auto from = sim::positionOf(game.world, first);
    const auto to = sim::positionOf(game.world, second);
    if (!from || !to) {
        return staleHandle(from ? second : first);
    }
    return glm::distance(*from, *to);
}

} // namespace

void bindHumanQueries(BindingTable& table) {
    table.bind("HuIsAlive", ask<isAlive>);
    table.bind("HuIsDead", &isDead);
    table.bind("HuIsAPlayer", ask<isAPlayer>);
    table.bind("HuIsArrested", ask<isInState<sim::Cuffed>>);
    table.bind("HuIsGrabbed", ask<isInState<sim::Held>>);
    table.bind("HuIsProne", ask<isProne>);
    table.bind("HuIsMugged", ask<isBeingMugged>);
    table.bind("HuIsTagging", ask<isTagging>);
    table.bind("HuAreActionsBlocked", ask<isBusy>);
    table.bind("HuInCombat", ask<isInCombat>);
    table.bind("BrHasAttackers", ask<hasAttackers>);
    table.bind("HuCanSee", ask<sees>);
    table.bind("HuGetCharType", ask<characterTypeOf>);
    table.bind("HuGetGang", &gangOfHuman);
    table.bind("HuGetGangType", &gangKindOfHuman);
    table.bind("HuGetHeading", ask<compassHeadingOf>);
    table.bind("HuGetHealthPercent", ask<healthPercentOf>);
    table.bind("HuGetMoney", ask<moneyCarriedBy>);
    table.bind("HuGetPosition", ask<feetOf>);
    table.bind("HuGetHeldObject", ask<heldObjectOf>);
    table.bind("HuWhatAmIHolding", ask<heldKindOf>);
    table.bind("HuGetHUD", &hudOf);
    table.bind("HuGet", &humanAt);
    table.bind("HuGetPlayer", &humanOfPlayer);
    table.bind("HuFind", &humanNamed);
    table.bind("IsAHuman", &exists);
    table.bind("GetDistanceTweenHumans", &distanceBetween);
}

} // namespace stillwell::bindings
