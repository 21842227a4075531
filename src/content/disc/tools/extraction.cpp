#include "content/disc/tools/extraction.h"

#include "base/text.h"
#include "content/disc/disc_sounds.h"
#include "content/disc/formats/dictionary_places.h"
#include "content/disc/formats/texture_dictionary.h"

#include <cmath>

namespace stillwell::content::disc {
namespace {

/// Over the largest movie, and under the two sound files, whose sounds come out one by one.
constexpr std::uint64_t maxExtractedBytes = std::uint64_t{256} << 20;

const Entry* entryCalled(const Archive& archive, std::string_view name) {
    if (name.starts_with('#')) {
        const auto index = parseNumber<int>(name.substr(1));
        return index && *index >= 0 && *index < std::ssize(archive.entries()) ? &archive.entries()[*index] : nullptr;
    }
    const Entry* entry = archive.find(name);
    return entry != nullptr ? entry : archive.find(entryNameOfResource(nameHash(name)));
}

std::optional<NativeTexture> textureIn(const ByteReader& entry, std::optional<std::string_view> name) {
    for (ByteReader& dictionary : dictionariesIn(entry, kindOf(entry))) {
        for (NativeTexture& texture : readTextureDictionary(dictionary)) {
            if (!name || equalIgnoringCase(texture.name, *name)) {
                return std::move(texture);
            }
        }
    }
    return std::nullopt;
}

NativeTexture textureCalled(const Archive& archive, std::string_view name) {
    if (const Entry* entry = entryCalled(archive, name)) {
        const auto first = textureIn(archive.read(*entry, name), std::nullopt);
        return first ? *first : throw Damage(fmt::format("'{}' holds no texture; without .png it comes out raw", name));
    }
    for (const Entry& entry : archive.entries()) {
        if (const auto found = attempt([&] { return textureIn(archive.read(entry), name); }); found && *found) {
            return **found;
        }
    }
    throw Damage(fmt::format("the disc has no entry, resource or texture called '{}'", name));
}

std::string encodeWav(const Sound& sound) {
    std::string file;
    const auto put = [&file](std::size_t bytes, std::int64_t number) {
        for (std::size_t i = 0; i < bytes; ++i) {
            file += static_cast<char>(number >> (8 * i));
        }
    };
    constexpr int sampleBytes = 2;
    constexpr int pcmFormat = 1;
    const std::int64_t dataBytes = std::ssize(sound.samples) * sampleBytes;
    file += "RIFF";
    put(4, 36 + dataBytes);
    file += "WAVEfmt ";
    put(4, 16);
    put(2, pcmFormat);
    put(2, sound.channels);
    put(4, sound.rate);
    put(4, sound.rate * sound.channels * sampleBytes);
    put(2, sound.channels * sampleBytes);
    put(2, 8 * sampleBytes);
    file += "data";
    put(4, dataBytes);
    for (const float sample : sound.samples) {
        put(sampleBytes, std::lround(sample * 32768));
    }
    return file;
}

} // namespace

Result<std::string> extractRaw(const std::shared_ptr<const Disc>& disc, std::string_view name) {
    if (const Entry* entry = entryCalled(disc->archive(), name)) {
        return attempt([&] { return std::string(disc->archive().read(*entry, name).rest()); });
    }
    if (const VolumeFile* file = disc->volume()->find(name)) {
        if (file->size > maxExtractedBytes) {
            return fail("{} is over the limit of {} MB; name something in it", name, maxExtractedBytes >> 20);
        }
        return disc->volume()->read(*file, 0, file->size);
    }
    if (DiscSounds(disc).has(name)) {
        return extractWav(disc, name);
    }
    return fail("the disc has nothing called '{}'; `stillwell disc list` shows the names that can be found", name);
}

Result<std::string> extractPng(const Disc& disc, std::string_view name) {
    return attempt([&] { return encodePng(decodeTexture(textureCalled(disc.archive(), name))); });
}

Result<std::string> extractWav(const std::shared_ptr<const Disc>& disc, std::string_view name) {
    return attempt([&] { return encodeWav(DiscSounds(disc).decode(name)); });
}

} // namespace stillwell::content::disc
