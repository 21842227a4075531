#pragma once

#include "check/definitions.h"
#include "check/vocabulary.h"

namespace stillwell::check {

/// Finds what a misspelt name was meant to be, once for each.
class Speller {
public:
    Speller(const Definitions& definitions, const Vocabulary& vocabulary);

    std::optional<std::string_view> nearestGlobal(std::string_view typed) { return globals_.nearest(typed); }
    std::optional<std::string_view> nearestField(std::string_view typed) { return fields_.nearest(typed); }
    std::optional<std::string_view> nearestDevFunction(std::string_view typed) { return dev_.nearest(typed); }

private:
    struct Dictionary {
        std::optional<std::string_view> nearest(std::string_view typed);

        std::vector<std::string_view> names;
        std::unordered_map<std::string_view, std::optional<std::string_view>> answers;
    };

    Dictionary globals_;
    Dictionary fields_;
    Dictionary dev_;
};

/// "; did you mean ...?", or nothing.
std::string suggestion(std::optional<std::string_view> name, std::string_view prefix = "");

} // namespace stillwell::check
