#include "devmenu/journal.h"

#include "base/text.h"

namespace stillwell::devmenu {

void Journal::print(std::string_view text) {
    for (const std::string_view line : splitAt(text, '\n')) {
        add(line.size() > longestEntry ? std::string(line.substr(0, longestEntry)) + "..." : line);
    }
}

void Journal::remember(std::string_view entry) {
    if (!entry.empty() && (lines_.empty() || lines_.back() != entry)) {
        add(entry);
    }
}

void Journal::add(std::string_view line) {
    lines_.emplace_back(line);
    if (lines_.size() > capacity_) {
        lines_.pop_front();
    }
}

} // namespace stillwell::devmenu
