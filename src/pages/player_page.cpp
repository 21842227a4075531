#include "base/text.h"
#include "pages/pages.h"

namespace stillwell::pages {
namespace {

class PlayerPage {
public:
    explicit PlayerPage(Workbench& bench) : bench_(bench) { setHotkey(true); }

    void fill(Page& page) {
        page.add(watch("Position", [](const sim::Human& player) {
                     return pointText(player.position);
                 }).describe("His feet, in metres; z is up"));
        page.add(watch("Heading", [](const sim::Human& player) { return toDegrees(player.heading); })
                     .units("°")
                     .decimals(1)
                     .describe("0 faces +y"));
        page.add(watch("Speed", &sim::Human::speed).units("m/s").plotting(&bench_.plots.speed));
        page.add(watch("Vertical speed", [](const sim::Human& player) { return player.velocity.z; })
                     .units("m/s")
                     .plotting(&bench_.plots.verticalSpeed));
        page.add(watch("State", [](const sim::Human& player) { return sim::stateNames[player.state.index()]; }));
        page.add(Number(
                     "Health", [this] { return read(&sim::Human::health); },
                     [this](int health) { return bench_.editPlayer("Dev.SetHealth", {static_cast<double>(health)}); })
                     .range(0, read(&sim::Human::maxHealth), 50)
                     .resetsTo(read(&sim::Human::maxHealth)));
        addSwitches(page);
        addTeleports(page);
        addCharacter(page);
    }

private:
    /// A zero or an empty value once he has gone.
    template <typename Reader>
    auto read(Reader reader) const -> std::remove_cvref_t<std::invoke_result_t<Reader, const sim::Human&>> {
        if (const sim::Human* player = bench_.player()) {
            return std::invoke(reader, *player);
        }
        return {};
    }

    template <typename Reader>
    Watch watch(std::string label, Reader reader) const {
        return {std::move(label), [this, reader] { return read(reader); }};
    }

    Toggle trait(std::string label, const char* name, bool sim::Traits::* field) const {
        return Toggle(
                   std::move(label), [this, field] { return read(&sim::Human::traits).*field; },
                   [this, name](bool on) { return bench_.editPlayer("Dev.SetTrait", {name, plain(on)}); })
            .resetsTo(false);
    }

    void addSwitches(Page& page) {
        page.add(trait("God mode", "invulnerable", &sim::Traits::invulnerable).describe("Nothing hurts him"));
        page.add(trait("Tireless", "tireless", &sim::Traits::tireless).describe("He never runs out of stamina"));
        page.add(trait("Frozen", "frozen", &sim::Traits::frozen).describe("He ignores the pad"));
        const auto setNoclip = [this](bool on) {
            return bench_.editPlayer("Dev.SetNoclip", {plain(on)}).map([&] { bench_.notify("Noclip " + toText(on)); });
        };
        page.add(
            Toggle(
                "Noclip", [this] { return read(&sim::Human::is<sim::Flying>); }, setNoclip)
                .resetsTo(false)
                .describe("Flies him through walls: the left stick across, R2 up, L2 down, R1 four times as fast"));
        page.add(Toggle(
                     "Noclip hotkey (R3 + D-pad left)", [this] { return hotkey_.has_value(); },
                     [this](bool on) { setHotkey(on); })
                     .resetsTo(true)
                     .describe("Switches noclip during play. The game does not see those buttons"));
    }

    void setHotkey(bool on) {
        hotkey_ = on ? std::optional(bench_.padMenu.bindChord(R3 | DpadLeft, "Player/Noclip")) : std::nullopt;
    }

    void addTeleports(Page& page) {
        page.add(Action("Teleport to start", [this] { return teleport(bench_.world().spawn); }));
        page.add(Submenu("Teleport to a place", [this](Page& places) {
                     for (const Place& spawn : bench_.game.level.asset->placements.spawns) {
                         places.add(Action(spawn.name, [this, spawn] { return teleport(spawn); }).tagged("spawn"));
                     }
                     for (const sim::Flag& flag : bench_.world().flags) {
                         const Place place{flag.name, flag.position, toDegrees(flag.heading)};
                         places.add(Action(flag.name, [this, place] { return teleport(place); }).tagged("flag"));
                     }
                 }).describe("The level's spawns and flags"));
        page.add(Text("Teleport to", [this](std::string_view typed) { return teleportToTyped(std::string(typed)); })
                     .remembering(&destinations_)
                     .describe(
                         "x, y, z in metres, and a heading in degrees if you like. He is dropped to the ground there"));
    }

    Result<> teleport(const Place& to) const {
        return bench_.editPlayer("Dev.Place", {to.position.x, to.position.y, to.position.z, to.heading});
    }

    Result<> teleportToTyped(std::string typed) const {
        std::ranges::replace(typed, ',', ' ');
        std::vector<float> numbers;
        for (const std::string_view word : splitWords(typed)) {
            numbers.push_back(parseNumber<float>(word).value_or(NAN));
        }
        if (numbers.size() < 3 || numbers.size() > 4 ||
            std::ranges::any_of(numbers, [](float n) { return std::isnan(n); })) {
            return fail("a teleport takes x, y, z and perhaps a heading, all finite numbers, as in: 2, 10.5, 0");
        }
        numbers.push_back(toDegrees(read(&sim::Human::heading)));
        return teleport({.position = {numbers[0], numbers[1], numbers[2]}, .heading = numbers[3]});
    }

    void addCharacter(Page& page) {
        page.add(watch("Character", [this](const sim::Human& player) {
            const CharacterType& type = bench_.world().typeOf(player);
            return fmt::format("{}: {} class, power {}, damage {}%", type.name, type.warrior ? "Warrior" : "ordinary",
                               type.power, type.damagePercent);
        }));
        Lines types;
        for (const CharacterType& type : bench_.world().types) {
            types.push_back(type.figure == type.name ? type.name : fmt::format("{} ({})", type.name, type.figure));
        }
        page.add(Choice("Character type", std::move(types), &type_).describe("What Change character makes him"));
        page.add(Action("Change character", [this] {
                     const auto& all = bench_.world().types;
                     return bench_.editPlayer("Dev.ChangeCharacter", {all[std::min(type_, all.size() - 1)].name});
                 }).describe("Makes him the chosen type where he stands, at full health"));
    }

    Workbench& bench_;
    std::optional<Registration> hotkey_;
    Journal destinations_;
    std::size_t type_ = 0;
};

} // namespace

Submenu playerPage(Workbench& bench) {
    return pageWithPlayer(bench, "Player", fillFrom<PlayerPage>(bench))
        .describe("Where he is, god mode, noclip, teleports and his character");
}

} // namespace stillwell::pages
