#include "devmenu/commands/commands.h"
#include "devmenu/path.h"
#include "devmenu/workshop.h"

#include <nlohmann/json.hpp>
#include <rapidcheck.h>

namespace stillwell::devmenu {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct MenuTest : testing::Test, Workshop {
    std::string answer(std::string_view line) {
        const auto result = runCommand(menu, line);
        return result ? result->dump() : result.error().message;
    }
    std::string completed(std::string_view line) { return completeCommand(menu, line).appliedTo(line); }
};

TEST_F(MenuTest, ListsEveryKindByName) {
    Lines kinds;
    for (const Json items = runCommand(menu, "list shop").value(); const Json& item : items) {
        kinds.push_back(item["kind"]);
    }
    EXPECT_THAT(kinds, ElementsAre("action", "toggle", "number", "number", "choice", "text", "text", "submenu", "watch",
                                   "log"));
    EXPECT_THAT(answer("list Shop"), HasSubstr(R"({"label":"Run","kind":"action","tag":"","help":"Counts one more"})"));
}

TEST_F(MenuTest, CommandsReadAndChangeItemsInAnyCaseAndSpacing) {
    EXPECT_EQ(answer("DO shop/run"), R"("Ran 1")");
    answer("set Shop / LAMP=ON");
    answer("set Shop/Speed = 0.95");
    answer("set Shop/Tool = Drill");
    answer("set Shop/Name = a = b");
    EXPECT_EQ(answer("get Shop/Lamp"), "true");
    EXPECT_EQ(answer("get Shop/Speed"), "0.95");
    EXPECT_EQ(answer("get Shop/Count"), "3");
    EXPECT_EQ(answer("get Shop/Tool"), R"("drill bit")");
    EXPECT_EQ(name, "a = b");
    answer("reset Shop/Speed");
    EXPECT_EQ(speed, 0.5F);
}

TEST_F(MenuTest, BadValuesAreRefusedWithTheReason) {
    for (const std::string value : {"nan", "inf", "1e999", "0,5", "fast", ""}) {
        EXPECT_THAT(answer("set Shop/Speed = " + value), HasSubstr("takes a finite number")) << value;
    }
    EXPECT_EQ(answer("set Shop/Speed = 101"), "Speed must be from 0 to 100, not 101");
    EXPECT_EQ(answer("set Shop/Count = 1.5"), "Count must be a whole number, not 1.5");
    EXPECT_EQ(answer("set Shop/Lamp = maybe"), "Lamp is on or off, not 'maybe'");
    EXPECT_EQ(answer("set Shop/Tool = s"), "Tool has no option 's'; it has: saw, drill bit, lathe");
    EXPECT_EQ(answer("set Shop/Noise = 1"), "Noise cannot be set: its kind is watch");
    EXPECT_EQ(answer("get Shop/Spee"), "Shop has no item 'Spee'; did you mean 'Speed'?");
    EXPECT_EQ(speed, 0.5F);
}

TEST_F(MenuTest, ANumberStaysWithinItsType) {
    std::uint8_t byte = 0;
    const auto item = menu.add("Bits", Number("Byte", &byte));
    EXPECT_EQ(answer("set Bits/Byte = 256"), "Byte must be from 0 to 255, not 256");
}

TEST_F(MenuTest, AnItemLeavesWithItsRegistration) {
    {
        float level = 2;
        const auto item = menu.add("Audio/Mixer", Number("Level", &level));
        menu.set("Audio/Mixer/Level", 5.0);
        menu.pin("audio/mixer/level");
        EXPECT_TRUE(menu.reset("Favourites/Level"));
        EXPECT_EQ(level, 2);
    }
    EXPECT_THAT(labelsOf(""), ElementsAre("Favourites", "Shop"));
    EXPECT_THAT(labelsOf("Favourites"), ElementsAre());
}

TEST_F(MenuTest, AnActionMayEndItsOwnRegistration) {
    Registration once;
    once = menu.add("Shop", Action("Once", [&once, text = std::string(100, 'x')] {
                        once = {};
                        return text;
                    }));
    EXPECT_EQ(menu.activate("Shop/Once").value(), std::string(100, 'x'));
    EXPECT_FALSE(menu.find("Shop/Once"));
}

TEST(Registration, MayOutliveItsMenu) {
    auto menu = std::make_unique<Menu>();
    Registration item = menu->add("Page", Watch("Word", "here"));
    EXPECT_EQ(menu->get("Page/Word").value(), Value("here"));
    menu.reset();
    item = {};
}

TEST_F(MenuTest, FavouritesWorkAsThemselves) {
    answer("pin Shop/Lamp");
    answer("pin Shop/Shelf");
    answer("set Favourites/Lamp = on");
    EXPECT_TRUE(lamp);
    EXPECT_EQ(answer("get Favourites/Shelf/Box 7"), "7");
    answer("unpin Favourites/Lamp");
    EXPECT_THAT(menu.pins(), ElementsAre("Shop/Shelf"));
    EXPECT_EQ(answer("pin Favourites"), "Favourites cannot be pinned");
}

TEST_F(MenuTest, ALivePageFollowsItsListEachStep) {
    const auto live = menu.add("", Submenu("Queue", [this](Page& queue) { queue.add(Watch(name, "")); }).live());
    EXPECT_THAT(labelsOf("Queue"), ElementsAre("ab"));
    name = "cd";
    menu.step();
    EXPECT_THAT(labelsOf("Queue"), ElementsAre("cd"));
}

TEST_F(MenuTest, SearchFindsItemsAtAnyDepthButNotInSealedPages) {
    const auto vault = menu.add("", Submenu("Vault", [](Page& inside) { inside.add(Watch("Box 199", "")); }).sealed());
    EXPECT_EQ(answer("find 199 BOX"), R"([{"path":"Shop/Shelf/Box 199","kind":"watch","help":""}])");
}

TEST_F(MenuTest, CompletesCommandsPathsAndValues) {
    EXPECT_EQ(completed("li"), "list ");
    EXPECT_EQ(completed("get sh"), "get Shop/");
    EXPECT_EQ(completed("set Shop/la"), "set Shop/Lamp = ");
    EXPECT_EQ(completed("set Shop/Tool = d"), "set Shop/Tool = drill bit");
    EXPECT_EQ(completed("set Shop/Say = h"), "set Shop/Say = hello ");
    EXPECT_EQ(completed("get Nowhere/x"), "get Nowhere/x");
}

TEST(Readable, LaysRecordsOutAsATable) {
    EXPECT_EQ(readable(Json::parse(R"([{"a":"one","b":"","c":1},{"a":"three","b":"","c":[2]}])")),
              "one    1\nthree  [2]");
    EXPECT_EQ(readable(Json::parse(R"({"mode":"pause","n":2})")), "mode: pause\nn: 2");
    EXPECT_EQ(readable(Json()), "");
}

TEST(Paths, ReachEveryItemWhateverItsLabel) {
    EXPECT_TRUE(rc::check([] {
        const auto labels =
            *rc::gen::container<Lines>(rc::gen::container<std::string>(rc::gen::elementOf(std::string("aA/=\\ #"))));
        Menu menu;
        const auto page = menu.addPage("a/b", [&](Page& items) {
            for (std::size_t index = 0; index < labels.size(); ++index) {
                items.add(Watch(labels[index], [index] { return index; }));
            }
        });
        const auto items = menu.children(*menu.find("a\\/b").value());
        for (std::size_t index = 0; index < labels.size(); ++index) {
            RC_ASSERT(runCommand(menu, "get " + (*items)[index]->path).value() == index);
        }
    }));
}

TEST(Channel, KeepsTheLast300Samples) {
    Channel channel;
    for (int sample = 1; sample <= 400; ++sample) {
        channel.push(static_cast<float>(sample));
    }
    EXPECT_EQ(channel[0], 101);
    EXPECT_EQ(channel.latest(), 400);
}

} // namespace
} // namespace stillwell::devmenu
