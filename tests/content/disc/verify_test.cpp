#include "content/disc/verify/report.h"
#include "support/disc/sheets.h"
#include "support/disc/sounds.h"
#include "support/disc/tallies.h"
#include "support/disc/test_disc.h"
#include "support/program.h"

#include <gmock/gmock.h>

namespace stillwell::content::disc {
namespace {

using test::ByteWriter;
using testing::HasSubstr;
using Counts = std::map<std::string, std::int64_t>;

Counts countedOn(const test::TestDisc& disc, std::string_view format) {
    return test::countsOf(*disc.open(), makeFormatChecks(), format);
}

/// Counts entries, and finds fault with those that start with "bad".
class EntryCountCheck final : public FormatCheck {
public:
    explicit EntryCountCheck(int expected) : FormatCheck("Notes", {{"notes", expected}}) {}

    void seeEntry(const Disc& /*disc*/, const Entry& /*entry*/, EntryKind /*kind*/, const ByteReader& bytes) override {
        count("notes");
        bytes.require(!bytes.rest().starts_with("1 bad"), "it is bad");
    }
};

Report reportOn(const test::TestDisc& disc, int expectedEntries) {
    FormatChecks checks;
    checks.push_back(std::make_unique<EntryCountCheck>(expectedEntries));
    return makeReport(checks, surveyDisc(*disc.open(), checks));
}

TEST(Verify, AgreesOnlyWhenEveryFigureDoesAndNothingIsDamaged) {
    test::TestDisc disc;
    disc.entry("a.txt") = "1 good";
    EXPECT_TRUE(reportOn(disc, 2).allAgree);
    EXPECT_FALSE(reportOn(disc, 12345).allAgree);
    EXPECT_THAT(reportOn(disc, 12345).text, testing::ContainsRegex("notes +2 +12,345  DIFFERS"));
    disc.entry("a.txt") = "1 bad";
    EXPECT_FALSE(reportOn(disc, 2).allAgree);
    EXPECT_THAT(reportOn(disc, 2).text, testing::ContainsRegex("error: WARRIORS.WAD entry 0 .*offset 0x0: it is bad"));
    disc.entry("a.txt") = "?";
    EXPECT_FALSE(reportOn(disc, 2).allAgree);
    EXPECT_THAT(reportOn(disc, 2).text, HasSubstr("no kind of entry that we know"));
}

TEST(Verify, ProgressRisesToOne) {
    std::vector<double> shares;
    surveyDisc(*test::sampleDisc().open(), makeFormatChecks(), [&](double share) { shares.push_back(share); });
    EXPECT_TRUE(std::ranges::is_sorted(shares));
    EXPECT_NEAR(shares.back(), 1, 0.001);
}

TEST(Verify, CountsTheVolumeAndSaysThatAFolderHasNoSectors) {
    test::TestDisc disc;
    disc.files = {{"IOP/A.SND", "12345"}};
    const test::ScratchFolder folder;
    const auto image = disc.writeImage(folder.path() / "a.iso");
    EXPECT_EQ(test::countsOf(*Disc::open(image).value(), makeFormatChecks(), "Disc"),
              (Counts{{"sectors", std::filesystem::file_size(image) / 2048},
                      {"files", 3},
                      {"bytes in files", 5 + 28 + 2048}}));
    const FormatChecks checks = makeFormatChecks();
    EXPECT_THAT(makeReport(checks, surveyDisc(*disc.open(), checks)).text, HasSubstr("not applicable: only an image"));
}

TEST(Verify, WhatAFolderCannotHaveIsNoDisagreement) {
    const auto reportOnMedium = [](const Disc& opened) {
        FormatChecks checks = makeFormatChecks();
        std::erase_if(checks, [](const auto& check) { return check->name() != "Disc" && check->name() != "Movies"; });
        return makeReport(checks, surveyDisc(opened, checks));
    };
    test::TestDisc disc;
    const Report folder = reportOnMedium(*disc.open());
    EXPECT_TRUE(folder.allAgree);
    EXPECT_THAT(folder.text, HasSubstr("not compared: 13 more"));

    const test::ScratchFolder scratch;
    EXPECT_FALSE(reportOnMedium(*Disc::open(disc.writeImage(scratch.path() / "a.iso")).value()).allAgree);
    while (disc.allFiles().size() < 29) {
        disc.files[fmt::format("{}.IRX", disc.files.size())] = "short";
    }
    EXPECT_THAT(reportOnMedium(*disc.open()).text, testing::ContainsRegex("bytes in files[ ,0-9]+DIFFERS"));
}

TEST(Verify, TellsEveryKindOfEntryByItsShape) {
    const std::string empty = test::dictionaryBytes({});
    test::TestDisc disc;
    disc.entries = {
        {"1001742108", test::resourceBytes("a", {{0x47, std::string(17'808, 'x')}})},
        {"a.pak", test::packBytes({test::resourceBytes("a", {{0x47, "x"}})})},
        {"a.scn", ByteWriter().u32(400).padTo(400).str()},
        {"a_ms1.sec", ByteWriter().u32(1, 0, 0, 99).bytes(empty).u32(0).str()},
        {"courtyard_ms1.sec", empty},
        {"a_sec.wld", ByteWriter().u32(1).bytes(empty).str()},
        {"a_sec.mem", ByteWriter().u32(5000, 7, 1, 64, 3).str()},
        {"a.lua", "\x1BLua@"},
        {"a_objs.txt", "0\r\n"},
        {"silent_start.msb", std::string(16, '\0') + test::steadyAdpcm(3, 1)},
        {"loop_start.msb", ByteWriter().u8(0x0C, 6).padTo(16).bytes(test::steadyAdpcm(3, 1)).str()},
        {"a.msd", ByteWriter().u32(0xABCDEF01, 0, 0x12345678, 32, 0, 0).str()},
        {"a.bmp", "BM" + std::string(52, '\x01')},
        {"a.met", "METRICS1\r\n"},
        {"a.ico", ByteWriter().u32(0x10000, 1, 7).junk(12).str()},
        {"a.ico", "?"},
        {"warriors.glr", test::resourceBytes("warriors", {{0x43, ""}})},
    };
    std::int64_t bytes = 0;
    for (const auto& [name, entry] : disc.entries) {
        bytes += std::ssize(entry);
    }
    EXPECT_EQ(countedOn(disc, "Archive"), (Counts{{"entries", 17},
                                                  {"distinct hashes", 16},
                                                  {"bytes in entries", bytes},
                                                  {"named entries at their published places", 1},
                                                  {"entries of kind resource", 2},
                                                  {"entries of kind pack", 1},
                                                  {"entries of kind scene", 1},
                                                  {"entries of kind world-part", 2},
                                                  {"entries of kind world", 1},
                                                  {"entries of kind manifest", 1},
                                                  {"entries of kind script", 1},
                                                  {"entries of kind objects", 1},
                                                  {"entries of kind bank", 2},
                                                  {"entries of kind bank-index", 1},
                                                  {"entries of kind bitmap", 1},
                                                  {"entries of kind metrics", 1},
                                                  {"entries of kind icon", 1},
                                                  {"entries of kind unknown", 1}}));
    disc.files["WARRIORS.DIR"] = ByteWriter().u32(2).padTo(16).u32(0, 1, 1, 4096, 1, 2).str();
    EXPECT_EQ(countedOn(disc, "Archive")["entries that do not follow the last"], 1);
}

TEST(Verify, CountsResourcesChunksAndLists) {
    std::vector<test::TestChunk> chunks{{0x01, ""}};
    Counts expected{{"resources", 4},
                    {"resources in packs", 2},
                    {"distinct resource hashes", 3},
                    {"chunks", 32},
                    {"chunks of other types", 1},
                    {"listed characters", 1},
                    {"listed objects", 2},
                    {"listed sheets", 3},
                    {"listed loose clips", 4},
                    {"listed dependencies", 5}};
    for (const std::uint32_t type : {0x00, 0x02, 0x03, 0x04, 0x05, 0x06, 0x07, 0x08, 0x15, 0x17,
                                     0x28, 0x2A, 0x40, 0x43, 0x45, 0x47, 0x4C, 0x51, 0x52, 0x53}) {
        chunks.push_back({type, ""});
        expected[fmt::format("chunks of type {:02X}", type)] = type == 0x47 ? 3 : 1;
    }
    for (const char* type : {"29", "31", "44", "46", "48", "49", "4D", "4E", "4F"}) {
        expected[fmt::format("chunks of type {}", type)] = 1;
    }
    test::TestDisc disc;
    disc.addResource("all", chunks);
    disc.entry("a.pak") =
        test::packBytes({test::resourceBytes("all", {{0x47, ""}}), test::resourceBytes("b", {{0x47, ""}})});
    disc.characters.resize(1);
    disc.objects.resize(2);
    disc.sheets.resize(3);
    disc.looseClips.resize(4);
    disc.dependencies.resize(5);
    EXPECT_EQ(countedOn(disc, "Containers"), expected);
}

TEST(Verify, CountsTexturesWhereverTheyLie) {
    const Image plain(16, 16, white);
    std::string older = test::dictionaryBytes({{"a", plain, 4}});
    older.replace(8, 4, ByteWriter().u32(0x1803FFFF).str());
    std::string strange = test::dictionaryBytes({{"c", Image(16, 16, {1, 2, 3})}});
    strange[strange.find("\x01\x02\x03\x80") + 3] = '\x81';
    strange[strange.find("\x04\x25\x02") + 1] = '\x26';
    test::TestDisc disc;
    disc.addResource("civl_hl_br5_tex", {{0x2A, test::dictionaryBytes({{"civl_hl_br5", Image(128, 128, white)}})}});
    disc.entry("a.pak") = test::packBytes({test::resourceBytes("c", {{0x2A, strange}})});
    disc.entry("courtyard_sec.wld") = ByteWriter().u32(1).bytes(older).str();
    disc.entry("courtyard_ms1.sec") = test::dictionaryBytes({});
    disc.entry("a_ms1.sec") =
        ByteWriter().u32(1, 0, 0, 5).bytes(test::dictionaryBytes({{"a", plain, 4, 2, true}, {"b", plain, 8, 2}})).str();
    EXPECT_EQ(countedOn(disc, "Textures"), (Counts{{"dictionaries", 5},
                                                   {"empty dictionaries", 1},
                                                   {"textures", 5},
                                                   {"textures in the older format", 1},
                                                   {"distinct names", 4},
                                                   {"textures of format 2504", 1},
                                                   {"textures of format 4504", 1},
                                                   {"textures of format C504", 1},
                                                   {"textures of format A504", 1},
                                                   {"textures of other formats", 1},
                                                   {"clamped textures", 1},
                                                   {"textures with an alpha above 128", 1},
                                                   {"entry 0 has its name and size, and is opaque", 1}}));
}

TEST(Verify, CountsSheets) {
    test::TestDisc disc;
    disc.addResource("big_font", test::fontChunks("big_font", 0, white));
    const auto crooked = test::sheetChunks({"a", Image(16, 16)}, {{0, 0, 8, 8}, {12, 0, 8, 8}, {8, 8, -4, 4}});
    disc.entry("a.pak") = test::packBytes({test::resourceBytes("a", crooked)});
    disc.sheets = {"big_font", "absent"};
    EXPECT_EQ(countedOn(disc, "Sprite sheets"), (Counts{{"sheets", 2},
                                                        {"sheets with a font", 1},
                                                        {"rectangles out of range or order", 2},
                                                        {"listed sheets that can be read", 1},
                                                        {"rectangles in listed sheets", 256}}));
}

TEST(Verify, CountsSounds) {
    test::TestDisc disc;
    const std::string frames = test::steadyAdpcm(3, 1);
    test::setSounds(
        disc,
        {{"a", frames, "menu"}, {"a", frames, "pause"}, {"b", frames, "menu"}, {"vags/misc/hudalarm", frames, "", 36}});
    test::setMusic(disc, "music/a", frames, frames, 16);
    disc.stereoTable = ByteWriter().u32(1).padTo(16).u32(test::crcOf("b"), 16, 16, 1).str();
    EXPECT_EQ(countedOn(disc, "Sounds"), (Counts{{"records", 4},
                                                 {"sounds", 3},
                                                 {"streamed sounds", 1},
                                                 {"stereo sounds", 1},
                                                 {"music tracks", 1},
                                                 {"classes", 3}, // The padding has room for one more.
                                                 {"banks", 2},
                                                 {"sounds in banks' indexes", 3},
                                                 {"bytes in menu.msb", 96},
                                                 {"sounds in menu.msb", 2},
                                                 {"bytes of hudalarm", 48},
                                                 {"offset of hudalarm", 2048},
                                                 {"hertz of hudalarm", 22500}}));
}

} // namespace
} // namespace stillwell::content::disc
