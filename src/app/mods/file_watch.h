#pragma once

#include "app/options.h"
#include "game/edit.h"

#include <chrono>
#include <map>
#include <set>

namespace stillwell::app {

/// Notices when a `--script` file, a layout, or a file of a mod is saved.
class FileWatch {
public:
    /// Watches nothing.
    FileWatch() = default;
    /// Make it before the files are first read, so that no save falls between the two.
    explicit FileWatch(const Options& options);

    /// Whether it is time to poll again. For callers that could ask thousands of times a second.
    bool due();
    /// Nothing, until a file has changed and then lain still for a moment. Then all that has changed since the last
    /// `markLoaded`, or why it cannot be used.
    std::optional<Result<game::ReloadEdit>> poll();
    void markLoaded() { unloaded_.clear(); }

private:
    struct Stamp {
        std::string name; ///< As ContentFile has it.
        std::filesystem::file_time_type written;
        std::uintmax_t size = 0;
        bool operator==(const Stamp&) const = default;
    };
    using Stamps = std::map<std::filesystem::path, Stamp>;

    [[nodiscard]] Stamps look() const;
    Result<game::ReloadEdit> readUnloaded();

    std::vector<std::filesystem::path> folders_;
    std::map<std::filesystem::path, std::string> namedFiles_;
    Stamps seen_;
    std::set<std::filesystem::path> unloaded_;
    std::chrono::steady_clock::time_point nextPoll_;
};

} // namespace stillwell::app
