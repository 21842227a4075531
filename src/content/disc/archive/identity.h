#pragma once

#include "content/disc/archive/volume.h"

namespace stillwell::content::disc {

/// The program that the one release known to us starts.
constexpr std::string_view knownProgram = "SLUS_212.15";

/// What a PlayStation 2 disc says of itself in SYSTEM.CNF. A field that it does not give is empty.
struct BootFile {
    std::string program;
    std::string version;
    std::string videoMode;
};

BootFile readBootFile(const Volume& volume);

/// For a volume without the game's archive: what it is, and what was expected.
std::string whyItIsNotTheGame(const Volume& volume);

/// Whether a file that starts so is an archive or a compressed image.
bool isForeignFormat(std::string_view start);

/// For a file in which no ISO 9660 volume was found, from its first bytes: what it is, and how to convert it.
std::string whyItIsNoImage(std::string_view start, const std::filesystem::path& path);

} // namespace stillwell::content::disc
