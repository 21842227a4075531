#include "content/disc/verify/format_check.h"

#include <algorithm>

namespace stillwell::content::disc {

Tally& FormatCheck::tally(std::string_view label) {
    const auto found = std::ranges::find(tallies_, label, &Tally::label);
    if (found == tallies_.end()) {
        throw std::logic_error(fmt::format("the check of {} has no tally called '{}'", name_, label));
    }
    return *found;
}

} // namespace stillwell::content::disc
