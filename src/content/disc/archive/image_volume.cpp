#include "base/text.h"
#include "content/disc/archive/identity.h"
#include "content/disc/archive/volume_kinds.h"

#include <cdio/iso9660.h>
#include <cdio/logging.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <fstream>
#include <map>
#include <mutex>

namespace stillwell::content::disc {
namespace {

using IsoHandle = std::unique_ptr<iso9660_t, decltype(&iso9660_close)>;

/// How far from its place the volume's descriptor is looked for, in sectors: a BIN may start with a gap of 150.
constexpr std::uint16_t descriptorSearch = 160;
constexpr std::size_t identifyingBytes = 0x10020;
constexpr std::size_t rawSectorBytes = 2352;

struct ImageListing {
    std::vector<VolumeFile> files;
    std::map<std::string, std::uint32_t> firstSectors;
};

class ImageVolume final : public Volume {
public:
    ImageVolume(std::filesystem::path path, IsoHandle iso, ImageListing listing, const ImageLabel& imageLabel)
        : Volume(std::move(listing.files), imageLabel), path_(std::move(path)), iso_(std::move(iso)),
          firstSectors_(std::move(listing.firstSectors)) {}

    using Volume::plainName;

    [[nodiscard]] std::vector<std::filesystem::path> sources() const override { return {path_}; }

private:
    bool fill(const VolumeFile& file, std::uint64_t offset, std::string& bytes) const override {
        const std::size_t size = bytes.size();
        const std::size_t lead = offset % sectorBytes;
        const std::size_t sectors = (lead + size + sectorBytes - 1) / sectorBytes;
        const std::uint64_t first = firstSectors_.at(file.name) + offset / sectorBytes;
        // libcdio steps over a raw sector's framing only when it seeks.
        const std::size_t atOnce = label()->rawSectors ? 1 : sectors;
        bytes.resize(sectors * sectorBytes);
        const std::scoped_lock lock(mutex_);
        for (std::size_t done = 0; done < sectors; done += atOnce) {
            const long got = iso9660_iso_seek_read(iso_.get(), &bytes[done * sectorBytes],
                                                   static_cast<lsn_t>(first + done), static_cast<long>(atOnce));
            if (got != static_cast<long>(atOnce * sectorBytes)) {
                return false;
            }
        }
        bytes.erase(0, lead).resize(size);
        return true;
    }

    std::filesystem::path path_;
    IsoHandle iso_;
    std::map<std::string, std::uint32_t> firstSectors_;
    mutable std::mutex mutex_;
};

/// `folder` is empty for the root, and else ends with a slash.
void listImageFolder(iso9660_t* iso, const std::string& folder, ImageListing& listing) {
    const std::unique_ptr<CdioISO9660FileList_t, decltype(&iso9660_filelist_free)> list(
        iso9660_ifs_readdir(iso, ("/" + folder).c_str()), iso9660_filelist_free);
    for (auto* node = list ? _cdio_list_begin(list.get()) : nullptr; node; node = _cdio_list_node_next(node)) {
        const auto& record = *static_cast<const iso9660_stat_t*>(_cdio_list_node_data(node));
        const std::string name = folder + record.filename;
        if (record.type == iso9660_stat_t::_STAT_FILE) {
            listing.files.push_back({ImageVolume::plainName(name), record.size});
            listing.firstSectors.emplace(listing.files.back().name, record.lsn);
        } else if (folder.empty() && !name.starts_with('.')) {
            listImageFolder(iso, name + "/", listing);
        }
    }
}

Result<std::string> startOfImage(const std::filesystem::path& image) {
    std::ifstream stream(image, std::ios::binary);
    if (!stream) {
        return fail("{}: cannot read it: {}", image.string(), std::strerror(errno));
    }
    std::string start(identifyingBytes, '\0');
    start.resize(static_cast<std::size_t>(stream.read(start.data(), identifyingBytes).gcount()));
    return start;
}

/// Only sectors that hold a file count, since some tools trim the padding after the last.
Result<> checkWhole(const std::filesystem::path& image, const iso9660_t& iso, const ImageListing& listing,
                    const ImageLabel& label) {
    std::uint64_t usedSectors = listing.files.empty() ? label.sectors : 0;
    for (const VolumeFile& file : listing.files) {
        const std::uint64_t sectors = (file.size + sectorBytes - 1) / sectorBytes;
        usedSectors = std::max(usedSectors, sectors == 0 ? 0 : listing.firstSectors.at(file.name) + sectors);
    }
    std::array<char, sectorBytes> last{};
    if (usedSectors == 0 ||
        iso9660_iso_seek_read(&iso, last.data(), static_cast<lsn_t>(usedSectors - 1), 1) == std::ssize(last)) {
        return {};
    }
    std::error_code error;
    return fail("{}: the image is cut short: found {} bytes, expected {}; copy it again, to a drive that takes files "
                "over 4 GB (FAT32 does not)",
                image.string(), std::filesystem::file_size(image, error),
                std::max<std::uint64_t>(usedSectors, label.sectors) *
                    (label.rawSectors ? rawSectorBytes : sectorBytes));
}

} // namespace

Result<std::shared_ptr<const Volume>> openImageVolume(const std::filesystem::path& image) {
    const auto start = startOfImage(image);
    if (!start) {
        return fail(start.error());
    }
    // Left to itself, libcdio prints its warnings and ends the program at an error.
    cdio_log_set_handler([](cdio_log_level_t /*level*/, const char* /*message*/) {});
    IsoHandle iso(iso9660_open(image.c_str()), iso9660_close);
    const bool raw = !iso;
    // The search would find an image in an archive that stores it unpacked, and take it for a BIN.
    if (raw && !isForeignFormat(*start)) {
        iso.reset(iso9660_open_fuzzy(image.c_str(), descriptorSearch));
    }
    iso9660_pvd_t descriptor;
    if (!iso || !iso9660_ifs_read_pvd(iso.get(), &descriptor)) {
        return fail("{}: {}", image.string(), whyItIsNoImage(*start, image));
    }
    const ImageLabel label{std::string(trimmed({descriptor.volume_id, sizeof descriptor.volume_id})),
                           static_cast<std::uint32_t>(iso9660_get_pvd_space_size(&descriptor)), raw};
    ImageListing listing;
    listImageFolder(iso.get(), "", listing);
    if (const auto whole = checkWhole(image, *iso, listing, label); !whole) {
        return fail(whole.error());
    }
    return std::make_shared<const ImageVolume>(image, std::move(iso), std::move(listing), label);
}

} // namespace stillwell::content::disc
