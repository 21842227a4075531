#include "content/disc/verify/world_checks.h"
#include "content/disc/world/level_file.h"
#include "content/disc/world/object_list.h"

#include <algorithm>
#include <cmath>

namespace stillwell::content::disc {
namespace {

constexpr std::array<int, 12> trianglesByFlagBit{150'567, 4,      2'717,  4'231, 1'052, 17'421,
                                                 0,       16'316, 20'231, 4'786, 3'989, 4};

std::string flagLabel(std::size_t bit) {
    return fmt::format("triangles with flag bit {}", bit);
}

std::vector<Tally> levelTallies() {
    std::vector<Tally> tallies{{"levels", 64},
                               {"bytes", 31'902'768},
                               {"collision triangles", 150'567},
                               {"collision vertices", 94'294},
                               {"triangles that face up", 39'531},
                               {"triangles that face down", 5'060},
                               {"walls", 105'976},
                               {"triangles of material 116", 34'199},
                               {"triangles in no cell", 0},
                               {"occluders", 66},
                               {"path outlines", 10'992},
                               {"path corners", 68'000},
                               {"path nodes", 43'234},
                               {"path links", 252'896},
                               {"object lists", 63},
                               {"listed objects", 10'301}};
    for (std::size_t bit = 0; bit < trianglesByFlagBit.size(); ++bit) {
        tallies.push_back({flagLabel(bit), trianglesByFlagBit[bit]});
    }
    return tallies;
}

std::string_view facingLabelOf(const CollisionTriangle& triangle) {
    constexpr double cos15Degrees = 0.9659258262890683;
    const glm::dvec3 a = triangle.corners[0];
    const glm::dvec3 normal = glm::cross(glm::dvec3(triangle.corners[1]) - a, glm::dvec3(triangle.corners[2]) - a);
    if (std::abs(normal.z) <= cos15Degrees * glm::length(normal)) {
        return "walls";
    }
    return normal.z > 0 ? "triangles that face up" : "triangles that face down";
}

class LevelCheck final : public FormatCheck {
public:
    LevelCheck() : FormatCheck("Levels and collision", levelTallies()) {}

    void seeEntry(const Disc& /*disc*/, const Entry& /*entry*/, EntryKind kind, const ByteReader& bytes) override {
        if (kind == EntryKind::ObjectList) {
            count("object lists");
            count("listed objects", readObjectList(bytes).size());
        }
    }

    void seeResource(const Disc& /*disc*/, const Entry& entry, const Resource& resource) override {
        if (!resource.has(ChunkType::LevelHeader)) {
            return;
        }
        count("levels");
        count("bytes", entry.size);
        tolerate([&] { countCollision(resource); });
        tolerate([&] { count("occluders", countOccluders(resource)); });
        countPaths(readPathData(resource));
    }

private:
    void countCollision(const Resource& level) {
        constexpr std::uint8_t brickWall = 116;
        const std::vector<CollisionTriangle> triangles = readCollision(level);
        count("collision triangles", triangles.size());
        count("collision vertices", countCollisionVertices(level));
        for (const CollisionTriangle& triangle : triangles) {
            count(facingLabelOf(triangle));
            count("triangles of material 116", triangle.material == brickWall);
        }
        for (std::size_t bit = 0; bit < trianglesByFlagBit.size(); ++bit) {
            count(flagLabel(bit), std::ranges::count_if(triangles, [bit](const CollisionTriangle& triangle) {
                      return (triangle.flags >> bit & 1) != 0;
                  }));
        }
        count("triangles in no cell", countTrianglesInNoCell(level));
    }

    void countPaths(const RouteMap& routes) {
        count("path nodes", routes.nodes.size());
        count("path links", routes.links.size());
        for (const RouteArea& area : routes.areas) {
            count("path outlines", area.outlines.size());
            for (const std::vector<Vec2>& outline : area.outlines) {
                count("path corners", outline.size());
            }
        }
    }
};

} // namespace

std::unique_ptr<FormatCheck> makeLevelCheck() {
    return std::make_unique<LevelCheck>();
}

} // namespace stillwell::content::disc
