#pragma once

#include "content/disc/verify/survey.h"

#include <map>

namespace stillwell::test {

/// What the check of that name counts on a disc, by label. Tallies that stay at 0 are left out.
inline std::map<std::string, std::int64_t> countsOf(const content::disc::Disc& disc,
                                                    const content::disc::FormatChecks& checks, std::string_view name) {
    content::disc::surveyDisc(disc, checks);
    std::map<std::string, std::int64_t> counts;
    for (const auto& check : checks) {
        for (const content::disc::Tally& tally : check->tallies()) {
            if (check->name() == name && tally.counted != 0) {
                counts[tally.label] = tally.counted;
            }
        }
    }
    return counts;
}

} // namespace stillwell::test
