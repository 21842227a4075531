#include "timeline/replay/opening_text.h"

#include "game/profile/profile_text.h"

#include <fmt/format.h>

namespace stillwell::timeline {
namespace {

std::string flagLine(bool set, std::string_view name) {
    return set ? fmt::format("{}\n", name) : "";
}

std::string worldText(const sim::StartOptions& options) {
    // Taken apart, so that a new field does not compile until it is written.
    const auto& [spawn, pose, brawl, seed, tunables, withPlayer, setByTheLevel] = options;
    std::string text = spawn.empty() ? "" : fmt::format("spawn {}\n", inQuotes(spawn));
    if (pose) {
        text += fmt::format("start {} {} {} {}", pose->position.x, pose->position.y, pose->position.z, pose->heading);
        text +=
            pose->cameraDistance ? fmt::format(" {} {}\n", *pose->cameraDistance, pose->cameraYaw.value_or(0)) : "\n";
    }
    text += brawl == 0 ? "" : fmt::format("brawl {}\n", brawl);
    text += fmt::format("ai-seed {}\n{}", seed, flagLine(!withPlayer, "no-player"));
    for (const sim::TunableInfo& info : sim::tunableTable()) {
        if (const double value = sim::tunableValue(tunables, info); value != sim::tunableValue({}, info)) {
            text += fmt::format("tunable {} {}\n", inQuotes(info.path), static_cast<float>(value));
        }
    }
    return text;
}

std::string startText(const game::Start& start) {
    const auto& [level, checkpoint, language, world, scripts, profiles, skipMovies, skipOpeningMovie] = start;
    std::string text = fmt::format("level {}\ncheckpoint {}\nlanguage {}\n{}{}{}", inQuotes(level), checkpoint,
                                   game::languageCodes[static_cast<int>(language)], flagLine(skipMovies, "skip-movies"),
                                   flagLine(skipOpeningMovie, "skip-opening-movie"), worldText(world));
    for (int slot = 0; slot < game::profileSlotCount; ++slot) {
        if (profiles[slot].profile) {
            text += fmt::format("profile {}\n{}", slot + 1, blockText(game::profileText({*profiles[slot].profile})));
        } else if (profiles[slot].damaged) {
            text += fmt::format("damaged-profile {}\n", slot + 1);
        }
    }
    for (const ScriptFile& script : scripts) {
        text += fmt::format("script {}\n{}", inQuotes(script.name), blockText(script.bytes));
    }
    return text;
}

template <typename T>
T valueOf(Result<T> result) {
    if (!result) {
        rejectLine("{}", result.error().message);
    }
    if constexpr (!std::is_void_v<T>) {
        return std::move(*result);
    }
}

void readLanguage(ReplayLines& lines, Opening& opening) {
    const std::string code = lowerCase(lines.word("a language"));
    const auto* found = std::ranges::find(game::languageCodes, code);
    if (found == game::languageCodes.end()) {
        rejectLine("'{:.40}' is not a language; use {}", code, fmt::join(game::languageCodes, ", "));
    }
    opening.start.language = static_cast<game::Language>(found - game::languageCodes.begin());
}

void readStartPose(ReplayLines& lines, Opening& opening) {
    const auto next = [&] { return lines.number<float>("a part of X Y Z HEADING [DISTANCE YAW]"); };
    sim::StartPose pose{{next(), next(), next()}, next()};
    if (!lines.lineEnded()) {
        pose.cameraDistance = next();
        pose.cameraYaw = next();
    }
    opening.start.world.pose = pose;
}

void readTunable(ReplayLines& lines, Opening& opening) {
    const std::string path = lines.text("a tunable's path");
    valueOf(sim::setTunable(opening.start.world.tunables, path, lines.number<double>("its value")));
}

game::ProfileSlot& readSlot(ReplayLines& lines, Opening& opening) {
    return opening.start.profiles[lines.number("a profile's slot", 1, game::profileSlotCount) - 1];
}

void readProfile(ReplayLines& lines, Opening& opening) {
    game::ProfileSlot& slot = readSlot(lines, opening);
    slot = {valueOf(game::parseProfile(lines.block(), "in the profile that ends here")).profile};
}

struct OpeningStatement {
    std::string_view name;
    void (*read)(ReplayLines& lines, Opening& opening);
};

// clang-format off
constexpr auto openingStatements = std::to_array<OpeningStatement>({
    {"version", [](ReplayLines& lines, Opening& to) { to.edition.version = printable(lines.text("a version")); }},
    {"content", [](ReplayLines& lines, Opening& to) {
        to.edition.sources.push_back({printable(lines.text("a name")), lines.hex(16)}); }},
    {"level", [](ReplayLines& lines, Opening& to) { to.start.level = lines.text("a level's name"); }},
    {"checkpoint", [](ReplayLines& lines, Opening& to) { to.start.checkpoint = lines.number("a checkpoint", 1, 999); }},
    {"language", readLanguage},
    {"skip-movies", [](ReplayLines& /*lines*/, Opening& to) { to.start.skipMovies = true; }},
    {"skip-opening-movie", [](ReplayLines& /*lines*/, Opening& to) { to.start.skipOpeningMovie = true; }},
    {"spawn", [](ReplayLines& lines, Opening& to) { to.start.world.spawn = lines.text("a start point's name"); }},
    {"start", readStartPose},
    {"brawl", [](ReplayLines& lines, Opening& to) { to.start.world.brawl = lines.number("a count", 0, 30000); }},
    {"ai-seed", [](ReplayLines& lines, Opening& to) { to.start.world.seed = lines.number<std::uint64_t>("a seed"); }},
    {"no-player", [](ReplayLines& /*lines*/, Opening& to) { to.start.world.withPlayer = false; }},
    {"tunable", readTunable},
    {"profile", readProfile},
    {"damaged-profile", [](ReplayLines& lines, Opening& to) { readSlot(lines, to) = {.damaged = true}; }},
    {"script", [](ReplayLines& lines, Opening& to) {
        to.start.scripts.push_back({lines.text("a script's name"), lines.block()}); }},
    {"file", [](ReplayLines& lines, Opening& to) { to.files.push_back(readContentFile(lines)); }},
});
// clang-format on

} // namespace

std::string openingText(const Opening& opening) {
    std::string text = fmt::format("version {}\n", inQuotes(opening.edition.version));
    for (const ContentSource& source : opening.edition.sources) {
        text += fmt::format("content {} {:016x}\n", inQuotes(source.name), source.hash);
    }
    text += startText(opening.start);
    for (const ContentFile& file : opening.files) {
        text += "file " + contentFileText(file);
    }
    return text;
}

void readOpeningLine(ReplayLines& lines, Opening& opening) {
    const std::string name = lowerCase(lines.word("a statement"));
    const auto* statement = std::ranges::find(openingStatements, name, &OpeningStatement::name);
    if (statement == openingStatements.end()) {
        std::array<std::string_view, openingStatements.size()> names;
        std::ranges::transform(openingStatements, names.begin(), &OpeningStatement::name);
        rejectLine("'{:.40}' is neither a step, as in '30 tap cross', nor one of {}", name, fmt::join(names, ", "));
    }
    statement->read(lines, opening);
}

std::string contentFileText(const ContentFile& file) {
    return fmt::format("{} {}\n{}", inQuotes(file.name), inQuotes(file.place), blockText(file.bytes));
}

ContentFile readContentFile(ReplayLines& lines) {
    return {lines.text("the file's name in the content"), lines.text("the file's place"), lines.block(), true};
}

} // namespace stillwell::timeline
