#include "app/script_api.h"
#include "base/files.h"
#include "bindings/table/reference.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

TEST(BindingReference, ThePageIsCurrentAndDescribesEveryBindingThatWorks) {
    const auto page = bindings::referenceMarkdown(app::scriptApi(), readFile("data/binding_descriptions.txt").value());
    ASSERT_TRUE(page) << page.error().message;
    EXPECT_TRUE(*page == readFile("docs/bindings.md").value()) << "run: ./run bindings --markdown > docs/bindings.md";
}

TEST(BindingReference, AMissingUnknownOrRepeatedDescriptionIsNamed) {
    const auto page = bindings::referenceMarkdown(app::scriptApi(), "[Topic]\ngc: Once.\ngc: Twice.\nNoSuch: Thing.");
    ASSERT_FALSE(page);
    EXPECT_THAT(page.error().message, testing::AllOf(testing::HasSubstr(".txt:3:"), testing::HasSubstr(".txt:4:"),
                                                     testing::HasSubstr("HideHud has no description")));
}

} // namespace
} // namespace stillwell::test
