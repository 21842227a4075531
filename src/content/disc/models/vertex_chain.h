#pragma once

#include "base/color.h"
#include "base/geometry.h"
#include "content/disc/byte_reader.h"

#include <array>
#include <vector>

namespace stillwell::content::disc {

/// A vertex as the console's vector unit is handed it.
struct PackedVertex {
    glm::ivec3 position{0};
    glm::ivec4 uv{0}; ///< Both sets.
    Color prelight;   ///< 128 is full.
    glm::ivec3 normal{0};
    std::array<std::uint32_t, 4> weights{};

    bool operator==(const PackedVertex&) const = default;
};

struct Strip {
    std::vector<PackedVertex> vertices;
    int batches = 0;

    /// Calls `visit(a, b, c)` with indices, anticlockwise from the front. A triangle that repeats a vertex only joins
    /// two runs of the strip, and is left out.
    template <typename Visit>
    void forEachTriangle(Visit visit) const {
        for (std::uint32_t last = 2; last < vertices.size(); ++last) {
            const std::uint32_t a = last - 2 + last % 2;
            const std::uint32_t b = last - 1 - last % 2;
            if (vertices[a] != vertices[b] && vertices[b] != vertices[last] && vertices[a] != vertices[last]) {
                visit(a, b, last);
            }
        }
    }
};

/// Plays the DMA chain of one mesh, and joins its batches. Throws Damage.
Strip readVertexChain(const ByteReader& chain);

} // namespace stillwell::content::disc
