#include "base/spelling.h"

#include "base/text.h"

#include <algorithm>
#include <numeric>

namespace stillwell {

std::size_t typosBetween(std::string_view a, std::string_view b) {
    const std::string from = lowerCase(a);
    const std::string to = lowerCase(b);
    // Three rows of the table of distances between every two prefixes.
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> twoAbove = row;
    for (std::size_t i = 1; i <= from.size(); ++i) {
        twoAbove.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1]) {
                row[j] = std::min(row[j], twoAbove[j - 2] + 1);
            }
        }
    }
    return row.back();
}

std::optional<std::string_view> nearestName(std::string_view typed, std::span<const std::string_view> names) {
    constexpr std::size_t longestName = 128;
    constexpr std::size_t mostTypos = 4;
    std::size_t toBeat = typed.size() > longestName ? 0 : std::min(typed.size() / 3, mostTypos) + 1;
    std::optional<std::string_view> nearest;
    for (const std::string_view name : names) {
        const std::size_t lengthGap = std::max(name.size(), typed.size()) - std::min(name.size(), typed.size());
        if (const std::size_t typos = lengthGap < toBeat ? typosBetween(typed, name) : toBeat; typos < toBeat) {
            toBeat = typos;
            nearest = name;
        }
    }
    return nearest;
}

} // namespace stillwell
