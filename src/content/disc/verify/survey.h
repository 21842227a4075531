#pragma once

#include "content/disc/verify/format_check.h"

namespace stillwell::content::disc {

/// Hears of the share of the work that is done, from 0 to 1.
using Progress = std::function<void(double share)>;

/// Reads each entry once, holding one at a time, and shows it to every check.
/// Gives the errors of those that could not be read or taken apart.
std::vector<std::string> surveyDisc(const Disc& disc, const FormatChecks& checks, const Progress& progress = {});

} // namespace stillwell::content::disc
