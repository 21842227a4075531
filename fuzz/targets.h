#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace stillwell::fuzz {

/// One parser, and what uses its result. No input may crash it, hang it or make it throw.
struct Target {
    std::string_view name;
    std::function<void(std::string_view input)> run;
    /// Good inputs to start from. Call it in the project's root.
    std::function<std::vector<std::string>()> examples;
};

std::vector<Target> textTargets();
std::vector<Target> discTargets();

inline std::vector<Target> allTargets() {
    std::vector<Target> all = textTargets();
    for (Target& target : discTargets()) {
        all.push_back(std::move(target));
    }
    return all;
}

} // namespace stillwell::fuzz
