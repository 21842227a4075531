// The pages that choose what is played: Levels and Missions.
#include "base/text.h"
#include "devmenu/pad/line_editor.h"
#include "game/levels.h"
#include "game/script/runtime.h"
#include "pages/pages.h"
#include "ui/text/markup.h"

namespace stillwell::pages {
namespace {

constexpr std::string_view sandboxPrefix = "sandbox:";

/// In UTF-8, which a disc's is not.
std::string readableTitle(const game::LevelRecord& level) {
    std::u32string characters;
    for (std::string_view rest = level.title; !rest.empty();) {
        characters += ui::takeCharacter(rest);
    }
    return devmenu::encoded(characters);
}

Outcome startLevel(const Workbench& bench, const std::string& name, int checkpoint = 1) {
    return bench.edit("Dev.LoadLevel", {name, static_cast<double>(checkpoint)}).map([&] { return "Starting " + name; });
}

/// The one with the level table. A game that began in a sandbox has not run the scripts that fill it, so a copy does.
const game::Catalogue& fullCatalogue(Workbench& bench) {
    if (bench.game.catalogue.preloaded) {
        return bench.game.catalogue;
    }
    if (bench.foreseen.content != bench.game.content) {
        game::Game scratch = bench.game;
        game::renewScripts(scratch);
        game::runPreloadScripts(scratch);
        bench.foreseen = {bench.game.content, std::move(scratch.catalogue)};
    }
    return bench.foreseen.catalogue;
}

void fillLayouts(Workbench& bench, Page& page) {
    for (const std::string& name : bench.game.content->levelNames()) {
        if (name.starts_with(sandboxPrefix)) {
            page.add(Action(name.substr(sandboxPrefix.size()), [&bench, name] { return startLevel(bench, name); }));
        }
    }
}

void fillLevels(Workbench& bench, Page& page) {
    page.add(Watch("Playing", [&bench] {
        return fmt::format("{}, checkpoint {}", bench.game.level.name, bench.game.level.checkpoint);
    }));
    page.add(Action("Restart", [&bench] {
                 return startLevel(bench, bench.game.level.name, bench.game.level.checkpoint);
             }).describe("Loads this level again, at its checkpoint"));
    const auto complete = [&bench](std::string_view typed) {
        Completion completion;
        for (const std::string& name : bench.game.content->levelNames()) {
            completion.offer(typed, name);
        }
        return completion;
    };
    page.add(
        Text("Level name", [&bench](std::string_view name) { return startLevel(bench, std::string(trimmed(name))); })
            .completing(complete)
            .describe("Starts a level as --play-level does, such as sandbox:street"));
    page.add(Submenu("Sandbox layouts", std::bind_front(fillLayouts, std::ref(bench)))
                 .describe("The built-in layouts, and those of mods"));

    const auto& table = fullCatalogue(bench).levels;
    for (const game::LevelRecord& level : table) {
        page.add(Action(level.name, [&bench, name = level.name] {
                     return startLevel(bench, name);
                 }).tagged(level.name == game::frontEndName ? "the front end" : readableTitle(level)));
    }
    for (const std::string& name : bench.game.content->levelNames()) {
        if (!name.starts_with(sandboxPrefix) && std::ranges::count(table, name, &game::LevelRecord::name) == 0) {
            page.add(Action(name, [&bench, name] { return startLevel(bench, name); }));
        }
    }
}

void fillMissions(Workbench& bench, Page& page) {
    for (int number = 0; const game::LevelRecord* mission : fullCatalogue(bench).missions()) {
        // The original's flashbacks follow its story, with letters for numbers. The Levels page starts them.
        if (constexpr int storyLength = 18; mission->order > storyLength && !parseNumber<int>(mission->mark)) {
            continue;
        }
        const int checkpoints = std::max(mission->checkpoints, 1);
        const auto fillCheckpoints = [&bench, name = mission->name, checkpoints](Page& list) {
            for (int checkpoint = 1; checkpoint <= checkpoints; ++checkpoint) {
                list.add(Action(fmt::format("Checkpoint {}", checkpoint),
                                [&bench, name, checkpoint] { return startLevel(bench, name, checkpoint); }));
            }
        };
        page.add(Submenu(fmt::format("{}. {}", ++number, readableTitle(*mission)), fillCheckpoints)
                     .tagged(fmt::format("{}, {} cp", mission->name, checkpoints)));
    }
    if (page.items().empty()) {
        page.add(Watch("No missions", "the level table lists none"));
    }
}

} // namespace

Submenu levelsPage(Workbench& bench) {
    return Submenu("Levels", std::bind_front(fillLevels, std::ref(bench)))
        .describe("Start a level or a sandbox layout");
}

Submenu missionsPage(Workbench& bench) {
    return Submenu("Missions", std::bind_front(fillMissions, std::ref(bench)))
        .describe("Start a story mission at any checkpoint");
}

} // namespace stillwell::pages
