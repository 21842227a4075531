#pragma once

#include "app/options.h"
#include "content/library.h"
#include "timeline/history/opening.h"

namespace stillwell::app {

/// This program's version, and a hash of each source of its content as it is now.
timeline::Edition editionOf(const Options& options, const content::Library& library);

} // namespace stillwell::app
