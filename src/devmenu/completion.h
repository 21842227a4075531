#pragma once

#include "devmenu/value.h"

namespace stillwell::devmenu {

/// The ways to finish a line. Each candidate would replace it from byte `start` on.
struct Completion {
    std::size_t start = 0;
    Lines candidates;

    /// Adds `candidate` if it begins as `typed` does, in any letter case.
    void offer(std::string_view typed, std::string candidate);
    /// The line, finished as far as the candidates agree.
    [[nodiscard]] std::string appliedTo(std::string_view line) const;
};

/// Is given the text before the cursor.
using Completer = std::function<Completion(std::string_view line)>;

} // namespace stillwell::devmenu
