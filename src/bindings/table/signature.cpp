#include "bindings/table/signature.h"

#include "base/text.h"

#include <algorithm>
#include <array>

namespace stillwell::bindings {
namespace {

/// Removes and returns what comes before the first `separator`, or all of `text`.
std::string_view takeUpTo(std::string_view& text, std::string_view separator) {
    const std::string_view head = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), head.size() + separator.size()));
    return trimmed(head);
}

std::optional<ValueType> valueTypeNamed(std::string_view name) {
    constexpr std::array<std::string_view, 8> names{"f32", "i32", "u32", "handle", "num", "bool", "str", "userdata"};
    const auto* found = std::ranges::find(names, name);
    return found == names.end() ? std::nullopt : std::optional(static_cast<ValueType>(found - names.begin()));
}

std::optional<Parameter> parseParameter(std::string_view text) {
    const auto name = takeUpTo(text, ":");
    auto typeText = takeUpTo(text, "=");
    const auto type = valueTypeNamed(takeUpTo(typeText, "["));
    const auto length = typeText.empty() ? 0 : parseNumber<int>(takeUpTo(typeText, "]"));
    const auto fallback = text == "true" ? 1.0 : parseNumber<double>(text);
    if (!type || !length || (!text.empty() && !fallback)) {
        return std::nullopt;
    }
    constexpr double noHandle = 4294967295;
    return Parameter{name, *type, *length, type == ValueType::Handle && fallback == -1 ? noHandle : fallback};
}

} // namespace

std::optional<Form> parseForm(std::string_view text) {
    Form form{.text = text};
    takeUpTo(text, "(");
    for (auto list = takeUpTo(text, ")"); !list.empty();) {
        const auto parameter = parseParameter(takeUpTo(list, ","));
        if (!parameter) {
            return std::nullopt;
        }
        form.parameters.push_back(*parameter);
    }
    takeUpTo(text, "->");
    form.result = valueTypeNamed(trimmed(text));
    return text.empty() || form.result ? std::optional(form) : std::nullopt;
}

Result<std::vector<Signature>> parseSignatures(std::string_view text, std::string_view file) {
    const auto lines = statementLines(text, file);
    if (!lines) {
        return fail(lines.error());
    }
    std::vector<Signature> signatures;
    std::string_view category;
    for (auto [number, line] : *lines) {
        if (line.starts_with('[')) {
            category = line.substr(1, line.size() - 2);
            continue;
        }
        const bool secondForm = line.starts_with('|') && !signatures.empty();
        line.remove_prefix(secondForm ? 1 : 0);
        auto form = parseForm(takeUpTo(line, ";"));
        if (!form) {
            return fail("{}:{}: expected Name(argument:type=default, ...) -> type", file, number);
        }
        if (!secondForm) {
            signatures.push_back({form->text.substr(0, form->text.find('(')), category, {}, splitWords(line)});
        }
        signatures.back().forms.push_back(std::move(*form));
    }
    return signatures;
}

} // namespace stillwell::bindings
