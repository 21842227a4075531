#include "assets/placements.h"

#include "base/text.h"

namespace stillwell {

std::optional<ItemKind> itemNamed(std::string_view name) {
    for (std::size_t index = 0; index < itemNames.size(); ++index) {
        if (equalIgnoringCase(name, itemNames[index])) {
            return static_cast<ItemKind>(index);
        }
    }
    return std::nullopt;
}

} // namespace stillwell
