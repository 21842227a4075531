#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace stillwell {

/// How many letters must be added, dropped, changed or swapped with a neighbour to make one name the other.
/// Letter case costs nothing.
std::size_t typosBetween(std::string_view a, std::string_view b);

/// The name that `typed` is most likely a misspelling of, if any is close. Of equally close ones, the first.
std::optional<std::string_view> nearestName(std::string_view typed, std::span<const std::string_view> names);

} // namespace stillwell
