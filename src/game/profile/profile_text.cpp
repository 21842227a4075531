#include "game/profile/profile_text.h"

#include "base/text.h"

#include <fmt/format.h>

#include <limits>

namespace stillwell::game {
namespace {

constexpr int profileFormat = 1;
constexpr std::uint32_t noLimit = std::numeric_limits<std::uint32_t>::max();

/// Calls `visit(key, most, field...)` for each plain setting, with that field of every profile given.
template <typename Visit, typename... AnyProfile>
void forEachSetting(Visit visit, AnyProfile&... profile) {
    visit("difficulty", Profile::hardest, profile.difficulty...);
    visit("finished on hard", 1, profile.finishedOnHard...);
    visit("bank", noLimit, profile.bank...);
    visit("unlocked", Profile::mostUnlockables - 1, profile.unlocked...);
    visit("unseen", Profile::mostUnlockables - 1, profile.unseen...);
    visit("flags", Profile::flagCount, profile.flags...);
    visit("brightness", 100, profile.options.brightness...);
    visit("invert 1", 1, profile.options.inverted[0]...);
    visit("invert 2", 1, profile.options.inverted[1]...);
    visit("auto adjust 1", 1, profile.options.autoAdjust[0]...);
    visit("auto adjust 2", 1, profile.options.autoAdjust[1]...);
    visit("split screen merge", 1, profile.options.mergesViews...);
    visit("music volume", 100, profile.options.musicVolume...);
    visit("sound volume", 100, profile.options.soundVolume...);
    visit("surround", 1, profile.options.surround...);
    visit("wide", 1, profile.options.wide...);
    visit("subtitles", 1, profile.options.subtitles...);
    visit("vibration 1", 1, profile.options.vibration[0]...);
    visit("vibration 2", 1, profile.options.vibration[1]...);
}

template <typename Field>
std::string settingText(const Field& field) {
    if constexpr (std::is_same_v<Field, bool>) {
        return field ? "on" : "off";
    } else if constexpr (std::is_integral_v<Field>) {
        return std::to_string(field);
    } else {
        return fmt::format("{}", fmt::join(field, " "));
    }
}

template <typename Field>
Result<> readSetting(std::string_view value, std::uint32_t most, Field& field) {
    if constexpr (std::is_same_v<Field, bool>) {
        field = equalIgnoringCase(value, "on");
        if (!field && !equalIgnoringCase(value, "off")) {
            return fail("'{}' is neither on nor off", value);
        }
    } else if constexpr (std::is_integral_v<Field>) {
        const auto number = parseNumber<std::uint32_t>(value);
        if (!number || *number > most) {
            return fail("'{}' is not a whole number from 0 to {}", value, most);
        }
        field = static_cast<Field>(*number);
    } else {
        for (const std::string_view word : splitWords(value)) {
            int member = 0;
            if (auto read = readSetting(word, most, member); !read) {
                return read;
            }
            field.insert(member);
        }
    }
    return {};
}

Result<> readLevelResult(std::string_view value, LevelResult& result) {
    const auto words = splitWords(value);
    if (words.size() != 3) {
        return fail("a level needs its best score, its goal and its seconds, for example level 99 = 1200 20000 340");
    }
    return readSetting(words[0], noLimit, result.bestScore)
        .and_then([&] { return readSetting(words[1], noLimit, result.goal); })
        .and_then([&] { return readSetting(words[2], noLimit, result.seconds); });
}

Result<> readFormat(std::string_view value) {
    if (parseNumber<int>(value) != profileFormat) {
        return fail("this is format {}, and this version reads format {}; use a newer Stillwell", value, profileFormat);
    }
    return {};
}

Result<> readProfileLine(std::string_view line, ProfileFile& file) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) {
        return fail("expected key = value, for example difficulty = 1");
    }
    const std::string key = lowerCase(fmt::format("{}", fmt::join(splitWords(line.substr(0, equals)), " ")));
    const std::string_view value = trimmed(line.substr(equals + 1));
    if (key == "format") {
        return readFormat(value);
    }
    if (key == "name") {
        const bool quoted = value.size() >= 2 && value.starts_with('"') && value.ends_with('"');
        file.profile.name = quoted ? value.substr(1, value.size() - 2) : value;
        return {};
    }
    if (const auto level = key.starts_with("level ") ? parseNumber<int>(key.substr(6)) : std::nullopt) {
        return readLevelResult(value, file.profile.levels[*level]);
    }
    std::optional<Result<>> known;
    forEachSetting(
        [&](std::string_view name, std::uint32_t most, auto& field) {
            if (name == key) {
                known = readSetting(value, most, field);
            }
        },
        file.profile);
    if (!known) {
        file.unknownLines.append(line).push_back('\n');
    }
    return known.value_or(Result<>());
}

/// Theirs, plus what we added to it since.
std::uint32_t mergedTotal(std::uint32_t base, std::uint32_t ours, std::uint32_t theirs) {
    return static_cast<std::uint32_t>(std::clamp<std::int64_t>(std::int64_t{theirs} + ours - base, 0, noLimit));
}

template <typename Field>
void mergeSetting(const Field& base, const Field& ours, Field& merged) {
    if constexpr (std::is_integral_v<Field>) {
        merged = ours != base ? ours : merged;
    } else {
        std::erase_if(merged, [&](int member) { return base.contains(member) && !ours.contains(member); });
        std::ranges::set_difference(ours, base, std::inserter(merged, merged.end()));
    }
}

} // namespace

std::string profileText(const ProfileFile& file) {
    std::string text =
        fmt::format("# A Stillwell profile.\nformat = {}\nname = \"{}\"\n", profileFormat, file.profile.name);
    forEachSetting(
        [&](std::string_view key, std::uint32_t /*most*/, const auto& field) {
            text.append(trimmed(fmt::format("{} = {}", key, settingText(field)))).push_back('\n');
        },
        file.profile);
    for (const auto& [level, result] : file.profile.levels) {
        text += fmt::format("level {} = {} {} {}\n", level, result.bestScore, result.goal, result.seconds);
    }
    return text + file.unknownLines + "end\n";
}

Result<ProfileFile> parseProfile(std::string_view text, std::string_view place) {
    const auto lines = statementLines(text, place);
    if (!lines) {
        return fail(lines.error());
    }
    ProfileFile file;
    bool ended = false;
    for (const auto& [number, line] : *lines) {
        if (equalIgnoringCase(line, "end")) {
            ended = true;
        } else if (const auto read = readProfileLine(line, file); !read) {
            return fail("{}:{}: {}", place, number, read.error().message);
        }
    }
    const int last = lines->empty() ? 1 : lines->back().number;
    if (!ended) {
        return fail("{}:{}: the line 'end' is missing, so the file may be cut short", place, last);
    }
    if (trimmed(file.profile.name).empty()) {
        return fail("{}:{}: it has no name; add a line such as name = \"ACE\"", place, last);
    }
    return file;
}

Profile mergeProfiles(const Profile& base, const Profile& ours, const Profile& theirs) {
    Profile merged = theirs;
    forEachSetting([](std::string_view /*key*/, std::uint32_t /*most*/, auto&... fields) { mergeSetting(fields...); },
                   base, ours, merged);
    merged.bank = mergedTotal(base.bank, ours.bank, theirs.bank);
    for (const auto& [level, result] : ours.levels) {
        LevelResult& both = merged.levels[level];
        both = {std::max(both.bestScore, result.bestScore), std::max(both.goal, result.goal),
                mergedTotal(base.resultOf(level).seconds, result.seconds, both.seconds)};
    }
    return merged;
}

} // namespace stillwell::game
