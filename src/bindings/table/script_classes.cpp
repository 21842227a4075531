#include "bindings/table/script_classes.h"

#include "bindings/table/narrowing.h"

namespace stillwell::bindings {
namespace {

using Components = std::array<float, 4>;

struct ScriptClass {
    std::string_view name;
    std::string_view fields;
};

constexpr std::array<ScriptClass, 2> scriptClasses{{{"M_Vector4", "xyzw"}, {"M_Quat", "ijkr"}}};
/// Lua's six types have the tags before it.
constexpr int vectorTag = 6;

struct FieldAccess {
    Components components;
    std::size_t index;
};

/// The object in argument 0, and its field that argument 1 names.
std::optional<FieldAccess> accessField(const lua::Call& call) {
    const lua::State& lua = call.state();
    const int tag = lua.tag(call[0]);
    const auto components = lua.payloadOf<Components>(call[0], tag);
    const std::string_view key = lua.text(call[1]);
    if (!components || key.size() != 1 || tag < vectorTag || tag >= vectorTag + std::ssize(scriptClasses)) {
        return std::nullopt;
    }
    const std::size_t index = scriptClasses[tag - vectorTag].fields.find(key);
    return index == std::string_view::npos ? std::nullopt : std::optional(FieldAccess{*components, index});
}

} // namespace

void installScriptClasses(lua::State& lua, lua::Value readField, lua::Value writeField) {
    lua.setGlobal("tolua", lua.newTable());
    for (const ScriptClass& scriptClass : scriptClasses) {
        const int tag = lua.newTag();
        lua.setTagMethod(tag, lua::Event::GetTable, readField);
        lua.setTagMethod(tag, lua::Event::SetTable, writeField);
        lua.setGlobal(scriptClass.name, lua.newTable());
    }
}

void readClassField(lua::Call& call) {
    const auto field = accessField(call);
    call.push(field ? lua::Value(field->components[field->index]) : lua::Value());
}

void writeClassField(lua::Call& call) {
    auto field = accessField(call);
    if (!field) {
        call.raise("a vector has only the fields x, y, z and w, and a quaternion i, j, k and r");
    }
    // By way of a Value, so that every NaN is stored, and hashed, as the same one.
    field->components[field->index] = narrowed<float>(lua::Value(call.number(2).value_or(0)).number());
    call.state().setPayloadOf(call[0], field->components);
}

lua::Value newVector(lua::State& lua, Vec4 vector) {
    return lua.newUserdataOf(vectorTag, Components{vector.x, vector.y, vector.z, vector.w});
}

std::optional<Vec4> vectorOf(const lua::State& lua, lua::Value value) {
    const auto stored = lua.payloadOf<Components>(value, vectorTag);
    return stored ? std::optional(Vec4((*stored)[0], (*stored)[1], (*stored)[2], (*stored)[3])) : std::nullopt;
}

} // namespace stillwell::bindings
