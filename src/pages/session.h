#pragma once

#include "devmenu/pad/pad_view.h"
#include "devmenu/tunables.h"
#include "pages/game_typeface.h"
#include "pages/workbench.h"

namespace stillwell::pages {

/// The debug menus of one running game: every page, and the pad menu between port 1 and the game.
class Session {
public:
    explicit Session(Rig rig);

    /// For each step that falls due, run or not. Takes out of `pad` what was meant for the menu.
    void beforeStep(PadSample& pad);
    void afterStep(bool ran);
    /// Applies the tunables that are queued. `beforeStep` does so too.
    Result<> settle() { return tunables_->applyPending(); }
    void note(const game::Effect& effect);
    /// The game has been rewound, or replaced by another.
    void noteJump();
    /// News of a replay or of the network.
    void notify(const std::string& text);

    /// Adds the pad menu and the corner lines to the 2D picture of a window of this size.
    /// They keep clear of its first `coveredTop` rows of pixels.
    void draw(DrawList& list, glm::ivec2 size, float coveredTop);

    [[nodiscard]] Workbench& bench() { return bench_; }

private:
    /// The things that decide which items the pages have.
    struct Circumstances {
        std::uint32_t levelLoads = 0;
        bool hasPlayer = false;
        std::size_t modItems = 0;

        bool operator==(const Circumstances&) const = default;
    };

    void sampleGame();
    void followCircumstances();

    Workbench bench_;
    std::optional<Tunables> tunables_;
    std::vector<Registration> registrations_;
    PadView view_{gameTypeface(bench_.game)};
    Circumstances seen_;
};

} // namespace stillwell::pages
