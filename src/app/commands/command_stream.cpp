#include "app/commands/command_stream.h"

#include "app/commands/commands.h"
#include "app/process.h"
#include "app/runner.h"
#include "base/text.h"

#include <nlohmann/json.hpp>

#include <cstring>
#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace stillwell::app {

std::chrono::milliseconds CommandSource::longestWait(Runner& runner) {
    return std::chrono::milliseconds(runner.network().online() ? 5 : 200);
}

Result<std::unique_ptr<CommandStream>> CommandStream::open(const std::filesystem::path& file, Log& log) {
    const int descriptor = file == "-" ? dup(STDIN_FILENO) : ::open(file.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        return fail("{}: cannot read it: {}", file.string(), std::strerror(errno));
    }
    return std::unique_ptr<CommandStream>(new CommandStream(descriptor, file == "-" ? "stdin" : file.string(), log));
}

CommandStream::~CommandStream() {
    close(descriptor_);
}

void CommandStream::answer(Runner& runner, bool waits) {
    for (std::optional<std::string> text; !runner.finished() && (text = nextLine(waits ? &runner : nullptr));) {
        const std::string_view line = trimmed(withoutByteOrderMark(*text));
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        const Result<Json> result = line.find('\0') == std::string_view::npos
                                        ? runCommand(runner, line)
                                        : fail("this is UTF-16 or binary data; write commands as UTF-8 text");
        if (!result) {
            log_.write(Severity::Error, fmt::format("{}:{}: {}", name_, lineNumber_, result.error().message));
        }
        printLine(answerLine(result));
    }
}

std::optional<std::string> CommandStream::nextLine(Runner* waiting) {
    for (std::size_t searched = 0;;) {
        const std::string_view unread = std::string_view(buffer_).substr(taken_);
        const std::size_t end = unread.find_first_of("\r\n", searched);
        if (end == std::string_view::npos && (!ended_ || unread.empty())) {
            searched = unread.size();
            if (ended_ || !readMore(waiting)) {
                return std::nullopt;
            }
            continue;
        }
        const std::string_view line = unread.substr(0, end);
        taken_ += std::min(line.size() + 1, unread.size());
        // The second half of a CRLF is an empty line that does not count.
        lineNumber_ += afterCarriageReturn_ && unread.starts_with('\n') ? 0 : 1;
        afterCarriageReturn_ = unread.substr(line.size()).starts_with('\r');
        return std::string(line);
    }
}

bool CommandStream::readMore(Runner* waiting) {
    constexpr std::size_t longestLine = std::size_t{16} << 20;
    buffer_.erase(0, std::exchange(taken_, 0));
    const auto wait = waiting != nullptr ? static_cast<int>(longestWait(*waiting).count()) : 0;
    for (pollfd request{descriptor_, POLLIN, 0}; poll(&request, 1, wait) <= 0; waiting->idle()) {
        if (waiting == nullptr || stopRequested()) {
            return false;
        }
    }
    std::array<char, 65536> block;
    const ssize_t count = read(descriptor_, block.data(), block.size());
    if (count < 0 || buffer_.size() > longestLine) {
        const auto cause =
            count < 0 ? std::strerror(errno) : fmt::format("the line is over the limit of {} MB", longestLine >> 20);
        log_.write(Severity::Error, fmt::format("{}:{}: cannot read on: {}", name_, lineNumber_ + 1, cause));
        buffer_.clear();
        ended_ = true;
        return false;
    }
    buffer_.append(block.data(), count);
    ended_ = count == 0;
    return true;
}

} // namespace stillwell::app
