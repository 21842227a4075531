#include "devmenu/pad/pad_view.h"
#include "devmenu/workshop.h"

#include <rapidcheck.h>

namespace stillwell::devmenu {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;

struct PadRig : Workshop {
    PadMenu pad{menu};

    /// Gives the buttons that reach the game.
    std::uint16_t hold(std::uint16_t buttons) {
        PadSample sample;
        sample.set(buttons, true);
        return pad.step(sample).buttons;
    }
    void tap(std::initializer_list<std::uint16_t> presses) {
        for (const std::uint16_t buttons : presses) {
            hold(buttons);
            hold(0);
        }
    }
    std::string selected() { return pad.listing().selected()->caption().label; }
};

struct PadMenuTest : testing::Test, PadRig {
    Lines texts(const Screen& screen = {1920, 1080}) {
        DrawList list;
        PadView view;
        view.draw(pad, list, screen);
        view.drawCorner({}, &menu, list, screen);
        Lines found;
        for (const DrawItem& item : list.items()) {
            EXPECT_TRUE(item.rect.x >= 0 && item.rect.right() <= screen.pixels.x &&
                        item.rect.bottom() <= screen.pixels.y);
            found.emplace_back(list.textOf(item));
        }
        return found;
    }
};

TEST_F(PadMenuTest, TheGameSeesNeitherTheChordNorTheMenusInput) {
    EXPECT_EQ(hold(Square), Square);
    EXPECT_EQ(hold(L3 | R3), 0);
    EXPECT_TRUE(pad.isOpen());
    EXPECT_EQ(pad.step({.left = Stick::reading({1, 0})}), PadSample{});
    EXPECT_EQ(hold(Circle), 0);
    EXPECT_FALSE(pad.isOpen());
    EXPECT_EQ(hold(Circle | Square), Square) << "the button that closed it stays hidden";
    hold(0);
    EXPECT_EQ(hold(Circle), Circle);
}

TEST_F(PadMenuTest, ABoundChordActivatesItsItemOncePerPressAndOnlyInPlay) {
    auto bound = pad.bindChord(R3 | DpadLeft, "Shop/Run");
    EXPECT_EQ(hold(R3), R3);
    EXPECT_EQ(hold(R3 | DpadLeft), 0);
    EXPECT_EQ(hold(R3 | DpadLeft), 0);
    EXPECT_EQ(hold(DpadLeft), 0);
    tap({0, L3 | R3, R3 | DpadLeft, Circle});
    EXPECT_EQ(runs, 1);
    bound = {};
    EXPECT_EQ(hold(R3 | DpadLeft), R3 | DpadLeft);
}

TEST(HoldRepeat, FiresAtOnceThenEverFaster) {
    const auto firings = [](int rate, int steps) {
        HoldRepeat repeat(rate);
        std::vector<int> fired;
        for (int step = 0; step < steps; ++step) {
            if (repeat.fires(DpadDown)) {
                fired.push_back(step);
            }
        }
        return fired;
    };
    EXPECT_THAT(firings(30, 51), ElementsAre(0, 12, 16, 20, 24, 28, 32, 36, 40, 44, 46, 48, 50));
    EXPECT_THAT(firings(30, 93), IsSupersetOf({88, 90, 91, 92}));
    EXPECT_THAT(firings(60, 41), ElementsAre(0, 24, 32, 40));
}

TEST_F(PadMenuTest, WalksPagesAndRemembersEachCursor) {
    tap({L3 | R3, DpadDown, Cross, DpadUp, DpadUp, DpadUp, Cross, R1, R1, L1, DpadDown});
    EXPECT_EQ(selected(), "Box 13");
    EXPECT_THAT(texts(), IsSupersetOf({"Debug › Shop › Shelf", "14 / 200", "Box 13"}));
    tap({Circle, Cross, L3 | R3, L3 | R3});
    EXPECT_EQ(selected(), "Box 13");
}

TEST_F(PadMenuTest, TheStickCountsPastHalfItsTravel) {
    pad.show("Shop");
    pad.step({.left = Stick::reading({0, -0.45F})});
    EXPECT_EQ(selected(), "Run");
    pad.step({.left = Stick::reading({0, -0.55F})});
    EXPECT_EQ(selected(), "Lamp");
}

TEST_F(PadMenuTest, ChangesEachKindOfValue) {
    pad.show("Shop");
    tap({Cross, DpadDown, Cross, DpadDown, DpadRight, L2 | DpadRight, R2 | DpadRight});
    EXPECT_EQ(runs, 1);
    EXPECT_TRUE(lamp);
    EXPECT_EQ(speed, 1.61F);
    tap({R2 | DpadLeft, R2 | DpadLeft});
    EXPECT_EQ(speed, 0);
    tap({Triangle, Square, DpadDown, DpadDown, DpadLeft});
    EXPECT_EQ(speed, 0.5F);
    EXPECT_THAT(menu.pins(), ElementsAre("Shop/Speed"));
    EXPECT_EQ(tool, 2);
}

TEST_F(PadMenuTest, AHeldChangeGrows) {
    pad.show("Shop/Count");
    std::set<int> changes;
    for (int step = 0; step < 100; ++step) {
        const int before = count;
        hold(DpadRight);
        changes.insert(count - before);
    }
    EXPECT_THAT(changes, ElementsAre(0, 1, 2, 5, 10));
}

TEST_F(PadMenuTest, TypesWithThePad) {
    pad.show("Shop/Name");
    tap({Cross, DpadUp, DpadRight, DpadRight, DpadDown, DpadLeft, Square, Cross});
    EXPECT_EQ(name, "acb");
    tap({Cross, Square, Circle});
    EXPECT_EQ(name, "acb");
    pad.show("Shop/Count");
    tap({Cross, DpadRight, DpadRight, Cross});
    EXPECT_EQ(count, 333);
}

TEST_F(PadMenuTest, TypesWithAKeyboardAndRecallsAndCompletes) {
    pad.show("Shop/Say");
    tap({Cross});
    pad.type("héy");
    pad.press(EditKey::Left);
    pad.press(EditKey::Backspace);
    pad.press(EditKey::Enter);
    tap({Cross});
    pad.type("h");
    pad.press(EditKey::Tab);
    EXPECT_THAT(texts(), Contains("hello there  hello you"));
    tap({L1, R1, Cross, Cross, L1, L1, Cross});
    EXPECT_THAT(entered, ElementsAre("hy", "hello ", "hy"));
}

TEST_F(PadMenuTest, TheFooterShowsHelpMessagePlotAndLog) {
    output.print("first\nsecond");
    samples.push(4);
    pad.show("Shop");
    tap({Cross});
    for (const Screen& screen : {Screen(640, 480), Screen(3840, 2160), Screen(600, 1000)}) {
        EXPECT_THAT(texts(screen),
                    IsSupersetOf({"Counts one more", "Ran 1", "0 to 4", "second", "0.5 m/s", "saw", "off"}));
    }
}

TEST_F(PadMenuTest, APinnedWatchStaysOnScreenWhenTheMenuIsClosed) {
    EXPECT_THAT(texts(), ElementsAre());
    menu.pin("Shop/Shelf/Box 42");
    menu.pin("Shop/Lamp");
    EXPECT_THAT(texts(), ElementsAre("", "42", "Box 42"));
}

TEST_F(PadMenuTest, BacksOutOfAPageThatHasGone) {
    pad.show("Shop/Name");
    tap({Cross});
    page = {};
    tap({DpadUp, Cross});
    EXPECT_EQ(selected(), "Favourites");
}

TEST(PadMenu, NoRunOfButtonsLeaksIntoTheGameOrLeavesARange) {
    EXPECT_TRUE(rc::check([] {
        PadRig rig;
        rig.pad.show("Shop");
        for (const int bit : *rc::gen::container<std::vector<int>>(rc::gen::inRange(0, 16))) {
            const bool wasOpen = rig.pad.isOpen();
            RC_ASSERT(rig.hold(1 << bit) == 0 || !wasOpen);
            RC_ASSERT(rig.speed >= 0 && rig.speed <= 100);
        }
    }));
}

} // namespace
} // namespace stillwell::devmenu
