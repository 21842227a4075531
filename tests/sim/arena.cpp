#include "arena.h"

#include "app/declared_characters.h"
#include "content/builtin/clips/builtin_animations.h"
#include "content/builtin/layout/layout.h"

#include <map>
#include <stdexcept>

namespace stillwell::sim {
namespace {

template <typename T>
T orThrow(Result<T> result) {
    if (!result) {
        throw std::runtime_error(result.error().message);
    }
    return *std::move(result);
}

/// Levels are kept, since building one lights it too.
World worldOf(const std::string& key, const std::function<Result<std::shared_ptr<const Level>>()>& load,
              const StartOptions& options) {
    static std::map<std::string, std::shared_ptr<const Level>> levels;
    std::shared_ptr<const Level>& level = levels[key];
    if (!level) {
        level = orThrow(load());
    }
    return orThrow(makeWorld(*level, content::builtinAnimations(), app::declaredCharacters(), options));
}

World worldOnFlatGround(std::string_view statements, const StartOptions& options) {
    const std::string text = fmt::format("box at=0,0,-1 size=300,300,1\n{}", statements);
    return worldOf(text, [&] { return content::parseLayout(text); }, options);
}

} // namespace

Arena::Arena(std::string_view statements, const StartOptions& options)
    : world(worldOnFlatGround(statements, options)) {}

Arena Arena::in(std::string_view layout, const StartOptions& options) {
    return Arena(worldOf(std::string(layout), [&] { return content::loadLayout(layout); }, options));
}

Arena Arena::withDummy(std::string_view statements, const StartOptions& options) {
    return Arena(fmt::format("target dummy at=0,1.5,0 heading=180 health=5000\n{}", statements), options);
}

Arena& Arena::step(int count) {
    for (int done = 0; done < count; ++done) {
        if (aim_) {
            const Vec2 forward = glm::normalize(flat(seat().camera.lookAt - seat().camera.held));
            samples[0].left = Stick::reading({glm::dot(*aim_, rightOf(forward)), glm::dot(*aim_, forward)});
        }
        for (int port = 0; port < portCount; ++port) {
            pads_[port].update(samples[port]);
        }
        sim::step(world, pads_);
        history_.insert(history_.end(), world.events.begin(), world.events.end());
    }
    return *this;
}

int Arena::stepUntil(const std::function<bool()>& done, int most) {
    for (int count = 0; count <= most; ++count) {
        if (done()) {
            return count;
        }
        step();
    }
    return -1;
}

Arena& Arena::press(std::uint16_t buttons) {
    samples[0].set(buttons, true);
    return *this;
}

Arena& Arena::release(std::uint16_t buttons) {
    samples[0].set(buttons, false);
    return *this;
}

Arena& Arena::stick(Vec2 value) {
    aim_.reset();
    samples[0].left = Stick::reading(value);
    return *this;
}

Arena& Arena::aim(Vec2 direction, float travel) {
    aim_ = glm::normalize(direction) * travel;
    return *this;
}

Arena& Arena::combo(std::string_view presses) {
    for (const char letter : presses) {
        const auto* before = player().as<Attacking>();
        const std::optional<Move> from = before != nullptr ? std::optional(before->move) : std::nullopt;
        click(letter == 'S' ? Square : Cross);
        stepUntil([&] { return !player().is<Attacking>() || player().as<Attacking>()->move != from; });
    }
    settle();
    return *this;
}

Arena& Arena::grab() {
    click(Circle);
    const auto holds = [&] { return player().is<Holding>() && player().as<Holding>()->move == HoldMove::Rest; };
    if (stepUntil(holds, 60) < 0) {
        throw std::runtime_error("the grab missed");
    }
    return *this;
}

Arena& Arena::becalm() {
    for (Human& human : world.humans) {
        human.traits.brainOff = true;
    }
    return *this;
}

std::vector<Event> Arena::heard(EventKind kind) const {
    std::vector<Event> events;
    std::ranges::copy_if(history_, std::back_inserter(events), [&](const Event& event) { return event.kind == kind; });
    return events;
}

StartOptions tuned(std::string_view path, double value) {
    StartOptions options;
    if (const auto set = setTunable(options.tunables, path, value); !set) {
        throw std::runtime_error(set.error().message);
    }
    return options;
}

} // namespace stillwell::sim
