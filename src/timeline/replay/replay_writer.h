#pragma once

#include "timeline/history/timeline.h"

#include <cstdio>
#include <filesystem>

namespace stillwell::timeline {

/// A timeline's past, as a replay with the checksums that it has kept, and one of the present.
std::string replayText(const Timeline& timeline);
/// Likewise with a checksum for every second, for which the whole past is run again.
Result<std::string> checkedReplayText(const Timeline& timeline);

/// Keeps a file equal to a timeline's past, so that it plays whenever the program stops.
class ReplayWriter {
public:
    /// Replaces the file.
    static Result<ReplayWriter> open(const std::filesystem::path& file, Timeline& timeline);

    /// Writes what has happened since the last call, after cutting off what no longer has. It fails rather than
    /// make the file too long to be read.
    Result<> follow(const Timeline& timeline);
    /// Adds the last checksum and the `end` line.
    Result<> finish(const Timeline& timeline);

private:
    using File = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

    /// The file just after an entry.
    struct Mark {
        std::uint64_t serial = 0;
        std::uint64_t size = 0;
        std::uint64_t lines = 0;
    };

    ReplayWriter(std::filesystem::path path, File file) : path_(std::move(path)), file_(std::move(file)) {}
    Result<> cutTo(std::uint64_t size);
    Result<> write(std::string_view text);

    std::filesystem::path path_;
    File file_;
    std::shared_ptr<const Opening> opening_;
    Mark head_;
    std::uint64_t size_ = 0;
    std::deque<Mark> marks_;
};

} // namespace stillwell::timeline
