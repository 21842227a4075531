#include "base/settings_file.h"

#include "base/files.h"
#include "base/text.h"

#include <algorithm>
#include <array>
#include <map>

namespace stillwell {
namespace {

/// The characters that mean something to the format are written as in a URL.
constexpr std::array<std::pair<char, std::string_view>, 4> settingEscapes{
    {{'#', "%23"}, {'=', "%3D"}, {'%', "%25"}, {'\n', "%0A"}}};

std::string escapedSetting(std::string_view text) {
    std::string escaped;
    for (const char& character : text) {
        const auto escape = std::ranges::find(settingEscapes, character, &std::pair<char, std::string_view>::first);
        escaped += escape == settingEscapes.end() ? std::string_view(&character, 1) : escape->second;
    }
    return escaped;
}

std::string unescapedSetting(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const auto escape =
            std::ranges::find_if(settingEscapes, [&](const auto& pair) { return text.starts_with(pair.second); });
        plain += escape == settingEscapes.end() ? text.front() : escape->first;
        text.remove_prefix(escape == settingEscapes.end() ? 1 : escape->second.size());
    }
    return plain;
}

/// Each part between slashes loses the space around it, and has single spaces inside.
std::string tidyName(std::string_view name) {
    std::string tidy;
    for (const std::string_view word : splitWords(name)) {
        tidy += tidy.empty() || tidy.ends_with('/') || word.starts_with('/') ? "" : " ";
        tidy += word;
    }
    return tidy;
}

Result<Setting> parseSetting(std::string_view line) {
    const std::size_t equals = line.find('=');
    if (equals == 0 || equals == std::string_view::npos || equals + 1 == line.size()) {
        return fail("expected name = value");
    }
    return Setting{unescapedSetting(tidyName(line.substr(0, equals))),
                   unescapedSetting(trimmed(line.substr(equals + 1)))};
}

Result<std::string> readIfPresent(const std::filesystem::path& path) {
    std::error_code error;
    return std::filesystem::exists(path, error) || error ? readFile(path) : std::string();
}

/// Every line, with comments and empty ones.
std::vector<std::string_view> wholeLines(std::string_view text) {
    std::vector<std::string_view> lines;
    for (text = withoutByteOrderMark(text); !text.empty();) {
        lines.push_back(text.substr(0, text.find_first_of("\r\n")));
        text.remove_prefix(lines.back().size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
    }
    return lines;
}

std::string settingLine(const Setting& setting, std::string_view comment) {
    return fmt::format("{} = {}{}{}\n", escapedSetting(setting.name), escapedSetting(setting.value),
                       comment.empty() ? "" : " ", comment);
}

} // namespace

Result<> SettingsFile::load(const Reader& read) {
    const auto text = readIfPresent(path_);
    const auto lines = text.and_then([&](const std::string& bytes) { return statementLines(bytes, path_.string()); });
    Result<> outcome = lines.map([](const auto& /*lines*/) {});
    for (const auto& [number, line] : lines.value_or(std::vector<TextLine>{})) {
        const Result<> applied =
            parseSetting(line).and_then([&](const Setting& setting) { return read(setting.name, setting.value); });
        if (!applied && outcome) {
            outcome = fail("{}:{}: {}", path_.string(), number, applied.error().message);
        }
    }
    damaged_ = !outcome;
    return outcome;
}

Result<> SettingsFile::save(std::span<const Setting> settings, const NameTest& ours) {
    const auto old = readIfPresent(path_);
    if (!old) {
        return fail(old.error());
    }
    std::map<std::string, const Setting*> unwritten;
    for (const Setting& setting : settings) {
        unwritten[lowerCase(setting.name)] = &setting;
    }

    const bool binary = old->find('\0') != std::string::npos;
    damaged_ |= binary;
    std::string text = old->empty() || binary ? fmt::format("# {}\n", heading_) : "";
    for (const std::string_view line : wholeLines(binary ? std::string_view() : *old)) {
        const std::size_t comment = std::min(line.find('#'), line.size());
        const std::string_view statement = trimmed(line.substr(0, comment));
        const auto setting = parseSetting(statement);
        if (!setting && !statement.empty()) {
            damaged_ = true;
        } else if (const auto fresh =
                       setting ? unwritten.extract(lowerCase(setting->name)) : decltype(unwritten)::node_type{}) {
            text += settingLine(*fresh.mapped(), line.substr(comment));
        } else if (!setting || !ours(setting->name)) {
            text += fmt::format("{}\n", line);
        }
    }
    for (const Setting& setting : settings) {
        text += unwritten.contains(lowerCase(setting.name)) ? settingLine(setting, "") : "";
    }

    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(path_.parent_path(), reportedByTheWrite);
    const Result<> copied = damaged_ ? writeFile(std::filesystem::path(path_) += ".bad", *old) : Result<>();
    return copied.and_then([&] { return writeFile(path_, text); }).map([this] { damaged_ = false; });
}

} // namespace stillwell
