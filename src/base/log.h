#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>

namespace stillwell {

enum class Severity : std::uint8_t { Info, Warning, Error };

/// Writes messages as lines. A repeated warning or error is written once, and its count when the log ends.
class Log {
public:
    using Sink = std::function<void(std::string_view line)>;

    explicit Log(Sink sink = toStandardError) : sink_(std::move(sink)) {}
    Log(const Log&) = delete;
    Log& operator=(const Log&) = delete;
    ~Log() { flushRepeats(); }

    void write(Severity severity, std::string_view message);
    [[nodiscard]] bool sawError() const { return sawError_; }

    static void toStandardError(std::string_view line);

private:
    void flushRepeats();

    Sink sink_;
    std::map<std::string, std::uint64_t> timesSeen_;
    bool sawError_ = false;
};

} // namespace stillwell
