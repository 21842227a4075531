#include "pages/entities.h"
#include "pages/pages.h"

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

        page.add(Submenu("Player", [this](Page& set) { addCategories(set, *bench_.world().animations, ""); })
                     .tagged(std::to_string(bench_.world().animations->all().size()))
                     .describe("The clips that he plays in the game"));
        page.add(setOf("Generic", genericModel).describe("The clips that every character shares"));
        for (const std::string& model : modelsOf(bench_.world())) {
            page.add(setOf(model, model).describe("This model's own clips"));
        }
    }

private:
    static constexpr const char* genericModel = "generic";

    /// A disc's set is decoded when it is first opened, so it is sealed, and has no count.
    Submenu setOf(std::string label, std::string model) {
        const auto fillSet = [this, model = std::move(model)](Page& set) {
            if (const auto own = bench_.game.content->ownAnimations(model)) {
                addCategories(set, *own, model);
            } else if (model == genericModel) {
                addCategories(set, *bench_.world().animations, "");
            } else {
                set.add(Watch("No clips of its own", "it plays the generic set"));
            }
        };
        return Submenu(std::move(label), fillSet).sealed();
    }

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

    /// With no model, the clips are the world's.
    Action clipAction(const Clip& clip, const std::string& model) {
        const auto id = static_cast<int>(clip.id);
        const auto play = [this, id, model] {
            std::vector<game::PlainValue> arguments{static_cast<double>(id), plain(loop_), plain(inPlace_), speed_};
            if (!model.empty()) {
                arguments.emplace_back(model);
            }
            return bench_.editPlayer("Dev.PlayClip", std::move(arguments));
        };
        return Action(fmt::format("{} {} {:.2f} s", id, clip.name, secondsOf(clip.length)), play)
            .describe(fmt::format("From the {} set. It plays for {:.2f} s at this speed",
                                  model.empty() ? genericModel : model, secondsOf(clip.length) / speed_));
    }

    void addCategories(Page& page, const AnimationSet& set, const std::string& model) {
        std::map<std::string, std::vector<Action>> categories;
        for (const Clip* clip : set.all()) {
            categories[clip->category].push_back(clipAction(*clip, model));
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
