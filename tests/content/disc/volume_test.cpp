#include "base/files.h"
#include "support/disc/test_disc.h"
#include "support/program.h"

#include <gmock/gmock.h>

#include <fstream>

namespace stillwell::content::disc {
namespace {

namespace fs = std::filesystem;
using testing::AllOf;
using testing::HasSubstr;

class DiscVolume : public testing::Test {
protected:
    static test::TestDisc smallDisc() {
        test::TestDisc disc;
        disc.entry("note.txt") = "hello";
        std::string& movie = disc.files["PSS/LOGO.BIK"];
        while (movie.size() < 9000) {
            movie += std::to_string(movie.size());
        }
        return disc;
    }

    static const std::string& smallImage() {
        static const std::string bytes =
            readFile(smallDisc().writeImage(test::ScratchFolder().path() / "a.iso")).value();
        return bytes;
    }

    /// Each sector between a sync pattern and header, and its error codes.
    static std::string withRawSectors(std::string_view image, int mode) {
        test::ByteWriter raw;
        for (std::size_t start = 0; start < image.size(); start += 2048) {
            raw.u8(0).junk(10).u8(0, 0, 2, 0, mode).zeros(mode == 2 ? 8 : 0).bytes(image.substr(start, 2048));
            raw.junk(mode == 2 ? 280 : 288);
        }
        return raw.str();
    }

    static void expectItIsTheSmallDisc(const fs::path& path) {
        SCOPED_TRACE(path.string());
        const auto disc = Disc::open(path);
        ASSERT_TRUE(disc) << disc.error().message;
        EXPECT_EQ((*disc)->archive().read("note.txt").rest(), "hello");
        const Volume& volume = *(*disc)->volume();
        const VolumeFile* movie = volume.find("Pss/Logo.bik");
        ASSERT_NE(movie, nullptr);
        EXPECT_EQ(volume.read(*movie, 2000, 6500).value(), smallDisc().files["PSS/LOGO.BIK"].substr(2000, 6500));
        EXPECT_EQ(volume.read(*movie, movie->size, 0).value(), "");
        EXPECT_FALSE(volume.read(*movie, movie->size - 1, 2));
    }

    static std::string refusalOf(const fs::path& path) {
        const auto disc = Disc::open(path);
        return disc ? "opened" : disc.error().message;
    }

    test::ScratchFolder folder;
};

TEST_F(DiscVolume, AnIsoIsRead) {
    const fs::path image = folder.write("The Game (USA).ISO", smallImage());
    expectItIsTheSmallDisc(image);
    const auto volume = Volume::open(image).value();
    EXPECT_EQ(volume->label()->volumeId, "THEWARRIORS");
    EXPECT_EQ(volume->label()->sectors, smallImage().size() / 2048);
    EXPECT_EQ(volume->files().size(), 4);
}

TEST_F(DiscVolume, ABinIsReadByItsOwnNameOrItsCueSheets) {
    for (const int mode : {1, 2}) {
        expectItIsTheSmallDisc(folder.write("Track One.BIN", withRawSectors(smallImage(), mode)));
        expectItIsTheSmallDisc(
            folder.write("game.CUE", fmt::format("\xEF\xBB\xBF"
                                                 "file \"C:\\rips\\track one.bin\" BINARY\r\n TRACK 01 MODE{}/2352\r\n",
                                                 mode)));
    }
    folder.write("renamed.bin", smallImage());
    expectItIsTheSmallDisc(folder.write("renamed.cue", "REM x\nFILE old.bin BINARY\n TRACK 01 MODE1/2048"));
    EXPECT_THAT(refusalOf(folder.write("lost.cue", "FILE \"gone.bin\" BINARY\n")),
                HasSubstr("'gone.bin', which is not beside"));
    EXPECT_THAT(refusalOf(folder.write("empty.cue", "")), HasSubstr("no FILE line"));
}

TEST_F(DiscVolume, AFolderIsReadInAnyCaseAndNeedsOnlyTheArchive) {
    auto files = smallDisc().allFiles();
    folder.write("copy/warriors.dir", files["WARRIORS.DIR"]);
    folder.write("copy/Warriors.Wad;1", files["WARRIORS.WAD"]);
    EXPECT_EQ(refusalOf(folder.path() / "copy"), "opened");
    folder.write("copy/pss/Logo.BIK", files["PSS/LOGO.BIK"]);
    expectItIsTheSmallDisc(folder.path() / "copy/");
}

TEST_F(DiscVolume, AFilePastFourGigabytesIsRead) {
    constexpr std::uint64_t farSector = 2'200'000;
    std::string image = smallImage();
    const std::size_t extent = image.find("LOGO.BIK;1") - 0x21 + 2;
    const std::size_t start = ByteReader("", image).at(extent).u32() * std::size_t{2048};
    std::string bothOrders = test::ByteWriter().u32(farSector).str();
    bothOrders.append(std::string(bothOrders.rbegin(), bothOrders.rend()));
    image.replace(extent, 8, bothOrders);
    for (const bool raw : {false, true}) {
        const auto stored = [raw](const std::string& bytes) { return raw ? withRawSectors(bytes, 2) : bytes; };
        const fs::path path = folder.write(raw ? "far.bin" : "far.iso", stored(image));
        std::fstream(path, std::ios::in | std::ios::out | std::ios::binary).seekp(farSector * (raw ? 2352 : 2048))
            << stored(image.substr(start, 5 * 2048));
        expectItIsTheSmallDisc(path);
    }
}

TEST_F(DiscVolume, AnotherGameIsNamed) {
    test::TestDisc other;
    other.files = {{"SYSTEM.CNF", "BOOT2 = cdrom0:\\SLES_999.99;1\r\n"}};
    std::string image = readFile(other.writeImage(folder.path() / "other.iso")).value();
    for (const std::string_view name : {"WARRIORS.DIR", "WARRIORS.WAD"}) {
        image[image.find(name)] = 'V';
    }
    EXPECT_THAT(refusalOf(folder.write("other.iso", image)),
                AllOf(HasSubstr("found another PlayStation disc, which starts SLES_999.99"),
                      HasSubstr("expected The Warriors")));
    image[image.find("SYSTEM.CNF")] = 'R';
    EXPECT_THAT(refusalOf(folder.write("data.iso", image)), HasSubstr("which is no PlayStation 2 game"));
    EXPECT_THAT(refusalOf(folder.write("xbox/default.xbe", "").parent_path()), HasSubstr("found an Xbox game"));
    EXPECT_THAT(refusalOf(folder.write("half/WARRIORS.DIR", "").parent_path()), HasSubstr("but no WARRIORS.WAD"));
    EXPECT_THAT(refusalOf(folder.write("rips/game.iso", "").parent_path()), HasSubstr("game.iso further in"));
}

TEST_F(DiscVolume, ACutImageSaysHowMuchThereIsAndShouldBe) {
    const std::size_t movieStart = smallImage().find(smallDisc().files["PSS/LOGO.BIK"]);
    for (const std::size_t size : {movieStart + 100, std::size_t{18 * 2048}}) {
        EXPECT_THAT(refusalOf(folder.write("cut.iso", smallImage().substr(0, size))),
                    HasSubstr(fmt::format("cut short: found {} bytes, expected {}", size, smallImage().size())));
    }
    EXPECT_THAT(refusalOf(folder.write("cut.bin", withRawSectors(smallImage().substr(0, movieStart), 1))),
                HasSubstr("cut short"));
}

TEST_F(DiscVolume, AFormatThatIsNotReadGetsItsConversion) {
    const std::string tail(5000, 'x');
    EXPECT_THAT(refusalOf(folder.write("game.chd", "MComprHD" + tail)),
                AllOf(HasSubstr("found a CHD image"), HasSubstr("expected an ISO"), HasSubstr("chdman extractdvd -i"),
                      HasSubstr("game.iso")));
    EXPECT_THAT(refusalOf(folder.write("misnamed.iso", "CISO" + tail)),
                AllOf(HasSubstr("found a CSO image"), HasSubstr("maxcso")));
    // An archive may store the image as it is.
    EXPECT_THAT(refusalOf(folder.write("game.zip", "PK\x03\x04" + smallImage())), HasSubstr("a ZIP archive"));
    EXPECT_THAT(refusalOf(folder.write("empty.iso", "")), HasSubstr("found an empty file"));
    EXPECT_THAT(refusalOf(folder.write("WARRIORS.WAD", tail)), HasSubstr("name the folder that holds it"));
    EXPECT_THAT(refusalOf(folder.path() / "absent.iso"), HasSubstr("No such file"));
}

TEST_F(DiscVolume, ADamagedDirectoryIsRefusedOrRead) {
    const std::size_t root = smallImage().find("WARRIORS.DIR") / 2048 * 2048;
    int opened = 0;
    // The root's record in the volume's descriptor, and then the root's own records.
    for (const auto& [start, size] : {std::pair<std::size_t, std::size_t>(0x809C, 34), {root, 260}}) {
        for (std::size_t at = start; at < start + size; ++at) {
            std::string image = smallImage().substr(0, 48 * 2048);
            image[at] = static_cast<char>(at % 2 == 0 ? 0xFF : 0x01);
            const std::string outcome = refusalOf(folder.write("damaged.iso", image));
            opened += outcome == "opened" ? 1 : 0;
            EXPECT_THAT(outcome, testing::AnyOf("opened", HasSubstr("damaged.iso: ")));
        }
    }
    EXPECT_THAT(opened, AllOf(testing::Gt(0), testing::Lt(294)));
}

} // namespace
} // namespace stillwell::content::disc
