#include "bindings/table/arguments.h"

namespace stillwell::bindings {
namespace {

/// Bindings keep their strings outside the Lua heap and its limit, so each is bounded and paid for.
std::string_view admitted(const lua::Call& call, int index, std::string_view text) {
    constexpr std::size_t longestText = 16384;
    if (text.size() > longestText) {
        call.raiseBadArgument(index,
                              fmt::format("the text has {} bytes, and the limit is {}", text.size(), longestText));
    }
    call.charge(text.size() * 4);
    // The game's strings end at a zero byte.
    return text.substr(0, text.find('\0'));
}

bool valueFits(const Parameter& parameter, const lua::Call& call, int index) {
    const lua::Value value = call[index];
    if (index >= call.count() && (parameter.fallback || parameter.type == ValueType::Boolean)) {
        return true;
    }
    if (parameter.tableLength > 0) {
        return value.isTable();
    }
    switch (parameter.type) {
    case ValueType::Boolean: return value.isNil() || value.isNumber();
    case ValueType::String: return value.isNil() || value.isString();
    case ValueType::Userdata: return value.isNil() || value.isUserdata();
    default: return value.isNumber();
    }
}

} // namespace

OptionalText ArgumentSlot::text() const {
    const OptionalText text = call.string(index);
    return text ? OptionalText(admitted(call, index, *text)) : std::nullopt;
}

double ArgumentSlot::numberAt(int element) const {
    const lua::State& lua = call.state();
    return lua.toNumber(lua.get(call[index], element + 1)).value_or(0);
}

std::optional<std::string> ArgumentSlot::textAt(int element) const {
    const lua::State& lua = call.state();
    const lua::Value value = lua.get(call[index], element + 1);
    if (!value.isString() && !value.isNumber()) {
        return std::nullopt;
    }
    return std::string(admitted(call, index, lua.toString(value)));
}

bool argumentsFit(const Form& form, const lua::Call& call) {
    const int count = static_cast<int>(form.parameters.size());
    for (int index = 0; index < count; ++index) {
        if (!valueFits(form.parameters[index], call, index)) {
            return false;
        }
    }
    return call.count() <= count;
}

} // namespace stillwell::bindings
