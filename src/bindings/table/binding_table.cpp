#include "bindings/table/binding_table.h"

#include <stdexcept>

namespace stillwell::bindings {
namespace {

constexpr std::string_view devTable = "Dev";
// The script classes' tag methods take ids that no binding can have.
constexpr int readFieldId = 1 << 20;
constexpr int writeFieldId = readFieldId + 1;

void callMissing(int id, const Binding& binding, Game& game) {
    if (!game.warnedMissing[id]) {
        game.warnedMissing[id] = true;
        game.warn("{} is not implemented, so its calls do nothing; `stillwell bindings` lists those that are",
                  binding.signature.name);
    }
}

void callStub(const Binding& binding, std::size_t form, Game& /*game*/, lua::Call& call) {
    constexpr std::size_t cost = 100;
    call.charge(cost);
    for (int index = 0; const Parameter& parameter : binding.signature.forms[form].parameters) {
        const ArgumentSlot slot{call, index++, parameter};
        for (int element = 0; parameter.type == ValueType::Number && element < parameter.tableLength; ++element) {
            slot.store(element, static_cast<double>(narrowed<float>(slot.numberAt(element))));
        }
    }
    pushEmptyResult(call, binding.signature.forms[form].result);
}

} // namespace

std::string_view statusName(Status status) {
    constexpr std::array<std::string_view, 4> names{"implemented", "partial", "stub", "missing"};
    return names[static_cast<std::size_t>(status)];
}

void pushEmptyResult(lua::Call& call, std::optional<ValueType> type) {
    if (type == ValueType::Handle) {
        pushResult(call, Handle::None);
    } else if (type) {
        call.push(type == ValueType::Number ? lua::Value(0) : lua::Value());
    }
}

void Binding::refuse(std::size_t form, Game& game, lua::Call& call, const Error& error) const {
    if (ours) {
        call.raise(error.message);
    }
    game.warn("{}: {}", signature.name, error.message);
    pushEmptyResult(call, signature.forms[form].result);
}

BindingTable::BindingTable(std::string_view signatureText) {
    auto signatures = parseSignatures(signatureText, "bindings.txt");
    if (!signatures) {
        throw std::logic_error(signatures.error().message);
    }
    for (Signature& signature : *signatures) {
        ids_[signature.name] = static_cast<int>(bindings_.size());
        bindings_.push_back({std::move(signature)});
    }
}

std::string_view BindingTable::declare(std::string_view form) {
    const std::string_view name = form.substr(0, form.find('('));
    ids_[name] = static_cast<int>(bindings_.size());
    bindings_.push_back({.signature = {name, "dev", {parseForm(form).value()}, {}}, .ours = true});
    return name;
}

void BindingTable::attach(std::string_view name, const Shape& shape, Binding::AnyFunction function,
                          Binding::Thunk thunk, Status status) {
    const auto id = idOf(name);
    if (!id) {
        throw std::logic_error(fmt::format("there is no signature for {}", name));
    }
    Binding& binding = bindings_[*id];
    const auto index = static_cast<std::size_t>(std::ranges::find(binding.thunks, nullptr) - binding.thunks.begin());
    if (index >= binding.signature.forms.size()) {
        throw std::logic_error(fmt::format("{} is bound twice", name));
    }
    const Form& form = binding.signature.forms[index];
    const auto fits = [](auto test, const Parameter& parameter) { return test(parameter); };
    if (shape.result != form.result || !std::ranges::equal(shape.parameters, form.parameters, fits)) {
        throw std::logic_error(fmt::format("the function bound does not fit {}", form.text));
    }
    binding.functions[index] = function;
    binding.thunks[index] = thunk;
    binding.status = index + 1 < binding.signature.forms.size() ? Status::Partial : status;
}

void BindingTable::stub(std::string_view name) {
    const auto id = idOf(name);
    if (!id || bindings_[*id].status != Status::Missing) {
        throw std::logic_error(fmt::format("{} has no signature, or is bound and so is no stub", name));
    }
    bindings_[*id].thunks.fill(&callStub);
    bindings_[*id].status = Status::Stub;
}

void BindingTable::install(lua::State& lua) const {
    installScriptClasses(lua, lua::State::hostFunction(readFieldId), lua::State::hostFunction(writeFieldId));
    lua.setGlobal("strformat", lua.global("format"));
    lua.setGlobal("NilHandle", game::toLua(Handle::None));
    lua.setGlobal("NilSoundHandle", game::toLua(Handle::None));
    const lua::Value dev = lua.newTable();
    lua.setGlobal(devTable, dev);
    for (int id = 0; const Binding& binding : bindings_) {
        const std::string_view name = binding.signature.name.substr(binding.ours ? devTable.size() + 1 : 0);
        lua.setField(binding.ours ? dev : lua.globals(), name, lua::State::hostFunction(id++));
    }
}

void BindingTable::invoke(int id, Game& game, lua::Call& call) const {
    if (id >= readFieldId) {
        id == readFieldId ? readClassField(call) : writeClassField(call);
        return;
    }
    const Binding& binding = bindings_[id];
    if (game.tracesScripts) [[unlikely]] {
        game.effects.add(game::TraceLine{game::callSource(call.state(), binding.signature.name, call.arguments())});
    }
    if (binding.status >= Status::Stub) [[unlikely]] {
        game.effects.countIdleCall(id);
    }
    const bool probed = game.probe != nullptr && game.probe->bindingCalled(id, game, call);
    const auto& forms = binding.signature.forms;
    const std::size_t form = forms.size() > 1 && !argumentsFit(forms[0], call) ? 1 : 0;
    binding.thunks[form] != nullptr ? binding.thunks[form](binding, form, game, call) : callMissing(id, binding, game);
    if (probed) {
        game.probe->bindingReturned(id, game, call);
    }
}

std::optional<int> BindingTable::idOf(std::string_view name) const {
    const auto found = ids_.find(name);
    return found == ids_.end() ? std::nullopt : std::optional(found->second);
}

} // namespace stillwell::bindings
