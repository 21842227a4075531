#include "content/builtin/layout/draft.h"

#include <algorithm>

namespace stillwell::content {
namespace {

constexpr std::size_t maxTargets = 16;
constexpr std::size_t maxFighters = 8;
constexpr std::size_t maxAllies = 8;
/// Of each other kind of thing, and of the points of a path.
constexpr std::size_t maxPlaced = 1024;

constexpr Quantity panelSizes{"WIDTH,HEIGHT", "1.2,2.1", 0.1, 100};
constexpr Quantity panelHitpoints{"POINTS", "10", 0, 1'000'000};

template <typename T>
void addPlaced(const Statement& statement, std::vector<T>& placed, T thing, std::size_t most = maxPlaced) {
    if (placed.size() == most) {
        refuse("a layout holds at most {} {}s; remove one", most, statement.keyword());
    }
    placed.push_back(std::move(thing));
}

Place readPlace(Statement& statement) {
    return {statement.word("NAME"), statement.vector("at", positions), statement.number("heading", angles, 0)};
}

PersonPlacement readPerson(Statement& statement) {
    PersonPlacement person{readPlace(statement), statement.text("type", "")};
    if (statement.has("health")) {
        person.health = statement.integer("health", {"POINTS", "600", 1, 1'000'000});
    }
    return person;
}

PanelPlacement readPanel(Statement& statement, Vec2 usualSize) {
    return {readPlace(statement), statement.pair("size", panelSizes, usualSize)};
}

void readSpawn(Statement& statement, Draft& draft) {
    addPlaced(statement, draft.level.placements.spawns, readPlace(statement));
}

void readTarget(Statement& statement, Draft& draft) {
    addPlaced(statement, draft.level.placements.targets, readPerson(statement), maxTargets);
}

void readFighter(Statement& statement, Draft& draft) {
    addPlaced(statement, draft.level.placements.fighters, readPerson(statement), maxFighters);
}

void readAlly(Statement& statement, Draft& draft) {
    PersonPlacement ally = readPerson(statement);
    ally.cuffed = statement.yesOrNo("cuffed", false);
    addPlaced(statement, draft.level.placements.allies, ally, maxAllies);
}

void readDoor(Statement& statement, Draft& draft) {
    PanelPlacement door = readPanel(statement, {1.3F, 2.2F});
    door.hitpoints = statement.integer("hitpoints", panelHitpoints, 0);
    door.locked = statement.yesOrNo("locked", false);
    addPlaced(statement, draft.level.placements.doors, door);
}

void readBarrier(Statement& statement, Draft& draft) {
    PanelPlacement barrier = readPanel(statement, {2.4F, 2});
    barrier.hitpoints = statement.integer("hitpoints", panelHitpoints, 10);
    addPlaced(statement, draft.level.placements.barriers, barrier);
}

void readPane(Statement& statement, Draft& draft) {
    PanelPlacement pane = readPanel(statement, {2, 2});
    pane.alarmed = statement.yesOrNo("alarm", false);
    addPlaced(statement, draft.level.placements.panes, pane);
}

void readTagWall(Statement& statement, Draft& draft) {
    addPlaced(statement, draft.level.placements.tagWalls, readPanel(statement, {2, 1.6F}));
}

void readItem(Statement& statement, Draft& draft) {
    ItemPlacement item{readPlace(statement), static_cast<ItemKind>(statement.choice("kind", itemNames))};
    item.value = statement.integer("value", {"COUNT", "5", 1, 1'000'000}, item.kind == ItemKind::Money ? 5 : 1);
    addPlaced(statement, draft.level.placements.items, item);
}

void readCar(Statement& statement, Draft& draft) {
    addPlaced(statement, draft.level.placements.cars, readPlace(statement));
}

void readFlag(Statement& statement, Draft& draft) {
    addPlaced(statement, draft.level.placements.flags, readPlace(statement));
}

/// Each statement adds a point to the path of its name.
void readPathPoint(Statement& statement, Draft& draft) {
    auto& paths = draft.level.placements.paths;
    const std::string name = statement.word("NAME");
    const Vec3 point = statement.vector("at", positions);
    if (const auto path = std::ranges::find(paths, name, &PathPlacement::name); path != paths.end()) {
        addPlaced(statement, path->points, point);
    } else {
        addPlaced(statement, paths, {name, {point}});
    }
}

void readVolume(Statement& statement, Draft& draft) {
    const std::string name = statement.word("NAME");
    const Vec3 base = statement.vector("at", positions);
    const Vec3 size = statement.vector("size", sizes);
    const Vec3 low = base - Vec3{size.x / 2, size.y / 2, 0};
    addPlaced(statement, draft.level.placements.volumes, {name, {low, low + size}});
}

} // namespace

std::span<const StatementRule> placementRules() {
    static constexpr std::array rules = std::to_array<StatementRule>({
        {"spawn", readSpawn},
        {"target", readTarget},
        {"fighter", readFighter},
        {"ally", readAlly},
        {"door", readDoor},
        {"barrier", readBarrier},
        {"pane", readPane},
        {"tag", readTagWall},
        {"item", readItem},
        {"car", readCar},
        {"flag", readFlag},
        {"path", readPathPoint},
        {"volume", readVolume},
    });
    return rules;
}

} // namespace stillwell::content
