// libFuzzer's entry points, for the target that STILLWELL_FUZZ_TARGET names. fuzz/run sets that.
#include "targets.h"

#include "base/files.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace {

stillwell::fuzz::Target chosen;

} // namespace

/// Adds the target's examples to the corpus, which is the first argument. With no target, lists them all.
extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) { // NOLINT(readability-identifier-naming)
    const char* const name = std::getenv("STILLWELL_FUZZ_TARGET");
    const auto targets = stillwell::fuzz::allTargets();
    const auto found = std::ranges::find(targets, name != nullptr ? name : "", &stillwell::fuzz::Target::name);
    if (found == targets.end()) {
        for (const auto& target : targets) {
            fmt::print("{}\n", target.name);
        }
        std::exit(name != nullptr ? 2 : 0);
    }
    chosen = *found;
    if (const std::filesystem::path corpus = *argc > 1 ? (*argv)[1] : ""; std::filesystem::is_directory(corpus)) {
        int number = 0;
        for (const std::string& example : chosen.examples()) {
            std::ignore = stillwell::writeFile(corpus / fmt::format("example-{}", ++number), example);
        }
    }
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    chosen.run({reinterpret_cast<const char*>(data), size});
    return 0;
}
