#include "pages/native_call.h"

#include "base/text.h"
#include "pages/entities.h"
#include "pages/lua_text.h"

#include <fmt/format.h>

namespace stillwell::pages {
namespace {

using bindings::Parameter;
using bindings::ValueType;

double defaultOf(const Parameter& parameter) {
    const double fallback = parameter.fallback.value_or(0);
    return parameter.type == ValueType::Handle && fallback < 0 ? plain(sim::Handle::None) : fallback;
}

std::string defaultTextOf(const Parameter& parameter) {
    const bool numbers = parameter.tableLength > 0 && parameter.type != ValueType::String;
    return numbers ? fmt::format("{}", fmt::join(std::vector<int>(parameter.tableLength), ", ")) : "";
}

Result<std::string> tableSource(const Parameter& parameter, std::string_view text) {
    Lines elements;
    for (const std::string_view field : trimmed(text).empty() ? std::vector<std::string_view>{} : splitAt(text, ',')) {
        if (parameter.type != ValueType::String && !parseNumber<double>(trimmed(field))) {
            return fail("{} takes numbers between commas, and '{}' is not one", parameter.name, trimmed(field));
        }
        elements.push_back(parameter.type == ValueType::String ? game::luaQuoted(trimmed(field))
                                                               : toText(*parseNumber<double>(trimmed(field))));
    }
    if (std::ssize(elements) > parameter.tableLength) {
        return fail("{} takes at most {}", parameter.name, counted(parameter.tableLength, "element"));
    }
    return fmt::format("{{{}}}", fmt::join(elements, ", "));
}

template <typename T>
Number wholeEditor(std::string label, double& number) {
    return {std::move(label), [&number] { return static_cast<T>(static_cast<std::int64_t>(number)); },
            [&number](T value) { number = value; }};
}

} // namespace

NativeCall::NativeCall(Workbench& bench, int id) : bench_(bench), id_(id), binding_(bench.bindings.bindings()[id]) {
    chooseForm(0);
}

void NativeCall::chooseForm(std::size_t index) {
    form_ = index;
    arguments_.clear();
    for (const Parameter& parameter : form().parameters) {
        arguments_.push_back({defaultOf(parameter), defaultTextOf(parameter)});
    }
    passed_ = arguments_.size();
}

void NativeCall::fill(Page& page) {
    page.add(Watch("Status", std::string(bindings::statusName(binding_.status))));
    page.add(Watch("Call", [this] { return callText(); }).describe(std::string(form().text)));
    if (binding_.signature.forms.size() > 1) {
        page.add(
            Choice(
                "Form", {"first", "second"}, [this] { return form_; }, [this](std::size_t index) { chooseForm(index); })
                .describe("This binding takes either of two lists of arguments"));
    }
    for (std::size_t index = 0; index < arguments_.size(); ++index) {
        addEditor(page, index);
    }
    page.add(Number("Arguments passed", &passed_)
                 .range(0, static_cast<double>(arguments_.size()))
                 .resetsTo(arguments_.size())
                 .describe("Leaves the last ones off, so that their defaults apply"));
    page.add(Action("Call it", [this] { return call(); }).describe("Calls the global of this name, as a script does"));
    page.add(Watch("Recorded calls", [this] {
                 return bench_.profiler.callsOf(id_);
             }).describe("By scripts and from here, in this run"));
    page.add(Log("Log", &log_));
}

void NativeCall::addEditor(Page& page, std::size_t index) {
    const Parameter& parameter = form().parameters[index];
    Argument& argument = arguments_[index];
    const std::string label(parameter.name);
    const double initial = defaultOf(parameter);
    if (parameter.tableLength > 0) {
        const auto set = [&parameter, &argument](std::string_view text) {
            return tableSource(parameter, text).map([&](const std::string& /*source*/) { argument.text = text; });
        };
        page.add(Text(
                     label, [&argument] { return argument.text; }, set)
                     .resetsTo(defaultTextOf(parameter))
                     .describe(fmt::format(
                         "A table: up to {}, between commas",
                         counted(parameter.tableLength, parameter.type == ValueType::String ? "string" : "number"))));
        return;
    }
    switch (parameter.type) {
    case ValueType::Single:
    case ValueType::Number: page.add(Number(label, &argument.number).resetsTo(initial)); break;
    case ValueType::Signed: page.add(wholeEditor<std::int32_t>(label, argument.number).resetsTo(initial)); break;
    case ValueType::Unsigned: page.add(wholeEditor<std::uint32_t>(label, argument.number).resetsTo(initial)); break;
    case ValueType::Handle:
        page.add(wholeEditor<std::uint32_t>(label, argument.number).resetsTo(initial).describe("A handle"));
        addHandlePicker(page, index);
        break;
    case ValueType::Boolean:
        page.add(Toggle(
                     label, [&argument] { return argument.number != 0; },
                     [&argument](bool on) { argument.number = plain(on); })
                     .resetsTo(initial != 0));
        break;
    case ValueType::String:
        page.add(Text(label, &argument.text).resetsTo("").describe("A string; an empty one is passed as nil"));
        break;
    case ValueType::Userdata: page.add(Watch(label, "nil").describe("Userdata cannot be made here")); break;
    }
}

void NativeCall::addHandlePicker(Page& page, std::size_t index) {
    std::vector<sim::Handle> handles = listEntities(bench_.world(), true);
    handles.insert(handles.begin(), sim::Handle::None);
    Lines titles;
    std::ranges::transform(handles, std::back_inserter(titles), std::bind_front(titleOf, std::cref(bench_.world())));
    double& number = arguments_[index].number;
    const auto chosen = [&number, handles] {
        return std::ranges::find(handles, sim::Handle{static_cast<std::uint32_t>(number)}) - handles.begin();
    };
    page.add(Choice(fmt::format("Pick {}", form().parameters[index].name), std::move(titles), chosen,
                    [&number, handles](std::size_t choice) { number = plain(handles[choice]); })
                 .describe("Takes the handle of something that is in the level now"));
}

std::string NativeCall::sourceOf(std::size_t index) const {
    const Parameter& parameter = form().parameters[index];
    const Argument& argument = arguments_[index];
    if (parameter.tableLength > 0) {
        return tableSource(parameter, argument.text).value();
    }
    const bool isNil = parameter.type == ValueType::Userdata ||
                       (parameter.type == ValueType::String && argument.text.empty()) ||
                       (parameter.type == ValueType::Boolean && argument.number == 0);
    return isNil                                 ? "nil"
           : parameter.type == ValueType::String ? game::luaQuoted(argument.text)
                                                 : toText(argument.number);
}

std::string NativeCall::callText() const {
    Lines sources;
    for (std::size_t index = 0; index < passed_; ++index) {
        sources.push_back(sourceOf(index));
    }
    return fmt::format("{}({})", binding_.signature.name, fmt::join(sources, ", "));
}

Outcome NativeCall::call() {
    // The tables are kept in one of their own, to show what the binding wrote into them.
    Lines tables;
    Lines sources;
    for (std::size_t index = 0; index < passed_; ++index) {
        const bool isTable = form().parameters[index].tableLength > 0;
        if (isTable) {
            tables.push_back(fmt::format("[{}] = {}", index + 1, sourceOf(index)));
        }
        sources.push_back(isTable ? fmt::format("t[{}]", index + 1) : sourceOf(index));
    }
    const std::string source = fmt::format("local t = {{{}}} return t, {}({})", fmt::join(tables, ", "),
                                           binding_.signature.name, fmt::join(sources, ", "));
    const auto results = bench_.apply(game::LuaEdit{source, "Natives"});
    if (!results) {
        log_.print(callText() + ": " + results.error().message);
        return fail(results.error());
    }

    const lua::State& lua = bench_.game.script.lua;
    std::string line = callText();
    for (std::size_t result = 1; result < results->size(); ++result) {
        line += (result == 1 ? " gave " : ", ") + printed(lua, (*results)[result]);
    }
    for (const auto& [key, table] : lua.entries(results->front())) {
        line += fmt::format("; {} is {}", form().parameters[static_cast<std::size_t>(key.number()) - 1].name,
                            printed(lua, table));
    }
    line += binding_.status == bindings::Status::Missing ? " was skipped: it is missing" : "";
    log_.print(line);
    return line;
}

} // namespace stillwell::pages
