#include "devmenu/overlay/overlay.h"
#include "devmenu/workshop.h"

#include <imgui.h>
#include <imgui_internal.h>

namespace stillwell::devmenu {
namespace {

using testing::ElementsAre;

/// The overlay over a bare context, with no window and no renderer.
struct OverlayTest : testing::Test, Workshop {
    std::unique_ptr<ImGuiContext, void (*)(ImGuiContext*)> context{ImGui::CreateContext(), ImGui::DestroyContext};
    ImGuiIO& io = ImGui::GetIO();
    Overlay overlay{menu};

    OverlayTest() {
        io.IniFilename = nullptr;
        io.DisplaySize = {1920, 1080};
        overlay.show("Shop");
        frames(3);
    }

    void frames(int howMany = 1) {
        for (int frame = 0; frame < howMany; ++frame) {
            if (overlay.prepare(io.DisplaySize.y)) {
                io.Fonts->Build();
            }
            ImGui::NewFrame();
            overlay.draw();
            ImGui::Render();
        }
    }

    static ImGuiWindow& window() { return *ImGui::FindWindowByName("###devmenu Shop"); }
    static std::array<float, 4> place() { return {window().Pos.x, window().Pos.y, window().Size.x, window().Size.y}; }

    /// A point `share` of the way across a row of the page.
    static ImVec2 row(int index, float share) {
        constexpr float pitch = 26;
        const ImGuiWindow& items = *window().DC.ChildWindows[0];
        return {items.Pos.x + items.Size.x * share, items.Pos.y + pitch * static_cast<float>(index) + 10};
    }

    void drag(ImVec2 from, ImVec2 by, ImGuiMouseButton button = ImGuiMouseButton_Left) {
        io.MousePos = from;
        frames(2);
        io.MouseDown[button] = true;
        frames();
        io.MousePos = {from.x + by.x, from.y + by.y};
        frames();
        io.MouseDown[button] = false;
        frames(3);
    }
    void click(ImVec2 at, ImGuiMouseButton button = ImGuiMouseButton_Left) { drag(at, {}, button); }

    void press(ImGuiKey key) {
#if IMGUI_VERSION_NUM >= 18700
        io.AddKeyEvent(key, true);
        frames();
        io.AddKeyEvent(key, false);
#else
        io.KeyMap[key] = key;
        io.KeysDown[key] = true;
        frames();
        io.KeysDown[key] = false;
#endif
        frames(3);
    }
    void type(const char* text) {
        io.AddInputCharactersUTF8(text);
        frames();
    }
};

TEST(AutomaticScale, GoesInEighthsFromOneToFour) {
    EXPECT_EQ(automaticScale(720), 1);
    EXPECT_EQ(automaticScale(1440), 1.375F);
    EXPECT_EQ(automaticScale(2160), 2);
    EXPECT_EQ(automaticScale(9000), 4);
}

TEST_F(OverlayTest, ClicksRunActionsAndFlipToggles) {
    click(row(0, 0.2F));
    click(row(1, 0.5F));
    EXPECT_EQ(runs, 1);
    EXPECT_TRUE(lamp);
}

TEST_F(OverlayTest, ANumberIsDraggedOrTyped) {
    drag(row(2, 0.7F), {50, 0});
    EXPECT_EQ(speed, 1.5F);
    io.KeyCtrl = true;
    click(row(3, 0.7F));
    io.KeyCtrl = false;
    type("4");
    type("2");
    EXPECT_EQ(count, 3) << "not until it is entered";
    press(ImGuiKey_Enter);
    EXPECT_EQ(count, 42);
}

TEST_F(OverlayTest, AChoiceDropsDown) {
    click(row(4, 0.7F));
    click(row(6, 0.7F));
    EXPECT_EQ(tool, 1);
}

TEST_F(OverlayTest, ACommandLineRunsEachLineOnceAndKeepsTheKeyboard) {
    click(row(7, 0.5F));
    type("one");
    press(ImGuiKey_Enter);
    type("h");
    press(ImGuiKey_Tab);
    press(ImGuiKey_Enter);
    press(ImGuiKey_UpArrow);
    press(ImGuiKey_UpArrow);
    press(ImGuiKey_Enter);
    EXPECT_THAT(entered, ElementsAre("one", "hello ", "one"));
    EXPECT_TRUE(io.WantTextInput);
}

TEST_F(OverlayTest, ARightClickPins) {
    const ImVec2 at = row(1, 0.2F);
    click(at, ImGuiMouseButton_Right);
    click({at.x + 30, at.y + 16});
    EXPECT_THAT(menu.pins(), ElementsAre("Shop/Lamp"));
}

TEST_F(OverlayTest, ARightClickResetsAndHoveringShowsTheHelp) {
    speed = 9;
    const ImVec2 at = row(2, 0.2F);
    click(at, ImGuiMouseButton_Right);
    click({at.x + 30, at.y + 38});
    EXPECT_EQ(speed, 0.5F);
    io.MousePos = row(0, 0.2F);
    frames(3);
    EXPECT_TRUE(ImGui::FindWindowByName("##Tooltip_00")->Active);
}

TEST_F(OverlayTest, RefreshFillsThePageAgain) {
    int fills = 0;
    const Registration counted = menu.addItems("Shop", [&](Page& /*shop*/) { ++fills; });
    frames(3);
    const int before = fills;
    frames(3);
    EXPECT_EQ(fills, before);
    click({window().Pos.x + window().Size.x - 30, row(-1, 0).y - 8});
    EXPECT_GT(fills, before);
}

TEST_F(OverlayTest, PlotHidesAndShowsAChannel) {
    overlay.filter("Shop", "noise");
    const auto height = [] { return window().DC.ChildWindows[0]->ContentSize.y; };
    frames(2);
    const float plotted = height();
    click(row(0, 0.95F));
    EXPECT_LT(height(), plotted / 2);
    click(row(0, 0.95F));
    EXPECT_EQ(height(), plotted);
}

TEST_F(OverlayTest, ANumberThatShowsAWordIsStillTyped) {
    const Registration cap = menu.add("Shop", Number("Cap", &count).calling(3, "100% free"));
    EXPECT_EQ(shown(menu.find("Shop/Cap").value()->item), "100% free");
    overlay.filter("Shop", "cap");
    io.KeyCtrl = true;
    click(row(0, 0.7F));
    io.KeyCtrl = false;
    type("8");
    press(ImGuiKey_Enter);
    EXPECT_EQ(shown(menu.find("Shop/Cap").value()->item), "8");
}

TEST_F(OverlayTest, AFilterLeavesOnlyWhatMatches) {
    overlay.filter("Shop", "LAMP");
    click(row(0, 0.5F));
    EXPECT_TRUE(lamp);
    EXPECT_EQ(runs, 0);
}

TEST_F(OverlayTest, TheSearchBoxGivesWorkingItemsOfAnyPage) {
    click({60, 16});
    type("run");
    frames(2);
    const ImVec2 results = ImGui::FindWindowByName("###devmenu search")->DC.ChildWindows[0]->Pos;
    click({results.x + 60, results.y + 34});
    EXPECT_EQ(runs, 1);
}

TEST_F(OverlayTest, GoingTo4KAndBackTenTimesRestoresEverySize) {
    drag({window().Pos.x + 100, window().Pos.y + 8}, {333, 111});
    const auto before = place();
    const int vertices = ImGui::GetDrawData()->TotalVtxCount;
    for (int trip = 0; trip < 10; ++trip) {
        io.DisplaySize = trip % 2 == 0 ? ImVec2(3840, 2160) : ImVec2(2560, 1440);
        frames(2);
        EXPECT_EQ(window().Size.x, std::round(before[2] * overlay.scale()));
        io.DisplaySize = {1920, 1080};
        frames(2);
    }
    EXPECT_EQ(place(), before);
    EXPECT_EQ(ImGui::GetDrawData()->TotalVtxCount, vertices);
}

TEST_F(OverlayTest, ALayoutFrom4KKeepsItsTitleBarsOnScreenAt720p) {
    io.DisplaySize = {3840, 2160};
    frames(2);
    drag({window().Pos.x + 100, window().Pos.y + 8}, {2700, 1000});
    const Setting saved = overlay.layout().settings().at(0);
    overlay.layout() = {};
    ASSERT_TRUE(overlay.layout().restore(saved.name, saved.value));
    io.DisplaySize = {1280, 720};
    frames(2);
    EXPECT_TRUE(window().Active);
    EXPECT_EQ(window().Pos.x + window().Size.x, 1280);
    EXPECT_EQ(window().Pos.y + window().Size.y, 720);
    EXPECT_EQ(overlay.layout().settings().at(0).value, saved.value);
    EXPECT_FALSE(overlay.layout().restore(saved.name, "open 1 2 nan 4"));
}

TEST_F(OverlayTest, LeavesTheHostsStyleAndDefaultFontAlone) {
    const ImGuiStyle standard;
    EXPECT_EQ(ImGui::GetStyle().WindowRounding, standard.WindowRounding);
    EXPECT_EQ(ImGui::GetStyle().Colors[ImGuiCol_Button].z, standard.Colors[ImGuiCol_Button].z);
    EXPECT_THAT(io.Fonts->Fonts[0]->GetDebugName(), testing::HasSubstr("Proggy"));
}

} // namespace
} // namespace stillwell::devmenu
