#include "pages/entities.h"
#include "pages/pages.h"
#include "sim/entities.h"
#include "sim/planar.h"

namespace stillwell::pages {
namespace {

class InspectorPage {
public:
    explicit InspectorPage(Workbench& bench) : bench_(bench), selection_(bench.debugDraw.selection) {}

    void fill(Page& page) {
        if (listEntities(world()).empty()) {
            page.add(Watch("No entities", "start a level from Levels"));
            return;
        }
        page.add(Watch("Selected", [this] { return titleWithDistance(world(), selection_); }));
        page.add(Watch("Entities", [this] {
            const std::int64_t humans = std::ssize(world().humans);
            return counted(humans, "human") + ", " + counted(std::ssize(listEntities(world())) - humans, "object");
        }));
        addPickers(page);
        page.add(Toggle("Highlight", &bench_.debugDraw.highlight)
                     .resetsTo(true)
                     .describe("Marks the selection in the scene, and names it in the corner"));
        page.add(Toggle(
                     "Freeze selection", [this] { return frozen(); }, [this](bool on) { return freeze(on); })
                     .describe("Holds the selected human still; his brain runs on, and others still hit him"));
        page.add(Action("Teleport player to it", [this] {
                     return teleportPlayer();
                 }).describe("Puts the player 1.5 m from it, facing it"));
        page.add(Action("Log everything", [this] {
                     return logEverything();
                 }).describe("Prints every value of the selection to the log"));
        addGroups(page);
        page.add(Log("Log", &log_));
    }

private:
    [[nodiscard]] const sim::World& world() const { return bench_.world(); }

    void addPickers(Page& page) {
        page.add(Action("Nearest to player", [this] {
                     return selectNearest();
                 }).describe("Selects the nearest entity, not counting him"));
        page.add(Action("Next", [this] {
                     return stepSelection(1);
                 }).describe("Players, targets, AI humans, doors, panes, objects, and round again"));
        page.add(Action("Previous", [this] { return stepSelection(-1); }));
        page.add(Action("Looked at", [this] {
                     return selectLookedAt();
                 }).describe("Selects the entity nearest the middle of the view, within 12°"));
        page.add(Submenu("Choose",
                         [this](Page& list) {
                             for (const sim::Handle handle : listEntities(world())) {
                                 list.add(Action(titleOf(world(), handle), [this, handle] { return select(handle); }));
                             }
                         })
                     .sealed()
                     .describe("Every entity"));
        page.add(Action("Clear", [this] { selection_ = sim::Handle::None; }).describe("Drops the selection"));
    }

    /// Each watch follows the selection, so one that is pinned shows whoever is chosen next.
    void addGroups(Page& page) {
        std::string_view last;
        for (const EntityField* first : fieldsOf(world(), selection_)) {
            if (const std::string_view group = first->group; group != std::exchange(last, group)) {
                page.add(Submenu(std::string(group), [this, group](Page& values) { fillGroup(values, group); }));
            }
        }
    }

    void fillGroup(Page& page, std::string_view group) {
        for (const EntityField* field : fieldsOf(world(), selection_)) {
            if (field->group == group) {
                page.add(Watch(std::string(field->label),
                               [this, field] { return readField(world(), selection_, field->group, field->label); }));
            }
        }
    }

    Outcome select(sim::Handle handle) {
        if (!exists(world(), handle)) {
            return fail("there is no such entity");
        }
        selection_ = handle;
        return "Selected " + titleWithDistance(world(), handle);
    }

    /// The entity with the least cost under `limit`, not counting player 1.
    template <typename Cost>
    sim::Handle cheapest(float limit, Cost cost) const {
        sim::Handle best = sim::Handle::None;
        for (const sim::Handle handle : listEntities(world())) {
            if (const float own = cost(*sim::positionOf(world(), handle));
                own < limit && handle != world().players[0].human) {
                limit = own;
                best = handle;
            }
        }
        return best;
    }

    Outcome selectNearest() {
        const Vec3 from =
            bench_.player() != nullptr ? bench_.player()->position : bench_.viewer.mainView(bench_.game).eye;
        const sim::Handle nearest =
            cheapest(std::numeric_limits<float>::max(), [&](Vec3 feet) { return glm::distance(feet, from); });
        return nearest == sim::Handle::None ? fail("the player is alone") : select(nearest);
    }

    Outcome selectLookedAt() {
        const sim::CameraView view = bench_.viewer.mainView(bench_.game);
        const Vec3 ahead = glm::normalize(view.target - view.eye);
        const sim::Handle seen = cheapest(toRadians(12), [&](Vec3 feet) {
            return std::acos(std::min(glm::dot(ahead, glm::normalize(feet + sim::upward - view.eye)), 1.0F));
        });
        return seen == sim::Handle::None ? fail("nothing is within 12° of the middle of the view") : select(seen);
    }

    Outcome stepSelection(int by) {
        std::vector<sim::Handle> all = listEntities(world());
        if (by < 0) {
            std::ranges::reverse(all);
        }
        const auto index = static_cast<std::size_t>(std::ranges::find(all, selection_) - all.begin()) + 1;
        return select(all.empty() ? sim::Handle::None : all[index < all.size() ? index : 0]);
    }

    [[nodiscard]] bool frozen() const {
        const auto* human = world().find<sim::Human>(selection_);
        return human != nullptr && human->traits.frozen;
    }

    Result<> freeze(bool on) {
        if (world().find<sim::Human>(selection_) == nullptr) {
            const std::string why = exists(world(), selection_) ? "an object cannot be frozen" : "nothing is selected";
            log_.print(why);
            return fail(Error{why});
        }
        return bench_.edit("Dev.SetTrait", {plain(selection_), "frozen", plain(on)});
    }

    Result<> teleportPlayer() {
        const auto goal = sim::positionOf(world(), selection_);
        if (!goal || bench_.player() == nullptr || selection_ == bench_.player()->handle) {
            return fail("this needs a player, and something else selected");
        }
        const Vec2 toward = sim::unitOr(sim::flat(*goal - bench_.player()->position), bench_.player()->facing);
        const Vec3 spot = *goal - sim::raised(toward) * 1.5F;
        return bench_.editPlayer("Dev.Place", {spot.x, spot.y, spot.z, toDegrees(sim::headingOf(toward))});
    }

    Outcome logEverything() {
        const auto fields = fieldsOf(world(), selection_);
        if (fields.empty()) {
            return fail("nothing is selected");
        }
        for (const EntityField* field : fields) {
            const Watch watch("", [&] { return field->read(world(), selection_); });
            log_.print(fmt::format("{} / {}: {}", field->group, field->label, shown(watch)));
        }
        return "Logged " + counted(std::ssize(fields), "value");
    }

    Workbench& bench_;
    sim::Handle& selection_;
    Journal log_;
};

} // namespace

Submenu inspectorPage(Workbench& bench) {
    return Submenu("Entity inspector", fillFrom<InspectorPage>(bench))
        .live()
        .describe("Pick a human or an object, and watch all that is known of it");
}

} // namespace stillwell::pages
