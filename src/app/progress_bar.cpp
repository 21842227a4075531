#include "app/progress_bar.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <utility>

#include <unistd.h>

namespace stillwell::app {

ProgressBar::ProgressBar(std::string activity)
    : activity_(std::move(activity)), onTerminal_(isatty(STDERR_FILENO) != 0) {}

ProgressBar::~ProgressBar() {
    if (percent_ >= 0) {
        std::fputs("\r\x1B[K", stderr);
    }
}

void ProgressBar::show(double share) {
    constexpr int width = 40;
    const int percent = std::clamp(static_cast<int>(std::lround(share * 100)), 0, 100);
    if (onTerminal_ && std::exchange(percent_, percent) != percent) {
        const std::string done(percent * width / 100, '#');
        std::fputs(fmt::format("\r{} [{:<{}}] {:>3}%", activity_, done, width, percent).c_str(), stderr);
    }
}

} // namespace stillwell::app
