#pragma once

#include "app/options.h"
#include "timeline/history/opening.h"

namespace stillwell::app {

/// This program's version, and a hash of each source of its content as it is now. With no disc, its hash is 0.
timeline::Edition editionOf(const Options& options, std::uint64_t discHash);

} // namespace stillwell::app
