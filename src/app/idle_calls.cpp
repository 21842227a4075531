#include "app/idle_calls.h"

#include "app/script_api.h"

namespace stillwell::app {

void IdleCallTally::report(Log& log) const {
    std::vector<std::pair<int, std::int64_t>> calls(total_.idleCalls().begin(), total_.idleCalls().end());
    if (calls.empty()) {
        return;
    }
    std::ranges::stable_sort(calls, std::greater(), [](const auto& call) { return call.second; });
    log.write(Severity::Info, "Scripts called these bindings, which are stubs or missing:");
    for (const auto& [id, count] : calls) {
        const bindings::Binding& binding = scriptApi().bindings()[id];
        log.write(Severity::Info,
                  fmt::format("{:>8}  {} ({})", count, binding.signature.name, bindings::statusName(binding.status)));
    }
}

} // namespace stillwell::app
