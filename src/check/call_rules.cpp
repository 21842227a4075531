#include "base/text.h"
#include "check/rules.h"

#include <array>

namespace stillwell::check {
namespace {

using bindings::Form;
using bindings::Parameter;
using bindings::Signature;
using bindings::ValueType;

Sort sortIn(const std::unordered_map<std::string_view, Sort>& names, std::string_view name) {
    const auto found = names.find(name);
    return found == names.end() ? Sort::Unknown : found->second;
}

Sort sortOfArgument(const Review& review, const Node& argument) {
    const Definitions& defined = review.definitions;
    if (argument.kind == Syntax::Call) {
        const KnownBinding* binding = review.bindingCalledBy(argument);
        const bool givesObject = binding != nullptr && binding->signature->forms[0].result == ValueType::Userdata;
        return givesObject ? Sort::Userdata : Sort::Unknown;
    }
    if (const auto name = review.outline.globalName(argument); name && !defined.someHidden) {
        // A number may be the 0 that stands for "none".
        const Sort sort = sortIn(defined.globals, *name);
        return sort == Sort::Number || review.vocabulary.globals.contains(*name) ? Sort::Unknown : sort;
    }
    // Fields are known by name alone, which is too little to judge any but functions by.
    const auto field = review.globalField(argument);
    const bool isFunction = field && !defined.someHidden && !defined.tablesWithComputedKeys.contains(field->first) &&
                            sortIn(defined.fields, field->second) == Sort::Function;
    return isFunction ? Sort::Function : evidentSort(&argument);
}

/// Whether it is a string that is sure not to read as a number.
bool isPlainWord(const Node& argument) {
    const auto text = literalText(&argument);
    return text && !parseNumber<double>(trimmed(*text));
}

bool sortFits(const Parameter& parameter, Sort sort, const Node& argument) {
    // The game's own scripts pass 0 for "none".
    const bool none = sort == Sort::Nil || (argument.kind == Syntax::Number && argument.number == 0);
    if (none || sort == Sort::Unknown) {
        return true;
    }
    if (parameter.tableLength > 0) {
        return sort == Sort::Table;
    }
    switch (parameter.type) {
    case ValueType::Userdata: return sort == Sort::Userdata;
    case ValueType::String: return sort == Sort::String || sort == Sort::Number;
    default: return sort == Sort::Number || (sort == Sort::String && !isPlainWord(argument));
    }
}

std::string wantedType(const Parameter& parameter) {
    if (parameter.tableLength > 0) {
        return fmt::format("a table of {} {}", parameter.tableLength,
                           parameter.type == ValueType::String ? "strings" : "numbers");
    }
    switch (parameter.type) {
    case ValueType::Handle: return "a handle";
    case ValueType::Boolean: return "true or false";
    case ValueType::String: return "a string";
    case ValueType::Userdata: return "an object that a binding gave";
    default: return "a number";
    }
}

std::optional<std::string> argumentFault(const Review& review, const Signature& signature, const Parameter& parameter,
                                         const Node& argument) {
    constexpr std::array<std::string_view, 6> sortNames{"nil",     "a number",   "a string",
                                                        "a table", "a function", "an object"};
    const bool onlyNamedFields = argument.kind == Syntax::Table && argument.childCount() == 1 &&
                                 argument.first->kind == Syntax::Record && literalText(argument.first->first);
    if (parameter.tableLength > 0 && onlyNamedFields) {
        return fmt::format("must be {}, as in {{1, 2, 3}}; named fields are not read", wantedType(parameter));
    }
    const Sort sort = sortOfArgument(review, argument);
    if (sortFits(parameter, sort, argument)) {
        return std::nullopt;
    }
    const char* remedy = sort == Sort::Function && namesCallback(signature, parameter) ? "; give its name, in quotes"
                         : sort == Sort::Userdata && parameter.tableLength == 3        ? "; write {p.x, p.y, p.z}"
                                                                                       : "";
    return fmt::format("must be {}, not {}{}", wantedType(parameter), sortNames[static_cast<int>(sort)], remedy);
}

using Faults = std::vector<std::pair<const Node*, std::string>>;

Faults faultsAgainst(const Review& review, const Signature& signature, const Form& form, const Node& call) {
    Faults faults;
    const Node* argument = call.first->next;
    for (std::size_t i = 0; i < form.parameters.size() && argument != nullptr; ++i, argument = argument->next) {
        if (const auto fault = argumentFault(review, signature, form.parameters[i], *argument)) {
            faults.emplace_back(argument, fmt::format("argument {} of {} ({}) {}", i + 1, signature.name,
                                                      form.parameters[i].name, *fault));
        }
    }
    // A call in last place may give no value at all.
    if (argument != nullptr && (argument->next != nullptr || !argument->isCall())) {
        faults.emplace_back(&call, fmt::format("too many arguments: {} given, and {} takes {}", call.childCount() - 1,
                                               form.text, form.parameters.size()));
    }
    return faults;
}

void checkCallbacks(Review& review, const Signature& signature, const Form& form, const Node& call) {
    const Node* argument = call.first->next;
    for (std::size_t i = 0; i < form.parameters.size() && argument != nullptr; ++i, argument = argument->next) {
        if (argument->kind == Syntax::String && namesCallback(signature, form.parameters[i])) {
            checkCallbackName(review, *argument);
        }
    }
}

void checkArguments(Review& review, const Signature& signature, const Node& call) {
    const Form* best = nullptr;
    Faults fewest;
    for (const Form& form : signature.forms) {
        if (Faults faults = faultsAgainst(review, signature, form, call);
            best == nullptr || faults.size() < fewest.size()) {
            best = &form;
            fewest = std::move(faults);
        }
    }
    for (const auto& [where, message] : fewest) {
        review.report(*where, "{}", message);
    }
    checkCallbacks(review, signature, *best, call);
}

} // namespace

void checkCalls(Review& review) {
    for (const Node* call : review.outline.calls) {
        const KnownBinding* binding = review.bindingCalledBy(*call);
        if (binding == nullptr) {
            continue;
        }
        const Signature& signature = *binding->signature;
        if (binding->missing) {
            review.report(*call, "{} is not implemented in Stillwell, so this call does nothing", signature.name);
        }
        checkArguments(review, signature, *call);
        checkCrashes(review, *call, signature.name);
    }
}

} // namespace stillwell::check
