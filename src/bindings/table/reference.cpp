#include "bindings/table/reference.h"

#include "base/text.h"

#include <fmt/format.h>

#include <set>

namespace stillwell::bindings {
namespace {

constexpr std::string_view descriptionsFile = "data/binding_descriptions.txt";

constexpr std::string_view referenceHead = R"(# Script bindings

<!-- Generated: edit data/binding_descriptions.txt, then run `./run bindings --markdown > docs/bindings.md`. -->

Every function that a script can call and that does something here. `stillwell bindings` also lists those that are
missing. The signatures are the Coney project's (CC-BY-SA-4.0).

An argument's type says how it is read: `f32`, `i32` and `u32` are numbers, narrowed so; `handle` names something in the
world; `bool` is any number but 0; `num[N]` and `str[N]` are tables, written back after the call. A default applies only
to an argument that is left off, never to `nil`. True comes back as 1, and false as `nil`. A call that can do nothing
warns once, with its file and line. Screen positions are [GUI units](hud.md#layout), and a HUD's players are 0 and 1.
)";

std::string topicHeading(std::string_view line) {
    const std::size_t end = std::min(line.find(']'), line.size() - 1);
    const std::string_view title = line.substr(1, end - 1);
    std::string heading = fmt::format("\n## {}\n\n", title);
    for (const std::string_view picture : splitWords(line.substr(end + 1))) {
        heading += fmt::format("![{}]({})\n", title, picture);
    }
    return heading + (heading.ends_with(")\n") ? "\n" : "") + "| Call | What it does |\n|---|---|\n";
}

std::string referenceRow(const Binding& binding, std::string_view description) {
    std::vector<std::string_view> forms(binding.signature.forms.size());
    std::ranges::transform(binding.signature.forms, forms.begin(), &Form::text);
    const std::string status =
        binding.status == Status::Implemented ? "" : fmt::format("*({})* ", statusName(binding.status));
    return fmt::format("| `{}` | {}{} |\n", fmt::join(forms, "`<br>`"), status,
                       fmt::join(splitAt(description, '|'), "\\|"));
}

} // namespace

Result<std::string> referenceMarkdown(const BindingTable& table, std::string_view descriptions) {
    const auto lines = statementLines(descriptions, descriptionsFile);
    if (!lines) {
        return fail(lines.error());
    }
    std::string page(referenceHead);
    std::vector<std::string> faults;
    std::set<std::string_view> described;
    for (const auto& [number, line] : *lines) {
        const std::size_t colon = line.find(": ");
        const std::string_view name = line.substr(0, colon);
        const auto id = table.idOf(name);
        if (line.starts_with('[')) {
            page += topicHeading(line);
        } else if (!id || colon == std::string_view::npos || !described.insert(name).second) {
            faults.push_back(
                fmt::format("{}:{}: expected 'NAME: description', once for each binding", descriptionsFile, number));
        } else if (const Binding& binding = table.bindings()[*id]; binding.status != Status::Missing) {
            page += referenceRow(binding, trimmed(line.substr(colon + 1)));
        }
    }
    for (const Binding& binding : table.bindings()) {
        if (binding.status != Status::Missing && !described.contains(binding.signature.name)) {
            faults.push_back(
                fmt::format("{}: {} has no description; add a line for it", descriptionsFile, binding.signature.name));
        }
    }
    if (!faults.empty()) {
        return fail("{}", fmt::join(faults, "\n"));
    }
    return page;
}

} // namespace stillwell::bindings
