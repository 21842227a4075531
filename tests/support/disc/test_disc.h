#pragma once

#include "content/disc/disc.h"
#include "support/disc/containers.h"

#include <array>
#include <filesystem>
#include <map>

namespace stillwell::test {

/// A disc of our own content, in the game's layouts.
struct TestDisc {
    /// The archive, in order. A name is hashed as it stands, so give it in lower case.
    std::vector<std::pair<std::string, std::string>> entries;
    /// Beside the archive, by path: "PSS/LOGO.BIK".
    std::map<std::string, std::string> files{
        {"SYSTEM.CNF", "BOOT2 = cdrom0:\\SLUS_212.15;1\r\nVER = 1.03\r\nVMODE = NTSC\r\n"}};

    // warriors.glr is made from these, and put last, unless there is an entry of that name.
    std::vector<std::array<std::string, 4>> characters; ///< Its name, then its data, model and textures.
    std::vector<std::array<std::string, 3>> objects;    ///< Its name, then its model and textures.
    std::vector<std::string> sheets;
    std::vector<std::string> looseClips;
    std::vector<std::array<std::string, 2>> dependencies; ///< A resource and its group.
    std::string soundRecords = std::string(4, '\0');      ///< Chunk 0x29.
    std::string musicList = std::string(4, '\0');         ///< Chunk 0x31.
    std::string stereoTable = std::string(16, '\0');      ///< Chunk 0x49.
    std::string soundClasses;                             ///< Chunk 0x48.

    /// The entry of that name, which is added if there is none: `disc.entry("level1.lev") = bytes`.
    std::string& entry(const std::string& name);
    /// A model, a texture, a sheet or a character's data, filed under its hash in decimal.
    void addResource(std::string_view name, const std::vector<TestChunk>& chunks);
    std::string& resourceEntry(std::string_view name);

    /// With WARRIORS.DIR and WARRIORS.WAD.
    [[nodiscard]] std::map<std::string, std::string> allFiles() const;
    /// Both give their argument back. The image is packed by genisoimage.
    std::filesystem::path writeFolder(const std::filesystem::path& folder) const;
    std::filesystem::path writeImage(const std::filesystem::path& image) const;
    /// From memory, with no file written. Each complaint is added to `complaints`.
    [[nodiscard]] std::shared_ptr<const content::disc::Disc> open(std::vector<std::string>* complaints = nullptr) const;
};

/// A whole small game: it boots, and has a font, sounds, a level, a figure and a movie.
const TestDisc& sampleDisc();

/// The path of its image, which is written once and lasts as long as the program.
const std::filesystem::path& sampleImage();

} // namespace stillwell::test
