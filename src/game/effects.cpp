#include "game/effects.h"

#include <fmt/core.h>

namespace stillwell::game {

void Effects::add(Effect effect) {
    // Only a runaway script writes this much in one step. Its error must still get through.
    constexpr std::size_t maxBytes = std::size_t{32} << 20;
    const auto* line = std::get_if<LogLine>(&effect);
    const auto* trace = std::get_if<TraceLine>(&effect);
    const bool vital = line != nullptr && line->severity == Severity::Error;
    if (bytes_ > (vital ? 2 * maxBytes : maxBytes)) {
        return;
    }
    bytes_ += sizeof(Effect) + (line != nullptr ? line->text.size() : 0) + (trace != nullptr ? trace->text.size() : 0);
    list_.push_back(std::move(effect));
    if (bytes_ > maxBytes && !vital) {
        const auto note = fmt::format("scripts wrote over {} MB in one step; the rest is left out", maxBytes >> 20);
        list_.emplace_back(LogLine{Severity::Warning, note});
    }
}

void Effects::countIdleCalls(const IdleCalls& more) {
    for (const auto& [binding, count] : more) {
        idleCalls_[binding] += count;
    }
}

void Effects::clear() {
    idleCalls_.clear();
    list_.clear();
    bytes_ = 0;
}

} // namespace stillwell::game
