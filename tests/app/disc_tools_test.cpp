#include "app/disc/script_check.h"
#include "base/image.h"
#include "support/disc/sample_game.h"
#include "support/disc/tallies.h"
#include "support/disc/textures.h"
#include "support/program.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class DiscTools : public testing::Test {
protected:
    /// The sample's image is in $DISC.
    ShellResult run(std::string_view script) const {
        return runShell(folder, fmt::format("DISC='{}'\n{}", sampleImage().string(), script));
    }

    ScratchFolder folder;
};

TEST_F(DiscTools, InfoSaysWhatTheDiscIs) {
    const ShellResult info = run(R"(stillwell disc info "$DISC")");
    EXPECT_EQ(info.status, 0) << info.err;
    EXPECT_THAT(info.out, AllOf(HasSubstr("THEWARRIORS"), HasSubstr("SLUS_212.15, version 1.03, NTSC\n"),
                                HasSubstr("en es fr it de"), HasSubstr("IOP/BFW.SND")));
}

TEST_F(DiscTools, ListFindsNamesByPatternByHeaderAndInScripts) {
    TestDisc disc = sampleDisc();
    disc.entry("level5.lua") = chunkBytes("doFile('Boss_Fight') HuCreate('odd_hat')");
    disc.entry("boss_fight.lua") = chunkBytes("");
    disc.addResource("odd_hat_geo", {{0x47, "x"}});
    disc.addResource("unmentioned", {{0x47, "x"}});
    disc.entry("scene_list.cnk") =
        resourceBytes("scenes", {{0x43, ByteWriter().u32(1, 0, 4).text("l5_opening", 16).str()}});
    disc.entry("l5_opening.scn") = ByteWriter().u32(4).str();
    disc.entry("secret.bin") = "?";
    disc.writeFolder(folder.path() / "disc");
    const ShellResult list = run("stillwell disc list disc");
    EXPECT_EQ(list.status, 0) << list.err;
    EXPECT_THAT(list.out, AllOf(HasSubstr("7E23A6F2 global.lua\n"), HasSubstr("A30CDA28 1557308092 (part_page0)\n"),
                                HasSubstr(" boss_fight.lua\n"), HasSubstr("(odd_hat_geo)\n"),
                                HasSubstr(" l5_opening.scn\n"), HasSubstr(fmt::format(" {}\n", crcOf("unmentioned"))),
                                HasSubstr(fmt::format("{:08X} -\n", crcOf("./ee_files/secret.bin")))));
}

TEST_F(DiscTools, ExtractWritesBytesAPictureOrASound) {
    const ShellResult result = run(R"(set -e
        stillwell disc extract "$DISC" LEVEL99.lua -o level.bin
        stillwell disc extract "$DISC" '#0' -o first.bin
        stillwell disc extract "$DISC" system.cnf -o boot.txt
        stillwell disc extract "$DISC" menu_system -o flag.PNG
        stillwell disc extract "$DISC" vags/misc/hudalarm -o alarm.wav)");
    ASSERT_EQ(result.status, 0) << result.err;
    TestDisc disc = sampleDisc();
    EXPECT_EQ(folder.read("level.bin"), disc.entry("level99.lua"));
    EXPECT_EQ(folder.read("first.bin"), disc.entries[0].second);
    EXPECT_EQ(folder.read("boot.txt"), disc.files["SYSTEM.CNF"]);
    EXPECT_TRUE(decodeImage(folder.read("flag.PNG"))->pixels == checkerImage(32, 16, 4, {200, 30, 30}, white).pixels);
    ByteWriter wav = ByteWriter().bytes("RIFF").u32(36 + 1680).bytes("WAVEfmt ").u32(16).u16(1, 1);
    wav.u32(22500, 45000).u16(2, 16).bytes("data").u32(1680);
    for (int sample = 0; sample < 840; ++sample) {
        wav.u16(3 * 4096);
    }
    EXPECT_EQ(folder.read("alarm.wav"), wav.str());
}

TEST_F(DiscTools, ExtractFindsATextureByItsOwnNameAndNeverWritesOnTheDisc) {
    TestDisc disc;
    disc.addResource("walls",
                     {{0x2A, dictionaryBytes({{"plaster", Image(8, 8, white)}, {"brick", Image(4, 2, black)}})}});
    disc.writeFolder(folder.path() / "disc");
    EXPECT_EQ(run("stillwell disc extract disc brick -o brick.png").status, 0);
    EXPECT_EQ(decodeImage(folder.read("brick.png"))->width, 4);

    const ShellResult refused = run("stillwell disc extract disc walls -o disc/WARRIORS.WAD");
    EXPECT_EQ(refused.status, 1);
    EXPECT_THAT(refused.err, HasSubstr("never written to"));
    EXPECT_EQ(folder.read("disc/WARRIORS.WAD"), disc.allFiles()["WARRIORS.WAD"]);
    for (const char* out : {"a.bin", "a.png", "a.wav"}) {
        const ShellResult missing = run(fmt::format("stillwell disc extract disc absent -o {}", out));
        EXPECT_EQ(missing.status, 1);
        EXPECT_THAT(missing.err, HasSubstr("called 'absent'"));
        EXPECT_FALSE(exists(folder.path() / out));
    }
}

TEST_F(DiscTools, DisasmListsADiscsScript) {
    const ShellResult listing = run(R"(stillwell disasm --disc "$DISC" level99.lua)");
    EXPECT_EQ(listing.status, 0) << listing.err;
    EXPECT_THAT(listing.out, AllOf(HasSubstr("GETGLOBAL"), HasSubstr("GetCheckPoint")));
    EXPECT_EQ(run(R"(stillwell disasm --disc "$DISC" level98)").status, 1);
}

TEST_F(DiscTools, VerifyFailsOnAnyOtherDiscAndItsReportHoldsNothingOfItOrOfTheUser) {
    const ShellResult report = run(R"(stillwell disc verify "$DISC")");
    EXPECT_EQ(report.status, 1);
    EXPECT_EQ(report.err, "");
    EXPECT_THAT(report.out, ContainsRegex("entries +[0-9]+ +10,701  DIFFERS"));
    EXPECT_THAT(report.out,
                AllOf(Not(HasSubstr("Paper Town")), Not(HasSubstr("menu_system")), Not(HasSubstr("sample.iso"))));
}

TEST_F(DiscTools, VerifyDrawsItsBarOnATerminal) {
    EXPECT_THAT(run(R"(export DISC; script -qc 'stillwell disc verify "$DISC"' /dev/null)").out,
                HasSubstr("####] 100%"));
}

TEST_F(DiscTools, AWrongImageFailsEveryToolAndTheGame) {
    folder.write("game.chd", "MComprHD");
    for (const char* command :
         {"disc info", "disc list", "disc verify", "disasm global --disc", "--headless --frames 1 --disc"}) {
        const ShellResult result = run(fmt::format("stillwell {} game.chd", command));
        EXPECT_EQ(result.status, 1) << command;
        EXPECT_THAT(result.err, HasSubstr("chdman")) << command;
    }
    EXPECT_EQ(run("stillwell disc").status, 2);
}

TEST(DiscScripts, VerifyCountsChunksFunctionsAndInstructions) {
    TestDisc disc;
    disc.entry("global.lua") = chunkBytes("function f(...) end f()");
    disc.entry("padded.lua") = chunkBytes("") + std::string(3, '\0');
    disc.entry("cut.lua") = chunkBytes("").substr(0, 30);
    const auto sizeOf = [&](const char* name) { return std::ssize(disc.entry(name)); };
    EXPECT_EQ(
        countsOf(*disc.open(), app::makeAllChecks(), "Scripts"),
        (std::map<std::string, std::int64_t>{{"chunks", 3},
                                             {"bytes in chunks", sizeOf("global.lua") + sizeOf("padded.lua") + 30},
                                             {"bytes in global.lua", sizeOf("global.lua")},
                                             {"stripped chunks, read to their last byte", 1},
                                             {"chunks that pass our verifier", 2},
                                             {"functions", 3},
                                             {"functions with locals, lines or varargs", 1},
                                             {"instructions END", 3},
                                             {"instructions CLOSURE", 1},
                                             {"instructions SETGLOBAL", 1},
                                             {"instructions GETGLOBAL", 1},
                                             {"instructions CALL", 1}}));
}

} // namespace
} // namespace stillwell::test
