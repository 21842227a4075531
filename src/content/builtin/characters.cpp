#include "content/builtin/characters.h"

namespace stillwell::content {
namespace {

CharacterType modelled(int id, const char* name, const char* gang, float scale = 1, const char* figure = nullptr) {
    return {.id = id, .name = name, .figure = figure != nullptr ? figure : name, .gang = gang, .scale = scale};
}

} // namespace

const std::vector<CharacterType>& builtinCharacters() {
    static const std::vector<CharacterType> types{
        modelled(1, "rembrandt", "warriors", 0.97F),
        modelled(2, "cleon", "warriors"),
        modelled(3, "ajax", "warriors"),
        modelled(4, "snow", "warriors"),
        modelled(10, "civilian", "civilians"),
        modelled(11, "fighter", "kestrel", 1, "kestrel_grunt"),
        modelled(12, "police", "police", 1.02F),
        modelled(20, "kestrel_grunt", "kestrel", 0.98F),
        modelled(21, "kestrel_bruiser", "kestrel", 1.04F),
        modelled(22, "kestrel_boss", "kestrel", 1.03F),
        modelled(30, "furnace_grunt", "furnace"),
        modelled(31, "furnace_bruiser", "furnace", 1.08F),
        modelled(32, "furnace_boss", "furnace", 1.12F),
        modelled(40, "nightshift_grunt", "nightshift"),
        modelled(41, "nightshift_bruiser", "nightshift", 1.05F),
        modelled(42, "nightshift_boss", "nightshift", 1.06F),
    };
    return types;
}

} // namespace stillwell::content
