#include "content/disc/models/prop.h"

#include "content/disc/models/space.h"

namespace stillwell::content::disc {

NativeModel readNativeModel(const ByteReader& clump, const ByteReader& dictionary) {
    return {std::move(readClump(clump).front()), readFirstTexture(dictionary)};
}

std::optional<NativeModel> readProp(const Disc& disc, std::string_view type) {
    const ObjectRecord* record = disc.lists().object(type);
    if (record == nullptr) {
        return std::nullopt;
    }
    return disc.unlessDamaged([&] {
        NativeModel model = readNativeModel(disc.resource(record->model).chunk(ChunkType::Clump),
                                            disc.resource(record->textures).chunk(ChunkType::TextureDictionary));
        // The frame's position is only where the model happened to be made.
        model.atomic.frame = toGameAxes * Mat4(glm::mat3(model.atomic.frame));
        return model;
    });
}

} // namespace stillwell::content::disc
