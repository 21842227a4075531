#include "content/library.h"

#include "assets/level_number.h"
#include "base/files.h"
#include "base/text.h"
#include "content/builtin/artwork/builtin_artwork.h"
#include "content/builtin/characters.h"
#include "content/builtin/clips/builtin_animations.h"
#include "content/builtin/embedded.h"
#include "content/builtin/figures/builtin_figures.h"
#include "content/builtin/intro/intro_movie.h"
#include "content/builtin/layout/layout.h"
#include "content/builtin/sounds/builtin_sounds.h"
#include "content/disc/disc_artwork.h"
#include "content/disc/figures/disc_cast.h"
#include "content/disc/movies/disc_movies.h"
#include "content/disc/world/disc_level.h"
#include "content/mods/mod_files.h"
#include "content/mods/mod_movies.h"

#include <fmt/format.h>

#include <set>

namespace stillwell::content {
namespace {

/// The layout that "sandbox" or "sandbox:LAYOUT" asks for.
std::optional<std::string_view> sandboxLayout(std::string_view level) {
    const std::size_t colon = level.find(':');
    if (!equalIgnoringCase(level.substr(0, colon), "sandbox")) {
        return std::nullopt;
    }
    return colon == std::string_view::npos ? "default" : level.substr(colon + 1);
}

std::string levelFileName(std::string_view level) {
    const auto layout = sandboxLayout(level);
    return layout ? layoutFileName(*layout) : fmt::format("levels/{}.layout", lowerCase(level));
}

std::filesystem::path folderOf(const std::filesystem::path& file) {
    return file.has_parent_path() ? file.parent_path() : ".";
}

/// Our story's levels, and the scripts that the engine runs unasked. With a disc's they would make nonsense.
bool isOfOurOwnStory(std::string_view file) {
    const std::string name = std::filesystem::path(file).stem().string();
    return file.starts_with("levels/") ||
           (file.starts_with("scripts/") &&
            (levelNumberOf(name) || name == "global" || name.find("_preload") != std::string::npos));
}

} // namespace

Library::Library() {
    movies_.put("INTRO", introMovie);
}

void Library::useDisc(std::shared_ptr<const disc::Disc> disc) {
    disc_ = std::move(disc);
    movies_ = {};
    disc::shelveDiscMovies(disc_, movies_);
    discSounds_ = std::make_shared<const disc::DiscSounds>(disc_);
    discCast_ = std::make_shared<disc::DiscCast>(disc_, builtinAnimations());
    artwork_.layOver(std::make_shared<const disc::DiscArtwork>(disc_, builtinArtwork()));
}

Result<> Library::addFolder(const std::filesystem::path& folder) {
    if (std::error_code error; !std::filesystem::is_directory(folder, error)) {
        return fail("{}: this is not a folder", folder.string());
    }
    textureFolders_.insert({folder / "layouts", folder / "levels"});
    shelveModMovies(folder, movies_);
    for (const auto& [name, path] : listModFiles(folder)) {
        if (auto added = addFile(name, path); !added) {
            return added;
        }
    }
    return {};
}

Result<> Library::addFile(const std::string& name, const std::filesystem::path& path) {
    textureFolders_.insert(folderOf(path));
    return readFile(path).and_then([&](std::string bytes) { return putFile({name, path.string(), std::move(bytes)}); });
}

Result<> Library::putFile(const ContentFile& file) {
    if (file.name.starts_with("pictures/")) {
        return artwork_.addPicture(file);
    }
    // Our own copy of the same text has its textures.
    if (const auto own = files_.find(file.name);
        file.foreign && own != files_.end() && own->second->bytes == file.bytes) {
        return {};
    }
    files_[file.name] = std::make_shared<const ContentFile>(file);
    levels_.erase(file.name);
    return {};
}

Result<std::shared_ptr<const Content>> Library::withFiles(std::span<const ContentFile> files) const {
    auto copy = std::make_shared<Library>(*this);
    for (const ContentFile& file : files) {
        if (const auto put = file.name.empty() ? Result<>() : copy->putFile(file); !put) {
            return fail(put.error());
        }
        if (const auto layout = file.name.ends_with(".layout") ? copy->parseLayoutFile(file.name) : nullptr; !layout) {
            return fail(layout.error());
        }
    }
    return copy;
}

std::optional<std::string_view> Library::builtinFile(std::string_view name) const {
    const bool outOfPlace = disc_ ? isOfOurOwnStory(name) : name == "scripts/config_story.lua";
    return outOfPlace ? std::nullopt : embeddedFile(name);
}

bool Library::hasFile(const std::string& name) const {
    return files_.contains(name) || builtinFile(name);
}

Result<> Library::admitLevel(std::string_view name) {
    if (const auto layout = sandboxLayout(name); layout && !hasFile(layoutFileName(*layout))) {
        if (auto added = addFile(layoutFileName(*layout), *layout); !added) {
            // The loader tells a misspelt name from a path that cannot be read.
            return loadLayout(*layout).and_then([&](const auto& /*level*/) { return added; });
        }
    }
    return level(name).map([](const auto& /*level*/) {});
}

std::vector<ContentFile> Library::filesToCarry(std::string_view level) const {
    std::vector<ContentFile> carried;
    for (const auto& [name, file] : files_) {
        if (name.starts_with("scripts/") || name == levelFileName(level)) {
            carried.push_back(*file);
        }
    }
    return carried;
}

bool Library::hasLevel(std::string_view name) const {
    return hasFile(levelFileName(name)) || (disc_ && disc::hasLevel(*disc_, name));
}

Result<std::shared_ptr<const Level>> Library::level(std::string_view name) const {
    if ((levelNumberOf(name) || sandboxLayout(name)) && hasFile(levelFileName(name))) {
        return parseLayoutFile(levelFileName(name));
    }
    if (disc_ && disc::hasLevel(*disc_, name)) {
        std::shared_ptr<const Level>& level = levels_[lowerCase(name)];
        return level ? level : level = std::make_shared<const Level>(disc::readLevel(disc_, name));
    }
    if (disc_ && levelNumberOf(name)) {
        return fail("there is no level called '{}' on the disc or in a mod's folder; the disc has {}", lowerCase(name),
                    fmt::join(disc::levelNames(*disc_), ", "));
    }
    if (levelNumberOf(name)) {
        return fail("there is no level called '{}'; it needs {}, in the game or in a mod's folder", lowerCase(name),
                    levelFileName(name));
    }
    return fail("there is no level called '{}'; use levelN, or sandbox:NAME, where NAME is {} or one of a mod's "
                "layouts",
                name, fmt::join(layoutNames(), ", "));
}

Result<std::shared_ptr<const Level>> Library::parseLayoutFile(const std::string& name) const {
    if (const auto loaded = levels_.find(name); loaded != levels_.end()) {
        return loaded->second;
    }
    const auto remember = [&](const auto& made) { return levels_[name] = made; };
    const auto found = files_.find(name);
    if (found == files_.end()) {
        return parseLayout(embeddedFile(name).value(), name.substr(name.find('/') + 1), {}, bakeMemory_).map(remember);
    }
    const ContentFile& file = *found->second;
    const std::filesystem::path folder = folderOf(file.place);
    return parseLayout(file.bytes, file.place, !file.foreign && textureFolders_.contains(folder) ? folder : "",
                       bakeMemory_)
        .map(remember);
}

std::vector<std::string> Library::levelNames() const {
    std::set<std::string> names;
    const auto add = [&](std::string_view file) {
        const bool isSandbox = file.starts_with("layouts/");
        if ((isSandbox || file.starts_with("levels/")) && file.ends_with(".layout")) {
            const std::string_view name = file.substr(0, file.rfind('.')).substr(file.find('/') + 1);
            names.insert(fmt::format("{}{}", isSandbox ? "sandbox:" : "", name));
        }
    };
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (builtinFile(file.name)) {
            add(file.name);
        }
    }
    for (const auto& [name, file] : files_) {
        // One that the command line gave by its path has that path in its name, and is not listed.
        if (equalIgnoringCase(name.substr(name.find('/') + 1),
                              std::filesystem::path(file->place).filename().string())) {
            add(name);
        }
    }
    if (disc_) {
        std::ranges::move(disc::levelNames(*disc_), std::inserter(names, names.end()));
    }
    return {names.begin(), names.end()};
}

Result<ScriptFile> Library::script(std::string_view name) const {
    // Looking a name up, and never joining it to a path, is what keeps scripts inside the content.
    const std::string file = scriptFileName(name);
    if (const auto found = files_.find(file); found != files_.end()) {
        return ScriptFile{found->second->place, found->second->bytes};
    }
    const std::string place = file.substr(file.find('/') + 1);
    if (disc_ && disc_->archive().find(place) != nullptr) {
        const auto bytes = disc_->unlessDamaged([&] { return disc_->archive().read(place); });
        // Its error has been given, once.
        return ScriptFile{place, bytes ? std::string(bytes->rest()) : ""};
    }
    if (const auto bytes = builtinFile(file)) {
        return ScriptFile{place, std::string(*bytes)};
    }
    return fail("there is no script called '{}'; a script is loaded by name, from the game or a mod's scripts folder",
                name);
}

std::vector<CharacterType> Library::characterTypes() const {
    std::vector<CharacterType> types = builtinCharacters();
    if (discCast_) {
        std::ranges::copy(discCast_->types(), std::back_inserter(types));
    }
    return types;
}

std::shared_ptr<const AnimationSet> Library::animations() const {
    return discCast_ ? discCast_->animations() : builtinAnimations();
}

std::shared_ptr<const AnimationSet> Library::ownAnimations(std::string_view model) const {
    return discCast_ ? discCast_->ownAnimations(model) : nullptr;
}

std::shared_ptr<const Figure> Library::figure(std::string_view name) const {
    if (!discCast_) {
        return builtinFigure(name);
    }
    // Someone whose model the disc lacks, or has damaged, must still be seen.
    const auto theirs = discCast_->figure(name);
    const auto figure = theirs ? theirs : builtinFigure(name);
    return figure ? figure : builtinFigure("civilian");
}

std::shared_ptr<const Figure> Library::prop(std::string_view type) const {
    return discCast_ ? discCast_->prop(type) : nullptr;
}

std::shared_ptr<const Sound> Library::sound(std::string_view name) const {
    const auto theirs = discSounds_ ? discSounds_->sound(name) : nullptr;
    return theirs ? theirs : builtinSound(name);
}

Result<std::shared_ptr<const Movie>> Library::movie(std::string_view name) const {
    return movies_.find(name);
}

std::vector<std::string> Library::movieNames() const {
    return movies_.names();
}

const Artwork& Library::artwork() const {
    return artwork_;
}

Result<SpriteWord> Library::picture(std::string_view name) const {
    return artwork_.wordOf(name);
}

} // namespace stillwell::content
