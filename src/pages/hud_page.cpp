#include "pages/pages.h"
#include "ui/canvas.h"

namespace stillwell::pages {
namespace {

std::string lastSetterOf(const Workbench& bench, std::string_view part) {
    const std::string_view call = bench.profiler.hudSetters.lastCall(bench.game, part);
    return std::string(call.empty() ? "no call: the engine shows it" : call);
}

void fillPartSwitches(std::vector<std::string_view>& hidden, Page& page) {
    for (const std::string_view part : HudSetters::parts()) {
        const auto show = [&hidden, part](bool on) {
            std::erase(hidden, part);
            if (!on) {
                hidden.push_back(part);
            }
        };
        page.add(Toggle(
                     std::string(part), [&hidden, part] { return std::ranges::count(hidden, part) == 0; }, show)
                     .resetsTo(true));
    }
}

void fillVisibleParts(const Workbench& bench, Page& page) {
    ui::Canvas canvas;
    canvas.hiddenParts = bench.viewer.hiddenHudParts;
    bench.game.draw(canvas);
    std::vector<std::string_view> parts;
    for (const DrawItem& item : canvas.list.items()) {
        if (std::ranges::find(parts, item.part) == parts.end()) {
            parts.push_back(item.part);
            page.add(Watch(std::string(item.part), [&bench, part = item.part] { return lastSetterOf(bench, part); }));
        }
    }
}

void addHudSwitches(const Workbench& bench, Page& page) {
    const ui::Hud& hud = bench.game.hud;
    const auto either = [&bench](const char* show, const char* hide) {
        return [&bench, show, hide](bool on) { return bench.edit(on ? show : hide); };
    };
    page.add(Toggle("HUD", [&hud] { return hud.shown; }, either("RestoreHud", "HideHud")).describe("All of it"));
    page.add(Toggle(
        "Player panels", [&hud] { return hud.players[0].panel.allowed(); }, either("ShowPlayerHud", "HidePlayerHud")));
    page.add(Toggle(
                 "Keep panel up", [&hud] { return hud.players[0].panel.forced(); },
                 [&bench](bool on) { return bench.edit("ForceShowPlayerHud", {0.0, plain(on)}); })
                 .describe("Player 1's panel does not fade when nothing happens"));
    page.add(Toggle("Radar", [&hud] { return hud.radars.isOn(0); }, either("HUDTurnOnRadar", "HUDTurnOffRadar")));
    page.add(Toggle(
        "Instruction arrow", [&hud] { return hud.arrow.shown; },
        [&bench](bool on) { return bench.edit("HUDEnableInstArrow", {plain(on), 0.5, 0.5, 0.0}); }));
    page.add(Toggle(
        "Letterbox", [&hud] { return hud.screen.letterbox.active(); },
        [&bench](bool on) { return bench.edit("ScreenQueueEffect", {on ? 2.0 : 3.0, 0.0}); }));
}

void addHudValues(const Workbench& bench, Page& page) {
    constexpr std::array<double, game::hudValueNames.size()> most{100, 9'999'999, 99'999, 9, 9, 9, 9};
    constexpr std::array<double, game::hudValueNames.size()> step{5, 100, 10, 1, 1, 1, 1};
    for (std::size_t index = 0; index < most.size(); ++index) {
        const std::string name(game::hudValueNames[index]);
        page.add(
            Number(
                name, [&bench, index] { return bench.game.script.hud.shownValues[index]; },
                [&bench, name](int value) { return bench.edit("Dev.SetHudValue", {name, static_cast<double>(value)}); })
                .range(-1, most[index], step[index])
                .units(index == 0 ? "%" : "")
                .calling(-1, "his own")
                .resetsTo(-1)
                .describe("What player 1's panel shows. -1 gives his own value back"));
    }
}

class HudPage {
public:
    explicit HudPage(Workbench& bench) : bench_(bench) {}

    void fill(Page& page) {
        static constexpr double centredAnnouncement = 5;
        addHudSwitches(bench_, page);
        page.add(Submenu("Draw parts", std::bind_front(fillPartSwitches, std::ref(bench_.viewer.hiddenHudParts)))
                     .describe("Leaves any part out of the picture, whatever scripts say. The game is not changed"));
        addHudValues(bench_, page);
        page.add(Text("Text", &text_).describe("What the next three show. It may have markup"));
        page.add(Action("Fire objective", [this] { return bench_.edit("HUDSetObjective", {0.0, text_, 0.0}); }));
        page.add(Action("Fire hint", [this] { return bench_.edit("HUDSetTutorialText", {timedText()}); }));
        page.add(Action("Fire announcement",
                        [this] { return bench_.edit("HUDSetAnnounceMsg", {centredAnnouncement, timedText()}); }));
        page.add(Submenu("Visible parts", std::bind_front(fillVisibleParts, std::cref(bench_)))
                     .live()
                     .describe("Each part that is on screen, with the call that last set it"));
    }

private:
    [[nodiscard]] std::string timedText() const { return "<DISPLAYTIME 4000>" + text_; }

    Workbench& bench_;
    std::string text_ = "A line from the debug menu";
};

} // namespace

Submenu hudPage(Workbench& bench) {
    return Submenu("HUD", fillFrom<HudPage>(bench))
        .describe("Switch the HUD's parts, set what they show, and see who set them");
}

} // namespace stillwell::pages
