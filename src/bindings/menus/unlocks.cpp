#include "game/progress/unlocks.h"
#include "bindings/menus/topics.h"

namespace stillwell::bindings {
namespace {

using game::Unlockable;
using IndexTable = std::array<int, 32>;

constexpr int mostUnlockables = game::Profile::mostUnlockables;

void resetUnlockables(Game& game) {
    game.catalogue.unlockables.clear();
}

Result<> setUnlockableCount(Game& game, std::uint32_t count) {
    if (count > mostUnlockables) {
        return fail("there is room for {} unlockables, and not for {}", mostUnlockables, count);
    }
    game.catalogue.unlockables.resize(std::max<std::size_t>(game.catalogue.unlockables.size(), count));
    return {};
}

Result<> setUnlockable(Game& game, std::int32_t index, std::uint32_t level, std::uint32_t group, std::uint32_t item,
                       std::uint32_t type, std::uint32_t extra, std::uint32_t data) {
    if (index < 0 || index >= mostUnlockables) {
        return fail("there is no unlockable {}; they run from 0 to {}", index, mostUnlockables - 1);
    }
    const auto byte = [](std::uint32_t number) { return static_cast<std::uint8_t>(number); };
    return setUnlockableCount(game, index + 1).map([&] {
        game.catalogue.unlockables[index] = {
            true, byte(level), byte(group), byte(item), game::UnlockType{byte(type)}, static_cast<std::uint16_t>(extra),
            data};
    });
}

void openRecord(game::Profile& profile, int index) {
    if (profile.unlocked.insert(index).second) {
        profile.unseen.insert(index);
    }
}

void unlock(Game& game, std::uint32_t level, std::uint32_t group, std::uint32_t item) {
    for (const int index : game::findUnlockables(game, [&](const Unlockable& record) {
             return record.level == level && record.group == group && record.item == item;
         })) {
        openRecord(game.profiles.active, index);
    }
}

void unlockAll(Game& game, bool unlocked) {
    constexpr std::uint32_t fortune = 1'000'000;
    constexpr std::size_t costOfEach = 120;
    game.charge(mostUnlockables * costOfEach);
    game::Profile& profile = game.profiles.active;
    profile.unlocked.clear();
    profile.unseen.clear();
    for (int index = 0; unlocked && index < mostUnlockables; ++index) {
        openRecord(profile, index);
    }
    profile.bank = fortune;
}

std::vector<int> unlockablesOfType(const Game& game, std::uint32_t type) {
    return game::findUnlockables(
        game, [&](const Unlockable& record) { return static_cast<std::uint32_t>(record.type) == type; });
}

void fillIndices(IndexTable& table, const std::vector<int>& indices) {
    table.fill(-1);
    std::copy_n(indices.begin(), std::min(indices.size(), table.size()), table.begin());
}

void listByGroup(const Game& game, std::uint32_t level, std::uint32_t group, IndexTable& table) {
    fillIndices(table, game::findUnlockables(game, [&](const Unlockable& record) {
                    return record.level == level && record.group == group;
                }));
}

void listByType(const Game& game, std::uint32_t type, IndexTable& table) {
    fillIndices(table, unlockablesOfType(game, type));
}

bool isDataUnlocked(const Game& game, std::uint32_t type, std::uint32_t data) {
    const auto index = game::findUnlockable(game, type, data);
    return index && game::isUnlocked(game, *index);
}

bool isUnseen(Game& game, int index, bool clear) {
    std::set<int>& unseen = game.profiles.active.unseen;
    return clear ? unseen.erase(index) > 0 : unseen.contains(index);
}

bool isTypeUnseen(Game& game, std::uint32_t type, bool clear) {
    bool any = false;
    for (const int index : unlockablesOfType(game, type)) {
        any = isUnseen(game, index, clear) || any;
    }
    return any;
}

bool isDataUnseen(Game& game, std::uint32_t type, std::uint32_t data, bool clear) {
    const auto index = game::findUnlockable(game, type, data);
    return index && isUnseen(game, *index, clear);
}

std::uint32_t recordField(const Game& game, std::int32_t index, std::int32_t field) {
    if (index < 0 || index >= std::ssize(game.catalogue.unlockables)) {
        return 0;
    }
    const Unlockable& record = game.catalogue.unlockables[index];
    const std::array<std::uint32_t, 6> fields{
        record.level, record.group, record.item, static_cast<std::uint32_t>(record.type), record.extra, record.data};
    return field >= 0 && field < std::ssize(fields) ? fields[field] : 0;
}

} // namespace

void bindUnlocks(BindingTable& table) {
    table.bind("UM_Reset", &resetUnlockables);
    table.bind("UM_SetNumUnlockables", &setUnlockableCount);
    table.bind("UM_SetUnlockable", &setUnlockable);
    table.bind("UM_Unlock", &unlock);
    table.bind("UM_UnlockAll", &unlockAll);
    table.bind("UM_GetUnlockables", &listByGroup);
    table.bind("UM_GetUnlockablesByType", &listByType);
    table.bind("UM_GetRecordData", &recordField);
    table.bind("UM_IsUnlocked", &game::isUnlocked);
    table.bind("UM_IsDataUnlocked", &isDataUnlocked);
    table.bind("UM_IsLevelComplete", &game::isLevelComplete);
    table.bind("UM_IsTypeDirty", &isTypeUnseen);
    table.bind("UM_IsDataDirty", &isDataUnseen);
}

} // namespace stillwell::bindings
