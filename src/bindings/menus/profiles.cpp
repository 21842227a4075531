#include "game/profile/profiles.h"
#include "bindings/menus/topics.h"
#include "game/profile/profile_text.h"

namespace stillwell::bindings {
namespace {

int profileDifficulty(const Game& game) {
    return game.profiles.active.difficulty;
}

int difficultyInForce(const Game& game) {
    return game.session.difficulty;
}

void setDifficulty(Game& game, std::uint32_t difficulty) {
    game.session.difficulty = static_cast<std::uint8_t>(difficulty);
}

Result<> setSavedFlag(Game& game, std::int32_t flag, bool on) {
    constexpr int lastFlag = 256;
    if (flag < 1 || flag > lastFlag) {
        return fail("there is no flag {}; they run from 1 to {}, and the first {} are saved", flag, lastFlag,
                    game::Profile::flagCount);
    }
    if (on) {
        game.profiles.active.flags.insert(flag);
    } else {
        game.profiles.active.flags.erase(flag);
    }
    return {};
}

bool savedFlag(const Game& game, std::int32_t flag) {
    return game.profiles.active.flags.contains(flag);
}

Result<float> keptNumber(const Game& game, std::int32_t slot) {
    if (slot < 1 || slot > std::ssize(game.session.scriptNumbers)) {
        return fail("there is no slot {}; they run from 1 to {}", slot, game.session.scriptNumbers.size());
    }
    return game.session.scriptNumbers[slot - 1];
}

Result<> keepNumber(Game& game, std::int32_t slot, float value) {
    return keptNumber(game, slot).map([&](float /*old*/) { game.session.scriptNumbers[slot - 1] = value; });
}

void addMoneyToBank(Game& game, std::uint32_t dollars) {
    std::uint32_t& bank = game.profiles.active.bank;
    bank += std::min(dollars, std::numeric_limits<std::uint32_t>::max() - bank);
}

void autosave(Game& game) {
    constexpr std::size_t savingCost = 1'000'000;
    game.charge(savingCost);
    game::saveProfile(game);
}

void reloadProfiles(Game& game) {
    const auto asksAlready = [](const game::Effect& effect) {
        return std::holds_alternative<game::ReloadProfiles>(effect);
    };
    game.charge(game.effects.list().size());
    if (std::ranges::none_of(game.effects.list(), asksAlready)) {
        game.effects.add(game::ReloadProfiles{});
    }
}

Result<> putProfile(Game& game, std::uint32_t slot, std::string_view text, bool damaged) {
    if (slot >= game::profileSlotCount) {
        return fail("there is no slot {}; they run from 0 to {}", slot, game::profileSlotCount - 1);
    }
    game.charge(text.size() * 100);
    if (text.empty()) {
        game::replaceSlot(game, static_cast<int>(slot), {.damaged = damaged});
        return {};
    }
    return game::parseProfile(text, "profile").map([&](const game::ProfileFile& file) {
        game::replaceSlot(game, static_cast<int>(slot), {file.profile});
    });
}

} // namespace

void bindProfiles(BindingTable& table) {
    table.bind("GetProfileDifficulty", &profileDifficulty);
    table.bind("GetDifficulty", &difficultyInForce);
    table.bind("SetDifficulty", &setDifficulty, Status::Stub);
    table.bind("SetLUASaveDataBool", &setSavedFlag);
    table.bind("GetLUASaveDataBool", &savedFlag);
    table.bind("SetLUASaveDataFloat", &keepNumber);
    table.bind("GetLUASaveDataFloat", &keptNumber);
    table.bind("AddMoneyToBank", &addMoneyToBank);
    table.bind("SSMC_StartSaveSequence", &autosave);
    table.bind("SSMC_StartLoadSequence", &reloadProfiles);
    // The screen has removed the file by the time that this is called, so only the list is left to refresh.
    table.bind("SSMC_StartDeleteSequence", &reloadProfiles);
    table.add("Dev.PutProfile(slot:u32, text:str, damaged:bool)", &putProfile);
}

} // namespace stillwell::bindings
