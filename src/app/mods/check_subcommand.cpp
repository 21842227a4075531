#include "app/mods/subcommands.h"
#include "app/script_api.h"
#include "base/files.h"
#include "base/text.h"
#include "check/checker.h"
#include "content/library.h"
#include "content/mods/mod_files.h"

namespace stillwell::app {
namespace {

using Path = std::filesystem::path;

Path realPath(const Path& path) {
    std::error_code unreachable;
    const Path real = std::filesystem::weakly_canonical(std::filesystem::absolute(path, unreachable), unreachable);
    return unreachable ? path : real;
}

std::vector<Path> scriptsIn(const Path& folder) {
    std::vector<Path> scripts;
    std::error_code absent;
    for (const auto& entry : std::filesystem::directory_iterator(folder, absent)) {
        const std::string name = lowerCase(entry.path().filename().string());
        if (name.ends_with(".lua") && !name.starts_with('.') && entry.is_regular_file(absent)) {
            scripts.push_back(entry.path());
        }
    }
    std::ranges::sort(scripts);
    return scripts;
}

/// Gathers the scripts to check, and finds those that they share their globals with.
class Gatherer {
public:
    void addPath(const Path& path) {
        if (std::error_code absent; !std::filesystem::is_directory(path, absent)) {
            addScript(path);
            return;
        }
        auto scripts = scriptsIn(path / "scripts");
        scripts = scripts.empty() ? scriptsIn(path) : scripts;
        if (scripts.empty()) {
            problems.push_back(fmt::format("{}: there is no .lua file in it, or in its scripts folder", path.string()));
        }
        std::ranges::for_each(scripts, [this](const Path& script) { addScript(script); });
    }

    /// The project refers to this gatherer.
    check::Project finish() {
        project_.complete = true;
        for (const Path& folder : folders_) {
            const bool isMod = equalIgnoringCase(folder.filename().string(), "scripts");
            project_.complete &= isMod;
            for (const Path& path : scriptsIn(folder)) {
                nearby_.emplace(content::scriptFileName(path.filename().string()), path);
                if (isMod && !places_.contains(realPath(path))) {
                    read(path).map([this](ScriptFile file) { project_.neighbours.push_back(std::move(file)); });
                }
            }
        }
        project_.findScript = [this](std::string_view name) {
            const auto found = nearby_.find(content::scriptFileName(name));
            return found != nearby_.end() ? read(found->second) : content::Library().script(name);
        };
        return std::move(project_);
    }

    std::vector<std::string> problems;

private:
    void addScript(const Path& path) {
        if (places_.contains(realPath(path))) {
            return;
        }
        if (auto file = read(path)) {
            project_.scripts.push_back(std::move(*file));
            folders_.insert(realPath(path).parent_path());
        } else {
            problems.push_back(file.error().message);
        }
    }

    /// However a file is reached, it keeps the name that it was first given.
    Result<ScriptFile> read(const Path& path) {
        const std::string& place = places_.try_emplace(realPath(path), path.string()).first->second;
        return readFile(path).map([&](std::string bytes) { return ScriptFile{place, std::move(bytes)}; });
    }

    check::Project project_;
    std::set<Path> folders_;
    std::map<Path, std::string> places_;
    std::map<std::string, Path> nearby_;
};

} // namespace

int checkFiles(const std::vector<std::string>& paths) {
    Gatherer gatherer;
    for (const std::string& path : paths) {
        gatherer.addPath(path);
    }
    const auto findings = check::checkScripts(gatherer.finish(), check::Vocabulary(scriptApi()));
    std::ranges::for_each(gatherer.problems, Log::toStandardError);
    std::ranges::for_each(findings, Log::toStandardError);
    return gatherer.problems.empty() && findings.empty() ? 0 : 1;
}

} // namespace stillwell::app
