#include "content/builtin/characters.h"
#include "content/builtin/figures/builtin_figures.h"
#include "content/builtin/layout/layout.h"

#include <gmock/gmock.h>

#include <set>

namespace stillwell::content {
namespace {

TEST(Characters, TheBuiltInTypesSpanSeveralGangsAndEachHasAFigure) {
    std::set<std::string> gangs;
    for (const CharacterType& type : builtinCharacters()) {
        gangs.insert(type.gang);
        EXPECT_NE(builtinFigure(type.figure), nullptr) << type.name;
    }
    EXPECT_GE(builtinCharacters().size(), 8);
    EXPECT_GE(gangs.size(), 4);
}

TEST(PlacementStatements, PathPointsGatherByNameAndAVolumeStandsOnItsBase) {
    const auto level = parseLayout("path a at=1,0,0\npath b at=5,0,0\npath a at=2,0,0\nvolume v at=1,1,1 size=2,4,3");
    const Placements& placed = level.value()->placements;
    EXPECT_THAT(placed.paths.at(0).points, testing::ElementsAre(Vec3(1, 0, 0), Vec3(2, 0, 0)));
    EXPECT_EQ(placed.volumes.at(0).box.low, Vec3(0, -1, 1));
    EXPECT_EQ(placed.volumes.at(0).box.high, Vec3(2, 3, 4));
    EXPECT_THAT(parseLayout("item x kind=sword at=0,0,0").error().message, testing::HasSubstr("cinder_block"));
}

} // namespace
} // namespace stillwell::content
