#include "app/commands/lua_json.h"

#include "bindings/table/script_classes.h"

#include <nlohmann/json.hpp>

namespace stillwell::app {
namespace {

constexpr std::size_t deepestTable = 100;
/// Tables that share tables can unfold to far more than the heap holds.
constexpr std::size_t largestAnswer = std::size_t{64} << 20;
constexpr std::size_t bytesPerValue = 16;
constexpr std::size_t bytesPerTable = 256;

Json numberJson(double number) {
    constexpr double largestExact = 9007199254740992.0;
    const bool whole = std::abs(number) <= largestExact && number == std::trunc(number);
    return whole ? Json(static_cast<std::int64_t>(number)) : Json(number);
}

class LuaToJson {
public:
    explicit LuaToJson(const lua::State& lua) : lua_(lua) {}

    Json convert(lua::Value value) {
        size_ += (value.isTable() ? bytesPerTable : bytesPerValue) + lua_.text(value).size();
        if (value.isNil() || tooLarge()) {
            return nullptr;
        }
        if (value.isNumber()) {
            return numberJson(value.number());
        }
        if (value.isTable()) {
            return convertTable(value);
        }
        if (const auto vector = bindings::vectorOf(lua_, value)) {
            return {{"x", vector->x}, {"y", vector->y}, {"z", vector->z}, {"w", vector->w}};
        }
        return value.isString() ? Json(lua_.text(value)) : Json(fmt::format("<{}>", lua::typeName(value.type())));
    }

    [[nodiscard]] bool tooLarge() const { return size_ > largestAnswer; }

private:
    Json convertTable(lua::Value table) {
        if (std::ranges::find(open_, table) != open_.end()) {
            return "<cycle>";
        }
        if (open_.size() >= deepestTable) {
            return "<table>";
        }
        open_.push_back(table);
        const auto entries = lua_.entries(table);
        const bool list = std::ranges::all_of(entries, [&](const lua::TableEntry& entry) {
            const double index = entry.key.number();
            return index >= 1 && index <= static_cast<double>(entries.size()) && index == std::trunc(index);
        });
        Json converted = list ? convertList(entries) : convertRecord(entries);
        open_.pop_back();
        return converted;
    }

    Json convertList(const std::vector<lua::TableEntry>& entries) {
        Json::array_t list(entries.size());
        for (const auto& [key, value] : entries) {
            list[static_cast<std::size_t>(key.number()) - 1] = convert(value);
        }
        return list;
    }

    Json convertRecord(const std::vector<lua::TableEntry>& entries) {
        // Gathered in a sorted map: an ordered JSON object would search itself for every key.
        std::map<std::string, Json> sorted;
        for (auto entry = entries.begin(); entry != entries.end() && !tooLarge(); ++entry) {
            std::string key = lua_.toString(entry->key);
            if (!entry->key.isString() && !lua_.field(open_.back(), key).isNil()) {
                key = fmt::format("[{}]", key);
            }
            size_ += key.size();
            sorted.emplace(std::move(key), convert(entry->value));
        }
        return Json::object_t(std::make_move_iterator(sorted.begin()), std::make_move_iterator(sorted.end()));
    }

    const lua::State& lua_;
    lua::Values open_;
    std::size_t size_ = 0;
};

} // namespace

Result<Json> luaJson(const lua::State& lua, std::span<const lua::Value> values) {
    LuaToJson converter(lua);
    Json array = Json::array();
    for (const lua::Value value : values) {
        array.push_back(converter.convert(value));
    }
    if (converter.tooLarge()) {
        return fail("the code ran, but its results unfold to over {} MB; return a part of them", largestAnswer >> 20);
    }
    return array;
}

} // namespace stillwell::app
