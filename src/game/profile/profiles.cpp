#include "game/profile/profiles.h"

#include "game/profile/profile_text.h"

namespace stillwell::game {
namespace {

/// What scripts unlock for everybody, under level 0, holds for the next profile as well.
void switchTo(Game& game, Profile profile, std::optional<int> slot) {
    const std::vector<Unlockable>& table = game.catalogue.unlockables;
    for (const int index : game.profiles.active.unlocked) {
        if (index < std::ssize(table) && table[index].defined && table[index].level == 0) {
            profile.unlocked.insert(index);
        }
    }
    game.session.difficulty = profile.difficulty;
    game.profiles.active = std::move(profile);
    game.profiles.slot = slot;
}

} // namespace

void createProfile(Game& game, std::string name, int difficulty) {
    const ProfileSlots& slots = game.profiles.slots;
    const auto free = static_cast<int>(std::ranges::find(slots, false, &ProfileSlot::used) - slots.begin());
    if (free == profileSlotCount) {
        game.warn("all {} profile slots are taken, so {} will not be saved", profileSlotCount, name);
    }
    switchTo(game, {.name = std::move(name), .difficulty = difficulty, .options = game.options()},
             free < profileSlotCount ? std::optional(free) : std::nullopt);
    saveProfile(game);
}

void useProfile(Game& game, int slot) {
    if (const auto& profile = game.profiles.slots[slot].profile) {
        switchTo(game, *profile, slot);
    }
}

void deleteProfile(Game& game, int slot) {
    replaceSlot(game, slot, {});
    game.effects.add(SaveProfile{slot, ""});
}

void saveProfile(Game& game) {
    Profiles& profiles = game.profiles;
    if (!profiles.slot) {
        return;
    }
    Profile saved = profiles.active;
    // As in the original, the flags past these last only while the program runs.
    saved.flags.erase(saved.flags.upper_bound(Profile::flagCount), saved.flags.end());
    if (std::optional<Profile>& kept = profiles.slots[*profiles.slot].profile; kept != saved) {
        kept = saved;
        game.effects.add(SaveProfile{*profiles.slot, profileText({saved})});
    }
}

void replaceSlot(Game& game, int slot, ProfileSlot fresh) {
    Profiles& profiles = game.profiles;
    if (profiles.slot == slot && fresh.profile && fresh.profile->name == profiles.active.name) {
        profiles.active = mergeProfiles(*profiles.slots[slot].profile, profiles.active, *fresh.profile);
    } else if (profiles.slot == slot) {
        switchTo(game, {.options = game.options()}, std::nullopt);
    }
    profiles.slots[slot] = std::move(fresh);
}

} // namespace stillwell::game
