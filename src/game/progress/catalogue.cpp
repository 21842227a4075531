#include "game/progress/catalogue.h"

#include "game/level_state.h"

#include <algorithm>

namespace stillwell::game {

bool LevelRecord::isMission() const {
    return order > 0 && number < frontEndLevel && number != hubLevel && !isArmiesLevel(number);
}

const LevelRecord* Catalogue::level(int number) const {
    const auto found = std::ranges::find(levels, number, &LevelRecord::number);
    return found == levels.end() || found->name.empty() ? nullptr : &*found;
}

std::vector<const LevelRecord*> Catalogue::missions() const {
    std::vector<const LevelRecord*> found;
    for (const LevelRecord& record : levels) {
        if (record.isMission()) {
            found.push_back(&record);
        }
    }
    std::ranges::stable_sort(found, {}, &LevelRecord::order);
    return found;
}

const RumbleCharacter* Catalogue::rumbleCharacter(int type) const {
    const auto found = std::ranges::find(rumbleCharacters, type, &RumbleCharacter::id);
    return found == rumbleCharacters.end() ? nullptr : &*found;
}

} // namespace stillwell::game
