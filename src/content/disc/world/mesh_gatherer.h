#pragma once

#include "content/disc/models/atomic.h"
#include "content/disc/world/texture_shelf.h"

#include <map>

namespace stillwell::content::disc {

/// How a strip is put into a mesh.
struct StripUse {
    Mat4 toGame{1}; ///< From the atomic's vertices.
    /// Added to the prelight, as the level's lights would be: so much everywhere, and so much more facing the moon.
    Vec2 light{0};
    Color tint = white;
    int group = 0; ///< Strips of one group lie near one another, and are culled together.
    std::uint8_t coat = 0;
    bool secondUv = false;
    bool twoSided = false;
};

/// Makes one mesh of many strips.
class MeshGatherer {
public:
    void add(const Atomic& atomic, const Strip& strip, const ShelvedTexture& texture, const StripUse& use);
    [[nodiscard]] std::size_t vertexCount() const { return mesh_.vertices.size(); }
    /// Materials come in the order in which they were first used.
    [[nodiscard]] Mesh finish() &&;

private:
    struct Batch {
        Material material;
        std::map<int, std::vector<std::uint32_t>> groups;
    };

    std::vector<std::uint32_t>& indicesOf(const Material& material, int group);

    Mesh mesh_;
    std::vector<Batch> batches_;
};

} // namespace stillwell::content::disc
