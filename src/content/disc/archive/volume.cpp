#include "content/disc/archive/volume.h"

#include "base/text.h"
#include "content/disc/archive/volume_kinds.h"

#include <algorithm>

namespace stillwell::content::disc {

Result<std::shared_ptr<const Volume>> Volume::open(const std::filesystem::path& path) {
    std::error_code error;
    const auto status = std::filesystem::status(path, error);
    if (error) {
        return fail("{}: cannot read it: {}", path.string(), error.message());
    }
    if (std::filesystem::is_directory(status)) {
        return openFolderVolume(path);
    }
    if (!std::filesystem::is_regular_file(status)) {
        return fail("{}: found a device or a pipe; expected an ISO, a BIN/CUE or a folder; mount the disc, and name "
                    "its folder",
                    path.string());
    }
    if (equalIgnoringCase(path.extension().string(), ".cue")) {
        return imageOfCueSheet(path).and_then(openImageVolume);
    }
    return openImageVolume(path);
}

Volume::Volume(std::vector<VolumeFile> files, std::optional<ImageLabel> label)
    : files_(std::move(files)), label_(std::move(label)) {
    std::ranges::stable_sort(files_, {}, &VolumeFile::name);
}

std::string Volume::plainName(std::string_view name) {
    return lowerCase(name.substr(0, name.rfind(';')));
}

const VolumeFile* Volume::find(std::string_view name) const {
    const auto found = std::ranges::find(files_, plainName(name), &VolumeFile::name);
    return found == files_.end() ? nullptr : &*found;
}

Result<std::string> Volume::read(const VolumeFile& file, std::uint64_t offset, std::size_t size) const {
    if (offset > file.size || size > file.size - offset) {
        return fail("{} is cut short: {} bytes are needed at 0x{:X}, and it has {} in all", file.name, size, offset,
                    file.size);
    }
    std::string bytes(size, '\0');
    if (!fill(file, offset, bytes)) {
        return fail("{} cannot be read at 0x{:X}", file.name, offset);
    }
    return bytes;
}

} // namespace stillwell::content::disc
