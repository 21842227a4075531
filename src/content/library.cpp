#include "content/library.h"

#include "assets/level_number.h"
#include "base/files.h"
#include "base/text.h"
#include "content/builtin/artwork/builtin_artwork.h"
#include "content/builtin/characters.h"
#include "content/builtin/clips/builtin_animations.h"
#include "content/builtin/embedded.h"
#include "content/builtin/figures/builtin_figures.h"
#include "content/builtin/layout/layout.h"
#include "content/builtin/sounds/builtin_sounds.h"

#include <fmt/format.h>

#include <set>

namespace stillwell::content {

Result<> Library::addFolder(const std::filesystem::path& folder) {
    if (std::error_code error; !std::filesystem::is_directory(folder, error)) {
        return fail("{}: this is not a folder", folder.string());
    }
    folders_.insert(folders_.begin(), folder);
    return {};
}

Result<> Library::admitLevel(std::string_view name) {
    return loadLevel(name, true).map([](const auto& /*level*/) {});
}

Result<std::shared_ptr<const Level>> Library::level(std::string_view name) const {
    return loadLevel(name, false);
}

Result<std::shared_ptr<const Level>> Library::loadLevel(std::string_view name, bool mayBePath) const {
    if (const auto loaded = levels_.find(levelNumberOf(name) ? lowerCase(name) : std::string(name));
        loaded != levels_.end()) {
        return loaded->second;
    }
    if (levelNumberOf(name)) {
        return loadStoryLevel(lowerCase(name));
    }
    const std::size_t colon = name.find(':');
    const std::string layout(colon == std::string_view::npos ? "default" : name.substr(colon + 1));
    // Coney keeps its layouts in sandbox/.
    auto file = findFile("layouts", layout + ".layout");
    file = file ? file : findFile("sandbox", layout + ".layout");
    const bool reachable = file || mayBePath || embeddedFile("layouts/" + lowerCase(layout) + ".layout");
    if (!equalIgnoringCase(name.substr(0, colon), "sandbox") || !reachable) {
        return fail("there is no level called '{}'; use levelN, or sandbox:NAME, where NAME is {} or one of a mod's "
                    "layouts",
                    name, fmt::join(layoutNames(), ", "));
    }
    return loadLayout(file ? file->string() : layout).map([&](const auto& made) {
        return levels_[std::string(name)] = made;
    });
}

bool Library::hasLevel(std::string_view name) const {
    const std::string file = lowerCase(name) + ".layout";
    return findFile("levels", file) || embeddedFile("levels/" + file);
}

Result<std::shared_ptr<const Level>> Library::loadStoryLevel(const std::string& name) const {
    const std::string file = name + ".layout";
    if (!hasLevel(name)) {
        return fail("there is no level called '{}'; it needs levels/{}, in the game or in a mod's folder", name, file);
    }
    const auto path = findFile("levels", file);
    return (path ? loadLayout(path->string()) : parseLayout(*embeddedFile("levels/" + file), file))
        .map([&](const auto& made) { return levels_[name] = made; });
}

std::vector<std::string> Library::levelNames() const {
    std::set<std::string> names;
    const auto add = [&](const std::filesystem::path& file) {
        const std::string subfolder = file.parent_path().filename().string();
        if (equalIgnoringCase(file.extension().string(), ".layout")) {
            names.insert((subfolder == "levels" ? "" : "sandbox:") + lowerCase(file.stem().string()));
        }
    };
    for (const EmbeddedFile& file : embeddedFiles()) {
        add(file.name);
    }
    for (const auto& folder : folders_) {
        for (const char* subfolder : {"layouts", "levels", "sandbox"}) {
            std::error_code absent;
            for (const auto& entry : std::filesystem::directory_iterator(folder / subfolder, absent)) {
                add(entry.path());
            }
        }
    }
    return {names.begin(), names.end()};
}

Result<ScriptFile> Library::script(std::string_view name) const {
    const std::string file = lowerCase(name) + (lowerCase(name).ends_with(".lua") ? "" : ".lua");
    if (const auto path = findFile("scripts", file)) {
        return readFile(*path).map([&](std::string bytes) { return ScriptFile{path->string(), std::move(bytes)}; });
    }
    if (const auto bytes = embeddedFile("scripts/" + file)) {
        return ScriptFile{file, std::string(*bytes)};
    }
    return fail("there is no script called '{}'; a script is loaded by name, from the game or a mod's scripts folder",
                name);
}

std::optional<std::filesystem::path> Library::findFile(std::string_view subfolder, std::string_view name) const {
    // Comparing with a folder's entries, and never joining `name` to a path, is what keeps scripts inside it.
    for (const auto& folder : folders_) {
        std::error_code absent;
        for (const auto& entry : std::filesystem::directory_iterator(folder / subfolder, absent)) {
            if (equalIgnoringCase(entry.path().filename().string(), name) && entry.is_regular_file(absent)) {
                return entry.path();
            }
        }
    }
    return std::nullopt;
}

std::vector<CharacterType> Library::characterTypes() const {
    return builtinCharacters();
}

std::shared_ptr<const AnimationSet> Library::animations() const {
    return builtinAnimations();
}

std::shared_ptr<const Figure> Library::figure(std::string_view name) const {
    return builtinFigure(name);
}

std::shared_ptr<const Sound> Library::sound(std::string_view name) const {
    return builtinSound(name);
}

const Artwork& Library::artwork() const {
    return builtinArtwork();
}

} // namespace stillwell::content
