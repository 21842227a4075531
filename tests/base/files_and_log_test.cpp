#include "base/files.h"
#include "base/log.h"
#include "base/text.h"

#include <gmock/gmock.h>

namespace stillwell {
namespace {

TEST(Files, WritingReplacesWhatALinkLeadsToAndLeavesNothingElse) {
    const auto folder = std::filesystem::path(testing::TempDir()) / fmt::format("stillwell files {}", getpid());
    std::filesystem::create_directory(folder);
    ASSERT_TRUE(writeFile(folder / "réal", "old"));
    std::filesystem::create_symlink("réal", folder / "link");
    ASSERT_TRUE(writeFile(folder / "link", "new"));
    EXPECT_EQ(readFile(folder / "réal").value(), "new");
    EXPECT_EQ(std::filesystem::remove_all(folder), 3U);
}

TEST(Files, FailuresNameTheFileAndTheCause) {
    EXPECT_EQ(readFile("src").error().message, "src: cannot read it: Is a directory");
    EXPECT_EQ(readFile("/dev/zero", 4096).error().message, "/dev/zero: the file is over the limit of 4 KB");
    EXPECT_EQ(writeFile("/dev/full", "x").error().message, "/dev/full: cannot write it: No space left on device");
}

TEST(Log, ARepeatedWarningIsOneLineAndThenACount) {
    std::vector<std::string> lines;
    {
        Log log([&](std::string_view line) { lines.emplace_back(line); });
        for (int i = 0; i < 3; ++i) {
            log.write(Severity::Warning, "again");
        }
        EXPECT_FALSE(log.sawError());
        log.write(Severity::Error, "once");
        EXPECT_TRUE(log.sawError());
    }
    EXPECT_THAT(lines, testing::ElementsAre("warning: again", "error: once", "warning: again (3 times)"));
}

TEST(Text, LinesKeepTheirNumbersWithAnyEnding) {
    const auto lines = statementLines("\xEF\xBB\xBF a \r\n# note\rb # why\n\n\tc", "file").value();
    ASSERT_EQ(lines.size(), 3U);
    EXPECT_EQ(std::pair(lines[1].number, lines[1].text), std::pair(3, std::string_view("b")));
    EXPECT_EQ(std::pair(lines[2].number, lines[2].text), std::pair(5, std::string_view("c")));
    EXPECT_THAT(statementLines(std::string_view("a\0b\0", 4), "file").error().message, testing::HasSubstr("UTF-16"));
}

TEST(Text, AnyWhiteSpacePartsWords) {
    EXPECT_THAT(splitWords("\u00A0tap\u00A0\tvoilà  up\u00A0"), testing::ElementsAre("tap", "voilà", "up"));
}

TEST(Text, ANumberIsTheWholeTextAndFinite) {
    EXPECT_EQ(parseNumber<float>("+1.5"), 1.5F);
    for (const char* text : {"", "1,5", "1.5x", "nan", "inf", "1e99", "+-1"}) {
        EXPECT_EQ(parseNumber<float>(text), std::nullopt) << text;
    }
}

} // namespace
} // namespace stillwell
