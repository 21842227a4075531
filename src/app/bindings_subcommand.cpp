#include "app/bindings_subcommand.h"

#include "app/process.h"
#include "app/script_api.h"
#include "bindings/table/reference.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace stillwell::app {
namespace {

using bindings::Binding;
using BindingList = std::vector<const Binding*>;

std::string signatureText(const Binding& binding) {
    const auto& forms = binding.signature.forms;
    return forms.size() == 1 ? std::string(forms[0].text) : fmt::format("{} | {}", forms[0].text, forms[1].text);
}

std::string bindingsAsJson(const BindingList& list) {
    auto array = nlohmann::ordered_json::array();
    for (const Binding* binding : list) {
        array.push_back({{"name", binding->signature.name},
                         {"category", binding->signature.category},
                         {"status", bindings::statusName(binding->status)},
                         {"signature", signatureText(*binding)}});
    }
    return array.dump();
}

std::string implementedShare(std::span<const Binding* const> list) {
    return fmt::format("{} of {} implemented",
                       std::ranges::count(list, bindings::Status::Implemented, &Binding::status), list.size());
}

std::string bindingsAsText(const BindingList& list) {
    std::string text;
    for (auto first = list.begin(); first != list.end();) {
        const std::string_view category = (*first)->signature.category;
        const auto last = std::find_if(first, list.end(),
                                       [&](const Binding* binding) { return binding->signature.category != category; });
        text += fmt::format("{}: {}\n", category, implementedShare({first, last}));
        for (; first != last; ++first) {
            text += fmt::format("  {:<12} {}\n", bindings::statusName((*first)->status), signatureText(**first));
        }
        text += '\n';
    }
    return text + "all: " + implementedShare(list);
}

} // namespace

int listBindings(bool asJson) {
    BindingList list;
    for (const Binding& binding : scriptApi().bindings()) {
        if (!binding.ours) {
            list.push_back(&binding);
        }
    }
    return printLine(asJson ? bindingsAsJson(list) : bindingsAsText(list)) ? 0 : 1;
}

int printBindingReference() {
    auto page = bindings::referenceMarkdown(scriptApi(), content::embeddedFile("binding_descriptions.txt").value());
    if (!page) {
        Log::toStandardError(page.error().message);
        return 1;
    }
    page->pop_back();
    return printLine(*page) ? 0 : 1;
}

} // namespace stillwell::app
