#include "content/builtin/layout/layout.h"

#include "assets/mesh.h"
#include "base/hasher.h"
#include "base/text.h"
#include "content/builtin/embedded.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace stillwell::content {
namespace {

using testing::HasSubstr;

Level levelFrom(std::string_view text) {
    const auto level = parseLayout(text);
    EXPECT_TRUE(level) << level.error().message;
    return level ? **level : Level{};
}

Bounds collisionBounds(const Level& level) {
    Bounds bounds = emptyBounds;
    for (const CollisionTriangle& triangle : level.triangles) {
        bounds = merged(bounds, boundsOf(triangle.corners));
    }
    return bounds;
}

/// Positive, and right, only if the surface is closed and every triangle faces out.
float enclosedVolume(const Level& level) {
    float volume = 0;
    for (const CollisionTriangle& triangle : level.triangles) {
        volume += glm::dot(triangle.corners[0], glm::cross(triangle.corners[1], triangle.corners[2])) / 6;
    }
    return volume;
}

TEST(Layout, EachShapeIsClosedFacesOutAndStandsOnItsPlace) {
    struct Case {
        std::string shape;
        Vec3 size;
        float volume;
    };
    for (const auto& [shape, size, volume] : std::vector<Case>{
             {"box size=2,4,1", {2, 4, 1}, 8},
             {"box size=2,4,1 yaw=90", {4, 2, 1}, 8},
             {"ramp width=2 height=1 length=4", {2, 4, 1}, 4},
             {"ramp width=2 height=3 angle=45", {2, 3, 3}, 9},
             {"stairs width=2 steps=4 rise=0.25 run=0.5", {2, 2, 1}, 2.5F},
             {"cylinder radius=1 height=2 segments=64", {2, 2, 2}, 2 * pi},
             {"sphere radius=1 segments=64", {2, 2, 2}, 4 * pi / 3},
             {"capsule radius=1 height=3 segments=64", {2, 2, 3}, 7 * pi / 3},
         }) {
        const Level level = levelFrom(shape + " at=3,-2,1");
        const Bounds bounds = collisionBounds(level);
        EXPECT_LT(glm::distance(bounds.high - bounds.low, size), 1e-4F) << shape;
        EXPECT_LT(glm::distance(centreOf(bounds), Vec3(3, -2, 1 + size.z / 2)), 1e-4F) << shape;
        EXPECT_NEAR(enclosedVolume(level), volume, volume * 0.006F) << shape;
    }
}

TEST(Layout, ARampAndStairsRiseTowardPlusY) {
    for (const char* shape : {"ramp width=2 height=1 length=4", "stairs width=2 steps=4 rise=0.25 run=1"}) {
        const Level level = levelFrom(std::string(shape) + " at=0,0,0");
        for (const CollisionTriangle& triangle : level.triangles) {
            for (const Vec3& corner : triangle.corners) {
                EXPECT_TRUE(corner.z < 1 || corner.y >= 1) << shape;
            }
        }
    }
}

TEST(Layout, AShapeCarriesItsCollisionBitsAndRepeats) {
    const Level level = levelFrom("box at=0,0,0 size=1,1,1 flags=0x84 material=30 area=7 repeat=3 step=2,0,0\n"
                                  "box at=50,0,0 size=1,1,1 solid=no");
    ASSERT_EQ(level.triangles.size(), 36U);
    EXPECT_EQ(collisionBounds(level).high.x, 4.5F);
    for (const CollisionTriangle& triangle : level.triangles) {
        EXPECT_EQ(std::tuple(triangle.flags, triangle.material, triangle.area), std::tuple(0x84, 30, 7));
    }
}

TEST(Layout, AnEmptyOneHasASpawnAndAViewBehindIt) {
    EXPECT_THAT(levelFrom("").warnings, testing::ElementsAre(HasSubstr("nothing in it is solid")));
    EXPECT_EQ(levelFrom("").placements.spawns.at(0).name, "origin");
    const Viewpoint view = levelFrom("spawn gate at=1,2,0 heading=90").views.at(0);
    EXPECT_EQ(view.name, "start");
    EXPECT_EQ(view.position, Vec3(7, 2, 3));
    EXPECT_EQ(view.yaw, 90);
}

TEST(Layout, ATitleIsTheRestOfItsLine) {
    EXPECT_EQ(levelFrom("title Sal's 12\" lot, x=1 # a comment").title, "Sal's 12\" lot, x=1");
}

TEST(Layout, ReadsAFileHoweverItWasTypedOrSaved) {
    const auto expected =
        hashOf(levelFrom("sky colour=0,0,0\nbox at=1,2,0 size=2,2,0.5 flags=0x80 solid=yes\n").triangles);
    for (const char* text : {
             "\xEF\xBB\xBFsky colour=0,0,0\r\nbox at=1,2,0 size=2,2,0.5 flags=0x80\r\n",
             "sky color=0,0,0\rbox at=1,2,0 size=2,2,0.5 flags=128",
             "\tBOX\tSize=2,2,.5  AT=+1,2e0,0 FLAGS=0X80 Solid=YES#ground",
             "box\xC2\xA0 at=1,2,0\xC2\xA0size=2,2,0.5 flags=0x80\xC2\xA0",
             "box at = 1, 2, 0 size=\"2,2,0.5\" flags= 0x80",
             "box at=1,2,0 size=2,2,0.5 flags=0x80 texture=Wall\ntexture wall light_grid.png",
         }) {
        EXPECT_EQ(hashOf(levelFrom(text).triangles), expected) << text;
    }
}

TEST(Layout, AMistakeGetsItsFileLineCauseAndRemedy) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"box at=0,0,0", "box needs size=WIDTH,DEPTH,HEIGHT, for example size=2,2,1"},
        {"box at=0,0 size=1,1,1", "at=0,0 is not at=X,Y,Z; write it like at=0,4,0"},
        {"box at=0,0,nan size=1,1,1", "at=0,0,nan is not at=X,Y,Z"},
        {"box at=0,0,0 size=1,inf,1", "size=1,inf,1 is not"},
        {"box at=0,0,1e30 size=1,1,1", "out of range; use numbers from -10000 to 10000"},
        {"box at=0,0,0 size=1,0,1", "size=1,0,1 is out of range"},
        {"sphere at=0,0,0 radius=1,5", "radius=1,5 is not radius=METRES"},
        {"box at=0,0,0 size=1,1,1 tint=255,0,0", "tint=255,0,0 is out of range"},
        {"box at=0,0,0 size=1,1,1 heading=90", "box has no heading=; it takes size= at= yaw="},
        {"box at=0,0,0 at=1,1,1", "at= is given twice"},
        {"box crate at=0,0,0 size=1,1,1", "does not expect the word 'crate'"},
        {"box at=0,0,0 size=1,1,1 solid=maybe", "solid=maybe is not solid=yes|no"},
        {"box at=0,0,0 size=1,1,1 repeat=2", "box needs step=X,Y,Z"},
        {"box at=0,0,0 size=1,1,1 repeat=2.5", "repeat=2.5 is not a whole number"},
        {"box at=0,0,0 size=1,1,1 repeat=99 step=999,0,0", "the last copy is over 10000 m"},
        {"box at=0,0,0 size=1,1,1 texture=marble", "there is no texture called 'marble'"},
        {"cube at=0,0,0", "'cube' is not a statement; start a comment with #, or use one of: "},
        {"ramp at=0,0,0 width=1 height=1 angle=30 length=2", "ramp needs one of angle="},
        {"capsule at=0,0,0 radius=1 height=1", "make height= at least 2"},
        {"spawn at=0,0,0", "spawn needs NAME"},
        {"fog start=50 end=20", "fog must start before it ends"},
        {"sun direction=0,0,0", "direction= points nowhere"},
        {"shadows", "shadows needs the word on or off"},
        {"prop piano at=0,0,0", "there is no prop called 'piano'; use one of: lamp, "},
        {"sign at=0,0,0 size=2,1 text=\"OPEN", "a quotation mark is not closed"},
        {"sphere at=0,0,0 radius=1 segments=256 repeat=10000 step=0,0,0", "limit of 200000 faces"},
        {"sphere at=9999,9999,9999 radius=0.001 repeat=10000 step=0,0,0", "limit of 200000 faces"},
        {"light at=0,0,0 repeat=513 step=1,0,0", "limit of 512 lights"},
        {"box " + std::string(3000, 'x'), "over 2000 characters"},
    };
    for (const auto& [line, cause] : cases) {
        const auto level = parseLayout("# A yard\n\n" + line, "maps/alley.layout");
        ASSERT_FALSE(level) << line;
        EXPECT_THAT(level.error().message,
                    testing::AllOf(testing::StartsWith("maps/alley.layout:3: "), HasSubstr(cause)));
    }
}

TEST(Layout, AnOversizedFileIsRefusedUnread) {
    EXPECT_THAT(parseLayout(std::string(maxLayoutBytes + 1, '\n')).error().message, HasSubstr("at most 4 MB"));
}

TEST(Layout, AnyEditOfALineGivesAnErrorOrAFiniteLevel) {
    std::vector<std::string> lines;
    for (const std::string& name : layoutNames()) {
        const std::string_view text = embeddedFile("layouts/" + name + ".layout").value();
        const auto statements = statementLines(text, name).value();
        for (const TextLine& line : statements) {
            lines.emplace_back(line.text);
        }
    }
    EXPECT_TRUE(rc::check([&] {
        for (int trial = 0; trial < 10; ++trial) {
            std::string line = *rc::gen::elementOf(lines);
            const auto place = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, line.size()));
            line.replace(place, 1,
                         *rc::gen::element<std::string>("", "0", "-", "99", ",", "=", " ", "\"", "e9", "\xC3"));
            const auto level = parseLayout(line);
            if (!level) {
                RC_ASSERT(level.error().message.starts_with("test.layout:1: "));
                continue;
            }
            for (const CollisionTriangle& triangle : (*level)->triangles) {
                RC_ASSERT(std::isfinite(glm::length(triangle.corners[0] + triangle.corners[1] + triangle.corners[2])));
            }
        }
    }));
}

TEST(Layout, EveryBuiltInLayoutLoadsWithoutWarnings) {
    ASSERT_THAT(layoutNames(), testing::IsSupersetOf({"default", "parkour", "street"}));
    for (const std::string& name : layoutNames()) {
        const auto level = loadLayout(name);
        ASSERT_TRUE(level) << level.error().message;
        EXPECT_EQ((*level)->name, name);
        EXPECT_THAT((*level)->warnings, testing::IsEmpty());
    }
}

TEST(Layout, AWrongNameListsTheValidOnes) {
    EXPECT_THAT(loadLayout("stret").error().message, HasSubstr("default, parkour, street"));
}

} // namespace
} // namespace stillwell::content
