#pragma once

#include "check/speller.h"

namespace stillwell::check {

/// One script, with all that it is judged against, and what has been found in it.
struct Review {
    const Outline& outline;
    const Definitions& definitions;
    const Vocabulary& vocabulary;
    Speller& speller;
    std::set<std::pair<int, std::string>> findings; ///< Line and message.

    template <typename... Args>
    void report(const Node& where, fmt::format_string<Args...> format, Args&&... args) {
        findings.emplace(where.line, fmt::format(format, std::forward<Args>(args)...));
    }

    [[nodiscard]] bool isDefined(std::string_view global) const {
        return definitions.globals.contains(global) || vocabulary.globals.contains(global);
    }
    /// The binding that a call is sure to reach, or null.
    [[nodiscard]] const KnownBinding* bindingCalledBy(const Node& call) const;
    /// The names in `Global.field`, if the expression is that.
    [[nodiscard]] std::optional<std::pair<std::string_view, std::string_view>> globalField(const Node& node) const;
};

/// Globals and functions that nothing defines, and Lua 5's library.
void checkNames(Review& review);
/// A string that should lead to a function.
void checkCallbackName(Review& review, const Node& literal);
/// Calls of bindings: those that are missing, and their arguments.
void checkCalls(Review& review);
void checkCrashes(Review& review, const Node& call, std::string_view binding);
void checkMarkup(Review& review);

} // namespace stillwell::check
