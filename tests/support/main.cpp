#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>

int main(int argc, char** argv) {
    // Property tests repeat exactly, unless RC_PARAMS asks for another seed.
    setenv("RC_PARAMS", "seed=1979", 0);
    const auto buildFolder = std::filesystem::canonical("/proc/self/exe").parent_path();
    std::filesystem::current_path(buildFolder / STILLWELL_ROOT_FROM_BUILD);
    testing::InitGoogleTest(&argc, argv);
    return RUN_ALL_TESTS();
}
