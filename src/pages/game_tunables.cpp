#include "pages/game_tunables.h"

namespace stillwell::pages {
namespace {

template <typename T>
devmenu::Item tunableItem(const sim::TunableInfo& info, T sim::Tunables::* field, const sim::Tunables& values,
                          const TunableSetter& set) {
    std::string label(info.path.substr(info.path.find('/') + 1));
    const auto getter = [&values, field] { return values.*field; };
    const auto setter = [set, path = info.path](T value) {
        return set(path, std::get<double>(devmenu::toValue(+value)));
    };
    const T initial = sim::Tunables{}.*field;
    if constexpr (std::is_same_v<T, bool>) {
        return devmenu::Toggle(std::move(label), getter, setter).resetsTo(initial).describe(std::string(info.help));
    } else {
        return devmenu::Number(std::move(label), getter, setter)
            .range(info.minimum, info.maximum, info.step)
            .units(std::string(info.units))
            .resetsTo(initial)
            .describe(std::string(info.help));
    }
}

} // namespace

std::vector<devmenu::Registration> addGameTunables(devmenu::Tunables& registry, const sim::Tunables& values,
                                                   const TunableSetter& set) {
    std::vector<devmenu::Registration> added;
    for (const sim::TunableInfo& info : sim::tunableTable()) {
        added.push_back(
            registry.add(info.path.substr(0, info.path.find('/')),
                         std::visit([&](auto field) { return tunableItem(info, field, values, set); }, info.field)));
    }
    return added;
}

Overrides readOverrides(const std::filesystem::path& file) {
    Overrides overrides;
    devmenu::Menu menu;
    devmenu::Tunables registry(menu, file);
    const auto added = addGameTunables(registry, overrides.values, [&](std::string_view path, double value) {
        return sim::setTunable(overrides.values, path, value);
    });
    const Result<> loaded = registry.load();
    const Result<> applied = registry.applyPending();
    overrides.outcome = loaded ? applied : loaded;
    for (const Setting& setting : registry.waiting()) {
        overrides.unclaimed.push_back(setting.name);
    }
    return overrides;
}

} // namespace stillwell::pages
