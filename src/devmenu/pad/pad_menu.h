#pragma once

#include "devmenu/menu.h"
#include "devmenu/pad/hold_repeat.h"
#include "devmenu/pad/input_gate.h"
#include "devmenu/pad/line_editor.h"

#include <optional>

namespace stillwell::devmenu {

/// A keyboard's keys while a line is being typed.
enum class EditKey : std::uint8_t { Enter, Escape, Backspace, Delete, Left, Right, Home, End, Up, Down, Tab };

/// The trainer-style menu that a pad drives: where it is, and what each button does. `PadView` draws it.
class PadMenu {
public:
    static constexpr std::uint16_t chord = L3 | R3;
    static constexpr int rowsPerPage = 12;

    /// One page on the way from the root to the one that is shown.
    struct Crumb {
        std::string path;
        std::string label;
    };

    /// What is shown now.
    struct Listing {
        std::shared_ptr<const Nodes> items;
        std::size_t cursor = 0;

        [[nodiscard]] const Node* selected() const { return cursor < items->size() ? (*items)[cursor].get() : nullptr; }
    };

    /// The menu must outlive this.
    explicit PadMenu(Menu& menu, int stepsPerSecond = 30) : menu_(menu), repeat_(stepsPerSecond) {}

    /// Call it once a step, paused or not, and give the game the pad that it returns: without the chord, and with
    /// nothing pressed while the menu is open.
    PadSample step(const PadSample& pad);

    /// For a game that is sped up, so that the menu is not.
    void setStepRate(int stepsPerSecond) { repeat_.setRate(stepsPerSecond); }

    /// While the menu is closed, pressing these buttons together activates the item. The game does not see them.
    Registration bindChord(std::uint16_t buttons, std::string path);

    [[nodiscard]] bool isOpen() const { return open_; }
    void setOpen(bool open);
    /// Opens the menu on a page, or on an item's page with the cursor on it.
    Result<> show(std::string_view path);

    /// While this is not null, a keyboard's text and keys should go to `type` and `press`, not to the pad.
    [[nodiscard]] const LineEditor* editor() const { return typing_ ? &typing_->editor : nullptr; }
    void type(std::string_view text);
    void press(EditKey key);

    // For a view.
    [[nodiscard]] Menu& menu() const { return menu_; }
    /// Backs out of pages that no longer exist.
    Listing listing();
    [[nodiscard]] const std::vector<Crumb>& trail() const { return trail_; }
    /// What the last Tab could have finished the line with.
    [[nodiscard]] const Lines& candidates() const { return candidates_; }
    /// How many lines back from its end the selected log is shown.
    [[nodiscard]] std::size_t logScroll() const { return logScroll_; }

private:
    struct Chord {
        std::uint16_t buttons;
        std::string path;
    };
    struct Typing {
        std::string path;
        LineEditor editor;
    };

    void takeChords();
    void browse(std::uint16_t direction);
    void moveCursor(const Listing& shown, int by, bool wraps);
    void adjust(const Node& node, int direction);
    void choose(const Node& node);
    void back();
    void typeWithPad(std::uint16_t direction);
    std::optional<Text> typedItem();

    Menu& menu_;
    InputGate gate_;
    HoldRepeat repeat_;
    Registry<Chord> chords_;
    bool open_ = false;
    std::vector<Crumb> trail_{{}};
    std::map<std::string, std::size_t> cursors_; ///< By page.
    std::optional<Typing> typing_;
    Lines candidates_;
    std::size_t logScroll_ = 0;
};

} // namespace stillwell::devmenu
