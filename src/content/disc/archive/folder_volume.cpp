#include "content/disc/archive/volume_kinds.h"

#include <fstream>
#include <map>

namespace stillwell::content::disc {
namespace {

namespace fs = std::filesystem;

class FolderVolume final : public Volume {
public:
    FolderVolume(std::vector<VolumeFile> found, std::map<std::string, fs::path> paths)
        : Volume(std::move(found), std::nullopt), paths_(std::move(paths)) {}

    using Volume::plainName;

    [[nodiscard]] std::vector<fs::path> sources() const override {
        std::vector<fs::path> all;
        for (const auto& [name, path] : paths_) {
            // The folder may hold what the user extracted earlier.
            if (name == "warriors.dir" || name == "warriors.wad" || name.ends_with(".snd") || name.ends_with(".bik")) {
                all.push_back(path);
            }
        }
        return all;
    }

private:
    bool fill(const VolumeFile& file, std::uint64_t offset, std::string& bytes) const override {
        std::ifstream stream(paths_.at(file.name), std::ios::binary);
        stream.seekg(static_cast<std::streamoff>(offset));
        return stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size())).good();
    }

    std::map<std::string, fs::path> paths_;
};

} // namespace

Result<std::shared_ptr<const Volume>> openFolderVolume(const fs::path& folder) {
    std::vector<VolumeFile> files;
    std::map<std::string, fs::path> paths;
    std::error_code error;
    if (const fs::directory_iterator top(folder, error); error) {
        return fail("{}: cannot read it: {}", folder.string(), error.message());
    }
    constexpr auto options =
        fs::directory_options::follow_directory_symlink | fs::directory_options::skip_permission_denied;
    for (fs::recursive_directory_iterator each(folder, options, error), end; each != end; each.increment(error)) {
        if (each.depth() > 0) {
            each.disable_recursion_pending();
        }
        const std::string parent = each.depth() > 0 ? each->path().parent_path().filename().string() + "/" : "";
        const std::string name = FolderVolume::plainName(parent + each->path().filename().string());
        std::error_code notAFile;
        if (const std::uint64_t size = each->file_size(notAFile);
            !notAFile && paths.emplace(name, each->path()).second) {
            files.push_back({name, size});
        }
    }
    return std::make_shared<const FolderVolume>(std::move(files), std::move(paths));
}

} // namespace stillwell::content::disc
