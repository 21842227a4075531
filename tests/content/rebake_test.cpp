#include "assets/level_scenery.h"
#include "base/hasher.h"
#include "content/builtin/layout/bake/bake_memory.h"
#include "content/builtin/layout/layout.h"

#include <gmock/gmock.h>

namespace stillwell::content {
namespace {

std::uint64_t lookOf(const std::string& text, std::shared_ptr<BakeMemory> memory = {}) {
    const Scenery scenery = parseLayout(text, "test.layout", {}, std::move(memory)).value()->makeScenery();
    Hasher hasher;
    hasher.add(scenery.lightmap.pixels);
    for (const Texture& texture : scenery.textures) {
        hasher.add(texture.image.pixels);
    }
    for (const MeshVertex& vertex : scenery.world.vertices) {
        hasher.add(std::tie(vertex.position, vertex.prelight));
    }
    return hasher.value();
}

TEST(Rebake, WhateverWasEditedALevelLooksAsIfItWereBakedAfresh) {
    const std::string yard = "box at=0,0,-1 size=24,24,1\nbox at=5,0,0 size=1,6,3\nlight at=0,0,3 range=9\n";
    const auto memory = std::make_shared<BakeMemory>();
    std::uint64_t before = lookOf(yard, memory);
    for (const char* edit :
         {"box at=2,1,0 size=1,1,2", "box at=-3,1,0 size=1,1,2", "box at=-20,-15,15 size=4,4,1",
          "light at=7,4,2 range=5", "light at=0,0,3 range=9", "tessellate edge=0.5", "sun colour=0.9,0.2,0.1",
          "sun direction=1,0,-0.5", "sun colour=0,0,0", "sun direction=-1,1,-1\nbox at=2,1,0 size=1,1,2", "shadows off",
          "ambient sky=0.1,0.2,0.6", "occlusion strength=0.9", "occlusion radius=2", "occlusion off",
          "texture floor dark_grid.png", "texture floor light_grid.png", ""}) {
        const std::uint64_t after = lookOf(yard + edit, memory);
        EXPECT_NE(std::exchange(before, after), after) << edit;
        EXPECT_EQ(after, lookOf(yard + edit)) << edit;
    }
}

} // namespace
} // namespace stillwell::content
