#pragma once

#include "devmenu/tunables.h"
#include "sim/tunables.h"

namespace stillwell::pages {

using TunableSetter = std::function<Result<>(std::string_view path, double value)>;

/// Adds every one of the simulation's tunables. They read `values`, and change through `set`.
std::vector<devmenu::Registration> addGameTunables(devmenu::Tunables& registry, const sim::Tunables& values,
                                                   const TunableSetter& set);

struct Overrides {
    sim::Tunables values;     ///< With the file's good lines applied.
    Result<> outcome;         ///< Its first bad line.
    devmenu::Lines unclaimed; ///< Names that no tunable has.
};

/// For the start of a game.
Overrides readOverrides(const std::filesystem::path& file);

} // namespace stillwell::pages
