#include "support/disc/test_disc.h"

#include "base/files.h"
#include "support/program.h"

#include <algorithm>
#include <cstdlib>

namespace stillwell::test {
namespace {

namespace fs = std::filesystem;

std::string globalListsBytes(const TestDisc& disc) {
    ByteWriter characters = ByteWriter().u32(disc.characters.size()).padTo(16);
    for (const auto& [name, data, model, textures] : disc.characters) {
        characters.u32(crcOf(name), crcOf(data), crcOf(model), crcOf(textures)).junk(16);
    }
    ByteWriter objects = ByteWriter().u32(disc.objects.size()).padTo(16);
    for (const auto& [name, model, textures] : disc.objects) {
        objects.u32(crcOf(name), 0, crcOf(model), crcOf(textures), 0).junk(16);
    }
    ByteWriter sheets = ByteWriter().u32(disc.sheets.size());
    for (const std::string& name : disc.sheets) {
        sheets.junk(4).u32(crcOf(name));
    }
    ByteWriter clips = ByteWriter().u32(disc.looseClips.size());
    for (const std::string& name : disc.looseClips) {
        clips.u32(crcOf(name)).junk(4);
    }
    ByteWriter dependencies = ByteWriter().u32(disc.dependencies.size()).padTo(16);
    for (const auto& [resource, group] : disc.dependencies) {
        dependencies.u32(crcOf(resource), crcOf(group), 0);
    }
    return resourceBytes("warriors", {{0x31, disc.musicList},
                                      {0x49, disc.stereoTable},
                                      {0x48, disc.soundClasses},
                                      {0x29, disc.soundRecords},
                                      {0x44, characters.str()},
                                      {0x46, objects.str()},
                                      {0x4D, sheets.str()},
                                      {0x4F, dependencies.str()},
                                      {0x4E, clips.str()}});
}

class MemoryVolume final : public content::disc::Volume {
public:
    explicit MemoryVolume(const std::map<std::string, std::string>& all) : Volume(listOf(all), std::nullopt) {
        for (const auto& [name, bytes] : all) {
            bytes_[plainName(name)] = bytes;
        }
    }

private:
    static std::vector<content::disc::VolumeFile> listOf(const std::map<std::string, std::string>& all) {
        std::vector<content::disc::VolumeFile> list;
        list.reserve(all.size());
        for (const auto& [name, bytes] : all) {
            list.push_back({plainName(name), bytes.size()});
        }
        return list;
    }

    bool fill(const content::disc::VolumeFile& file, std::uint64_t offset, std::string& bytes) const override {
        return bytes_.at(file.name).copy(bytes.data(), bytes.size(), offset) == bytes.size();
    }

    std::map<std::string, std::string> bytes_;
};

} // namespace

std::string& TestDisc::entry(const std::string& name) {
    const auto found = std::ranges::find_if(entries, [&](const auto& each) { return each.first == name; });
    return found != entries.end() ? found->second : entries.emplace_back(name, "").second;
}

std::string& TestDisc::resourceEntry(std::string_view name) {
    return entry(std::to_string(crcOf(name)));
}

void TestDisc::addResource(std::string_view name, const std::vector<TestChunk>& chunks) {
    resourceEntry(name) = resourceBytes(name, chunks);
}

std::map<std::string, std::string> TestDisc::allFiles() const {
    auto all = entries;
    if (std::ranges::none_of(all, [](const auto& each) { return each.first == "warriors.glr"; })) {
        all.emplace_back("warriors.glr", globalListsBytes(*this));
    }
    ByteWriter directory = ByteWriter().u32(all.size()).padTo(16);
    ByteWriter data;
    for (const auto& [name, bytes] : all) {
        directory.u32(data.size(), bytes.size(), crcOf("./ee_files/" + name));
        data.bytes(bytes).junk((2048 - bytes.size() % 2048) % 2048);
    }
    auto result = files;
    result.emplace("WARRIORS.DIR", directory.str());
    result.emplace("WARRIORS.WAD", data.str());
    return result;
}

fs::path TestDisc::writeFolder(const fs::path& folder) const {
    for (const auto& [name, bytes] : allFiles()) {
        fs::create_directories((folder / name).parent_path());
        if (const auto written = writeFile(folder / name, bytes); !written) {
            throw std::runtime_error(written.error().message);
        }
    }
    return folder;
}

fs::path TestDisc::writeImage(const fs::path& image) const {
    const ScratchFolder folder;
    const std::string command =
        fmt::format("genisoimage -quiet -input-charset utf-8 -sysid PLAYSTATION -V THEWARRIORS -o '{}' '{}'",
                    image.string(), writeFolder(folder.path()).string());
    if (std::system(command.c_str()) != 0) {
        throw std::runtime_error("this failed: " + command);
    }
    return image;
}

std::shared_ptr<const content::disc::Disc> TestDisc::open(std::vector<std::string>* complaints) const {
    const auto volume = std::make_shared<const MemoryVolume>(allFiles());
    content::disc::Archive archive(volume, *volume->find("warriors.dir"), *volume->find("warriors.wad"));
    return std::make_shared<const content::disc::Disc>(volume, std::move(archive), [complaints](const Error& error) {
        if (complaints != nullptr) {
            complaints->push_back(error.message);
        }
    });
}

} // namespace stillwell::test
