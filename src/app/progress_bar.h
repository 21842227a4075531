#pragma once

#include <string>

namespace stillwell::app {

/// Draws on standard error, and only if that is a terminal. It rubs itself out when it goes.
class ProgressBar {
public:
    /// `activity` is a word, such as "Verifying".
    explicit ProgressBar(std::string activity);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// `share` is from 0 to 1.
    void show(double share);

private:
    std::string activity_;
    bool onTerminal_;
    int percent_ = -1;
};

} // namespace stillwell::app
