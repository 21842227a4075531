#pragma once

#include "ui/menus/widgets/curtain.h"
#include "ui/menus/widgets/list.h"

namespace stillwell::ui {

enum class RumbleSeating : std::uint8_t { OnePlayer, Cooperative, Versus };

struct OfferedArena {
    int level = 0;
    std::string title;
    std::string area;
    int line = 0;
    STILLWELL_FIELDS(level, title, area, line)
};

struct OfferedMode {
    std::string title;
    std::string description;
    std::vector<RumbleSeating> seatings; ///< At least one.
    int sideSize = 1;
    bool choosesGangs = true;
    std::vector<OfferedArena> arenas;
    STILLWELL_FIELDS(title, description, seatings, sideSize, choosesGangs, arenas)
};

struct OfferedGang {
    std::string name;
    std::vector<std::string> members; ///< At least one.
    STILLWELL_FIELDS(name, members)
};

struct RumbleOffer {
    std::vector<OfferedMode> modes;
    std::vector<OfferedGang> gangs;
    STILLWELL_FIELDS(modes, gangs)
};

/// Its numbers are places in the offer's lists.
struct RumblePick {
    int mode = 0;
    RumbleSeating seating = RumbleSeating::OnePlayer;
    std::array<int, 2> gangs{};
    std::array<int, 2> leaders{};
    int level = 0;
};

/// Mode, players, gangs and arena, a page each.
class RumbleSetupScreen {
public:
    RumbleSetupScreen() = default;
    explicit RumbleSetupScreen(RumbleOffer offer) : offer_(std::move(offer)) {}

    /// True once it has faded out.
    bool update(const Pads& pads, Cues& cues);
    /// None if the player backed out.
    [[nodiscard]] std::optional<RumblePick> pick() const;
    void draw(Canvas& canvas) const;

private:
    enum class Stage : std::uint8_t { Mode, Seating, SecondPad, FirstGang, SecondGang, Arena, Started };

    static constexpr int visibleModes = 3;
    static constexpr int arenaColumns = 3;
    static constexpr int visibleArenaRows = 2;

    [[nodiscard]] const OfferedMode& mode() const { return offer_.modes[mode_.index]; }
    [[nodiscard]] RumbleSeating seating() const { return mode().seatings[seating_.index]; }
    [[nodiscard]] Stage stageAfterSeating() const { return mode().choosesGangs ? Stage::FirstGang : Stage::Arena; }
    /// Why the present choice cannot be accepted; empty if it can.
    [[nodiscard]] std::string_view obstacle() const;
    void accept(Cues& cues);
    void back(Cues& cues);
    void move(MenuCommand command, Cues& cues);
    void moveInGangs(int side, MenuCommand command, Cues& cues);
    void moveInArenas(MenuCommand command, Cues& cues);

    void drawModes(const Page& page) const;
    void drawSeatings(const Page& page) const;
    void drawSide(const Page& page, int side) const;
    void drawArenas(const Page& page) const;

    RumbleOffer offer_;
    MenuInput input_;
    Curtain curtain_{0.7F};
    Stage stage_ = Stage::Mode;
    ListCursor mode_;
    ListCursor seating_;
    std::array<ListCursor, 2> gangs_;
    std::array<int, 2> leaders_{};
    int arena_ = 0;
    int topArenaRow_ = 0;

public:
    STILLWELL_FIELDS(offer_, input_, curtain_, stage_, mode_, seating_, gangs_, leaders_, arena_, topArenaRow_)
};

} // namespace stillwell::ui
