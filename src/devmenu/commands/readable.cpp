#include "devmenu/commands/commands.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace stillwell::devmenu {
namespace {

std::string onOneLine(const Json& value) {
    return value.is_string() ? value.get<std::string>() : value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// A row a record. A column that is empty throughout is left out.
Lines tableOf(const Json& records) {
    Lines rows(records.size());
    for (const auto& column : records.front().items()) {
        Lines cells;
        std::ranges::transform(records, std::back_inserter(cells),
                               [&](const Json& record) { return onOneLine(record.value(column.key(), Json(""))); });
        const std::size_t width = std::ranges::max(cells, {}, &std::string::size).size();
        for (std::size_t row = 0; row < rows.size() && width > 0; ++row) {
            rows[row] += fmt::format("{:{}}", cells[row], width + 2);
        }
    }
    for (std::string& row : rows) {
        row.erase(row.find_last_not_of(' ') + 1);
    }
    return rows;
}

bool isTable(const Json& value) {
    const auto likeTheFirst = [&](const Json& record) {
        const auto inFirst = [&](const auto& field) { return value.front().contains(field.key()); };
        const auto fields = record.items();
        return record.is_object() && std::all_of(fields.begin(), fields.end(), inFirst);
    };
    return value.is_array() && !value.empty() && std::ranges::all_of(value, likeTheFirst);
}

} // namespace

std::string readable(const Json& answer) {
    Lines lines;
    if (isTable(answer)) {
        lines = tableOf(answer);
    } else if (answer.is_array()) {
        std::ranges::transform(answer, std::back_inserter(lines), onOneLine);
    } else if (answer.is_object()) {
        for (const auto& field : answer.items()) {
            lines.push_back(isTable(field.value())
                                ? fmt::format("{}:\n  {}", field.key(), fmt::join(tableOf(field.value()), "\n  "))
                                : fmt::format("{}: {}", field.key(), onOneLine(field.value())));
        }
    } else if (!answer.is_null()) {
        lines = {onOneLine(answer)};
    }
    return toText(lines);
}

} // namespace stillwell::devmenu
