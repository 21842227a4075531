#pragma once

#include "assets/collision.h"
#include "support/disc/geometry.h"
#include "support/disc/test_disc.h"

namespace stillwell::test {

struct TestPiece {
    Vec3 point{}; ///< Where its origin goes, in RenderWare's axes.
    TestGeometry geometry;
};

struct TestPart {
    std::vector<TestTexture> textures;
    std::vector<TestPiece> pieces;
};

struct TestWorld {
    std::vector<TestTexture> textures;
    std::vector<TestPart> parts;
};

/// Its stream, its manifest and its parts. There is one empty sector besides one for each piece.
void addWorld(TestDisc& disc, const std::string& name, const TestWorld& world);

struct TestNode {
    Vec3 position{};
    std::vector<std::pair<int, std::uint32_t>> links; ///< A node of the level, and the link's flags.
};

struct TestArea {
    std::vector<std::vector<Vec2>> outlines; ///< Its edge, then its holes.
    std::vector<TestNode> nodes;
};

struct TestLevelFile {
    std::vector<CollisionTriangle> triangles;
    std::array<TestModel, 3> horizon; ///< The skyline, the sky and the clouds.
    std::vector<TestArea> areas;
    int occluders = 0;
    std::string captions = ByteWriter().u16(2).str();
};

/// `name`.lev.
void addLevelFile(TestDisc& disc, const std::string& name, const TestLevelFile& level);

/// An object type, with its model and texture. The model is z up, in a frame that turns it to y up.
void addObjectType(TestDisc& disc, const std::string& name, const TestModel& model);

/// A flat strip of four vertices, in the game's axes. Its front is the side from which `up` is left of `across`.
std::vector<TestVertex> quadStrip(Vec3 corner, Vec3 across, Vec3 up, Vec2 repeats = {1, 1}, Color prelight = black);
/// The same, in RenderWare's axes and measured from `origin`, which is in the game's.
std::vector<TestVertex> storedStrip(std::vector<TestVertex> strip, Vec3 origin = {});

/// level99: a yard at checkpoint 1, and a street at checkpoints 2 and 3. And level70, which has no level file.
void addSampleLevels(TestDisc& disc, const std::string& captions = TestLevelFile().captions);

} // namespace stillwell::test
