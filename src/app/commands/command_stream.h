#pragma once

#include "base/log.h"
#include "base/result.h"

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>

namespace stillwell::app {

class Runner;

/// Somewhere that commands come from, and their answers go.
class CommandSource {
public:
    virtual ~CommandSource() = default;
    /// Answers commands until the input or the run ends.
    virtual void answerAll(Runner& runner) = 0;
    /// Answers those that have arrived, without waiting for more.
    virtual void answerWaiting(Runner& runner) = 0;

protected:
    /// A wait is cut into pieces this long, so that a stop signal is noticed and a network peer is answered.
    static std::chrono::milliseconds longestWait(Runner& runner);
};

/// Reads commands from a file or a pipe, and answers each on standard output.
class CommandStream final : public CommandSource {
public:
    /// "-" is standard input.
    static Result<std::unique_ptr<CommandStream>> open(const std::filesystem::path& file, Log& log);
    CommandStream(const CommandStream&) = delete;
    CommandStream& operator=(const CommandStream&) = delete;
    ~CommandStream() override;

    void answerAll(Runner& runner) override { answer(runner, true); }
    void answerWaiting(Runner& runner) override { answer(runner, false); }

private:
    CommandStream(int descriptor, std::string name, Log& log)
        : descriptor_(descriptor), name_(std::move(name)), log_(log) {}
    void answer(Runner& runner, bool waits);
    /// These wait for input if they are given a run to keep alive meanwhile.
    std::optional<std::string> nextLine(Runner* waiting);
    bool readMore(Runner* waiting);

    int descriptor_;
    std::string name_;
    Log& log_;
    std::string buffer_;
    std::size_t taken_ = 0; ///< Bytes at the head of the buffer that have been answered.
    int lineNumber_ = 0;
    bool ended_ = false;
    bool afterCarriageReturn_ = false;
};

} // namespace stillwell::app
