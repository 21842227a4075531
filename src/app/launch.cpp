#include "app/launch.h"

#include "app/edition.h"
#include "base/files.h"
#include "base/text.h"
#include "content/library.h"
#include "content/mods/manifest.h"
#include "game/levels.h"

namespace stillwell::app {
namespace {

Result<std::shared_ptr<content::Library>> openContent(const Options& options, Log* log) {
    auto library = std::make_shared<content::Library>();
    if (!options.disc.empty()) {
        auto disc = content::disc::Disc::open(options.disc, [log](const Error& error) {
            if (log != nullptr) {
                log->write(Severity::Error, error.message + "; the game goes on without it");
            }
        });
        if (!disc) {
            return fail(disc.error());
        }
        library->useDisc(std::move(*disc));
    }
    for (const auto& folder : options.contentFolders) {
        if (const auto added = library->addFolder(folder); !added) {
            return fail(added.error());
        }
    }
    return library;
}

/// What the mods ask for together: all of their scripts, and the level of the topmost that names one.
struct ModRequests {
    std::string level;
    std::vector<ScriptFile> scripts;
};

Result<ModRequests> readModRequests(const Options& options, const Content& content) {
    ModRequests requests;
    for (const auto& folder : options.contentFolders) {
        const auto manifest = content::readManifest(folder);
        if (!manifest) {
            return fail(manifest.error());
        }
        requests.level = manifest->level.empty() ? requests.level : manifest->level;
        for (const std::string& name : manifest->scripts) {
            const auto script = content.script(name);
            if (!script) {
                return fail("{}: {}", (folder / "mod.txt").string(), script.error().message);
            }
            if (std::ranges::count(requests.scripts, script->name, &ScriptFile::name) == 0) {
                requests.scripts.push_back(*script);
            }
        }
    }
    return requests;
}

/// Empty for the boot flow.
Result<std::string> firstLevel(const Options& options, const ModRequests& mods, content::Library& library) {
    if (options.level.empty() && !mods.level.empty()) {
        // A mod's level is a name, and never a path.
        return library.level(mods.level).map([&](const auto& /*level*/) { return mods.level; });
    }
    const bool onlyScripts = !options.scripts.empty() && options.disc.empty();
    const bool asksForSandbox = onlyScripts || options.brawl > 0 || options.pose || !options.spawn.empty();
    std::string level = !options.level.empty()                 ? options.level
                        : asksForSandbox                       ? "sandbox"
                        : library.hasLevel(game::frontEndName) ? ""
                                                               : "sandbox:street";
    if (level.empty() || equalIgnoringCase(level, "menu")) {
        return level;
    }
    return library.admitLevel(level).map([&] { return level; });
}

Result<timeline::InputScript> readInputScript(const std::filesystem::path& file) {
    const auto text = file.empty() ? std::string() : readFile(file);
    return text.and_then([&](const std::string& bytes) { return timeline::parseInputScript(bytes, file.string()); });
}

Result<timeline::Replay> readReplay(const Options& options, Log* log) {
    const bool describesAStart = !options.level.empty() || !options.scripts.empty() || options.brawl > 0 ||
                                 options.pose || !options.spawn.empty() || options.aiSeed || !options.tunables.empty();
    if (describesAStart && log != nullptr) {
        log->write(Severity::Warning, "a replay starts as it was recorded, so the options for the level, the scripts "
                                      "and the tunables are left out");
    }
    return readFile(options.replay, timeline::maxReplayBytes).and_then([&](const std::string& text) {
        return timeline::parseReplay(text, options.replay.string());
    });
}

} // namespace

Result<Launch> prepareLaunch(const Options& options, Log* log) {
    FileWatch watch(options);
    auto content = openContent(options, log);
    auto inputScript = readInputScript(options.inputScript);
    if (!content || !inputScript) {
        return fail(!content ? content.error() : inputScript.error());
    }
    const std::uint64_t discHash = (*content)->discHash();
    timeline::Edition edition = editionOf(options, discHash);
    if (!options.replay.empty()) {
        return readReplay(options, log).map([&](timeline::Replay replay) {
            return Launch{.content = *content,
                          .inputScript = std::move(*inputScript),
                          .edition = std::move(edition),
                          .discHash = discHash,
                          .replay = std::move(replay)};
        });
    }
    const auto mods = readModRequests(options, **content);
    const auto level = mods.and_then([&](const ModRequests& asked) { return firstLevel(options, asked, **content); });
    if (!level) {
        return fail(level.error());
    }
    game::Start start{.level = *level, .checkpoint = options.checkpoint, .language = options.language};
    start.world = {.spawn = options.spawn,
                   .pose = options.pose,
                   .brawl = options.brawl,
                   .seed = options.aiSeed.value_or(inputScript->aiSeed.value_or(0)),
                   .withPlayer = !options.freeCamera};
    start.scripts = mods->scripts;
    start.skipMovies = options.skipMovies;
    start.skipOpeningMovie = options.testMode();
    for (const auto& file : options.scripts) {
        auto bytes = readFile(file);
        if (!bytes) {
            return fail(bytes.error());
        }
        start.scripts.push_back({file.string(), std::move(*bytes)});
    }
    std::vector<ContentFile> files = (*content)->filesToCarry(*level);
    return Launch{.start = std::move(start),
                  .content = std::move(*content),
                  .inputScript = std::move(*inputScript),
                  .watch = std::move(watch),
                  .files = std::move(files),
                  .edition = std::move(edition),
                  .discHash = discHash};
}

} // namespace stillwell::app
