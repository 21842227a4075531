#include "timeline/history/opening.h"

#include <fmt/format.h>

#include <algorithm>

namespace stillwell::timeline {
namespace {

bool hasSource(const Edition& edition, const ContentSource& source) {
    // A mod is the same mod under any folder's name.
    return std::ranges::count(edition.sources, source.hash, &ContentSource::hash) > 0;
}

bool hasSourceNamed(const Edition& edition, const std::string& name) {
    return std::ranges::count(edition.sources, name, &ContentSource::name) > 0;
}

} // namespace

std::string editionDifference(const Edition& ours, const Edition& theirs, std::string_view them) {
    if (ours.version != theirs.version) {
        return fmt::format("{} has version {}, and this is version {}", them, theirs.version, ours.version);
    }
    std::vector<std::string> differences;
    for (const ContentSource& source : theirs.sources) {
        if (!hasSource(ours, source)) {
            differences.push_back(
                hasSourceNamed(ours, source.name)
                    ? fmt::format("{} has other files in the content '{}'", them, source.name)
                    : fmt::format("{} has the content '{}', which this run lacks", them, source.name));
        }
    }
    for (const ContentSource& source : ours.sources) {
        if (!hasSource(theirs, source) && !hasSourceNamed(theirs, source.name)) {
            differences.push_back(fmt::format("this run has the content '{}', which {} lacks", source.name, them));
        }
    }
    if (differences.empty() &&
        !std::ranges::equal(ours.sources, theirs.sources, {}, &ContentSource::hash, &ContentSource::hash)) {
        return fmt::format("{} has the same content with the mods in another order", them);
    }
    return fmt::format("{}", fmt::join(differences, "; "));
}

} // namespace stillwell::timeline
