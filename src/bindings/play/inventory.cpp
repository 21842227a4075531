#include "bindings/play/declaring.h"
#include "bindings/play/objects.h"
#include "bindings/play/play_bindings.h"
#include "game/script/watchers.h"
#include "sim/objects/items.h"

namespace stillwell::bindings {
namespace {

constexpr int flashItem = 1;
constexpr int moneyItem = 2;
constexpr int sprayItem = 3;
constexpr int keyItem = 6;
constexpr int mostOfAnItem = 9;
constexpr int mostMoneyWaiting = 1'000'000; ///< For a player who has no human yet.
constexpr int mostCarried = 999;

std::optional<ItemKind> kindOfInventoryItem(int item) {
    for (const ItemKind kind : {ItemKind::Money, ItemKind::Flash, ItemKind::Spray}) {
        if (game::inventoryIdOf(kind) == item) {
            return kind;
        }
    }
    return std::nullopt;
}

/// Null if there is no such item or player. These bindings count players from 1.
template <typename AnyGame>
auto stockOf(AnyGame& game, int item, int player) -> decltype(&game.world.players[0].flash) {
    if (player < 1 || player > portCount || item < 0 || item >= game::PlayHooks::itemCount) {
        return nullptr;
    }
    auto* human = game.world.playerHuman(player - 1);
    if (human == nullptr) {
        return &game.script.play.missionItems[player - 1][item];
    }
    auto& pockets = game.world.players[human->port];
    switch (item) {
    case flashItem: return &pockets.flash;
    case moneyItem: return &human->money;
    case sprayItem: return &pockets.spray;
    case keyItem: return &pockets.keys;
    default: return &game.script.play.missionItems[human->port][item];
    }
}

int numberHeld(const Game& game, std::int32_t item, std::int32_t player) {
    const int* stock = stockOf(game, item, player);
    return stock != nullptr ? *stock : 0;
}

bool holdsItem(const Game& game, std::int32_t item, std::int32_t player) {
    return numberHeld(game, item, player) > 0;
}

Result<> giveItem(Game& game, std::int32_t item, std::int32_t count, std::int32_t player) {
    int* stock = stockOf(game, item, player);
    if (stock == nullptr) {
        return fail("there is no item {} or no player {}; items run from 0 to 22, and players from 1", item, player);
    }
    Human* human = game.world.playerHuman(player - 1);
    if (const auto kind = kindOfInventoryItem(item); kind && human != nullptr) {
        sim::addToPockets(game.world, *human, *kind, count);
    } else {
        const int most = item == moneyItem   ? mostMoneyWaiting
                         : item == flashItem ? sim::Player::mostFlash
                                             : mostOfAnItem;
        *stock = static_cast<int>(std::clamp<std::int64_t>(std::int64_t{*stock} + count, 0, most));
    }
    return {};
}

template <int Item>
int numberOf(const Game& game, std::int32_t player) {
    return numberHeld(game, Item, player);
}

template <int Item>
Result<> giveSome(Game& game, std::int32_t count, std::int32_t player) {
    return giveItem(game, Item, count, player);
}

template <int Item>
Result<> setNumberOf(Game& game, std::int32_t count, std::int32_t player) {
    return giveItem(game, Item, std::max(count, 0) - numberHeld(game, Item, player), player);
}

Result<> takeMoney(Game& game, std::int32_t dollars, std::int32_t player) {
    return giveItem(game, moneyItem, -std::max(dollars, 0), player);
}

void setCarriedMoney(Game& /*game*/, Human& human, std::int32_t dollars) {
    human.money = std::clamp(dollars, 0, mostCarried);
}

void emptyPocket(Game& /*game*/, Human& human) {
    human.pocket = {};
}

Result<> fillPocket(Game& /*game*/, Human& human, std::int32_t item, std::int32_t count) {
    const auto kind = kindOfInventoryItem(item);
    if (!kind && item != 0) {
        return fail("a pocket holds flash (1), money (2) or spray (3), not item {}", item);
    }
    human.pocket = {kind.value_or(ItemKind::Money), static_cast<std::uint8_t>(kind ? std::clamp(count, 0, 255) : 0)};
    return {};
}

Result<> setCarriedItem(Game& game, Human& human, std::string_view type) {
    const auto kind = itemKindOfType(game, type);
    if (!kind && type != "none") {
        return fail("there is no item called '{}'", type);
    }
    human.pocket = kind ? sim::Pocket{*kind, 1} : sim::Pocket{};
    return {};
}

Result<Handle> placeInHand(Game& game, Human& human, std::string_view type) {
    game.charge(placementCost);
    const auto kind = itemKindOfType(game, type);
    if (!kind || sim::rulesOf(*kind).hits == 0) {
        return fail("there is no weapon called '{}'; try bat, pipe, bottle or cinder_block", type);
    }
    if (human.item != Handle::None) {
        return Handle::None;
    }
    return sim::addItem(game.world, {{"", human.position}, *kind}).map([&](Handle item) {
        sim::putInHand(game.world, human, *game.world.find<sim::Item>(item));
        return recordObject(game, item, type);
    });
}

void dropWeapon(Game& game, Human& human) {
    sim::dropItem(game.world, human);
}

Result<> definePickUp(Game& game, std::string_view type, std::int32_t item, std::int32_t /*count*/,
                      std::string_view /*sound*/, std::uint32_t /*duration*/) {
    const auto kind = kindOfInventoryItem(item);
    return kind ? define(game.catalogue.definitions.pickUps, type, *kind) : Result<>{};
}

void allowPickUps(Game& game, bool allowed) {
    game.world.rules.pickUps = allowed;
}

} // namespace

void bindInventory(BindingTable& table) {
    table.bind("InvNumberOf", &numberHeld);
    table.bind("InvPlayerHasItem", &holdsItem);
    table.bind("InvGiveItem", &giveItem);
    table.bind("InvGetMoney", &numberOf<moneyItem>);
    table.bind("InvSetMoney", &setNumberOf<moneyItem>);
    table.bind("GiveMoney", &giveSome<moneyItem>);
    table.bind("TakeMoney", &takeMoney);
    table.bind("InvNumberRevives", &numberOf<flashItem>);
    table.bind("InvGiveRevive", &giveSome<flashItem>);
    table.bind("InvGetSpraycanCharges", &numberOf<sprayItem>);
    table.bind("InvSetSpraycanCharges", &setNumberOf<sprayItem>);
    table.bind("InvNumberSkeletonKeys", &numberOf<keyItem>);
    table.bind("InvGiveSkeletonKey", &giveSome<keyItem>);
    table.bind("HuSetMoney", on<setCarriedMoney>);
    table.bind("GangSetMoney", on<members<setCarriedMoney>>);
    table.bind("HuPutItemInPocket", on<fillPocket>, Status::Partial);
    table.bind("HuRemoveItemInPocket", on<emptyPocket>);
    table.bind("HuSetCarriedItem", on<setCarriedItem>);
    table.bind("HuPlaceItemInHand", on<placeInHand>);
    table.bind("HuDropWeapon", on<dropWeapon>);
    table.bind("CfgInventoryItem", &definePickUp, Status::Partial);
    table.bind("CfgPowerupPickup", &allowPickUps);
    table.bind("CfgInventoryCallback", &setHook<&game::PlayHooks::onPickUp>);
    table.bind("CfgMoneyCallback", &setHook<&game::PlayHooks::onMoney>);
}

} // namespace stillwell::bindings
