#include "devmenu/completion.h"

#include "base/text.h"

namespace stillwell::devmenu {

void Completion::offer(std::string_view typed, std::string candidate) {
    if (equalIgnoringCase(std::string_view(candidate).substr(0, typed.size()), typed)) {
        candidates.push_back(std::move(candidate));
    }
}

std::string Completion::appliedTo(std::string_view line) const {
    if (candidates.empty()) {
        return std::string(line);
    }
    std::string_view shared = candidates.front();
    for (const std::string_view candidate : candidates) {
        while (!equalIgnoringCase(candidate.substr(0, shared.size()), shared)) {
            shared.remove_suffix(1);
        }
    }
    return std::string(line.substr(0, start)).append(shared);
}

} // namespace stillwell::devmenu
