#include "base/log.h"

#include <fmt/core.h>

#include <cstdio>

namespace stillwell {

void Log::write(Severity severity, std::string_view message) {
    constexpr std::size_t maxRemembered = 1024;
    if (severity == Severity::Info) {
        sink_(message);
        return;
    }
    sawError_ = sawError_ || severity == Severity::Error;
    if (timesSeen_.size() >= maxRemembered) {
        flushRepeats();
    }
    const auto line = fmt::format("{}: {}", severity == Severity::Error ? "error" : "warning", message);
    if (++timesSeen_[line] == 1) {
        sink_(line);
    }
}

void Log::flushRepeats() {
    for (const auto& [line, times] : timesSeen_) {
        if (times > 1) {
            sink_(fmt::format("{} ({} times)", line.substr(0, line.find('\n')), times));
        }
    }
    timesSeen_.clear();
}

void Log::toStandardError(std::string_view line) {
    std::fwrite(line.data(), 1, line.size(), stderr);
    std::fputc('\n', stderr);
}

} // namespace stillwell
