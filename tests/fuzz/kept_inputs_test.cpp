#include "base/files.h"
#include "targets.h"

#include <gmock/gmock.h>

namespace stillwell::fuzz {
namespace {

TEST(Fuzzing, EachTargetBearsItsExamplesAndEveryInputThatOnceBrokeIt) {
    for (const Target& target : allTargets()) {
        std::vector<std::string> inputs = target.examples();
        EXPECT_THAT(inputs, testing::AllOf(testing::Not(testing::IsEmpty()), testing::Each(testing::Ne(""))))
            << target.name;
        std::error_code none;
        for (const auto& file : std::filesystem::directory_iterator(fmt::format("fuzz/found/{}", target.name), none)) {
            inputs.push_back(readFile(file).value());
        }
        for (const std::string& input : inputs) {
            EXPECT_NO_THROW(target.run(input)) << target.name;
        }
    }
}

} // namespace
} // namespace stillwell::fuzz
