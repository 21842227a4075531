#pragma once

#include "content/disc/verify/format_check.h"

namespace stillwell::content::disc {

struct Report {
    std::string text; ///< Counts and places only, with nothing of the game's and no path of the user's.
    bool allAgree = false;
};

/// Of checks that have surveyed a disc, and of the entries that the survey could not read.
Report makeReport(const FormatChecks& checks, const std::vector<std::string>& unreadEntries);

/// With a comma between thousands.
std::string groupedDigits(std::int64_t number);

} // namespace stillwell::content::disc
