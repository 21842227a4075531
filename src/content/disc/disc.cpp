#include "content/disc/disc.h"

#include "content/disc/archive/identity.h"

namespace stillwell::content::disc {

Result<std::shared_ptr<const Disc>> Disc::open(const std::filesystem::path& path, Complain complain) {
    const auto volume = Volume::open(path);
    if (!volume) {
        return fail(volume.error());
    }
    const VolumeFile* directory = (*volume)->find("warriors.dir");
    const VolumeFile* data = (*volume)->find("warriors.wad");
    if (directory == nullptr || data == nullptr) {
        return fail("{}: {}", path.string(), whyItIsNotTheGame(**volume));
    }
    auto archive = attempt([&] { return Archive(*volume, *directory, *data); });
    if (!archive) {
        return fail("{}: {}; copy the disc again", path.string(), archive.error().message);
    }
    return std::make_shared<const Disc>(*volume, std::move(*archive), std::move(complain));
}

Disc::Disc(std::shared_ptr<const Volume> volume, Archive archive, Complain complain)
    : volume_(std::move(volume)), archive_(std::move(archive)), complain_(std::move(complain)) {
    if (archive_.find(globalListsEntry) != nullptr) {
        lists_ = unlessDamaged([&] { return readGlobalLists(resource(globalListsEntry)); }).value_or(GlobalLists{});
    }
}

ByteReader Disc::readFile(std::string_view name, std::uint64_t offset, std::size_t size) const {
    const VolumeFile* file = volume_->find(name);
    if (file == nullptr) {
        throw Damage(fmt::format("this copy of the disc lacks {}", name));
    }
    return readRange(*volume_, *file, offset, size, std::string(name), offset);
}

Resource Disc::resource(std::string_view entryName) const {
    return readResource(archive_.read(entryName));
}

Resource Disc::resource(std::uint32_t hash) const {
    return resource(entryNameOfResource(hash));
}

bool Disc::hasResource(std::uint32_t hash) const {
    return archive_.find(entryNameOfResource(hash)) != nullptr;
}

void Disc::complain(const Error& error) const {
    const std::scoped_lock lock(complaintsMutex_);
    if (complaints_.insert(error.message).second && complain_) {
        complain_(error);
    }
}

} // namespace stillwell::content::disc
