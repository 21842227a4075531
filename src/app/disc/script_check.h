#pragma once

#include "content/disc/verify/format_check.h"

namespace stillwell::app {

/// Those of content/, and that of the scripts, which is here because content/ knows no Lua.
content::disc::FormatChecks makeAllChecks();

} // namespace stillwell::app
