#pragma once

#include "support/disc/test_disc.h"

#include <gtest/gtest.h>

#include <cstdlib>

namespace stillwell::test {

/// The path of the user's own disc, from STILLWELL_DISC. Empty if that is not set.
inline std::filesystem::path ownersDisc() {
    const char* path = std::getenv("STILLWELL_DISC");
    return path != nullptr ? path : "";
}

constexpr std::string_view noOwnersDisc = "STILLWELL_DISC is not set, so nothing is tried on a real disc";

/// For tests that run on the sample's image and on the user's disc:
/// `INSTANTIATE_TEST_SUITE_P(, Suite, testing::Values("Sample", "Real"), nameOfDisc)`.
class OnEachDisc : public testing::TestWithParam<const char*> {
protected:
    void SetUp() override {
        if (isReal() && ownersDisc().empty()) {
            GTEST_SKIP() << noOwnersDisc;
        }
    }

    static bool isReal() { return std::string_view(GetParam()) == "Real"; }
    static std::filesystem::path disc() { return isReal() ? ownersDisc() : sampleImage(); }
};

inline std::string nameOfDisc(const testing::TestParamInfo<const char*>& info) {
    return info.param;
}

} // namespace stillwell::test
