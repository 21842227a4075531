#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>

namespace stillwell::devmenu {

/// The newest lines of something: what a log item shows, or what was typed into a text item.
class Journal {
public:
    static constexpr std::size_t longestEntry = 4096;

    explicit Journal(std::size_t capacity = 500) : capacity_(capacity) {}

    /// Adds each line of `text`.
    void print(std::string_view text);
    /// Adds `entry` whole, unless it is empty or the same as the last.
    void remember(std::string_view entry);
    void clear() { lines_.clear(); }

    /// The oldest first.
    [[nodiscard]] const std::deque<std::string>& lines() const { return lines_; }

private:
    void add(std::string_view line);

    std::size_t capacity_;
    std::deque<std::string> lines_;
};

} // namespace stillwell::devmenu
