#include "check/speller.h"

#include "base/spelling.h"

#include <algorithm>

namespace stillwell::check {
namespace {

std::vector<std::string_view> sortedNames(const std::unordered_map<std::string_view, Sort>& defined) {
    std::vector<std::string_view> names;
    names.reserve(defined.size());
    for (const auto& [name, sort] : defined) {
        names.push_back(name);
    }
    std::ranges::sort(names);
    return names;
}

} // namespace

Speller::Speller(const Definitions& definitions, const Vocabulary& vocabulary)
    : globals_{sortedNames(definitions.globals)}, fields_{sortedNames(definitions.fields)} {
    globals_.names.insert(globals_.names.end(), vocabulary.globals.begin(), vocabulary.globals.end());
    for (const auto& [name, binding] : vocabulary.bindings) {
        if (const std::size_t dot = name.find('.'); dot != std::string_view::npos) {
            dev_.names.push_back(name.substr(dot + 1));
        }
    }
}

std::optional<std::string_view> Speller::Dictionary::nearest(std::string_view typed) {
    // Each search reads every name, and nobody reads this many suggestions.
    constexpr std::size_t mostSearches = 200;
    if (const auto known = answers.find(typed); known != answers.end()) {
        return known->second;
    }
    return answers.size() < mostSearches ? answers[typed] = nearestName(typed, names) : std::nullopt;
}

std::string suggestion(std::optional<std::string_view> name, std::string_view prefix) {
    return name ? fmt::format("; did you mean {}{}?", prefix, *name) : "";
}

} // namespace stillwell::check
