#pragma once

#include "base/result.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace stillwell::content::disc {

constexpr std::size_t sectorBytes = 2048;

struct VolumeFile {
    std::string name; ///< In lower case, from the root, with no version: "pss/logo.bik".
    std::uint64_t size = 0;
};

/// What only an image can tell.
struct ImageLabel {
    std::string volumeId;
    std::uint32_t sectors = 0;
    bool rawSectors = false; ///< Each is stored with its framing, as in a BIN file.
};

/// The files of a disc, from an image or a folder. It is never written to, and any thread may read it.
class Volume {
public:
    virtual ~Volume() = default;

    /// An ISO, a BIN or its CUE, or a folder. For anything else the error says what was found, and what to do.
    static Result<std::shared_ptr<const Volume>> open(const std::filesystem::path& path);

    /// Those of the root and of the folders in it, by name.
    [[nodiscard]] const std::vector<VolumeFile>& files() const { return files_; }
    /// In any letter case. Null if there is none.
    [[nodiscard]] const VolumeFile* find(std::string_view name) const;
    /// Exactly `size` bytes of one of `files()`.
    [[nodiscard]] Result<std::string> read(const VolumeFile& file, std::uint64_t offset, std::size_t size) const;
    /// None for a folder.
    [[nodiscard]] const std::optional<ImageLabel>& label() const { return label_; }
    /// The files of this machine that hold the game's data.
    [[nodiscard]] virtual std::vector<std::filesystem::path> sources() const { return {}; }

protected:
    Volume(std::vector<VolumeFile> files, std::optional<ImageLabel> label);

    /// The name that `files()` gives to "PSS/LOGO.BIK;1".
    static std::string plainName(std::string_view name);
    /// False if the medium gives less.
    [[nodiscard]] virtual bool fill(const VolumeFile& file, std::uint64_t offset, std::string& bytes) const = 0;

private:
    std::vector<VolumeFile> files_;
    std::optional<ImageLabel> label_;
};

} // namespace stillwell::content::disc
