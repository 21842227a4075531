#include "game/script/plain_value.h"

#include <fmt/format.h>

namespace stillwell::game {
namespace {

std::string scalarSource(const lua::State& lua, lua::Value value) {
    if (value.isNumber()) {
        return toSource(value.number());
    }
    return value.isString() ? luaQuoted(lua.text(value)) : lua::typeName(value.type());
}

} // namespace

lua::Value toLua(lua::State& lua, const PlainValue& value) {
    return std::visit(Overloaded{
                          [](std::monostate) { return lua::Value(); },
                          [](double number) { return lua::Value(number); },
                          [&](const std::string& text) { return lua.newString(text); },
                          [&]<typename Element>(const std::vector<Element>& list) {
                              const lua::Value table = lua.newTable(static_cast<int>(list.size()));
                              for (std::size_t i = 0; i < list.size(); ++i) {
                                  lua.set(table, static_cast<double>(i + 1), toLua(lua, list[i]));
                              }
                              return table;
                          },
                      },
                      value);
}

std::string luaQuoted(std::string_view text) {
    std::string source = "\"";
    for (const char letter : text) {
        if (letter == '"' || letter == '\\') {
            source += {'\\', letter};
        } else if (letter == '\n') {
            source += "\\n";
        } else if (static_cast<unsigned char>(letter) < ' ') {
            source += fmt::format("\\{:03}", static_cast<int>(letter));
        } else {
            source += letter;
        }
    }
    return source + '"';
}

std::string toSource(const PlainValue& value) {
    return std::visit(Overloaded{
                          [](std::monostate) { return std::string("nil"); },
                          [](double number) { return fmt::format("{}", number); },
                          [](const std::string& text) { return luaQuoted(std::string_view(text)); },
                          []<typename Element>(const std::vector<Element>& list) {
                              std::vector<std::string> sources;
                              sources.reserve(list.size());
                              for (const Element& element : list) {
                                  sources.push_back(toSource(element));
                              }
                              return fmt::format("{{{}}}", fmt::join(sources, ", "));
                          },
                      },
                      value);
}

std::string toSource(const lua::State& lua, lua::Value value) {
    constexpr std::size_t longestList = 256;
    if (!value.isTable()) {
        return scalarSource(lua, value);
    }
    std::vector<std::string> sources;
    for (lua::Value element;
         sources.size() < longestList && !(element = lua.get(value, sources.size() + 1.0)).isNil();) {
        sources.push_back(scalarSource(lua, element));
    }
    return fmt::format("{{{}}}", fmt::join(sources, ", "));
}

std::string callSource(const lua::State& lua, std::string_view function, std::span<const lua::Value> arguments) {
    std::vector<std::string> sources;
    for (const lua::Value argument : arguments) {
        sources.push_back(toSource(lua, argument));
    }
    return fmt::format("{}({})", function, fmt::join(sources, ", "));
}

} // namespace stillwell::game
