// The pages that put things and people in front of the player: Spawner and AI fighters.
#include "bindings/edits.h"
#include "pages/entities.h"
#include "pages/pages.h"

#include <random>

namespace stillwell::pages {
namespace {

constexpr float usualDistance = 4;

Number distanceItem(float& distance) {
    return Number("Distance", &distance)
        .range(1, 30, 0.5)
        .units("m")
        .resetsTo(usualDistance)
        .describe("How far in front of the player");
}

Outcome clearBy(const Workbench& bench, const char* function, std::string_view noun) {
    return bench.call(function).map([&](const lua::Values& results) {
        return "Removed " + counted(static_cast<std::int64_t>(results.front().number()), noun);
    });
}

/// "cinder_block" as "Cinder block".
std::string asLabel(std::string_view name) {
    std::string label(name);
    std::ranges::replace(label, '_', ' ');
    label.front() = static_cast<char>(label.front() - 'a' + 'A');
    return label;
}

class SpawnerPage {
public:
    explicit SpawnerPage(Workbench& bench) : bench_(bench) {}

    void fill(Page& page) {
        page.add(distanceItem(distance_));
        for (const std::string_view name : bindings::solidNames) {
            page.add(spawnAction(name).describe("Solid: people and cameras meet it as they do the level"));
        }
        page.add(Submenu("Items", [this](Page& items) {
                     for (const std::string_view name : itemNames) {
                         items.add(spawnAction(name));
                     }
                 }).describe("Weapons and pick-ups"));
        page.add(Submenu("Characters", [this](Page& characters) {
                     fillCharacters(characters);
                 }).describe("An enemy, an ally or a practice target of any type"));
        page.add(Action("Clear spawned", [this] {
                     return clearBy(bench_, "Dev.ClearSpawned", "thing");
                 }).describe("Removes all that this page has made"));
    }

private:
    Action spawnAction(std::string_view name) {
        return {asLabel(name), [this, name] { return bench_.edit("Dev.SpawnObject", {std::string(name), distance_}); }};
    }

    void fillCharacters(Page& page) {
        Lines types;
        std::ranges::transform(bench_.world().types, std::back_inserter(types), &CharacterType::name);
        type_ = std::min(type_, types.size() - 1);
        page.add(Choice("Type", types, &type_));
        for (const std::string role : {"enemy", "ally", "target"}) {
            page.add(Action("Spawn " + role, [this, types, role] {
                return bench_.edit("Dev.SpawnCharacter", {types[type_], role, distance_});
            }));
        }
    }

    Workbench& bench_;
    float distance_ = usualDistance;
    std::size_t type_ = 0;
};

class FightersPage {
public:
    explicit FightersPage(Workbench& bench) : bench_(bench) {}

    void fill(Page& page) {
        Lines options = modelsOf(bench_.world());
        options.insert(options.begin(), "Random");
        page.add(Choice("Model", std::move(options), &model_)
                     .resetsTo("Random")
                     .describe("Random draws one for each fighter"));
        page.add(Number("Amount", &amount_).range(1, 50).resetsTo(1));
        page.add(distanceItem(distance_));
        page.add(Action("Spawn fighters", [this] { return spawn(); }).describe("In rows of five, facing the player"));
        page.add(Toggle(
                     "Engaging", [this] { return bench_.world().engaging; },
                     [this](bool on) { return bench_.edit("Dev.SetEngaging", {plain(on)}); })
                     .resetsTo(true)
                     .describe("Off keeps idle fighters from taking the player on"));
        page.add(Action("Clear fighters", [this] {
                     return clearBy(bench_, "Dev.ClearFighters", "fighter");
                 }).describe("Removes those spawned here, and in a sandbox every AI but the player's allies"));
        page.add(Watch("Fighters",
                       [this] { return std::ranges::count(bench_.world().humans, sim::Role::Ai, &sim::Human::role); }));
        page.add(Log("State", [this] { return states(); }));
    }

private:
    Outcome spawn() {
        constexpr int rowLength = 5;
        constexpr double spacing = 1.2;
        const Lines all = modelsOf(bench_.world());
        for (int index = 0; index < amount_; ++index) {
            const std::size_t model = model_ == 0 ? random_() % all.size() : std::min(model_, all.size()) - 1;
            const std::string type = std::ranges::find(bench_.world().types, all[model], &CharacterType::figure)->name;
            const int row = index / rowLength;
            const double middle = (std::min(amount_ - row * rowLength, rowLength) - 1) / 2.0;
            if (const auto made = bench_.edit(
                    "Dev.SpawnFighter", {type, distance_ + row * spacing, (index % rowLength - middle) * spacing});
                !made) {
                return fail(made.error());
            }
        }
        return "Spawned " + counted(amount_, "fighter");
    }

    [[nodiscard]] Lines states() const {
        constexpr std::size_t mostListed = 200;
        Lines lines;
        for (const sim::Human& human : bench_.world().humans) {
            if (const auto& goals = human.brain.goals; human.role == sim::Role::Ai && lines.size() < mostListed) {
                lines.push_back(fmt::format(
                    "{}: {}, {}, {} hp", titleOf(bench_.world(), human.handle), sim::stateNames[human.state.index()],
                    goals.empty() ? "idle" : sim::goalNames[goals.back().index()], human.health));
            }
        }
        return lines;
    }

    Workbench& bench_;
    std::size_t model_ = 0;
    int amount_ = 1;
    float distance_ = usualDistance;
    std::minstd_rand random_; ///< The page's own, with a fixed seed, so the game's numbers are left alone.
};

} // namespace

Submenu spawnerPage(Workbench& bench) {
    return pageWithPlayer(bench, "Spawner", fillFrom<SpawnerPage>(bench))
        .describe("Put obstacles, items and people in front of the player");
}

Submenu fightersPage(Workbench& bench) {
    return pageWithPlayer(bench, "AI fighters", fillFrom<FightersPage>(bench))
        .describe("Spawn people who fight the player");
}

} // namespace stillwell::pages
