#pragma once

#include "check/outline.h"

#include <unordered_map>
#include <unordered_set>

namespace stillwell::check {

/// What an expression is sure to give.
enum class Sort : std::uint8_t { Nil, Number, String, Table, Function, Userdata, Unknown };

/// Judges by the expression's own shape alone.
Sort evidentSort(const Node* expression);

/// All that a project's scripts set, anywhere and at any time.
struct Definitions {
    void add(const Outline& outline);

    /// Whether `table.field` might be set, where `table` is a global.
    [[nodiscard]] bool mayHaveField(std::string_view table, std::string_view field) const;

    /// The sort of each name, apart from nil. It is Unknown if it is given more than one.
    std::unordered_map<std::string_view, Sort> globals;
    /// By name alone, whatever their tables, since tables are passed around and copied.
    std::unordered_map<std::string_view, Sort> fields;
    std::unordered_set<std::string_view> tested; ///< Globals and fields that some script expects may be unset.
    std::unordered_set<std::string_view> tablesWithComputedKeys;

    std::vector<std::string_view> scriptsRun;
    bool runsComputedScript = false;
    bool showsEndScreen = false;
    bool someFieldsHidden = false; ///< Functions may be stored under names that are not written out.
    bool someHidden = false;       ///< Anything may be defined by code that is out of sight.
};

} // namespace stillwell::check
