#include "content/builtin/layout/bake/light_changes.h"

#include "base/hasher.h"

#include <algorithm>

namespace stillwell::content {
namespace {

std::uint64_t fingerprintOf(const Light& light) {
    return hashOf(std::tie(light.position, light.color, light.range, light.aim, light.cone));
}

/// Those of which one list has more copies than the other.
template <typename T>
std::vector<T> differenceOf(const std::vector<T>& before, const std::vector<T>& after,
                            std::uint64_t (*keyOf)(const T&)) {
    std::map<std::uint64_t, std::pair<int, const T*>> balances;
    for (const std::vector<T>* list : {&before, &after}) {
        for (const T& thing : *list) {
            auto& [balance, example] = balances[keyOf(thing)];
            balance += list == &before ? -1 : 1;
            example = &thing;
        }
    }
    std::vector<T> changed;
    for (const auto& [key, entry] : balances) {
        if (entry.first != 0) {
            changed.push_back(*entry.second);
        }
    }
    return changed;
}

} // namespace

std::uint64_t fingerprintOf(const Occluder& occluder) {
    return hashOf(std::tie(occluder.bounds.low, occluder.bounds.high, occluder.planes));
}

LightChanges::LightChanges(const BakedLight& before, const BakedLight& after)
    : lights_(differenceOf<Light>(before.lights, after.lights, fingerprintOf)),
      occluders_(differenceOf<Occluder>(before.occluders, after.occluders, content::fingerprintOf)),
      casters_(occluders_) {}

bool LightChanges::reach(Vec3 point, float radius, std::optional<Vec3> sun, std::span<const Light> lamps) const {
    const auto inRange = [&](const Light& light) {
        return glm::dot(light.position - point, light.position - point) < light.range * light.range;
    };
    const auto shaded = [&](const Light& light) { return inRange(light) && casters_.mayBlock(point, light.position); };
    return std::ranges::any_of(lights_, inRange) ||
           (!occluders_.empty() && (casters_.mayOverlap(Bounds{point, point}.grown(2 * radius)) ||
                                    (sun && casters_.mayBlock(point, *sun)) || std::ranges::any_of(lamps, shaded)));
}

} // namespace stillwell::content
