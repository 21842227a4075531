#include "bindings/topics.h"
#include "check/checker.h"
#include "content/builtin/embedded.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace stillwell {
namespace {

/// Copies of a real mission, each under names of its own.
std::string megabyteOfMissions() {
    const std::string_view mission = content::embeddedFile("new_mod/scripts/main.lua").value();
    constexpr std::string_view table = "Mission";
    std::string source;
    for (int copy = 0; source.size() < 1 << 20; ++copy) {
        std::string_view rest = mission;
        for (std::size_t at = rest.find("Mission."); at != std::string_view::npos; at = rest.find("Mission.")) {
            source += fmt::format("{}M{}", rest.substr(0, at), copy);
            rest.remove_prefix(at + table.size());
        }
        source += fmt::format("{}M{} = Mission\n", rest, copy);
    }
    return source;
}

/// The target is 100 ms.
void checkOneMegabyte(benchmark::State& state) {
    const auto table = bindings::makeBindingTable(content::embeddedFile("bindings.txt").value());
    const check::Project project{.scripts = {{"missions.lua", megabyteOfMissions()}}};
    for (auto _ : state) {
        if (const auto findings = check::checkScripts(project, check::Vocabulary(table)); !findings.empty()) {
            state.SkipWithError(findings.front().c_str());
        }
    }
}
BENCHMARK(checkOneMegabyte)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace stillwell
