#include "pages/lua_text.h"

#include "game/script/runtime.h"

#include <fmt/format.h>

namespace stillwell::pages {
namespace {

constexpr std::string_view nameLetters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789";

bool isName(std::string_view text) {
    return !text.empty() && (text[0] < '0' || text[0] > '9') &&
           text.find_first_not_of(nameLetters) == std::string_view::npos;
}

class TablePrinter {
public:
    explicit TablePrinter(const lua::State& lua) : lua_(lua) {}

    std::string print(lua::Value value) {
        constexpr std::size_t deepest = 4;
        if (value.isString()) {
            return game::luaQuoted(lua_.text(value));
        }
        if (const auto place = lua_.definition(value)) {
            return fmt::format("function ({})", place->text());
        }
        if (!value.isTable()) {
            return value.isFunction() ? "function" : lua_.toString(value);
        }
        if (std::ranges::any_of(open_, [&](lua::Value outer) { return outer.isSame(value); })) {
            return "(a cycle)";
        }
        if (open_.size() == deepest) {
            return "{...}";
        }
        open_.push_back(value);
        const devmenu::Lines parts = partsOf(value);
        open_.pop_back();
        return laidOut(parts);
    }

private:
    /// The list part first, and then the other keys in order of their text.
    devmenu::Lines partsOf(lua::Value table) {
        devmenu::Lines parts;
        for (lua::Value element; entriesLeft_ > 0 && !(element = lua_.get(table, std::ssize(parts) + 1.0)).isNil();) {
            --entriesLeft_;
            parts.push_back(print(element));
        }
        const auto listLength = static_cast<double>(parts.size());
        const auto entries = lua_.entries(table);
        for (const auto& [key, value] : entries) {
            const bool listed = key.isNumber() && key.number() >= 1 && key.number() <= listLength &&
                                key.number() == std::floor(key.number());
            if (!listed && entriesLeft_-- > 0) {
                const std::string name = isName(lua_.text(key)) ? std::string(lua_.text(key)) : "[" + print(key) + "]";
                parts.push_back(name + " = " + print(value));
            }
        }
        std::sort(parts.begin() + static_cast<std::ptrdiff_t>(listLength), parts.end());
        if (parts.size() < entries.size()) {
            parts.push_back(fmt::format("... {} more", entries.size() - parts.size()));
        }
        return parts;
    }

    [[nodiscard]] std::string laidOut(const devmenu::Lines& parts) const {
        constexpr std::size_t longestLine = 56;
        if (std::string line = fmt::format("{{{}}}", fmt::join(parts, ", ")); line.size() <= longestLine) {
            return line;
        }
        const std::string indent(2 * open_.size(), ' ');
        return fmt::format("{{\n{0}  {1}\n{0}}}", indent, fmt::join(parts, ",\n  " + indent));
    }

    const lua::State& lua_;
    std::vector<lua::Value> open_;
    int entriesLeft_ = 200;
};

} // namespace

std::string printed(const lua::State& lua, lua::Value value) {
    return TablePrinter(lua).print(value);
}

devmenu::Completion completeLua(const lua::State& lua, std::string_view line) {
    const std::size_t pathStart = line.find_last_not_of(fmt::format("{}.:", nameLetters)) + 1;
    const std::size_t joined = line.rfind("..");
    const std::size_t from = joined != std::string_view::npos && joined >= pathStart ? joined + 2 : pathStart;
    devmenu::Completion completion{.start = line.find_last_not_of(nameLetters) + 1};
    const lua::Value table = completion.start == from
                                 ? lua.globals()
                                 : game::valueNamed(lua, line.substr(from, completion.start - from - 1));
    for (const auto& [key, value] : lua.entries(table)) {
        if (isName(lua.text(key))) {
            completion.offer(line.substr(completion.start),
                             fmt::format("{}{}", lua.text(key), value.isFunction() ? "(" : ""));
        }
    }
    std::ranges::sort(completion.candidates);
    return completion;
}

ConsoleChunk readConsoleChunk(std::string_view typed) {
    using Form = ConsoleChunk::Form;
    lua::State scratch;
    const std::string plain = typed.starts_with('=') ? fmt::format("return {}", typed.substr(1)) : std::string(typed);
    const std::size_t last = plain.rfind(';') + 1;
    for (const std::string& source : {"return " + plain, plain.substr(0, last) + " return " + plain.substr(last)}) {
        // After a semicolon inside a string or a block, the added word would compile and change the meaning.
        if (scratch.load(source, "console") &&
            (source.starts_with("return") || scratch.load(plain.substr(0, last), "console"))) {
            return {Form::Whole, source};
        }
    }
    const auto loaded = scratch.load(plain, "console");
    const bool ranOut = !loaded && (loaded.error().message.find("found the end of the script") != std::string::npos ||
                                    loaded.error().message.ends_with("closing ]]"));
    return {loaded ? Form::Whole : ranOut ? Form::Unfinished : Form::Wrong, plain};
}

} // namespace stillwell::pages
