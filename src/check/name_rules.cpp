#include "base/spelling.h"
#include "check/rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace stillwell::check {
namespace {

struct Lua5Name {
    std::string_view name;
    std::string_view instead;
};

constexpr auto lua5Names = std::to_array<Lua5Name>({
    {"pairs", "write `for key, value in t do`"},
    {"ipairs", "write `for i = 1, getn(t) do`"},
    {"math", "its functions are globals, such as floor(x)"},
    {"string", "its functions are globals, such as format and strlen"},
    {"table", "use tinsert, tremove, getn and sort"},
    {"os", "for the time, use GetGameTime()"},
    {"io", "a game's scripts reach no files; use print"},
    {"coroutine", "use ScheduleFunc to carry on later"},
    {"require", "use doFile(name)"},
    {"pcall", "use call(f, {arguments}, \"x\")"},
    {"unpack", "use call(f, t)"},
    {"select", "extra arguments are in the table arg"},
    {"setmetatable", "use newtag, settag and settagmethod"},
    {"getmetatable", "use tag and gettagmethod"},
    {"loadstring", "use dostring"},
    {"_G", "use getglobal, setglobal or globals()"},
});

const Lua5Name* lua5Name(std::string_view name) {
    const auto* found = std::ranges::find(lua5Names, name, &Lua5Name::name);
    return found == lua5Names.end() ? nullptr : found;
}

/// Lua 4.0's name for a function of Lua 5's libraries: floor for math.floor, and strlen for string.len.
std::optional<std::string> lua4Function(const Review& review, std::string_view library, std::string_view function) {
    const std::string_view prefix = library == "string" ? "str" : library == "table" ? "t" : "";
    for (const std::string& name : {fmt::format("{}{}", prefix, function), std::string(function)}) {
        if (library != "io" && library != "os" && review.vocabulary.globals.contains(name)) {
            return name;
        }
    }
    return std::nullopt;
}

void reportLua5(Review& review, const Node& name, const Lua5Name& lua5) {
    // In `math.floor` the field is the name's sibling.
    const auto field = literalText(name.next);
    if (const auto function = field ? lua4Function(review, lua5.name, *field) : std::nullopt) {
        review.report(name, "{}.{} is Lua 5; in Lua 4.0, write {}", lua5.name, *field, *function);
    } else {
        review.report(name, "{} is Lua 5; in Lua 4.0, {}", lua5.name, lua5.instead);
    }
}

/// Where a name might well be unset on purpose, or set out of sight, only a plain slip of the fingers is reported.
bool isPlainSlip(std::string_view typed, std::string_view meant) {
    constexpr std::size_t shortestTelling = 6;
    const auto withoutNumber = [](std::string_view name) {
        return name.substr(0, name.find_last_not_of("0123456789") + 1);
    };
    return typed.size() >= shortestTelling && typosBetween(typed, meant) <= 1 &&
           withoutNumber(typed) != withoutNumber(meant);
}

void checkGlobalRead(Review& review, const Node& read) {
    const std::string_view name = read.symbol->text;
    if (review.isDefined(name)) {
        return;
    }
    const bool optional = review.definitions.tested.contains(name);
    if (const Lua5Name* lua5 = lua5Name(name); lua5 != nullptr && !optional) {
        reportLua5(review, read, *lua5);
        return;
    }
    const auto nearest = review.speller.nearestGlobal(name);
    const bool slip = nearest && isPlainSlip(name, *nearest);
    if (review.definitions.someHidden ? slip && review.vocabulary.globals.contains(*nearest) : slip || !optional) {
        review.report(read, "unknown global {}{}", name, nearest ? suggestion(nearest) : "; no script sets it");
    }
}

void checkFieldCall(Review& review, const Node& call) {
    const auto names = review.globalField(*call.first);
    if (!names || review.bindingCalledBy(call) != nullptr) {
        return;
    }
    const auto [table, field] = *names;
    const Definitions& defined = review.definitions;
    const std::string prefix = fmt::format("{}.", table);
    if (table == "Dev" && !defined.fields.contains(field) && !defined.tested.contains(field)) {
        review.report(call, "unknown function Dev.{}{}", field,
                      suggestion(review.speller.nearestDevFunction(field), prefix));
    } else if (defined.globals.contains(table) && !defined.mayHaveField(table, field)) {
        review.report(call, "unknown function {}{}{}", prefix, field,
                      suggestion(review.speller.nearestField(field), prefix));
    }
}

bool mayBeFunction(const std::unordered_map<std::string_view, Sort>& names, std::string_view name) {
    const auto found = names.find(name);
    return found == names.end() || found->second == Sort::Function || found->second == Sort::Unknown;
}

/// Why a callback's name is sure to lead to no function.
std::optional<std::string> callbackFault(Review& review, std::string_view name) {
    const Definitions& defined = review.definitions;
    const std::string_view head = name.substr(0, name.find_first_of(".:"));
    if (name.ends_with(')')) {
        return "; give only its name, without brackets";
    }
    if (defined.someHidden) {
        return std::nullopt;
    }
    if (!review.isDefined(head)) {
        const auto nearest = review.speller.nearestGlobal(head);
        return nearest ? fmt::format("; did you mean {}{}?", *nearest, name.substr(head.size()))
                       : "; a callback must be a global, or a field of one";
    }
    if (head == name) {
        return mayBeFunction(defined.globals, name) ? std::nullopt : std::optional("; it is a value of another type");
    }
    const std::size_t fieldStart = name.find_last_of(".:") + 1;
    const std::string_view field = name.substr(fieldStart);
    if (!defined.globals.contains(head) || defined.mayHaveField(head, field)) {
        return std::nullopt;
    }
    return suggestion(review.speller.nearestField(field), name.substr(0, fieldStart));
}

} // namespace

void checkNames(Review& review) {
    for (const GlobalRead& read : review.outline.reads) {
        checkGlobalRead(review, *read.name);
    }
    for (const Node* call : review.outline.calls) {
        checkFieldCall(review, *call);
    }
}

void checkCallbackName(Review& review, const Node& literal) {
    const std::string_view name = literal.symbol->text;
    if (const auto fault = name.empty() ? std::nullopt : callbackFault(review, name)) {
        review.report(literal, "the callback \"{}\" names no function{}", name, *fault);
    }
}

} // namespace stillwell::check
