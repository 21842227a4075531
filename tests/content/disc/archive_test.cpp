#include "support/disc/test_disc.h"

#include <gmock/gmock.h>

namespace stillwell::content::disc {
namespace {

using test::ByteWriter;
using testing::HasSubstr;

template <typename Reader>
std::string damageOf(const Reader& read) {
    const auto result = attempt(read);
    return result ? "none" : result.error().message;
}

TEST(ByteReader, ReadsLittleEndianNumbersAndTexts) {
    ByteReader bytes("x", std::string("\x01\x02\x03\xFE\xFF\x00\x00\x80\x3F"
                                      "ab\0\0cd\0",
                                      16));
    EXPECT_EQ(bytes.u8(), 1);
    EXPECT_EQ(bytes.u16(), 0x0302);
    EXPECT_EQ(bytes.i16(), -2);
    EXPECT_EQ(bytes.f32(), 1);
    EXPECT_EQ(bytes.text(4), "ab");
    EXPECT_EQ(bytes.terminatedText(), "cd");
    EXPECT_TRUE(bytes.atEnd());
}

TEST(ByteReader, APartCannotPassItsEndAndItsErrorsCountFromTheEntry) {
    ByteReader part = ByteReader("entry 7", std::string(64, '\xFF')).at(32).take(6);
    EXPECT_EQ(damageOf([&] { part.f32(); }), "entry 7, offset 0x20: a number here is infinite or NaN");
    part.skip(4);
    EXPECT_EQ(damageOf([&] { part.u32(); }),
              "entry 7, offset 0x24: it is cut short: 4 bytes are needed here, and 2 are left");
    EXPECT_THAT(damageOf([&] { return part.at(7); }), HasSubstr("cut short"));
    EXPECT_THAT(damageOf([&] { part.skip(std::numeric_limits<std::size_t>::max()); }), HasSubstr("cut short"));
    EXPECT_THAT(damageOf([&] { return part.checkedCount(std::uint64_t{1} << 63, 2); }), HasSubstr("do not fit"));
    EXPECT_THAT(damageOf([&] { return part.checkedIndex(3, 3, "vertex"); }), HasSubstr("vertex 3"));
    EXPECT_THAT(damageOf([&] { part.terminatedText(); }), HasSubstr("no end"));
}

TEST(NameHash, GivesThePublishedHashes) {
    const std::map<std::string, std::uint32_t> entries{{"1001742108", 0xF3D298EB},    {"accoustic.anm", 0x10CE8A36},
                                                       {"armies.msb", 0xE0ADC29F},    {"level101_objs.txt", 0x6C0DCA31},
                                                       {"level64_1.pak", 0xB6A6F294}, {"warriors.glr", 0xF5C908B1},
                                                       {"GLOBAL.Lua", 0x7E23A6F2},    {"1557308092", 0xA30CDA28}};
    for (const auto& [name, hash] : entries) {
        EXPECT_EQ(entryHash(name), hash) << name;
    }
    const std::map<std::string, std::uint32_t> names{
        {"package", 0xDE686795},     {"warriors", 0xFA2E10B2},
        {"level1", 0x07F844A5},      {"vags/interface/powerup", 0x7B3534E9},
        {"part_fog_00", 0x7513CD85}, {"part_page0", 0x5CD2A2BC},
        {"big_font", 0xB7A0C1AF}};
    for (const auto& [name, hash] : names) {
        EXPECT_EQ(nameHash(name), hash) << name;
        EXPECT_EQ(test::crcOf(name), hash) << name;
    }
    EXPECT_NE(nameHash("Package"), nameHash("package"));
    EXPECT_EQ(entryNameOfResource(nameHash("civl_hl_br5_tex")), "1001742108");
    EXPECT_EQ(entryHash(entryNameOfResource(nameHash("big_font"))), 0x5CEE26E2);
}

TEST(Archive, GivesEachEntryExactlyAndNamesItInErrors) {
    test::TestDisc written;
    written.entry("first.txt") = "one";
    written.entry("second.txt") = std::string(2049, 'b');
    const auto disc = written.open();
    EXPECT_EQ(disc->archive().read("FIRST.TXT").rest(), "one");
    EXPECT_EQ(disc->archive().find("second.txt")->offset, 2048);
    EXPECT_EQ(disc->archive().find("third.txt"), nullptr);
    EXPECT_THAT(
        damageOf([&] { disc->archive().readPart(*disc->archive().find("second.txt"), 2047, 9, "second.txt").u32(); }),
        HasSubstr("WARRIORS.WAD entry 1 (second.txt), offset 0x7FF: it is cut short"));
}

TEST(Archive, ItsFingerprintFollowsTheDirectory) {
    test::TestDisc written;
    written.entry("a.txt") = "one";
    const std::uint64_t before = written.open()->archive().fingerprint();
    EXPECT_EQ(written.open()->archive().fingerprint(), before);
    written.entry("a.txt") = "three";
    EXPECT_NE(written.open()->archive().fingerprint(), before);
}

TEST(Container, APackHoldsResourcesOfChunks) {
    const std::string first =
        test::resourceBytes("level1", {{0x53, "a"}, {0x2A, "b"}, {0x2A, std::string(17, 'c'), 9}});
    const auto resources =
        readContainer({"pack", test::packBytes({first, test::resourceBytes("other", {{0x47, ""}})})});
    ASSERT_EQ(resources.size(), 2);
    EXPECT_EQ(resources[0].hash, 0x07F844A5);
    EXPECT_EQ(resources[0].chunk(ChunkType::TextureDictionary, 1).size(), 32);
    EXPECT_EQ(resources[0].chunks[2].hash, 9);
    EXPECT_TRUE(resources[1].has(ChunkType::Clump));
    EXPECT_EQ(damageOf([&] { return resources[1].chunk(ChunkType::Paths); }),
              "pack, offset 0x90: this resource lacks a chunk of type 0x40");
    EXPECT_THAT(damageOf([&] { return readContainer({"long", first + "x"}); }), HasSubstr("bytes follow"));
}

TEST(GlobalLists, TheFirstRecordOfANameWinsAndCaseCounts) {
    test::TestDisc written;
    written.characters = {{"hero", "data", "hero_geo", "hero_tex"}, {"hero", "data", "other_geo", "other_tex"}};
    written.objects = {{"can", "can_geo", "can_tex"}, {"bin", "bin_geo", "bin_tex"}};
    written.sheets = {"part_page0", "big_font"};
    written.dependencies = {{"can_geo", "level1"}};
    const auto disc = written.open();
    EXPECT_EQ(disc->lists().character("hero")->model, test::crcOf("hero_geo"));
    EXPECT_EQ(disc->lists().character("HERO"), nullptr);
    EXPECT_EQ(disc->lists().object("bin")->textures, test::crcOf("bin_tex"));
    EXPECT_THAT(disc->lists().sheets, testing::ElementsAre(0x5CD2A2BC, 0xB7A0C1AF));
    EXPECT_EQ(disc->lists().dependencies.at(0).group, 0x07F844A5);
}

TEST(GlobalLists, DamagedOnesCostOneErrorAndTheDiscStillOpens) {
    test::TestDisc written;
    written.entry("warriors.glr") = test::resourceBytes("warriors", {{0x44, ByteWriter().u32(999).str()}});
    std::vector<std::string> complaints;
    EXPECT_TRUE(written.open(&complaints)->lists().characters.empty());
    EXPECT_THAT(complaints, testing::ElementsAre(HasSubstr("entry 0 (warriors.glr), offset 0x30: 999 records")));
}

} // namespace
} // namespace stillwell::content::disc
