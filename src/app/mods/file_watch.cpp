#include "app/mods/file_watch.h"

#include "base/files.h"
#include "content/mods/mod_files.h"

#include <ranges>
#include <thread>

namespace stillwell::app {
namespace {

/// An editor saves in several moves, such as emptying the file and filling it, and is done within this time.
constexpr std::chrono::milliseconds settlingTime{25};

} // namespace

FileWatch::FileWatch(const Options& options) : folders_(options.contentFolders) {
    for (const auto& script : options.scripts) {
        namedFiles_[script] = "";
    }
    if (const std::size_t colon = options.level.find(':'); colon != std::string::npos) {
        const std::string layout = options.level.substr(colon + 1);
        namedFiles_[layout] = content::layoutFileName(layout);
    }
    seen_ = look();
    // A pipe cannot be read twice, and a layout's name need not be a file's.
    std::erase_if(namedFiles_, [this](const auto& file) { return !seen_.contains(file.first); });
}

FileWatch::Stamps FileWatch::look() const {
    std::map<std::string, std::filesystem::path> topmost;
    for (const auto& folder : std::views::reverse(folders_)) {
        topmost.merge(content::listModFiles(folder));
    }
    Stamps stamps;
    const auto stamp = [&](const std::filesystem::path& path, const std::string& name) {
        std::error_code notAFile;
        if (const auto size = std::filesystem::file_size(path, notAFile); !notAFile) {
            stamps[path] = {name, std::filesystem::last_write_time(path, notAFile), size};
        }
    };
    for (const auto& [path, name] : namedFiles_) {
        stamp(path, name);
    }
    for (const auto& [name, path] : topmost) {
        stamp(path, name);
    }
    return stamps;
}

bool FileWatch::due() {
    if ((folders_.empty() && namedFiles_.empty()) || std::chrono::steady_clock::now() < nextPoll_) {
        return false;
    }
    nextPoll_ = std::chrono::steady_clock::now() + settlingTime;
    return true;
}

std::optional<Result<game::ReloadEdit>> FileWatch::poll() {
    const Stamps now = look();
    if (now == seen_) {
        return std::nullopt;
    }
    std::this_thread::sleep_for(settlingTime);
    if (look() != now) {
        return std::nullopt;
    }
    const Stamps before = std::exchange(seen_, now);
    bool anySaved = false;
    for (const auto& [path, stamp] : now) {
        if (const auto old = before.find(path); old == before.end() || old->second != stamp) {
            unloaded_.insert(path);
            anySaved = true;
        }
    }
    std::erase_if(unloaded_, [&](const auto& path) { return !now.contains(path); });
    if (anySaved) {
        return readUnloaded();
    }
    const auto gone = std::ranges::find_if(before, [&](const auto& file) { return !now.contains(file.first); });
    return fail("{}: this file has been deleted or moved; save it again to reload it", gone->first.string());
}

Result<game::ReloadEdit> FileWatch::readUnloaded() {
    game::ReloadEdit edit;
    for (auto path = unloaded_.begin(); path != unloaded_.end(); ++path) {
        auto bytes = readFile(*path);
        if (!bytes) {
            return fail(bytes.error());
        }
        if (bytes->empty()) {
            // It must not hold up the saves of other files, as it may be meant to stay empty.
            const std::string place = unloaded_.extract(path).value().string();
            return fail("{}: this file is empty, as if it were half saved; write at least a comment in it", place);
        }
        edit.files.push_back({seen_.at(*path).name, path->string(), std::move(*bytes)});
    }
    return edit;
}

} // namespace stillwell::app
