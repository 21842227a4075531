#include "content/disc/archive/identity.h"

#include "base/text.h"

#include <algorithm>
#include <array>

namespace stillwell::content::disc {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t maxBootFileBytes = 1024;
constexpr std::string_view expectedGame =
    "expected The Warriors for the PlayStation 2 (SLUS_212.15), with WARRIORS.DIR and WARRIORS.WAD at the top";

struct ForeignFormat {
    std::size_t offset;
    std::string_view signature;
    std::string_view name;
    std::string_view remedy; ///< {0} is the file, and {1} the ISO to make.
};

constexpr std::string_view byMaxcso = R"(convert it with: maxcso --decompress "{0}" -o "{1}")";
constexpr std::string_view byUnpacking = "unpack it, and name the image that is inside";
constexpr std::string_view byAnotherDisc = "only the PlayStation 2 release can be read";

constexpr std::array foreignFormats{
    ForeignFormat{0, "MComprHD", "a CHD image",
                  R"(convert it with: chdman extractdvd -i "{0}" -o "{1}" (or extractcd, if createcd made it))"},
    ForeignFormat{0, "CISO", "a CSO image", byMaxcso},
    ForeignFormat{0, "ZISO", "a ZSO image", byMaxcso},
    ForeignFormat{0, "\x1F\x8B", "a gzip file", R"(unpack it with: gunzip --keep "{0}")"},
    ForeignFormat{0, "PK\x03\x04", "a ZIP archive", byUnpacking},
    ForeignFormat{0, "7z\xBC\xAF", "a 7-Zip archive", byUnpacking},
    ForeignFormat{0, "Rar!", "a RAR archive", byUnpacking},
    ForeignFormat{0,
                  "\xFD"
                  "7zXZ",
                  "an xz file", byUnpacking},
    ForeignFormat{0, "\x28\xB5\x2F\xFD", "a Zstandard file", byUnpacking},
    ForeignFormat{0, "MEDIA DESCRIPTOR", "an MDS descriptor", "name the .mdf file beside it"},
    ForeignFormat{0,
                  "\x7F"
                  "ELF",
                  "a program", "name the whole disc"},
    ForeignFormat{0x10000, "MICROSOFT*XBOX*MEDIA", "an Xbox disc", byAnotherDisc},
};

const ForeignFormat* foreignFormatOf(std::string_view start) {
    const auto* found = std::ranges::find_if(foreignFormats, [start](const ForeignFormat& format) {
        return start.substr(std::min(format.offset, start.size())).starts_with(format.signature);
    });
    return found == foreignFormats.end() ? nullptr : found;
}

/// A label or a program's name comes from the disc, and goes to a terminal.
std::string printable(std::string_view text) {
    std::string result(text);
    std::ranges::replace_if(result, [](char c) { return c < ' ' || c > '~'; }, '?');
    return result;
}

std::string whatVolumeIs(const Volume& volume) {
    if (const std::string program = readBootFile(volume).program; !program.empty()) {
        return program == knownProgram ? "the game's disc without its archive"
                                       : fmt::format("another PlayStation disc, which starts {}", program);
    }
    if (volume.find("default.xbe") != nullptr) {
        return "an Xbox game";
    }
    if (volume.find("umd_data.bin") != nullptr) {
        return "a PSP game";
    }
    if (volume.label()) {
        return fmt::format("a disc labelled '{}', which is no PlayStation 2 game", printable(volume.label()->volumeId));
    }
    for (const VolumeFile& file : volume.files()) {
        if (file.name.ends_with(".iso") || file.name.ends_with(".cue") || file.name.ends_with("/warriors.wad")) {
            return fmt::format("a folder with {} further in, which may be what you meant", file.name);
        }
    }
    return "a folder with neither file";
}

} // namespace

BootFile readBootFile(const Volume& volume) {
    const VolumeFile* file = volume.find("system.cnf");
    if (file == nullptr) {
        return {};
    }
    const std::string text = volume.read(*file, 0, std::min<std::uint64_t>(file->size, maxBootFileBytes)).value_or("");
    BootFile boot;
    for (const std::string_view line : splitAt(text, '\n')) {
        const std::string_view key = trimmed(line.substr(0, line.find('=')));
        const std::string_view value = trimmed(line.substr(line.find('=') + 1));
        if (key.starts_with("BOOT")) {
            const std::string_view name = value.substr(value.find_last_of("\\:") + 1);
            boot.program = printable(name.substr(0, name.find(';')));
        } else if (key == "VER") {
            boot.version = printable(value);
        } else if (key == "VMODE") {
            boot.videoMode = printable(value);
        }
    }
    return boot;
}

std::string whyItIsNotTheGame(const Volume& volume) {
    const bool hasDirectory = volume.find("warriors.dir") != nullptr;
    if (hasDirectory || volume.find("warriors.wad") != nullptr) {
        return fmt::format("found WARRIORS.{} but no WARRIORS.{}; both are needed, side by side",
                           hasDirectory ? "DIR" : "WAD", hasDirectory ? "WAD" : "DIR");
    }
    return fmt::format("found {}; {}", whatVolumeIs(volume), expectedGame);
}

bool isForeignFormat(std::string_view start) {
    return foreignFormatOf(start) != nullptr;
}

std::string whyItIsNoImage(std::string_view start, const std::filesystem::path& path) {
    constexpr std::string_view expected = "expected an ISO, a BIN/CUE or a folder";
    if (const ForeignFormat* format = foreignFormatOf(start)) {
        const std::string iso = std::filesystem::path(path).replace_extension(".iso").string();
        return fmt::format("found {}; {}; {}", format->name, expected,
                           fmt::format(fmt::runtime(format->remedy), path.string(), iso));
    }
    if (equalIgnoringCase(path.stem().string(), "warriors") && !equalIgnoringCase(path.extension().string(), ".iso") &&
        !equalIgnoringCase(path.extension().string(), ".bin")) {
        return fmt::format("found one file of the disc; {}; name the folder that holds it", expected);
    }
    return fmt::format("found {}; {} of the game's disc",
                       start.empty() ? "an empty file"sv : "a file with no ISO 9660 volume in it"sv, expected);
}

} // namespace stillwell::content::disc
