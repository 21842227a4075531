#include "content/disc/models/atomic.h"
#include "support/disc/containers.h"
#include "support/disc/geometry.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace stillwell::content::disc {
namespace {

using Corners = std::array<std::uint32_t, 3>;

std::vector<Corners> trianglesOfStrip(const Strip& strip) {
    std::vector<Corners> triangles;
    strip.forEachTriangle([&](auto... corners) { triangles.push_back({corners...}); });
    return triangles;
}

/// One batch of three vertices in two tags, with its positions elsewhere and one vector of padding.
test::ByteWriter smallestChain(int batchLength = 3, int positionCommand = 0x6D) {
    test::ByteWriter chain;
    chain.u16(2).u8(0, 0x30).u32(4).u16(0x0104).u8(0, 0x01).u16(0x8000).u8(4, positionCommand);
    chain.u16(2).u8(0, 0x60).u32(0).u32(0).u16(0xC002).u8(4, 0x6E);
    chain.u8(128, 64, 0, 255, 1, 2, 3, 255, 4, 5, 6, 255).junk(4);
    chain.u16(batchLength).u8(0, 0x04).u16(0).u8(0, 0x15).u16(0).u8(0, 0x11).u32(0);
    chain.u16(-512, 2, 3, 0).u16(4, 5, 6, 0).u16(7, 8, 9, 0).junk(8);
    return chain;
}

std::string errorOfChain(const std::string& chain) {
    const auto strip = attempt([&] { return readVertexChain({"chain", chain}); });
    return strip ? "" : strip.error().message;
}

TEST(DiscGeometry, AChainGivesItsBatchWithoutThePadding) {
    const Strip strip = readVertexChain({"chain", smallestChain().str()});
    ASSERT_EQ(strip.vertices.size(), 3);
    EXPECT_EQ(strip.vertices[0].position, glm::ivec3(-512, 2, 3));
    EXPECT_EQ(strip.vertices[0].prelight, (Color{128, 64, 0, 255}));
    EXPECT_EQ(strip.vertices[2].position, glm::ivec3(7, 8, 9));
    EXPECT_EQ(strip.batches, 1);
}

TEST(DiscGeometry, AWrongChainSaysWhatAndWhere) {
    using testing::HasSubstr;
    EXPECT_EQ(errorOfChain(smallestChain(5).str()), "chain, offset 0x38: a batch of 5 vertices has 4 positions");
    EXPECT_THAT(errorOfChain(smallestChain(3, 0x68).str()), HasSubstr("slot 0 is in vector format 0x8"));
    EXPECT_THAT(errorOfChain(smallestChain().str().substr(0, 80)), HasSubstr("cut short"));
    test::ByteWriter echoes;
    for (int tag = 0; tag < 100; ++tag) {
        echoes.u16(100).u8(0, 0x30).u32(0, 0, 0);
    }
    EXPECT_THAT(errorOfChain(echoes.str()), HasSubstr("send far more than their chain holds"));
}

TEST(DiscGeometry, EveryOtherTriangleIsTurnedBackAndJoinsAreDropped) {
    Strip strip;
    for (const int x : {0, 1, 2, 3, 3, 7, 7, 8, 9}) {
        strip.vertices.push_back({.position = {x, 0, 0}});
    }
    EXPECT_THAT(trianglesOfStrip(strip), testing::ElementsAre(Corners{0, 1, 2}, Corners{2, 1, 3}, Corners{6, 7, 8}));
}

TEST(DiscGeometry, AStripOfAnyLengthComesBackWhole) {
    EXPECT_TRUE(rc::check([] {
        test::TestGeometry geometry{.meshes = {{"first"}, {"wall", {}, "grime"}},
                                    .twoUvSets = *rc::gen::arbitrary<bool>()};
        geometry.meshes[0].strip.resize(3);
        const int length = *rc::gen::resize(100, rc::gen::inRange(3, 300));
        for (int index = 0; index < length; ++index) {
            const float along = static_cast<float>(index) / 8;
            geometry.meshes[1].strip.push_back({{along, -1, 2}, {-along, 1}, {0.5F, along}, {9, 8, 7}, {0, -1, 0}});
        }
        ByteReader bytes("piece", test::pieceBytes(geometry));
        const Atomic atomic = readPiece(bytes);
        const auto& [material, strip] = atomic.meshes.at(1);
        RC_ASSERT(bytes.atEnd() && material.texture == "wall" && material.secondTexture == "grime");
        RC_ASSERT(std::ssize(strip.vertices) == length && strip.batches == (length + 61) / 64);
        for (int index = 0; index < length; ++index) {
            const test::TestVertex& written = geometry.meshes[1].strip[index];
            const PackedVertex& read = strip.vertices[index];
            RC_ASSERT(atomic.positionOf(read) == written.position && Atomic::normalOf(read) == written.normal);
            RC_ASSERT(atomic.uvOf(read) == Vec4(written.uv, geometry.twoUvSets ? written.secondUv : Vec2{0}));
        }
    }));
}

} // namespace
} // namespace stillwell::content::disc
