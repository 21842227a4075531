#include "check/definitions.h"

namespace stillwell::check {
namespace {

void define(std::unordered_map<std::string_view, Sort>& names, std::string_view name, const Node* value) {
    const Sort sort = evidentSort(value);
    Sort& known = names.try_emplace(name, sort).first->second;
    if (sort != Sort::Nil && sort != known) {
        known = known == Sort::Nil ? sort : Sort::Unknown;
    }
}

void addFieldStore(Definitions& definitions, const Outline& outline, const Store& store) {
    if (const auto key = literalText(store.key)) {
        define(definitions.fields, *key, store.value);
        return;
    }
    if (store.key->kind == Syntax::Number) {
        return;
    }
    if (const auto table = store.table != nullptr ? outline.globalName(*store.table) : std::nullopt) {
        definitions.tablesWithComputedKeys.insert(*table);
    }
    definitions.someFieldsHidden |= store.key->kind == Syntax::Concat || evidentSort(store.value) == Sort::Function ||
                                    (store.value != nullptr && store.value->isCall() && store.table != nullptr &&
                                     !outline.globalName(*store.table));
}

/// Some of the library's functions define things too.
void addCall(Definitions& definitions, const Outline& outline, std::string_view function, const Node* argument) {
    const auto text = literalText(argument);
    if (function == "setglobal" || function == "rawsetglobal") {
        definitions.someHidden |= !text;
        define(definitions.globals, text.value_or(""), nullptr);
    } else if (function == "doFile" || function == "dofile" || function == "doInclude" || function == "preLoadFile") {
        definitions.runsComputedScript |= !text;
        if (text) {
            definitions.scriptsRun.push_back(*text);
        }
    } else if (function == "dostring" || function == "globals") {
        definitions.someHidden = true;
    } else if (function == "settagmethod" || function == "rawset") {
        const auto event = argument != nullptr ? literalText(argument->next) : std::nullopt;
        definitions.someHidden |= event == "getglobal";
        definitions.someFieldsHidden = true;
    } else if (function == "HUDANLaunchEndScreen") {
        definitions.showsEndScreen |= argument != nullptr && outline.constant(*argument) != 0;
    }
}

} // namespace

Sort evidentSort(const Node* expression) {
    if (expression == nullptr) {
        return Sort::Unknown;
    }
    switch (expression->kind) {
    case Syntax::Nil: return Sort::Nil;
    case Syntax::Number: return Sort::Number;
    case Syntax::Negate: return expression->first->kind == Syntax::Number ? Sort::Number : Sort::Unknown;
    case Syntax::String:
    case Syntax::Concat: return Sort::String;
    case Syntax::Table: return Sort::Table;
    case Syntax::Function: return Sort::Function;
    default: return Sort::Unknown;
    }
}

void Definitions::add(const Outline& outline) {
    for (const Store& store : outline.globalStores) {
        define(globals, store.key->symbol->text, store.value);
    }
    for (const Store& store : outline.fieldStores) {
        addFieldStore(*this, outline, store);
    }
    for (const GlobalRead& read : outline.reads) {
        if (read.testsPresence) {
            tested.insert(read.name->symbol->text);
        }
    }
    tested.insert(outline.testedFields.begin(), outline.testedFields.end());
    for (const Node* call : outline.calls) {
        if (const auto function = outline.globalName(*call->first)) {
            addCall(*this, outline, *function, call->first->next);
        }
    }
}

bool Definitions::mayHaveField(std::string_view table, std::string_view field) const {
    return someHidden || someFieldsHidden || fields.contains(field) || tested.contains(field) ||
           tablesWithComputedKeys.contains(table);
}

} // namespace stillwell::check
