#include "content/builtin/characters.h"
#include "content/builtin/figures/builtin_figures.h"
#include "content/builtin/layout/layout.h"

#include <gmock/gmock.h>

#include <set>

namespace stillwell::content {
namespace {

std::string characterError(std::string_view text) {
    const auto types = parseCharacters(text, "cast.txt");
    return types ? "" : types.error().message;
}

TEST(Characters, TheBuiltInTypesSpanSeveralGangsAndEachHasAFigure) {
    std::set<std::string> gangs;
    for (const CharacterType& type : builtinCharacters()) {
        gangs.insert(type.gang);
        EXPECT_NE(builtinFigure(type.figure), nullptr) << type.name;
    }
    EXPECT_GE(builtinCharacters().size(), 8);
    EXPECT_GE(gangs.size(), 4);
}

TEST(Characters, LikeCopiesAnEarlierType) {
    const auto types = parseCharacters("\xEF\xBB\xBF"
                                       "character a id=1 health=50 power=10,2\r\n\tCHARACTER B id=2 like=A health=70",
                                       "cast.txt");
    ASSERT_TRUE(types);
    EXPECT_EQ(types->back().figure, "a");
    EXPECT_EQ(types->back().health, 70);
    EXPECT_EQ(types->back().powerRefill, 2);
}

TEST(Characters, AMistakeIsGivenItsLine) {
    EXPECT_EQ(characterError("character a id=1\n\ncharacter b id=1"),
              "cast.txt:3: the name b or the id 1 is taken; choose another");
    EXPECT_EQ(characterError("character a id=1 like=z"), "cast.txt:1: like=z names no character above this line");
    EXPECT_THAT(characterError("character a id=1 health=0"), testing::StartsWith("cast.txt:1: health"));
    EXPECT_THAT(characterError("character a id=1 weapon=money"), testing::HasSubstr("bat"));
    EXPECT_THAT(characterError("character a id=1 helth=5"), testing::HasSubstr("helth"));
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
