#include "pages/pages.h"

#include <set>

namespace stillwell::pages {
namespace {

class AnimationPage {
public:
    explicit AnimationPage(Workbench& bench) : bench_(bench) {}

    void fill(Page& page) {
        page.add(Watch("Playing", [this] { return playing(); }));
        page.add(Toggle("Loop", &loop_).resetsTo(false).describe("The next clip plays until Stop"));
        page.add(Number("Speed", &speed_)
                     .range(0.1, 4, 0.1)
                     .units("x")
                     .resetsTo(1)
                     .describe("Multiplies the next clip's own rate"));
        page.add(Toggle("In place", &inPlace_).resetsTo(false).describe("The next clip neither moves nor turns him"));
        page.add(Action("Stop", [this] {
                     return bench_.editPlayer("Dev.StopClip");
                 }).describe("Ends the clip with his idle"));

        const auto fillSet = [this](Page& set) { addCategories(set); };
        const std::string count = std::to_string(bench_.world().animations->all().size());
        page.add(Submenu("Player", fillSet).tagged(count).describe("The clips that he plays in the game"));
        page.add(Submenu("Generic", fillSet).sealed().tagged(count).describe("The clips that every character shares"));
        std::set<std::string> models;
        for (const CharacterType& type : bench_.world().types) {
            models.insert(type.figure);
        }
        for (const std::string& model : models) {
            page.add(
                Submenu(model, [](Page& set) { set.add(Watch("No clips of its own", "it plays the generic set")); })
                    .sealed()
                    .tagged("0"));
        }
    }

private:
    static double secondsOf(float updates) { return static_cast<double>(updates) / stepsPerSecond; }

    [[nodiscard]] std::string playing() const {
        const sim::Human* player = bench_.player();
        const auto* posing = player != nullptr ? player->as<sim::Posing>() : nullptr;
        if (posing == nullptr) {
            return "nothing";
        }
        const Clip& clip = bench_.world().clip(player->animation.clip);
        return fmt::format("{} {}, {:.2f} of {:.2f} s{}", static_cast<int>(clip.id), clip.name,
                           secondsOf(player->animation.time), secondsOf(clip.length), posing->loop ? ", loop" : "");
    }

    void addCategories(Page& page) {
        std::map<std::string, std::vector<Action>> categories;
        for (const Clip* clip : bench_.world().animations->all()) {
            const auto id = static_cast<int>(clip->id);
            const auto play = [this, id] {
                return bench_.editPlayer("Dev.PlayClip",
                                         {static_cast<double>(id), plain(loop_), plain(inPlace_), speed_});
            };
            categories[clip->category].push_back(
                Action(fmt::format("{} {} {:.2f} s", id, clip->name, secondsOf(clip->length)), play)
                    .describe(fmt::format("From the generic set. It plays for {:.2f} s at this speed",
                                          secondsOf(clip->length) / speed_)));
        }
        for (auto& [name, clips] : categories) {
            const std::string count = std::to_string(clips.size());
            page.add(Submenu(name, [actions = std::move(clips)](Page& list) {
                         list.items().assign(actions.begin(), actions.end());
                     }).tagged(count));
        }
    }

    Workbench& bench_;
    bool loop_ = false;
    bool inPlace_ = false;
    float speed_ = 1;
};

} // namespace

Submenu animationPage(Workbench& bench) {
    return pageWithPlayer(bench, "Animation player", fillFrom<AnimationPage>(bench))
        .describe("Play any clip on the player");
}

} // namespace stillwell::pages
